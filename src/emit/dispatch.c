// Finds the emitter of an op, and does what is common to all ops around it.
#include "emit/debug/debug.h"
#include "emit/intrinsic.h"
#include "emit/metadata.h"
#include "emit/targets/chosen.h"
#include "emit/targets/targets.h"

#include <stdlib.h>

static OpEmitter *const EMITTERS[OP_ID_COUNT] = {
#define EMIT(id, function) [OP_##id] = (function),
#include "emit/ops.def"
#undef EMIT
};

static OpEmitter *emitter_of(Emitter *e, const Op *op) {
  if (EMITTERS[op_id(op)])
    return EMITTERS[op_id(op)];
  if (has_chosen_intrinsic(op))
    return emit_chosen_intrinsic;
  if (op->kind->schema && op->kind->schema->intrinsic)
    return emit_plain_intrinsic;
  emit_fail(e, "untranslatable", "lower it to ops of the LLVM dialect first",
            "'%s' has no translation to LLVM IR", op_name(op));
}

static bool is_dialect_attr(const NamedAttr *attr) {
  return memchr(attr->name->text, '.', attr->name->length) != NULL;
}

static bool has_dialect_attr(const Op *op) {
  for (uint32_t i = 0; i < op->attr_count; i++)
    if (is_dialect_attr(&op->attrs[i]))
      return true;
  return false;
}

static int compare_names(const void *a, const void *b) {
  return strcmp(((const NamedAttr *)a)->name->text, ((const NamedAttr *)b)->name->text);
}

void emit_dialect_attrs(Emitter *e, Op *op, const LLVMValueRef *built, uint32_t count) {
  if (!has_dialect_attr(op))
    return;
  NamedAttr *sorted = arena_copy(e->arena, op->attrs, op->attr_count * sizeof(NamedAttr));
  qsort(sorted, op->attr_count, sizeof(NamedAttr), compare_names);
  for (const NamedAttr *attr = sorted; attr < sorted + op->attr_count; attr++)
    if (name_is(attr->name, "llvm.mmra"))
      for (uint32_t i = 0; i < count && LLVMIsAInstruction(built[i]); i++)
        md_attach_mmra(e, attr->value, built[i]);
    else if (is_dialect_attr(attr) && !name_starts_with(attr->name, "llvm."))
      targets_amend(e, *attr, built, count);
}

static LLVMValueRef last_instruction(const Emitter *e) {
  LLVMBasicBlockRef block = LLVMGetInsertBlock(e->builder);
  return block ? LLVMGetLastInstruction(block) : NULL;
}

static LLVMValueRef last_noted(const Emitter *e) {
  return e->origins.count ? VEC_LAST(&e->origins).last : NULL;
}

void emit_note_origin(Emitter *e, Op *op) {
  LLVMValueRef last = last_instruction(e);
  if (last && last != last_noted(e))
    VEC_PUSH(e->arena, &e->origins, (Origin){op, last});
}

static void amend_instructions(Emitter *e, Op *op) {
  uint32_t count = 0;
  for (LLVMValueRef at = last_instruction(e); at && at != last_noted(e);
       at = LLVMGetPreviousInstruction(at))
    count++;
  LLVMValueRef *built = NEW_ARRAY(e->arena, LLVMValueRef, count);
  for (uint32_t i = count; i > 0; i--)
    built[i - 1] = i == count ? last_instruction(e) : LLVMGetPreviousInstruction(built[i]);
  emit_dialect_attrs(e, op, built, count);
}

void emit_op(Emitter *e, Op *op) {
  if (e->has_locations)
    debug_locate(e, op);
  emitter_of(e, op)(e, op);
  if (has_dialect_attr(op))
    amend_instructions(e, op);
  emit_note_origin(e, op);
}
