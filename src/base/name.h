// Interned byte strings. Two names of one table are equal when their pointers are.
#ifndef IRGATE_BASE_NAME_H
#define IRGATE_BASE_NAME_H

#include "base/hash.h"

// Bytes that someone else owns; not NUL-terminated.
typedef struct Slice {
  const char *text;
  size_t length;
} Slice;

enum { NAME_SLOT_COUNT = 3 };

typedef struct Name {
  // For what the table's owner looks up by name so often that a second table would be too slow.
  const void *slots[NAME_SLOT_COUNT];
  uint32_t id; // counts from 0, for side tables
  uint32_t length;
  char text[]; // NUL-terminated, though it may hold NULs too
} Name;

typedef struct NameTable {
  HashSet names;
} NameTable;

const Name *name_intern(Arena *arena, NameTable *table, Slice text)
    __attribute__((returns_nonnull));
// NULL when nothing has this name yet.
const Name *name_find(const NameTable *table, Slice text);

static inline Slice slice_of(const char *text) { return (Slice){text, strlen(text)}; }
static inline Slice name_slice(const Name *name) { return (Slice){name->text, name->length}; }

// With a literal as `text`, these compile to a few instructions.
static inline bool slice_is(Slice slice, const char *text) {
  return slice.length == strlen(text) && memcmp(slice.text, text, strlen(text)) == 0;
}
static inline bool slice_starts_with(Slice slice, const char *prefix) {
  return slice.length >= strlen(prefix) && memcmp(slice.text, prefix, strlen(prefix)) == 0;
}
static inline bool slice_ends_with(Slice slice, const char *suffix) {
  return slice.length >= strlen(suffix) &&
         memcmp(slice.text + slice.length - strlen(suffix), suffix, strlen(suffix)) == 0;
}
static inline bool name_is(const Name *name, const char *text) {
  return name && slice_is(name_slice(name), text);
}
static inline bool name_starts_with(const Name *name, const char *prefix) {
  return name && slice_starts_with(name_slice(name), prefix);
}

// These shorten `word` if it has the prefix or suffix.
static inline bool slice_take_prefix(Slice *word, const char *prefix) {
  if (!slice_starts_with(*word, prefix))
    return false;
  *word = (Slice){word->text + strlen(prefix), word->length - strlen(prefix)};
  return true;
}

static inline bool slice_take_suffix(Slice *word, const char *suffix) {
  bool is_there = slice_ends_with(*word, suffix);
  word->length -= is_there ? strlen(suffix) : 0;
  return is_there;
}

// Without those at its two ends.
static inline Slice slice_without_spaces(Slice word) {
  while (slice_take_prefix(&word, " ") || slice_take_suffix(&word, " "))
    continue;
  return word;
}

// Of the decimal digits at the start of `word`.
static inline uint32_t slice_number(Slice word) {
  uint32_t number = 0;
  for (size_t i = 0; i < word.length && word.text[i] >= '0' && word.text[i] <= '9'; i++)
    number = (number * 10) + (uint32_t)(word.text[i] - '0');
  return number;
}

// Returns the part of `rest` before the first `separator`, and leaves in `rest` what follows it.
Slice slice_split(Slice *rest, char separator);
// Whether `word` is one of the space-separated `words`.
bool slice_is_one_of(Slice word, const char *words);

#endif
