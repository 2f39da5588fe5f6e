// Whether an attribute is of the class that a field holds.
#include "dialect/fields.h"

static bool is_scalar_of(const Attr *attr, AttrKind kind, const Type *type) {
  return attr->kind == kind && (!type || attr->type == type);
}

static bool is_case_of(const AttrField *field, const Attr *attr) {
  bool is_wrapped = field->is_property && attr->kind == ATTR_RECORD && attr->count <= 1;
  if (!is_wrapped && attr->kind != ATTR_INTEGER)
    return false;
  unsigned width = field->enumeration->width;
  uint64_t mask = width < 64 ? ((uint64_t)1 << width) - 1 : UINT64_MAX;
  return enum_admits(field->enumeration, (uint64_t)attr->value) ||
         enum_admits(field->enumeration, (uint64_t)attr->value & mask);
}

static bool admits_item(const AttrField *field, const Attr *attr) {
  switch (field->holds) {
  case FIELD_ANY: return true;
  case FIELD_UNIT:
    return attr->kind == ATTR_UNIT || (field->is_property && attr->kind == ATTR_INTEGER);
  case FIELD_BOOL: return attr->kind == ATTR_INTEGER && type_is_integer(attr->type, 1);
  case FIELD_INTEGER: return is_scalar_of(attr, ATTR_INTEGER, field->type);
  case FIELD_NUMBER: return attr->kind == ATTR_INTEGER;
  case FIELD_FLOAT: return is_scalar_of(attr, ATTR_FLOAT, field->type);
  case FIELD_STRING: return attr->kind == ATTR_STRING;
  case FIELD_SYMBOL: return attr->kind == ATTR_SYMBOL;
  case FIELD_FLAT_SYMBOL: return attr->kind == ATTR_SYMBOL && !attr->inner;
  case FIELD_TYPE: return attr->kind == ATTR_TYPE;
  case FIELD_FUNCTION_TYPE:
    return attr->kind == ATTR_TYPE && attr->type->kind == TYPE_LLVM_FUNCTION;
  case FIELD_DICTIONARY: return attr->kind == ATTR_DICTIONARY;
  case FIELD_ARRAY: return attr->kind == ATTR_ARRAY;
  case FIELD_DENSE_ARRAY: return is_scalar_of(attr, ATTR_DENSE_ARRAY, field->type);
  case FIELD_ELEMENTS: return attr->kind == ATTR_DENSE && attr->type->element->kind == TYPE_INTEGER;
  case FIELD_LOCATION: return attr_is_location(attr);
  case FIELD_DISTINCT: return attr->kind == ATTR_DISTINCT;
  case FIELD_ENUM: return is_case_of(field, attr);
  case FIELD_RECORD: return attr->kind == ATTR_RECORD && field_takes_record(field, attr->name);
  }
  return false;
}

bool field_admits(const AttrField *field, const Attr *attr) {
  if (!field->is_list)
    return admits_item(field, attr);
  for (uint32_t i = 0; attr->kind == ATTR_ARRAY && i < attr->count; i++)
    if (!admits_item(field, attr->items[i]))
      return false;
  return attr->kind == ATTR_ARRAY;
}
