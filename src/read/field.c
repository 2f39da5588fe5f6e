// One attribute of a known class.
#include "read/records.h"

#include "read/attrs.h"
#include "read/numbers.h"
#include "read/types.h"

enum { MAX_LISTED_CASES = 12 };

static _Noreturn void fail_unknown_case(Reader *r, const char *place, const AttrField *field,
                                        Slice spelling) {
  const Enumeration *enumeration = field->enumeration;
  Text cases = {.arena = r->arena};
  for (size_t i = 0; i < enumeration->count && i < MAX_LISTED_CASES; i++)
    text_printf(&cases, "%s%s", i ? ", " : "", enumeration->cases[i].spelling);
  fail_at(r, place, "'%.*s' is no value of '%s', which takes %s%s", (int)spelling.length,
          spelling.text, field->name->text, text_string(&cases),
          enumeration->count > MAX_LISTED_CASES ? " and others" : "");
}

static uint64_t case_value(Reader *r, const char *place, const AttrField *field, Slice spelling) {
  const EnumCase *found = enum_case_named(field->enumeration, spelling);
  if (!found)
    fail_unknown_case(r, place, field, spelling);
  return found->value;
}

static uint64_t read_quoted_cases(Reader *r, const AttrField *field) {
  const char *start = r->at;
  Slice rest = read_string(r);
  uint64_t value = 0;
  do
    value |= case_value(r, start, field,
                        slice_without_spaces(slice_split(&rest, field->enumeration->separator)));
  while (rest.length);
  return value;
}

static uint64_t read_cases(Reader *r, const AttrField *field) {
  if (*r->at == '"')
    return read_quoted_cases(r, field);
  if (at_number(r))
    return (uint64_t)read_integer(r);
  char separator = field->enumeration->separator;
  uint64_t value = 0;
  do {
    Slice word = word_at(r->at);
    if (!word.length)
      fail_expected(r, arena_printf(r->arena, "a value for '%s'", field->name->text));
    value |= case_value(r, r->at, field, word);
    move_past(r, word);
  } while (separator && accept(r, separator));
  return value;
}

static const Attr *read_enum(Reader *r, const AttrField *field) {
  bool is_bracketed = accept(r, '<');
  uint64_t value = read_cases(r, field);
  if (is_bracketed)
    expect(r, '>');
  return enum_attr(r->doc, field, value);
}

static const Attr *read_stripped_record(Reader *r, const AttrField *field) {
  const RecordSchema *schema = record_schema_named(r->doc, field->record);
  return schema ? read_record(r, schema) : read_attr(r);
}

const Attr *read_field_item(Reader *r, const AttrField *field) {
  if (*r->at == '#' && field->holds != FIELD_ANY)
    return read_hash_attr(r);
  if (field->enumeration)
    return read_enum(r, field);
  switch (field->holds) {
  case FIELD_BOOL: return read_scalar(r, type_integer(r->doc, 1));
  case FIELD_INTEGER:
  case FIELD_FLOAT: return read_scalar(r, field->type);
  case FIELD_NUMBER: return attr_integer(r->doc, type_integer(r->doc, 64), read_integer(r));
  case FIELD_STRING: return attr_string(r->doc, intern(r->doc, read_string(r)));
  case FIELD_SYMBOL:
  case FIELD_FLAT_SYMBOL: return read_symbol_reference(r);
  case FIELD_TYPE:
  case FIELD_FUNCTION_TYPE: return attr_of_type(r->doc, read_type(r));
  case FIELD_DENSE_ARRAY:
    return *r->at == '[' ? read_bracketed_array(r, field->type) : read_attr(r);
  case FIELD_RECORD: return read_stripped_record(r, field);
  default: return read_attr(r);
  }
}

const Attr *read_field(Reader *r, const AttrField *field) {
  return field->is_list ? read_attr(r) : read_field_item(r, field);
}

bool at_field(const Reader *r, const AttrField *field) {
  char first = *r->at;
  if (first == '#')
    return true;
  Slice word = word_at(r->at + (first == '"'));
  if (field->enumeration) // some have a case that is spelled ""
    return first == '<' || (word.length && enum_case_named(field->enumeration, word));
  if (field->is_list && first == '[')
    return true;
  switch (field->holds) {
  case FIELD_BOOL:
  case FIELD_INTEGER:
  case FIELD_NUMBER:
  case FIELD_FLOAT: return at_number(r) || at_keyword(r, "true") || at_keyword(r, "false");
  case FIELD_STRING: return first == '"';
  case FIELD_SYMBOL:
  case FIELD_FLAT_SYMBOL: return first == '@';
  case FIELD_TYPE:
  case FIELD_FUNCTION_TYPE: return at_type(r);
  case FIELD_ARRAY:
  case FIELD_DENSE_ARRAY: return first == '[';
  case FIELD_DICTIONARY: return first == '{';
  case FIELD_RECORD: return first == '<';
  default: return !strchr(">)],:", first);
  }
}
