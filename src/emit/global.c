// Global variables, their initializers, and the lists of constructors and destructors.
#include "emit/attributes.h"
#include "emit/constant.h"
#include "emit/debug/debug.h"
#include "emit/layout.h"
#include "emit/seed.h"
#include "emit/symbols.h"

static const char SEEDED;

static unsigned address_space_of(const Op *global) {
  return (unsigned)attr_int_or(op_attr(global, "addr_space"), 0);
}

static const Type *value_type(Emitter *e, const Op *op) {
  const Type *type = symbol_require_type(e, op, "global_type");
  require_buildable(e, type_pointer(e->doc, address_space_of(op)), 0);
  if (!type_is_part(type))
    emit_fail(e, "invalid-type", "for a function, use llvm.func; for its address, !llvm.ptr",
              "a global cannot have the type '%s'", type_text(e->doc, type));
  return type;
}

static void seed_global(Emitter *e, Op *op) {
  if (!symbol_name(op) || !*symbol_name(op)->text)
    return;
  Text line = {.arena = e->arena};
  text_add_char(&line, '@');
  text_add_quoted(&line, slice_of(symbol_name(op)->text));
  text_printf(&line, " = external addrspace(%u) global ", address_space_of(op));
  seed_write_type(e, &line, value_type(e, op));
  const Attr *attributes = op_is_malformed(op) ? NULL : op_attr(op, "target_specific_attrs");
  if (attributes && attributes->count) {
    text_printf(&line, " #%u\nattributes #%u = {", op->id, op->id);
    attributes_write_listed(e, &line, attributes);
    text_add(&line, " }");
  }
  text_printf(seed_text(e), "%s\n", text_string(&line));
  *map_slot(e->arena, &e->memo, op, &SEEDED) = op;
}

void globals_seed(Emitter *e, Op *op) {
  const Op *last = NULL;
  FOR_EACH_OP (global, op_body(op))
    if (op_id(global) == OP_LLVM_MLIR_GLOBAL && op_attr(global, "target_specific_attrs"))
      last = global;
  for (Op *global = last ? op_body(op)->first : NULL; last && global != last->next;
       global = global->next)
    if (op_id(global) == OP_LLVM_MLIR_GLOBAL)
      emit_attempt(e, global, seed_global);
}

static void set_initializer(LLVMValueRef global, LLVMValueRef value) {
  if (LLVMGetLinkage(global) != LLVMExternalWeakLinkage)
    LLVMSetInitializer(global, value);
}

static void describe_global(Emitter *e, const Op *op, LLVMValueRef global) {
  symbol_set_linkage(op, global, true);
  LLVMSetGlobalConstant(global, op_flag(op, "constant"));
  LLVMSetThreadLocal(global, op_flag(op, "thread_local_"));
  LLVMSetExternallyInitialized(global, op_flag(op, "externally_initialized"));
  const Name *section = attr_text(op_attr(op, "section"));
  if (section)
    LLVMSetSection(global, section->text);
  symbol_set_placement(e, op, global);
}

void global_declare(Emitter *e, Op *op) {
  LLVMTypeRef type = emit_type(e, value_type(e, op));
  LLVMValueRef global =
      map_get(&e->memo, op, &SEEDED)
          ? LLVMGetNamedGlobal(e->module, symbol_name(op)->text)
          : LLVMAddGlobalInAddressSpace(e->module, type, "", address_space_of(op));
  symbol_enter(e, op, global);
  // What has a faulty initializer is still a definition, to the aliases that point at it.
  if (LLVMTypeIsSized(type) && (op_attr(op, "value") || op_body(op)))
    LLVMSetInitializer(global, LLVMGetPoison(type));
  if (op_is_rejected(op))
    return;
  describe_global(e, op, global);
  debug_declare_global(e, op, global);
}

static void emit_constant_op(Emitter *e, Op *op) {
  uint32_t origin_count = e->origins.count;
  emit_op(e, op);
  if (e->origins.count != origin_count)
    emit_fail(e, "unfoldable-initializer",
              "an address can only be offset, cast, or subtracted from another; compute anything "
              "else in a function that llvm.mlir.global_ctors lists",
              "'%s' does not fold to a constant here, so it cannot be part of an initializer",
              op_name(op));
}

// An op that does not fold needs a block to put its instruction in.
LLVMValueRef emit_initializer(Emitter *e, const Op *op) {
  uint32_t origin_count = e->origins.count;
  LLVMValueRef scratch = LLVMAddFunction(e->module, "", LLVMFunctionType(e->void_type, NULL, 0, 0));
  const Block *block = op_body(op);
  LLVMPositionBuilderAtEnd(e->builder, LLVMAppendBasicBlockInContext(e->context, scratch, ""));
  for (Op *inner = block->first; inner != block->last; inner = inner->next)
    if (!emit_attempt(e, inner, emit_constant_op))
      break;
  LLVMClearInsertionPosition(e->builder);
  LLVMDeleteFunction(scratch);
  e->origins.count = origin_count;
  if (e->has_failed)
    emit_abandon(e);
  if (!block->last || op_id(block->last) != OP_LLVM_RETURN || !block->last->operand_count)
    emit_fail(e, "unfoldable-initializer", "end the region with llvm.return of the value",
              "the initializer returns no value");
  return emit_operand(e, block->last, 0);
}

static void initialize(Emitter *e, Op *op) {
  LLVMValueRef global = emit_symbol(e, symbol_name(op));
  const Attr *attr = op_attr(op, "value");
  LLVMValueRef value = NULL;
  if (op_body(op))
    value = emit_initializer(e, op);
  else if (attr)
    value = constant_of(e, attr, op_type_attr(op, "global_type"));
  else if (LLVMGetLinkage(global) != LLVMExternalLinkage)
    value = LLVMGetUndef(LLVMGlobalGetValueType(global));
  LLVMSetInitializer(global, NULL);
  set_initializer(global, value);
  emit_dialect_attrs(e, op, &global, 1);
}

void global_define(Emitter *e, Op *op) {
  LLVMValueRef global = map_get(&e->symbols, symbol_name(op), NULL);
  if (!op_is_rejected(op) && !emit_attempt(e, op, initialize) && global) {
    LLVMSetLinkage(global, LLVMExternalLinkage);
    op_reject(op);
  }
}

typedef VEC(LLVMValueRef) Entries;

static void add_entries(Emitter *e, const Op *op, Entries *entries) {
  const Attr *functions = op_attr(op, op_id(op) == OP_LLVM_MLIR_GLOBAL_CTORS ? "ctors" : "dtors");
  const Attr *priorities = op_attr(op, "priorities");
  for (uint32_t i = 0; i < functions->count && i < priorities->count; i++) {
    LLVMValueRef fields[] = {const_i32(e, priorities->items[i]->value),
                             emit_symbol(e, functions->items[i]->name), LLVMConstNull(e->ptr)};
    VEC_PUSH(e->arena, entries, LLVMConstStructInContext(e->context, fields, 3, false));
  }
}

static void define_list(Emitter *e, Op *last) {
  const char *name =
      op_id(last) == OP_LLVM_MLIR_GLOBAL_CTORS ? "llvm.global_ctors" : "llvm.global_dtors";
  if (LLVMGetNamedGlobal(e->module, name))
    emit_fail(e, "invalid-global", "move the global's entries into this op",
              "a global named '@%s' exists beside this op", name);
  Entries entries = {0};
  FOR_EACH_OP (op, last->block)
    if (op->kind == last->kind && !op_is_rejected(op))
      add_entries(e, op, &entries);
  LLVMTypeRef fields[] = {e->i32, LLVMPointerTypeInContext(e->context, layout_number(e, 'P')),
                          e->ptr};
  LLVMTypeRef entry = entries.count ? LLVMTypeOf(entries.items[0])
                                    : LLVMStructTypeInContext(e->context, fields, 3, false);
  LLVMValueRef list = LLVMConstArray2(entry, entries.items, entries.count);
  LLVMValueRef global = LLVMAddGlobal(e->module, LLVMTypeOf(list), name);
  LLVMSetLinkage(global, LLVMAppendingLinkage);
  LLVMSetInitializer(global, list);
}

void structors_define(Emitter *e, Op *op) {
  Op *lists[2] = {NULL, NULL}; // the last op of each kind, in file order
  FOR_EACH_OP (list, op_body(op))
    if ((op_id(list) == OP_LLVM_MLIR_GLOBAL_CTORS || op_id(list) == OP_LLVM_MLIR_GLOBAL_DTORS) &&
        !op_is_rejected(list)) {
      if (lists[1] && lists[1]->kind != list->kind)
        lists[0] = lists[1];
      lists[1] = list;
    }
  for (size_t i = 0; i < COUNT_OF(lists); i++)
    if (lists[i])
      emit_attempt(e, lists[i], define_list);
}

void emit_addressof(Emitter *e, Op *op) {
  emit_result(e, op, emit_symbol(e, op_attr(op, "global_name")->name));
}
