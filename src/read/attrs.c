// The builtin attributes, and the choice between an alias, a record and an opaque attribute.
#include "read/attrs.h"

#include "read/keys.h"
#include "read/numbers.h"
#include "read/records.h"
#include "read/spelling.h"
#include "read/types.h"

enum { FEW_ENTRIES = 24 };

const Attr *read_scalar(Reader *r, const Type *type) {
  if ((!type || type_is_integer(type, 1)) && (at_keyword(r, "true") || at_keyword(r, "false")))
    return attr_bool(r->doc, accept_keyword(r, "true") || !accept_keyword(r, "false"));
  Literal literal = read_literal(r);
  if (!type && accept(r, ':'))
    type = read_type(r);
  if (!type)
    type = literal.is_float ? type_float(r->doc, FLOAT_F64) : type_integer(r->doc, 64);
  return attr_scalar(r->doc, type, literal_bits_or_fail(r, &literal, type));
}

const Attr *finish_array(Reader *r, uint32_t mark) {
  const Attr *array =
      attr_array(r->doc, r->scratch.items.items + mark, r->scratch.items.count - mark);
  r->scratch.items.count = mark;
  return array;
}

static const Attr *read_array(Reader *r) {
  uint32_t mark = r->scratch.items.count;
  for (bool more = open_list(r, '[', ']'); more; more = continue_list(r, ']'))
    push_item(r, read_attr(r));
  return finish_array(r, mark);
}

const Name *find_repeated_name(Reader *r, const NamedAttr *entries, uint32_t count) {
  Map seen = {0};
  for (uint32_t i = 0; i < count; i++) {
    for (uint32_t j = 0; j < i && j < FEW_ENTRIES; j++)
      if (entries[j].name == entries[i].name)
        return entries[i].name;
    if (i < FEW_ENTRIES)
      continue;
    void **slot = map_slot(r->arena, &seen, entries[i].name, NULL);
    if (*slot)
      return entries[i].name;
    *slot = r;
  }
  return NULL;
}

static const void *read_new_dictionary(Reader *r) {
  const char *start = r->at;
  uint32_t mark = r->scratch.entries.count;
  enter_nested(r);
  for (bool more = open_list(r, '{', '}'); more; more = continue_list(r, '}')) {
    const Name *name = read_name(r, "the name of an attribute");
    push_entry(r, name, accept(r, '=') ? read_attr(r) : attr_unit(r->doc));
  }
  leave_nested(r);
  const Attr *dictionary =
      attr_dictionary(r->doc, r->scratch.entries.items + mark, r->scratch.entries.count - mark);
  r->scratch.entries.count = mark;
  const Name *repeated = find_repeated_name(r, dictionary->entries, dictionary->count);
  if (repeated)
    fail_at(r, start, "this dictionary has the key '%s' twice", repeated->text);
  return dictionary;
}

const Attr *read_dictionary(Reader *r) {
  return *r->at == '{' ? read_cached(r, r->at, read_new_dictionary) : read_new_dictionary(r);
}

const Attr *read_symbol_reference(Reader *r) {
  Attr symbol = {.kind = ATTR_SYMBOL, .name = read_symbol_name(r)};
  if (accept_text(r, "::")) {
    enter_nested(r);
    symbol.inner = read_symbol_reference(r);
    leave_nested(r);
  }
  return attr_get(r->doc, &symbol);
}

static const Attr *read_distinct(Reader *r) {
  expect(r, '[');
  Attr distinct = {.kind = ATTR_DISTINCT,
                   .value = (int64_t)(r->distinct_base + (uint64_t)read_integer(r))};
  expect(r, ']');
  expect(r, '<');
  distinct.inner = *r->at == '>' ? attr_unit(r->doc) : read_attr(r);
  expect(r, '>');
  return attr_get(r->doc, &distinct);
}

static const Attr *read_opaque_attr(Reader *r) {
  return attr_get(r->doc, &(Attr){.kind = ATTR_OPAQUE, .name = read_opaque(r, r->at)});
}

// #dialect<mnemonic ...>
static const Attr *read_bracketed_record(Reader *r, Slice dialect) {
  Slice mnemonic = word_at(skip_blanks(r, dialect.text + dialect.length + 1));
  text_truncate(&r->buffer, 0);
  text_add_slice(&r->buffer, dialect);
  text_add_char(&r->buffer, '.');
  text_add_slice(&r->buffer, mnemonic);
  const RecordSchema *schema = record_schema_named(r->doc, intern(r->doc, text_slice(&r->buffer)));
  if (!schema)
    return read_opaque_attr(r);
  move_past(r, mnemonic);
  const Attr *record = read_record(r, schema);
  expect(r, '>');
  return record;
}

static const Attr *read_dialect_attr(Reader *r) {
  const char *before = r->token_end;
  Slice spelling = {r->at + 1, (size_t)(skip_sigil_name(r->at) - r->at - 1)};
  if (!memchr(spelling.text, '.', spelling.length))
    return read_bracketed_record(r, spelling);
  const Name *name = intern(r->doc, spelling);
  const RecordSchema *schema = record_schema_named(r->doc, name);
  move_past(r, spelling);
  const Attr *attr = schema ? read_record(r, schema) : read_dlti_attr(r, name);
  if (attr)
    return attr;
  move_to(r, before);
  return read_opaque_attr(r);
}

const Attr *read_hash_attr(Reader *r) {
  return at_alias(r) ? read_alias(r, "attribute") : read_dialect_attr(r);
}

static const Attr *with_type_suffix(Reader *r, Attr attr) {
  if (accept(r, ':'))
    attr.type = read_type(r);
  return attr_get(r->doc, &attr);
}

static const Attr *read_keyword_attr(Reader *r) {
  if (accept_keyword(r, "loc"))
    return read_bracketed_location(r);
  if (at_keyword(r, "true") || at_keyword(r, "false"))
    return read_scalar(r, NULL);
  if (accept_keyword(r, "array"))
    return read_dense_array(r);
  if (accept_keyword(r, "dense"))
    return read_dense(r);
  if (accept_keyword(r, "distinct"))
    return read_distinct(r);
  if (accept_keyword(r, "unit"))
    return attr_unit(r->doc);
  if (accept_keyword(r, "dense_resource"))
    return read_dense_resource(r);
  if (accept_keyword(r, "sparse"))
    return read_sparse(r);
  if (at_keyword(r, "affine_map") || at_keyword(r, "affine_set") || at_keyword(r, "strided"))
    return read_opaque_attr(r);
  if (!at_type(r))
    fail_expected(r, "an attribute");
  return attr_of_type(r->doc, read_type(r));
}

static const Attr *read_compound_attr(Reader *r) {
  switch (*r->at) {
  case '[': return read_array(r);
  case '@': return read_symbol_reference(r);
  case '"':
    return with_type_suffix(r, (Attr){.kind = ATTR_STRING, .name = intern(r->doc, read_string(r))});
  case '#': {
    const Attr *attr = read_dialect_attr(r);
    return *r->at == ':' ? with_type_suffix(r, *attr) : attr;
  }
  default: return read_keyword_attr(r);
  }
}

const Attr *read_attr(Reader *r) {
  if (at_number(r))
    return read_scalar(r, NULL);
  if (*r->at == '{')
    return read_dictionary(r);
  if (*r->at == '#' && at_alias(r))
    return read_alias(r, "attribute");
  enter_nested(r);
  const Attr *attr = read_compound_attr(r);
  leave_nested(r);
  return attr;
}
