#include "check/invariants/requirement.h"

#include "dialect/condition.h"

typedef VEC(const Requirement *) Rows;

static bool row_applies(const RequirementTable *table, const Requirement *row, const OpKind *kind) {
  Slice name = name_slice(kind->name);
  return kind->schema && slice_take_prefix(&name, table->prefix) && slice_is_one_of(name, row->ops);
}

bool requirements_apply(const RequirementTable *table, const OpKind *kind) {
  if (!name_starts_with(kind->name, table->prefix))
    return false;
  for (size_t i = 0; i < table->count; i++)
    if (row_applies(table, &table->rows[i], kind))
      return true;
  return false;
}

static const Rows *rows_for(Checker *checker, const RequirementTable *table, const OpKind *kind) {
  Arena *arena = &checker->doc->arena;
  void **known = rule_memo(checker, table, kind);
  if (*known)
    return *known;
  Rows *rows = *known = NEW(arena, Rows);
  for (size_t i = 0; i < table->count; i++)
    if (row_applies(table, &table->rows[i], kind))
      VEC_PUSH(arena, rows, &table->rows[i]);
  return rows;
}

bool requirements_hold(Checker *checker, const RequirementTable *table, const Op *op) {
  const Rows *rows = rows_for(checker, table, op->kind);
  for (uint32_t i = 0; i < rows->count; i++) {
    const Requirement *row = rows->items[i];
    if (condition_holds(checker->doc, op, slice_of(row->when)) &&
        !condition_holds(checker->doc, op, slice_of(row->then))) {
      op_fault(checker, op, table->rule, table->help, "%s", row->message);
      return false;
    }
  }
  return true;
}
