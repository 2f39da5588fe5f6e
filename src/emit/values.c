// The value table, by Value.id. Every write goes through `claim`, so no value is mapped twice.
#include "base/limits.h"
#include "emit/aggregate.h"
#include "emit/size.h"
#include "ir/cfg.h"

// Stands in the table for a constant that has not been made yet.
static LLVMValueRef deferred_mark(const Emitter *e) { return (LLVMValueRef)e->module_op; }

static void widen(IdRange *range, uint32_t id) {
  uint32_t end = range->count ? range->first + range->count : id + 1;
  if (!range->count || id < range->first)
    range->first = id;
  range->count = (id < end ? end : id + 1) - range->first;
}

static void measure_region(Emitter *e, const Region *region) {
  FOR_EACH_BLOCK (block, region) {
    widen(&e->block_ids, block->id);
    for (uint32_t i = 0; i < block->argument_count; i++)
      widen(&e->value_ids, block->arguments[i].id);
  }
}

// A file may hold thousands of small modules, so each has tables for its own ids alone.
static void measure_module(Emitter *e) {
  FOR_EACH_NESTED_OP (op, e->module_op) {
    for (uint32_t i = 0; i < op->result_count; i++)
      widen(&e->value_ids, op->results[i].id);
    for (uint32_t i = 0; i < op->region_count; i++)
      measure_region(e, &op->regions[i]);
  }
}

static SlotTable new_slot_table(Emitter *e, uint32_t count) {
  return (SlotTable){NEW_ARRAY(e->arena, struct FirstSlot, count), count};
}

void values_begin(Emitter *e) {
  if (e->module_op == e->doc->root) {
    e->value_ids.count = e->doc->value_count;
    e->block_ids.count = e->doc->block_count;
    VEC_RESERVE(e->arena, &e->origins, e->doc->op_count);
    e->by_attr = new_slot_table(e, e->doc->attrs.count);
    e->by_name = new_slot_table(e, e->doc->names.names.count);
  } else {
    measure_module(e);
  }
  e->values = NEW_ARRAY(e->arena, LLVMValueRef, e->value_ids.count);
  e->blocks = NEW_ARRAY(e->arena, LLVMBasicBlockRef, e->block_ids.count);
}

static LLVMValueRef *slot_of(const Emitter *e, const Value *value) {
  uint32_t index = value->id - e->value_ids.first;
  return index < e->value_ids.count ? &e->values[index] : NULL;
}

static LLVMValueRef *claim(Emitter *e, const Value *value) {
  LLVMValueRef *slot = value ? slot_of(e, value) : NULL;
  if (!slot)
    emit_fail(e, "internal", NULL, "'%s' maps a value that it does not have", op_name(e->op));
  if (*slot)
    emit_fail(e, "double-mapped-value", "give each value one definition",
              "%s would get a second LLVM value", value_text(e->doc, value));
  return slot;
}

bool emit_has_use(Emitter *e, const Value *value, const UseFilter *filter) {
  const Op *scope = e->symbol ? e->symbol : e->module_op;
  if (map_count(e->arena, &e->memo, scope, filter) == 1)
    FOR_EACH_NESTED_OP (user, scope)
      for (uint32_t i = 0; i < user->operand_count; i++)
        if (!filter->counts || filter->counts(user, user->operands[i]))
          *map_slot(e->arena, &e->memo, user->operands[i], filter) = user;
  return map_get(&e->memo, value, filter) != NULL;
}

// The output is right as long as nothing uses the value.
static void report_result_type(Emitter *e, const Value *value, LLVMValueRef llvm) {
  static const UseFilter ANY_USE = {NULL};
  const char *actual = llvm_type_text(e, LLVMTypeOf(llvm));
  const char *help =
      arena_printf(e->arena, "declare the result to match '%s', and convert it afterwards", actual);
  const char *message = arena_printf(
      e->arena, "%s is declared as '%s', but in LLVM '%s' gives '%s'", value_text(e->doc, value),
      type_text(e->doc, value->type), op_title(e->op), actual);
  if (emit_has_use(e, value, &ANY_USE))
    emit_fail(e, "result-type", help, "%s", message);
  finding_help(op_warning(e->doc, e->op, "result-type", "%s", message), "%s", help);
}

void emit_map(Emitter *e, const Value *value, LLVMValueRef llvm) {
  LLVMValueRef *slot = claim(e, value);
  if (LLVMTypeOf(llvm) != emit_type(e, value->type))
    report_result_type(e, value, llvm);
  if (type_scalar(value->type)->width > MAX_CONSTANT_WIDTH)
    limit_wide_integer(e, value->type, llvm);
  *slot = llvm;
}

void emit_map_deferred(Emitter *e, const Value *value) { *claim(e, value) = deferred_mark(e); }

bool emit_is_deferred(const Emitter *e, const Value *value) {
  const LLVMValueRef *slot = slot_of(e, value);
  return slot && *slot == deferred_mark(e);
}

// MLIR lets code that never runs use a value before its definition.
static _Noreturn void fail_unmapped(Emitter *e, const Value *value) {
  if (value->op && op_id(value->op) == OP_LLVM_INTR_CORO_END) {
    e->op = value->op;
    emit_fail(e, "result-type", "do not use the result",
              "%s is used, but in LLVM 22 '%s' gives no value", value_text(e->doc, value),
              op_name(e->op));
  }
  if (e->has_failed)
    emit_abandon(e);
  const Block *block = e->op->block;
  if (!block || cfg_is_reachable(cfg_of(e->doc, block->region), block))
    emit_fail(e, "internal", NULL, "%s has no LLVM value yet", value_text(e->doc, value));
  emit_fail(e, "use-before-definition", "delete the block, for example with --canonicalize",
            "this block can never run, and uses %s before its definition",
            value_text(e->doc, value));
}

LLVMValueRef emit_value(Emitter *e, const Value *value) {
  LLVMValueRef *slot = slot_of(e, value);
  if (!slot || !*slot)
    fail_unmapped(e, value);
  if (*slot == deferred_mark(e))
    *slot = aggregate_make_deferred(e, value);
  return *slot;
}

LLVMValueRef *emit_values(Emitter *e, ValueList values, uint32_t spare) {
  LLVMValueRef *llvm = NEW_ARRAY(e->arena, LLVMValueRef, (size_t)values.count + spare);
  for (uint32_t i = 0; i < values.count; i++)
    llvm[i] = emit_value(e, values.items[i]);
  return llvm;
}
