#include "check/requirement.h"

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

static bool number_is_among(int64_t number, Slice choices) {
  while (choices.length) {
    Slice last = slice_split(&choices, '/');
    Slice first = slice_split(&last, '.');
    uint32_t most = slice_take_prefix(&last, ".") ? slice_number(last) : slice_number(first);
    if (number >= slice_number(first) && number <= most)
      return true;
  }
  return false;
}

static bool word_is_among(const char *word, Slice choices) {
  while (word && choices.length)
    if (slice_is(slice_split(&choices, '/'), word))
      return true;
  return false;
}

static bool attr_term_holds(const Op *op, Slice path, Slice choices) {
  const OpSchema *schema = op->kind->schema;
  int index = attr_field_index(schema->attrs, schema->attr_count, slice_split(&path, '.'));
  if (index < 0)
    return false;
  const AttrField *field = &schema->attrs[index];
  const Attr *attr = op_attr_or_default(op, field->name->text);
  if (path.length) // a field's name is one letter
    attr = attr_field(attr, (char[]){path.text[0], '\0'});
  if (!attr || !choices.length)
    return attr && !(field->holds == FIELD_BOOL && !attr->value);
  if (field->enumeration)
    return word_is_among(enum_spelling(field->enumeration, (uint64_t)attr->value), choices);
  if (attr->kind == ATTR_TYPE)
    return attr->type->kind == TYPE_FLOAT && word_is_among(float_name(attr->type->float_kind), choices);
  return number_is_among(attr->value, choices);
}

// The type of the group's first value, or NULL.
static const Type *group_type(const Op *op, uint32_t group) {
  if (group >= op->kind->schema->operand_groups)
    return op->result_count ? op->results[0].type : NULL;
  ValueList values = op_operand_group(op, group);
  return values.count ? values.items[0]->type : NULL;
}

static bool term_holds(Document *doc, const Op *op, Slice term) {
  bool is_count = slice_take_prefix(&term, "#");
  Slice constraint = slice_split(&term, '=');
  Slice name = slice_split(&constraint, ':');
  int group = schema_group_index(op->kind->schema, name);
  if (group < 0)
    return attr_term_holds(op, name, term);
  if (is_count)
    return number_is_among(op_operand_group(op, (uint32_t)group).count, term);
  const Type *type = group_type(op, (uint32_t)group);
  if (!type || !constraint.length)
    return type != NULL;
  TypeConstraint compiled = compile_constraint(doc, constraint);
  return constraint_admits(&compiled, type);
}

static bool condition_holds(Document *doc, const Op *op, const char *condition) {
  for (Slice rest = slice_of(condition); rest.length;) {
    Slice term = slice_split(&rest, ' ');
    bool is_negated = slice_take_prefix(&term, "!");
    if (term_holds(doc, op, term) == is_negated)
      return false;
  }
  return true;
}

static const Rows *rows_for(Checker *checker, const RequirementTable *table, const OpKind *kind) {
  Arena *arena = &checker->doc->arena;
  if (!checker->state)
    checker->state = NEW(arena, Map);
  void **known = map_slot(arena, checker->state, table, kind);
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
    if (condition_holds(checker->doc, op, row->when) && !condition_holds(checker->doc, op, row->then)) {
      op_fault(checker, op, table->rule, table->help, "%s", row->message);
      return false;
    }
  }
  return true;
}
