// Names with a sigil, and what they are bound to. The names that MLIR's printer makes up (%7,
// %arg7, ^bb7, #loc7) index a table by their number, and are never hashed.
#ifndef IRGATE_READ_KEYS_H
#define IRGATE_READ_KEYS_H

#include "read/lexer.h"

// Reads the name at the cursor, which is on its sigil.
Key read_key(Reader *r);

// Valid until the next key is read.
static inline Binding *binding_of(Reader *r, Key key) {
  return &r->bindings[key & ((1 << KEY_TABLE_BITS) - 1)].items[key >> KEY_TABLE_BITS];
}

// The place after the name whose sigil is at `sigil`.
const char *skip_sigil_name(const char *sigil);

// What the #alias or !alias at the cursor stands for.
const void *read_alias(Reader *r, const char *what);

#endif
