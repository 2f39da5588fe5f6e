#include "read/keys.h"

enum { TABLE_NAMED, TABLE_VALUE, TABLE_ARGUMENT, TABLE_BLOCK, TABLE_LOCATION };
enum { MAX_INDEX_DIGITS = 6 };

static Key make_key(Reader *r, unsigned table, uint32_t index) {
  VEC_RESERVE(r->arena, &r->bindings[table], (size_t)index + 1);
  return index << KEY_TABLE_BITS | table;
}

const char *skip_sigil_name(const char *sigil) {
  if (char_is(sigil[1], CHAR_DIGIT))
    return skip_chars(sigil + 1, CHAR_DIGIT);
  const char *end = skip_chars(sigil + 1, CHAR_NAME);
  return end - (*end == '>' && end[-1] == '-');
}

static Key read_named_key(Reader *r) {
  Slice name = {r->at, (size_t)(skip_sigil_name(r->at) - r->at)};
  if (name.length < 2)
    fail_at(r, r->at, "expected a name after '%c'", *r->at);
  move_past(r, name);
  return make_key(r, TABLE_NAMED, intern(r->doc, name)->id);
}

Key read_key(Reader *r) {
  const char *at = r->at;
  unsigned table = has_prefix(at, "%arg")   ? TABLE_ARGUMENT
                   : *at == '%'             ? TABLE_VALUE
                   : has_prefix(at, "^bb")  ? TABLE_BLOCK
                   : has_prefix(at, "#loc") ? TABLE_LOCATION
                                            : TABLE_NAMED;
  static const unsigned char PREFIX_LENGTHS[KEY_TABLE_COUNT] = {1, 1, 4, 3, 4};
  const char *digits = at + PREFIX_LENGTHS[table];
  uint32_t index = 0;
  for (at = digits; char_is(*at, CHAR_DIGIT); at++)
    index = index * 10 + (uint32_t)(*at - '0');
  bool is_plain_number =
      at > digits && at - digits <= MAX_INDEX_DIGITS && (*digits != '0' || at == digits + 1);
  if (table == TABLE_NAMED || !is_plain_number || char_is(*at, CHAR_NAME))
    return read_named_key(r);
  move_to(r, at);
  return make_key(r, table, index);
}

const void *read_alias(Reader *r, const char *what) {
  const char *start = r->at;
  const Binding *binding = binding_of(r, read_key(r));
  if (binding->target)
    return binding->target;
  if (binding->count && r->doc->findings.count) // its definition could not be read
    fail_silently(r);
  fail_at(r, start, "no %s alias '%.*s' is defined before this", what, (int)(r->token_end - start),
          start);
}
