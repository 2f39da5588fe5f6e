// The lists of constructors and destructors: llvm.global_ctors and llvm.global_dtors.
#include "emit/layout.h"
#include "emit/symbols.h"

LLVMValueRef structor_entry(const Emitter *e, int64_t priority, LLVMValueRef function,
                            LLVMValueRef data) {
  LLVMValueRef fields[] = {const_i32(e, priority), function,
                           data ? LLVMConstPointerCast(data, e->ptr) : LLVMConstNull(e->ptr)};
  return LLVMConstStructInContext(e->context, fields, COUNT_OF(fields), false);
}

static void add_list(Emitter *e, const char *name, const Structors *entries) {
  LLVMTypeRef function = LLVMPointerTypeInContext(e->context, layout_number(e, 'P'));
  LLVMValueRef sample =
      entries->count ? entries->items[0] : structor_entry(e, 0, LLVMConstNull(function), NULL);
  global_add(e, name, LLVMAppendingLinkage,
             LLVMConstArray2(LLVMTypeOf(sample), entries->items, entries->count),
             layout_number(e, 'G'));
}

// The symbol with which the linker keeps or discards the entry; NULL if there is none.
static LLVMValueRef data_of(Emitter *e, const Op *op, uint32_t index) {
  const Attr *list = op_attr(op, "data");
  const Attr *data = list && index < list->count ? list->items[index] : NULL;
  return attr_has_kind(data, ATTR_SYMBOL) ? emit_symbol(e, data->name) : NULL;
}

static void add_entries(Emitter *e, const Op *op, Structors *entries) {
  const Attr *functions = op_attr(op, op_id(op) == OP_LLVM_MLIR_GLOBAL_CTORS ? "ctors" : "dtors");
  const Attr *priorities = op_attr(op, "priorities");
  for (uint32_t i = 0; i < functions->count && i < priorities->count; i++) {
    LLVMValueRef function = emit_symbol(e, functions->items[i]->name);
    VEC_PUSH(e->arena, entries,
             structor_entry(e, priorities->items[i]->value, function, data_of(e, op, i)));
  }
}

static void define_list(Emitter *e, Op *last) {
  const char *name =
      op_id(last) == OP_LLVM_MLIR_GLOBAL_CTORS ? "llvm.global_ctors" : "llvm.global_dtors";
  if (LLVMGetNamedGlobal(e->module, name))
    emit_fail(e, "invalid-global", "move the global's entries into this op",
              "a global named '@%s' exists beside this op", name);
  Structors entries = {0};
  VEC_FOR_EACH (op, &e->top.structors)
    if ((*op)->kind == last->kind && !op_is_rejected(*op))
      add_entries(e, *op, &entries);
  add_list(e, name, &entries);
}

void structors_define(Emitter *e) {
  Op *lists[2] = {NULL, NULL}; // the last op of each kind, in file order
  VEC_FOR_EACH (list, &e->top.structors)
    if (!op_is_rejected(*list)) {
      if (lists[1] && lists[1]->kind != (*list)->kind)
        lists[0] = lists[1];
      lists[1] = *list;
    }
  for (size_t i = 0; i < COUNT_OF(lists); i++)
    if (lists[i])
      emit_attempt(e, lists[i], define_list);
}

// An array cannot grow, so the global is made anew.
void structors_append(Emitter *e, const char *name, const Structors *added) {
  LLVMValueRef old = LLVMGetNamedGlobal(e->module, name);
  LLVMValueRef earlier = old ? LLVMGetInitializer(old) : NULL;
  Structors all = {0};
  for (int i = 0; earlier && i < LLVMGetNumOperands(earlier); i++)
    VEC_PUSH(e->arena, &all, LLVMGetOperand(earlier, (unsigned)i));
  VEC_FOR_EACH (entry, added)
    VEC_PUSH(e->arena, &all, *entry);
  if (!all.count)
    return;
  if (LLVMTypeOf(all.items[0]) != LLVMTypeOf(VEC_LAST(&all)) || (old && LLVMGetFirstUse(old)))
    emit_fail(e, "invalid-linkage", "use llvm.mlir.global_ctors and llvm.mlir.global_dtors",
              "a gpu.binary cannot be added to the global '@%s'", name);
  if (old) {
    *symbol_slot(e, intern_string(e->doc, name)) = NULL;
    LLVMDeleteGlobal(old);
  }
  add_list(e, name, &all);
}
