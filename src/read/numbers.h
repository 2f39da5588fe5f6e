// Integer and floating-point literals.
#ifndef IRGATE_READ_NUMBERS_H
#define IRGATE_READ_NUMBERS_H

#include "read/lexer.h"

typedef struct Literal {
  const char *start;
  Slice digits; // without the sign and "0x"
  bool is_negative, is_hex, is_float;
} Literal;

static inline bool at_number(const Reader *r) {
  return char_is(*r->at, CHAR_DIGIT) || (*r->at == '-' && r->at[1] != '>');
}

Literal read_literal(Reader *r);
// The bits of the literal as an integer, index or float type, valid until the next call. NULL if
// the value does not fit.
const uint64_t *literal_bits(Reader *r, const Literal *literal, const Type *type);
// The same, but it fails where that gives NULL.
const uint64_t *literal_bits_or_fail(Reader *r, const Literal *literal, const Type *type);

// Anything that fits 64 bits, signed or not.
int64_t read_integer(Reader *r);
int64_t read_integer_between(Reader *r, int64_t least, int64_t most, const char *what);
// Decimal digits alone, so that the `0x4` of a shape is a 0 and an x.
int64_t read_dimension(Reader *r);

#endif
