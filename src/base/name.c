#include "base/name.h"

static bool has_text(const void *item, const void *key) {
  const Name *name = item;
  const Slice *text = key;
  return name->length == text->length &&
         (!text->length || memcmp(name->text, text->text, text->length) == 0);
}

const Name *name_find(const NameTable *table, Slice text) {
  return hash_set_find(&table->names, hash_bytes(0, text.text, text.length), has_text, &text);
}

const Name *name_intern(Arena *arena, NameTable *table, Slice text) {
  uint64_t hash = hash_bytes(0, text.text, text.length);
  const Name *known = hash_set_find(&table->names, hash, has_text, &text);
  if (known)
    return known;
  Name *name = arena_alloc(arena, sizeof(Name) + text.length + 1);
  name->id = table->names.count;
  name->length = (uint32_t)text.length;
  if (text.length)
    memcpy(name->text, text.text, text.length);
  hash_set_add(arena, &table->names, hash, name);
  return name;
}

Slice slice_split(Slice *rest, char separator) {
  const char *end = rest->length ? memchr(rest->text, separator, rest->length) : NULL;
  Slice head = {rest->text, end ? (size_t)(end - rest->text) : rest->length};
  size_t taken = head.length + (end != NULL);
  *rest = (Slice){rest->text + taken, rest->length - taken};
  return head;
}

bool slice_is_one_of(Slice word, const char *words) {
  for (Slice rest = slice_of(words); rest.length;) {
    Slice candidate = slice_split(&rest, ' ');
    if (candidate.length == word.length && memcmp(candidate.text, word.text, word.length) == 0)
      return true;
  }
  return false;
}
