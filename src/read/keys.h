// Names with a sigil, and what they are bound to. The names that MLIR's printer makes up (%7,
// %arg7, ^bb7, #loc7) index a table by their number, and are never hashed.
#ifndef IRGATE_READ_KEYS_H
#define IRGATE_READ_KEYS_H

#include "read/lexer.h"

enum { TABLE_NAMED, TABLE_VALUE, TABLE_ARGUMENT, TABLE_BLOCK, TABLE_LOCATION };
enum { MAX_INDEX_DIGITS = 6 };

static inline Key make_key(Reader *r, unsigned table, uint32_t index) {
  VEC_RESERVE(r->arena, &r->bindings[table], (size_t)index + 1);
  return index << KEY_TABLE_BITS | table;
}

static inline __attribute__((always_inline)) bool accept_numbered(Reader *r, const char *prefix,
                                                                  unsigned table, Key *key) {
  if (!has_prefix(r->at, prefix))
    return false;
  const char *digits = r->at + strlen(prefix);
  uint32_t index = 0;
  unsigned count = read_digits(digits, &index);
  if (!count || count > MAX_INDEX_DIGITS || (*digits == '0' && count > 1) ||
      char_is(digits[count], CHAR_NAME))
    return false;
  move_to(r, digits + count);
  *key = make_key(r, table, index);
  return true;
}

Key read_other_key(Reader *r);

// Reads the name at the cursor, which is on its sigil.
static inline Key read_key(Reader *r) {
  Key key = 0;
  return accept_numbered(r, "%", TABLE_VALUE, &key) ? key : read_other_key(r);
}

// Valid until the next key is read.
static inline Binding *binding_of(Reader *r, Key key) {
  return &r->bindings[key & ((1 << KEY_TABLE_BITS) - 1)].items[key >> KEY_TABLE_BITS];
}

// The place after the name whose sigil is at `sigil`.
const char *skip_sigil_name(const char *sigil);

// Whether the #name or !name at the cursor is an alias, not something of a dialect.
bool at_alias(const Reader *r);
// What the #alias or !alias at the cursor stands for.
const void *read_alias(Reader *r, const char *what);

#endif
