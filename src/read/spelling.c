#include "read/spelling.h"

#include "read/lexer.h"

typedef struct Spelling {
  Slice text;
  const void *meaning;
} Spelling;

static bool same_text(const void *item, const void *key) {
  const Slice *a = &((const Spelling *)item)->text;
  const Slice *b = key;
  return a->length == b->length && memcmp(a->text, b->text, a->length) == 0;
}

const void *read_cached(Reader *r, const char *open, const void *(*read)(Reader *r)) {
  // Caching inner parts too would scan the same text once for each level.
  const char *end = r->nesting ? NULL : skip_brackets(r, open);
  if (!end)
    return read(r);
  Slice text = {r->at, (size_t)(end - r->at)};
  uint64_t hash = hash_bytes(0, text.text, text.length);
  const Spelling *known = hash_set_find(&r->spellings, hash, same_text, &text);
  if (known) {
    move_to(r, end);
    return known->meaning;
  }
  Spelling spelling = {text, read(r)};
  if (r->token_end == end)
    hash_set_add(r->passing_arena, &r->spellings, hash,
                 arena_copy(r->passing_arena, &spelling, sizeof spelling));
  return spelling.meaning;
}
