#include "dialect/condition.h"

enum { MAX_VARIANT_WORDS = 128 };

static const AttrField *field_at(const Op *op, Slice path) {
  const OpSchema *schema = op->kind->schema;
  int index = attr_field_index(schema->attrs, schema->attr_count, slice_split(&path, '.'));
  return index < 0 ? NULL : &schema->attrs[index];
}

const Attr *op_attr_at(const Op *op, Slice path) {
  const AttrField *field = field_at(op, path);
  const Attr *attr = field ? op_attr_or_default(op, field->name->text) : NULL;
  slice_split(&path, '.');
  // A field's name is one letter.
  return path.length ? attr_field(attr, (char[]){path.text[0], '\0'}) : attr;
}

const char *op_word_at(const Op *op, Slice path) {
  const Attr *attr = op_attr_at(op, path);
  if (!attr)
    return NULL;
  const Enumeration *enumeration = field_at(op, path)->enumeration;
  if (enumeration)
    return enum_spelling(enumeration, (uint64_t)attr->value);
  bool is_float_type = attr->kind == ATTR_TYPE && attr->type->kind == TYPE_FLOAT;
  return is_float_type ? float_name(attr->type->float_kind) : NULL;
}

const Type *op_group_type(const Op *op, uint32_t group) {
  if (group >= op->kind->schema->operand_groups)
    return op->result_count ? op->results[0].type : NULL;
  ValueList values = op_operand_group(op, group);
  return values.count ? values.items[0]->type : NULL;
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
  const Attr *attr = op_attr_at(op, path);
  if (!attr)
    return false;
  const AttrField *field = field_at(op, path);
  if (!choices.length)
    return field->holds != FIELD_BOOL || attr->value;
  if (slice_take_prefix(&choices, "$"))
    return attr == op_attr_at(op, choices);
  if (field->enumeration || attr->kind == ATTR_TYPE)
    return word_is_among(op_word_at(op, path), choices);
  return number_is_among(attr->value, choices);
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
  const Type *type = op_group_type(op, (uint32_t)group);
  if (!type || !constraint.length)
    return type != NULL;
  TypeConstraint compiled = compile_constraint(doc, constraint);
  return constraint_admits(&compiled, type);
}

bool condition_holds(Document *doc, const Op *op, Slice condition) {
  while (condition.length) {
    Slice term = slice_split(&condition, ' ');
    bool is_negated = slice_take_prefix(&term, "!");
    if (term_holds(doc, op, term) == is_negated)
      return false;
  }
  return true;
}

const void *op_variant(Document *doc, const Op *op) {
  uint32_t groups = op->segments ? op->kind->schema->operand_groups : 0;
  if (3 + (2 * (size_t)op->attr_count) + op->operand_count + op->result_count + groups >
      MAX_VARIANT_WORDS)
    return op;
  uint32_t words[MAX_VARIANT_WORDS];
  uint32_t *next = words;
  *next++ = op->kind->name->id;
  *next++ = op->attr_count;
  *next++ = op->operand_count;
  for (uint32_t i = 0; i < op->attr_count; i++) {
    *next++ = op->attrs[i].name->id;
    *next++ = op->attrs[i].value->id;
  }
  for (uint32_t i = 0; i < groups; i++)
    *next++ = op->segments[i];
  for (uint32_t i = 0; i < op->operand_count; i++)
    *next++ = op->operands[i]->type->id;
  for (uint32_t i = 0; i < op->result_count; i++)
    *next++ = op->results[i].type->id;
  return intern(doc, (Slice){(const char *)words, (size_t)(next - words) * sizeof(uint32_t)});
}
