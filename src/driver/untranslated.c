// OpenMP, OpenACC and the dialects that a project translates itself count as lowered, but irgate
// has no translation for them. A function that holds any is checked by gate 1 only.
#include "driver/driver.h"

#include "dialect/fields.h"
#include "emit/emit.h"

void mark_own_dialects(Document *doc, const char *dialects) {
  if (!dialects)
    return;
  doc->own_dialects = dialects;
  for (uint32_t i = 0; i < doc->op_kinds.capacity; i++) {
    OpKind *kind = (OpKind *)doc->op_kinds.items[i];
    if (kind && kind->dialect && slice_is_one_of(name_slice(kind->dialect), dialects))
      kind->traits |= TRAIT_OWN_DIALECT;
  }
  for (uint32_t i = 0; i < doc->types.count; i++) {
    Type *type = (Type *)doc->types.items[i];
    if (type->kind == TYPE_OPAQUE)
      type->is_own_dialect = slice_is_one_of(
          (Slice){type->name->text + 1, strcspn(type->name->text + 1, ".<")}, dialects);
  }
}

static bool is_untranslated(const OpKind *kind) {
  return kind && (kind->traits & TRAIT_OWN_DIALECT || name_is(kind->dialect, "omp") ||
                  name_is(kind->dialect, "acc"));
}

static bool has_untranslated_kind(const Document *doc) {
  for (uint32_t i = 0; i < doc->op_kinds.capacity; i++)
    if (is_untranslated(doc->op_kinds.items[i]))
      return true;
  return false;
}

Op *first_untranslated_op(const Document *doc, const Op *module) {
  if (has_untranslated_kind(doc))
    FOR_EACH_NESTED_OP (op, module)
      if (is_untranslated(op->kind))
        return op;
  return emit_openmp_obstacle(doc, module);
}

static bool makes_untranslated_type(const Op *op) {
  for (uint32_t i = 0; i < op->result_count; i++)
    if (!op->results[i].type->is_lowered)
      return true;
  for (uint32_t i = 0; i < op->attr_count; i++)
    if (op->attrs[i].value->kind == ATTR_TYPE && !op->attrs[i].value->type->is_lowered &&
        op_attr_field(op, op->attrs[i].name->text))
      return true;
  return false;
}

static bool has_own_type(const Document *doc) {
  for (uint32_t i = 0; doc->has_unlowered_types && i < doc->types.count; i++) {
    const Type *type = doc->types.items[i];
    if (type->is_own_dialect)
      return true;
  }
  return false;
}

void reject_untranslated_ops(Document *doc) {
  bool checks_types = has_own_type(doc);
  if (checks_types || has_untranslated_kind(doc))
    FOR_EACH_NESTED_OP (op, doc->root)
      if (is_untranslated(op->kind) || (checks_types && makes_untranslated_type(op)))
        op_reject(op);
}
