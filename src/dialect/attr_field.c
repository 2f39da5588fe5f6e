// Compiles the attributes of an op, or the fields of a record: `name[?]:class[[]][=default]`.
#include "dialect/row.h"

static const char CLASS_NAMES[][12] = {
    [FIELD_ANY] = "any",
    [FIELD_UNIT] = "unit",
    [FIELD_BOOL] = "bool",
    [FIELD_INTEGER] = "int",
    [FIELD_NUMBER] = "number",
    [FIELD_FLOAT] = "float",
    [FIELD_STRING] = "string",
    [FIELD_SYMBOL] = "symbol",
    [FIELD_FLAT_SYMBOL] = "flatsymbol",
    [FIELD_TYPE] = "type",
    [FIELD_FUNCTION_TYPE] = "functype",
    [FIELD_DICTIONARY] = "dict",
    [FIELD_ARRAY] = "array",
    [FIELD_ELEMENTS] = "elements",
    [FIELD_LOCATION] = "location",
    [FIELD_DISTINCT] = "distinct",
    [FIELD_ENUM] = "enum",
};

static const Type *implied_type(Document *doc, const AttrField *field) {
  switch (field->holds) {
  case FIELD_BOOL: return type_integer(doc, 1);
  case FIELD_NUMBER: return type_integer(doc, 64);
  case FIELD_ENUM: return type_integer(doc, field->enumeration->width);
  default: return NULL;
  }
}

static void compile_typed_class(Document *doc, AttrField *field, Slice text) {
  bool is_array = slice_take_prefix(&text, "array<") && slice_take_suffix(&text, ">");
  field->type = compile_constraint(doc, text).only;
  field->holds = field->type->kind == TYPE_FLOAT ? FIELD_FLOAT : FIELD_INTEGER;
  if (is_array)
    field->holds = FIELD_DENSE_ARRAY;
}

static void compile_class(Document *doc, AttrField *field, Slice text) {
  Slice enumeration = take_argument(&text);
  field->enumeration = enumeration.length ? enumeration_named(enumeration) : NULL;
  if (slice_take_prefix(&text, "#")) {
    field->holds = FIELD_RECORD;
    field->record = intern(doc, text);
    return;
  }
  for (size_t i = 0; i < COUNT_OF(CLASS_NAMES); i++)
    if (slice_is(text, CLASS_NAMES[i])) {
      field->holds = (AttrClass)i;
      field->type = implied_type(doc, field);
      return;
    }
  compile_typed_class(doc, field, text);
}

static const Attr *compile_default(Document *doc, const AttrField *field, Slice text) {
  if (field->enumeration) {
    const EnumCase *named = enum_case_named(field->enumeration, text);
    return enum_attr(doc, field, named ? named->value : slice_number(text));
  }
  if (field->holds == FIELD_RECORD)
    return attr_get(doc, &(Attr){.kind = ATTR_RECORD, .name = field->record});
  if (slice_take_prefix(&text, "\"") && slice_take_suffix(&text, "\""))
    return attr_string(doc, intern(doc, text));
  return attr_integer(doc, field->type, slice_is(text, "true") ? 1 : slice_number(text));
}

static AttrField compile_field(Document *doc, Slice word) {
  AttrField field = {0};
  Slice name = slice_split(&word, ':');
  Slice class = slice_split(&word, '=');
  field.is_optional = slice_take_suffix(&name, "?") || word.length;
  field.name = intern(doc, name);
  field.is_property = slice_take_prefix(&class, "~");
  field.is_list = slice_take_suffix(&class, "[]");
  compile_class(doc, &field, class);
  field.default_value = word.length ? compile_default(doc, &field, word) : NULL;
  return field;
}

const AttrField *compile_attr_fields(Document *doc, Slice column, uint32_t *count) {
  *count = count_words(column);
  AttrField *fields = NEW_ARRAY(&doc->arena, AttrField, *count);
  for (uint32_t i = 0; i < *count; i++)
    fields[i] = compile_field(doc, slice_split(&column, ' '));
  return fields;
}

int attr_field_index(const AttrField *fields, uint32_t count, Slice name) {
  for (uint32_t i = 0; i < count; i++)
    if (fields[i].name->length == name.length &&
        memcmp(fields[i].name->text, name.text, name.length) == 0)
      return (int)i;
  return -1;
}

bool field_takes_record(const AttrField *field, const Name *name) {
  if (!field->record || field->record == name)
    return field->record != NULL;
  Slice stem = name_slice(field->record);
  return slice_take_suffix(&stem, "*") && name->length >= stem.length &&
         memcmp(name->text, stem.text, stem.length) == 0;
}
