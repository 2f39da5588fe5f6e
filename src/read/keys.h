// Names with a sigil, and what they are bound to. The names that MLIR's printer makes up (%7,
// %arg7, ^bb7, #loc7) index a table by their number, and are never hashed. Nor are those of the
// first few large families of debug aliases, such as #di_subprogram123.
#ifndef IRGATE_READ_KEYS_H
#define IRGATE_READ_KEYS_H

#include "read/lexer.h"

enum { TABLE_NAMED, TABLE_VALUE, TABLE_ARGUMENT, TABLE_BLOCK, TABLE_LOCATION, FIRST_FAMILY };
enum { MAX_INDEX_DIGITS = 6, KEY_TABLE_MASK = (1 << KEY_TABLE_BITS) - 1 };

// No numbered name has this key.
enum { NO_KEY = TABLE_NAMED };

static inline Key make_key(unsigned table, uint32_t index) {
  return index << KEY_TABLE_BITS | table;
}

// The place after the name at `at`; NULL unless it is `prefix` and a number.
static inline __attribute__((always_inline)) const char *
skip_numbered(const char *at, const char *prefix, unsigned table, Key *key) {
  if (!has_prefix(at, prefix))
    return NULL;
  const char *digits = at + strlen(prefix);
  uint32_t index = 0;
  unsigned count = read_digits(digits, &index);
  if (!count || count > MAX_INDEX_DIGITS || (*digits == '0' && count > 1) ||
      char_is(digits[count], CHAR_NAME))
    return NULL;
  *key = make_key(table, index);
  return digits + count;
}

// The same for any name that the printer makes up.
static inline __attribute__((always_inline)) const char *skip_numbered_key(const char *sigil,
                                                                           Key *key) {
  if (*sigil == '#')
    return skip_numbered(sigil, "#loc", TABLE_LOCATION, key);
  if (*sigil == '^')
    return skip_numbered(sigil, "^bb", TABLE_BLOCK, key);
  return sigil[1] == 'a' ? skip_numbered(sigil, "%arg", TABLE_ARGUMENT, key)
                         : skip_numbered(sigil, "%", TABLE_VALUE, key);
}

// Makes room for the key's binding.
static inline Key with_binding(Reader *r, Key key) {
  VEC_RESERVE(r->passing_arena, &r->bindings[key & KEY_TABLE_MASK],
              (size_t)(key >> KEY_TABLE_BITS) + 1);
  return key;
}

// Reads the name at the cursor, which is on its sigil.
Key read_key(Reader *r);

// Valid until the next key is read.
static inline Binding *binding_of(Reader *r, Key key) {
  return &r->bindings[key & KEY_TABLE_MASK].items[key >> KEY_TABLE_BITS];
}

// The place after the name whose sigil is at `sigil`.
const char *skip_sigil_name(const char *sigil);

// Whether the #name or !name at the cursor is an alias, not something of a dialect.
bool at_alias(const Reader *r);
// What the #alias or !alias at the cursor stands for.
const void *read_alias(Reader *r, const char *what);

#endif
