#include "dialect/fields.h"

#include "dialect/row.h"

static ValueList sublist(ValueList list, uint64_t start, uint64_t count) {
  if (start >= list.count || count > list.count - start)
    return (ValueList){list.items, 0};
  return (ValueList){list.items + start, (uint32_t)count};
}

// Without segment sizes, at most one group varies, and it takes what the others leave.
static ValueList group_by_position(const Op *op, uint32_t group) {
  const OpSchema *schema = op->kind->schema;
  uint32_t fixed = schema->operand_groups - 1;
  uint32_t spare = op->operand_count > fixed ? op->operand_count - fixed : 0;
  uint32_t start = 0;
  for (uint32_t i = 0; i < group; i++)
    start += schema->values[i].arity == ARITY_ONE ? 1 : spare;
  return sublist(op_all_operands(op), start, schema->values[group].arity == ARITY_ONE ? 1 : spare);
}

ValueList op_operand_group(const Op *op, uint32_t group) {
  if (!op->kind->schema || group >= op->kind->schema->operand_groups)
    return (ValueList){0};
  if (!op->segments)
    return group_by_position(op, group);
  uint64_t start = 0;
  for (uint32_t i = 0; i < group; i++)
    start += op->segments[i];
  return sublist(op_all_operands(op), start, op->segments[group]);
}

ValueList op_operands(const Op *op, const char *name) {
  int group = op->kind->schema ? schema_group_index(op->kind->schema, slice_of(name)) : -1;
  return group < 0 ? (ValueList){0} : op_operand_group(op, (uint32_t)group);
}

Value *op_operand(const Op *op, const char *name) {
  ValueList group = op_operands(op, name);
  return group.count ? group.items[0] : NULL;
}

static const uint64_t *segment_starts(SegmentCache *cache, const Attr *sizes) {
  void **known = map_slot(cache->arena, &cache->starts, sizes, NULL);
  if (*known)
    return *known;
  uint64_t count = dense_length(sizes);
  uint64_t *starts = NEW_ARRAY(cache->arena, uint64_t, count + 1);
  for (uint64_t i = 0; i < count; i++)
    starts[i + 1] = starts[i] + (uint32_t)dense_integer(sizes, i);
  *known = starts;
  return starts;
}

static ValueList inner_segment(const Op *op, uint32_t group, const Attr *sizes, uint32_t index) {
  ValueList operands = op_operand_group(op, group);
  if (!operands.count || !attr_has_kind(sizes, ATTR_DENSE_ARRAY) || index >= dense_length(sizes))
    return (ValueList){0};
  const uint64_t *starts = segment_starts(op->kind->schema->segment_cache, sizes);
  return sublist(operands, starts[index], starts[index + 1] - starts[index]);
}

ValueList op_successor_operands(const Op *op, uint32_t index) {
  switch (op_id(op)) {
  case OP_LLVM_BR: return op_all_operands(op);
  case OP_LLVM_COND_BR:
  case OP_LLVM_INVOKE: return index < 2 ? op_operand_group(op, 1 + index) : (ValueList){0};
  case OP_LLVM_SWITCH:
    return index ? inner_segment(op, 2, op_attr(op, "case_operand_segments"), index - 1)
                 : op_operand_group(op, 1);
  case OP_LLVM_INDIRECTBR:
    return inner_segment(op, 1, op_attr(op, "indbr_operand_segments"), index);
  default: return (ValueList){0};
  }
}

const AttrField *op_attr_field(const Op *op, const char *name) {
  const OpSchema *schema = op->kind->schema;
  int index = schema ? attr_field_index(schema->attrs, schema->attr_count, slice_of(name)) : -1;
  return index < 0 ? NULL : &schema->attrs[index];
}

const Attr *op_attr_or_default(const Op *op, const char *name) {
  const Attr *attr = op_attr(op, name);
  const AttrField *field = attr ? NULL : op_attr_field(op, name);
  return field ? field->default_value : attr;
}

int64_t op_int(const Op *op, const char *name) {
  return attr_int_or(op_attr_or_default(op, name), 0);
}

const char *op_enum_spelling(const Op *op, const char *name) {
  const AttrField *field = op_attr_field(op, name);
  const Attr *attr = op_attr_or_default(op, name);
  if (!attr || !field || !field->enumeration)
    return NULL;
  return enum_spelling(field->enumeration, (uint64_t)attr->value);
}

const Attr *record_field_or_default(Document *doc, const Attr *record, const char *name) {
  const Attr *value = attr_field(record, name);
  if (value || !attr_has_kind(record, ATTR_RECORD))
    return value;
  const RecordSchema *schema = record_schema_named(doc, record->name);
  int index = schema ? attr_field_index(schema->fields, schema->field_count, slice_of(name)) : -1;
  return index < 0 ? NULL : schema->fields[index].default_value;
}
