// The attributes of the dialects in our tables: their schemas, and how their values are built.
#include "dialect/row.h"

enum { MAX_RECORD_FIELDS = 24 };

static const char *const ROWS[] = {
#define RECORD(name, fields, syntax) name "\0" fields "\0" syntax,
#include "dialect/tables/records.def"
#undef RECORD
};

// Remembers that a name has no row.
static const RecordSchema NO_SCHEMA;

static const RecordSchema *compile_record(Document *doc, const Name *name, const char *row) {
  RecordSchema *schema = NEW(&doc->arena, RecordSchema);
  schema->name = name;
  next_column(&row);
  schema->fields = compile_attr_fields(doc, next_column(&row), &schema->field_count);
  OpSchema names = {.attrs = schema->fields, .attr_count = schema->field_count};
  schema->syntax = compile_syntax(doc, next_column(&row), &names);
  return schema;
}

static const RecordSchema *find_record(Document *doc, const Name *name) {
  for (size_t i = 0; i < COUNT_OF(ROWS); i++)
    if (name_is(name, ROWS[i]))
      return compile_record(doc, name, ROWS[i]);
  return &NO_SCHEMA;
}

const RecordSchema *record_schema_named(Document *doc, const Name *name) {
  const RecordSchema *schema = *VEC_SLOT(&doc->arena, &doc->record_schemas, name->id);
  if (!schema) {
    schema = find_record(doc, name); // may compile other records, and move the slots
    doc->record_schemas.items[name->id] = schema;
  }
  return schema == &NO_SCHEMA ? NULL : schema;
}

static bool is_left_out(const AttrField *field, const Attr *value) {
  if (!value || value == field->default_value)
    return true;
  if (value->kind == ATTR_INTEGER && attr_has_kind(field->default_value, ATTR_INTEGER))
    return !value->count && value->value == field->default_value->value;
  return field->is_list && value->kind == ATTR_ARRAY && !value->count;
}

const Attr *record_get(Document *doc, const RecordSchema *schema, const Attr *const *values,
                       const Type *type) {
  NamedAttr entries[MAX_RECORD_FIELDS];
  Attr record = {.kind = ATTR_RECORD, .name = schema->name, .type = type, .entries = entries};
  for (uint32_t i = 0; i < schema->field_count; i++)
    if (!is_left_out(&schema->fields[i], values[i]))
      entries[record.count++] = (NamedAttr){schema->fields[i].name, values[i]};
  if (schema->field_count == 1 && attr_has_kind(values[0], ATTR_INTEGER))
    record.value = values[0]->value;
  return attr_get(doc, &record);
}

static const Name *spell_flags(Document *doc, const Enumeration *enumeration, uint64_t value) {
  Text text = {.arena = &doc->arena};
  for (size_t i = 0; i < enumeration->count; i++) {
    uint64_t bits = enumeration->cases[i].value;
    if (!bits || (value & bits) != bits)
      continue;
    if (text.length)
      text_add(&text, enumeration->separator == ',' ? ", " : "|");
    text_add(&text, enumeration->cases[i].spelling);
    value &= ~bits;
  }
  return text.length && !value ? intern(doc, text_slice(&text)) : NULL;
}

static const Name *spell_enum(Document *doc, const Enumeration *enumeration, uint64_t value) {
  const char *spelling = enum_spelling(enumeration, value);
  if (spelling)
    return *spelling ? intern_string(doc, spelling) : NULL;
  return enumeration->separator ? spell_flags(doc, enumeration, value) : NULL;
}

static const Attr *build_enum_attr(Document *doc, const AttrField *field, uint64_t value) {
  const Enumeration *enumeration = field->enumeration;
  const Attr *number = attr_get(doc, &(Attr){.kind = ATTR_INTEGER,
                                             .type = type_integer(doc, enumeration->width),
                                             .value = (int64_t)value,
                                             .name = spell_enum(doc, enumeration, value)});
  if (field->holds != FIELD_RECORD)
    return number;
  const Attr *values[MAX_RECORD_FIELDS] = {number};
  return record_get(doc, record_schema_named(doc, field->record), values, NULL);
}

const Attr *enum_attr(Document *doc, const AttrField *field, uint64_t value) {
  const void *owner = field->record ? (const void *)field->record : field->enumeration;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the number is only a key
  void **known = map_slot(&doc->arena, &doc->enum_attrs, owner, (const void *)(uintptr_t)value);
  if (!*known)
    *known = (void *)build_enum_attr(doc, field, value);
  return *known;
}
