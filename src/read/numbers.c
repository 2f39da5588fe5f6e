#include "read/numbers.h"

#include "base/limits.h"
#include "ir/print.h"

#include <stdlib.h>

static const char *skip_fraction(const char *at) {
  at = skip_chars(at + 1, CHAR_DIGIT);
  if ((*at | 0x20) != 'e')
    return at;
  const char *exponent = at + 1 + (at[1] == '-' || at[1] == '+');
  return char_is(*exponent, CHAR_DIGIT) ? skip_chars(exponent, CHAR_DIGIT) : at;
}

Literal read_literal(Reader *r) {
  Literal literal = {.start = r->at};
  literal.is_negative = accept(r, '-');
  if (!char_is(*r->at, CHAR_DIGIT))
    fail_expected(r, "a number");
  literal.is_hex = has_prefix(r->at, "0x") && hex_digit(r->at[2]) >= 0;
  const char *first = r->at + (literal.is_hex ? 2 : 0);
  const char *end = skip_chars(first, CHAR_DIGIT);
  while (literal.is_hex && hex_digit(*end) >= 0)
    end++;
  literal.is_float = !literal.is_hex && *end == '.';
  literal.digits = (Slice){first, (size_t)((literal.is_float ? skip_fraction(end) : end) - first)};
  move_past(r, literal.digits);
  return literal;
}

static bool convert_hex(Slice digits, uint64_t *words, uint32_t count) {
  for (size_t i = 0; i < digits.length; i++) {
    uint64_t digit = (uint64_t)hex_digit(digits.text[digits.length - 1 - i]);
    if (i / 16 < count)
      words[i / 16] |= digit << (i % 16 * 4);
    else if (digit)
      return false;
  }
  return true;
}

static bool convert_decimal(Slice digits, uint64_t *words, uint32_t count) {
  uint32_t used = 1;
  for (size_t i = 0; i < digits.length; i++) {
    __uint128_t carry = (unsigned)(digits.text[i] - '0');
    for (uint32_t word = 0; word < used; word++, carry >>= 64) {
      carry += (__uint128_t)words[word] * 10;
      words[word] = (uint64_t)carry;
    }
    if (carry && used == count)
      return false;
    if (carry)
      words[used++] = (uint64_t)carry;
  }
  return true;
}

// `words` must be zero.
static bool convert_magnitude(Reader *r, const Literal *literal, uint64_t *words, uint32_t count) {
  if (literal->is_hex)
    return convert_hex(literal->digits, words, count);
  if (literal->digits.length > MAX_LITERAL_DIGITS)
    fail_as(r, "limit-exceeded", literal->start,
            "a decimal number has more than %d digits; write it in hexadecimal",
            MAX_LITERAL_DIGITS);
  return convert_decimal(literal->digits, words, count);
}

// Returns whether the number was other than zero.
static bool negate(uint64_t *words, uint32_t count) {
  bool carry = true;
  for (uint32_t i = 0; i < count; i++) {
    words[i] = ~words[i] + carry;
    carry = carry && !words[i];
  }
  return !carry;
}

static bool convert_integer(Reader *r, const Literal *literal, const Type *type, uint64_t *words) {
  uint32_t count = scalar_word_count(type);
  uint32_t width = scalar_width(type);
  uint64_t top_mask = width ? UINT64_MAX >> (count * 64 - width) : 0;
  uint64_t sign_bit = top_mask ^ top_mask >> 1;
  if (!convert_magnitude(r, literal, words, count) || words[count - 1] & ~top_mask)
    return false;
  if (!literal->is_negative || !negate(words, count))
    return !(words[count - 1] & sign_bit) ||
           (type->signedness != SIGNED && type->kind != TYPE_INDEX);
  words[count - 1] &= top_mask;
  return words[count - 1] & sign_bit && type->signedness != UNSIGNED;
}

// As in MLIR, the literal becomes a double first, whatever the type.
static void convert_float(Reader *r, const Literal *literal, const Type *type, uint64_t words[2]) {
  double magnitude = strtod_l(literal->digits.text, NULL, r->c_locale);
  float_encode(type->float_kind, literal->is_negative ? -magnitude : magnitude, words);
}

const uint64_t *literal_bits(Reader *r, const Literal *literal, const Type *type) {
  bool wants_float = type->kind == TYPE_FLOAT;
  if (!wants_float &&
      (literal->is_float || (type->kind != TYPE_INTEGER && type->kind != TYPE_INDEX)))
    fail_at(r, literal->start, "%s cannot have the type '%s'",
            literal->is_float ? "a floating-point number" : "an integer", type_text(r->doc, type));
  if (wants_float && !literal->is_float && (!literal->is_hex || literal->is_negative))
    fail_at(r, literal->start,
            "a value of type '%s' needs a decimal point, or its bits in hexadecimal",
            type_text(r->doc, type));
  size_t count = (size_t)scalar_word_count(type) + 1;
  VEC_RESERVE(r->arena, &r->scratch.numbers, r->scratch.numbers.count + count);
  uint64_t *words =
      memset(r->scratch.numbers.items + r->scratch.numbers.count, 0, count * sizeof(uint64_t));
  if (!literal->is_float)
    return convert_integer(r, literal, type, words) ? words : NULL;
  convert_float(r, literal, type, words);
  return words;
}

const uint64_t *literal_bits_or_fail(Reader *r, const Literal *literal, const Type *type) {
  const uint64_t *words = literal_bits(r, literal, type);
  if (!words)
    fail_at(r, literal->start, "this number is out of range for '%s'", type_text(r->doc, type));
  return words;
}

int64_t read_integer(Reader *r) {
  uint32_t small = 0;
  unsigned count = read_digits(r->at, &small);
  if (count && !char_is(r->at[count], CHAR_WORD)) {
    move_to(r, r->at + count);
    return small;
  }
  Literal literal = read_literal(r);
  uint64_t magnitude = 0;
  if (literal.is_float)
    fail_at(r, literal.start, "expected an integer, found a floating-point number");
  if (!convert_magnitude(r, &literal, &magnitude, 1) ||
      (literal.is_negative && magnitude > (uint64_t)INT64_MAX + 1))
    fail_at(r, literal.start, "this number does not fit in 64 bits");
  return (int64_t)(literal.is_negative ? -magnitude : magnitude);
}

int64_t read_integer_between(Reader *r, int64_t least, int64_t most, const char *what) {
  const char *start = r->at;
  int64_t number = read_integer(r);
  if (number < least || number > most || (number < 0 && *start != '-'))
    fail_at(r, start, "this number is out of range for %s", what);
  return number;
}

int64_t read_dimension(Reader *r) {
  Slice digits = {r->at, (size_t)(skip_chars(r->at, CHAR_DIGIT) - r->at)};
  uint64_t size = 0;
  if (!digits.length)
    fail_expected(r, "a size");
  if (!convert_decimal(digits, &size, 1) || size > INT64_MAX)
    fail_at(r, r->at, "this size does not fit in 63 bits");
  move_past(r, digits);
  return (int64_t)size;
}
