#include "read/keys.h"

const char *skip_sigil_name(const char *sigil) {
  if (char_is(sigil[1], CHAR_DIGIT))
    return skip_chars(sigil + 1, CHAR_DIGIT);
  const char *end = skip_chars(skip_alphanumerics(sigil + 1), CHAR_NAME);
  return end - (*end == '>' && end[-1] == '-');
}

static Key read_named_key(Reader *r) {
  Slice name = {r->at, (size_t)(skip_sigil_name(r->at) - r->at)};
  if (name.length < 2)
    fail_at(r, r->at, "expected a name after '%c'", *r->at);
  move_past(r, name);
  return make_key(TABLE_NAMED, intern(r->doc, name)->id);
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
