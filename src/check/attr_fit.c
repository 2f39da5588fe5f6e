#include "check/attr_fit.h"

#include "ir/print.h"

static bool wraps_enum(Document *doc, const Attr *attr, const Enumeration *enumeration) {
  const RecordSchema *schema =
      attr->kind == ATTR_RECORD ? record_schema_named(doc, attr->name) : NULL;
  return schema && schema->field_count == 1 && schema->fields[0].enumeration == enumeration;
}

static bool enum_fits(Document *doc, const AttrField *field, const Attr *attr) {
  if (attr->kind != ATTR_INTEGER)
    return field->is_property && wraps_enum(doc, attr, field->enumeration);
  // A named integer came from a spelling; a default of 0 may have none.
  return (attr->type == field->type || field->is_property) &&
         (attr->name || attr == field->default_value ||
          enum_admits(field->enumeration, (uint64_t)attr->value));
}

static bool has_type(const AttrField *field, const Attr *attr, AttrKind kind) {
  return attr->kind == kind && (!field->type || attr->type == field->type);
}

static bool item_fits(Document *doc, const AttrField *field, const Attr *attr) {
  switch (field->holds) {
  case FIELD_ANY: return true;
  case FIELD_UNIT:
    return attr->kind == ATTR_UNIT ||
           (field->is_property && attr->kind == ATTR_INTEGER && type_is_integer(attr->type, 1));
  case FIELD_BOOL:
  case FIELD_INTEGER: return has_type(field, attr, ATTR_INTEGER);
  case FIELD_NUMBER: return attr->kind == ATTR_INTEGER;
  case FIELD_FLOAT: return has_type(field, attr, ATTR_FLOAT);
  case FIELD_STRING: return attr->kind == ATTR_STRING;
  case FIELD_SYMBOL: return attr->kind == ATTR_SYMBOL;
  case FIELD_FLAT_SYMBOL: return attr->kind == ATTR_SYMBOL && !attr->inner;
  case FIELD_TYPE: return attr->kind == ATTR_TYPE;
  case FIELD_FUNCTION_TYPE:
    return attr->kind == ATTR_TYPE && attr->type->kind == TYPE_LLVM_FUNCTION;
  case FIELD_DICTIONARY: return attr->kind == ATTR_DICTIONARY;
  case FIELD_ARRAY: return attr->kind == ATTR_ARRAY;
  case FIELD_DENSE_ARRAY: return has_type(field, attr, ATTR_DENSE_ARRAY);
  case FIELD_ELEMENTS: return attr->kind == ATTR_DENSE && attr->type->element->kind == TYPE_INTEGER;
  case FIELD_LOCATION: return attr_is_location(attr);
  case FIELD_DISTINCT: return attr->kind == ATTR_DISTINCT;
  case FIELD_ENUM: return enum_fits(doc, field, attr);
  case FIELD_RECORD: return attr->kind == ATTR_RECORD && field_takes_record(field, attr->name);
  }
  return false;
}

bool attr_fits(Document *doc, const AttrField *field, const Attr *attr) {
  if (!field->is_list)
    return item_fits(doc, field, attr);
  if (attr->kind != ATTR_ARRAY)
    return false;
  for (uint32_t i = 0; i < attr->count; i++)
    if (!item_fits(doc, field, attr->items[i]))
      return false;
  return true;
}

static const char *class_text(Document *doc, const AttrField *field) {
  static const char *const WORDS[] = {
      [FIELD_ANY] = "an attribute",
      [FIELD_UNIT] = "a flag without a value",
      [FIELD_BOOL] = "true or false",
      [FIELD_INTEGER] = "an integer",
      [FIELD_NUMBER] = "a number",
      [FIELD_FLOAT] = "a float",
      [FIELD_STRING] = "a string",
      [FIELD_SYMBOL] = "a symbol",
      [FIELD_FLAT_SYMBOL] = "a symbol without '::'",
      [FIELD_TYPE] = "a type",
      [FIELD_FUNCTION_TYPE] = "an !llvm.func type",
      [FIELD_DICTIONARY] = "a dictionary",
      [FIELD_ARRAY] = "an array",
      [FIELD_DENSE_ARRAY] = "an array<...>",
      [FIELD_ELEMENTS] = "a dense<...> of integers",
      [FIELD_LOCATION] = "a location",
      [FIELD_DISTINCT] = "a distinct[...]<>",
  };
  if (field->holds == FIELD_RECORD)
    return arena_printf(&doc->arena, "a #%s", field->record->text);
  const char *words = field->holds == FIELD_ENUM
                          ? arena_printf(&doc->arena, "a case of %s", field->enumeration->name)
                          : WORDS[field->holds];
  if (!field->type || field->holds == FIELD_BOOL || field->holds == FIELD_NUMBER)
    return words;
  return arena_printf(&doc->arena, "%s of type %s", words, type_text(doc, field->type));
}

const char *attr_misfit_text(Document *doc, const AttrField *field, const Attr *attr) {
  return arena_printf(&doc->arena, "'%s' to be %s%s, not %s", field->name->text,
                      field->is_list ? "a list in which each item is " : "", class_text(doc, field),
                      attr_brief(doc, attr));
}
