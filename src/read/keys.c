#include "read/keys.h"

const char *skip_sigil_name(const char *sigil) {
  if (char_is(sigil[1], CHAR_DIGIT))
    return skip_chars(sigil + 1, CHAR_DIGIT);
  const char *end = skip_chars(skip_alphanumerics(sigil + 1), CHAR_NAME);
  return end - (*end == '>' && end[-1] == '-');
}

// FIRST_FAMILY or later; TABLE_NAMED if no table is left.
static unsigned table_of_family(Reader *r, Slice stem) {
  for (unsigned table = FIRST_FAMILY; table < KEY_TABLE_COUNT; table++) {
    Slice *family = &r->families[table];
    if (!family->text)
      *family = stem;
    if (family->length == stem.length && memcmp(family->text, stem.text, stem.length) == 0)
      return table;
  }
  return TABLE_NAMED;
}

// A family shows that it is large by a number of three digits.
static Key key_in_family(Reader *r, Slice name) {
  enum { LEAST_DIGITS = 3 };
  Slice stem = name;
  while (char_is(stem.text[stem.length - 1], CHAR_DIGIT))
    stem.length--;
  size_t digits = name.length - stem.length;
  if (!slice_starts_with(name, "#di_") || digits < LEAST_DIGITS || digits > MAX_INDEX_DIGITS ||
      name.text[stem.length] == '0')
    return NO_KEY;
  unsigned table = table_of_family(r, stem);
  uint32_t number = 0;
  read_digits(name.text + stem.length, &number);
  return table == TABLE_NAMED ? NO_KEY : make_key(table, number);
}

static Key read_named_key(Reader *r) {
  Slice name = {r->at, (size_t)(skip_sigil_name(r->at) - r->at)};
  if (name.length < 2)
    fail_at(r, r->at, "expected a name after '%c'", *r->at);
  move_past(r, name);
  Key key = *name.text == '#' ? key_in_family(r, name) : NO_KEY;
  if (key != NO_KEY)
    return key;
  uint32_t id = intern(r->doc, name)->id;
  if (id > UINT32_MAX >> KEY_TABLE_BITS)
    arena_exhausted(r->arena);
  return make_key(TABLE_NAMED, id);
}

Key read_key(Reader *r) {
  Key key = NO_KEY;
  const char *end = skip_numbered_key(r->at, &key);
  if (end)
    move_to(r, end);
  return with_binding(r, end ? key : read_named_key(r));
}

bool at_alias(const Reader *r) {
  const char *end = skip_alphanumerics(r->at + 1);
  while (*end == '-' || *end == '$')
    end = skip_alphanumerics(end + 1);
  return *end != '<' && *end != '.';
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
