// Global variables and their initializers.
#include "emit/attributes.h"
#include "emit/constant.h"
#include "emit/debug/debug.h"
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

void globals_seed(Emitter *e) {
  const OpList *globals = &e->top.globals;
  uint32_t count = globals->count;
  while (count && !op_attr(globals->items[count - 1], "target_specific_attrs"))
    count--;
  for (uint32_t i = 0; i < count; i++)
    emit_attempt(e, globals->items[i], seed_global);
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
  LLVMSetInitializer(global, LLVMGetLinkage(global) == LLVMExternalWeakLinkage ? NULL : value);
  emit_dialect_attrs(e, op, &global, 1);
}

void global_define(Emitter *e, Op *op) {
  LLVMValueRef global = *symbol_slot(e, symbol_name(op));
  if (!op_is_rejected(op) && !emit_attempt(e, op, initialize) && global) {
    LLVMSetLinkage(global, LLVMExternalLinkage);
    op_reject(op);
  }
}

LLVMValueRef global_add(Emitter *e, const char *name, LLVMLinkage linkage, LLVMValueRef value,
                        unsigned space) {
  LLVMValueRef global = LLVMAddGlobalInAddressSpace(e->module, LLVMTypeOf(value), name, space);
  LLVMSetLinkage(global, linkage);
  LLVMSetInitializer(global, value);
  return global;
}

void emit_addressof(Emitter *e, Op *op) {
  emit_result(e, op, emit_symbol(e, op_attr(op, "global_name")->name));
}
