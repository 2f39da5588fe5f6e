// The reader has rounded the literal by now, so an infinity is traced back to the op's text: one
// that is meant can only be written in hexadecimal.
#include "check/silent/float_overflow.h"

#include <ctype.h>

enum { MAX_ELEMENTS = 4096 }; // more are written by a printer, which has rounded them already

static const struct {
  uint32_t infinity;
  const char *largest;
} FORMATS[] = {
    [FLOAT_F16] = {0x7c00, "65504"},
    [FLOAT_BF16] = {0x7f80, "about 3.39e38"},
    [FLOAT_F32] = {0x7f800000, "about 3.4e38"},
};

static bool is_infinite(const Type *type, uint64_t bits) {
  return (bits & ((UINT64_C(1) << (type->width - 1)) - 1)) == FORMATS[type->float_kind].infinity;
}

static bool holds_infinity(const Attr *value, const Type *type) {
  if (value->kind == ATTR_FLOAT)
    return is_infinite(type, (uint64_t)value->value);
  uint32_t size = element_size(type);
  uint32_t count = value->count / size;
  for (uint32_t i = 0; count <= MAX_ELEMENTS && i < count; i++) {
    uint64_t bits = 0;
    for (uint32_t j = 0; j < size; j++)
      bits |= (uint64_t)value->bytes[(i * size) + j] << (8 * j);
    if (is_infinite(type, bits))
      return true;
  }
  return false;
}

// An alias may hide a hexadecimal number.
static bool has_only_decimals(Slice text) {
  bool has_decimal = false;
  for (size_t i = 1; i + 1 < text.length; i++) {
    const char *at = text.text + i;
    if (*at == '#' || (at[0] == '0' && at[1] == 'x' && !isalnum((unsigned char)at[-1])))
      return false;
    has_decimal |= *at == '.' && isdigit((unsigned char)at[-1]);
  }
  return has_decimal;
}

void check_float_overflow(Checker *checker, const Op *op, const Attr *value) {
  const Type *type = value->kind == ATTR_FLOAT ? value->type : value->type->element;
  if (type->kind != TYPE_FLOAT || type->float_kind >= COUNT_OF(FORMATS) ||
      !holds_infinity(value, type) || op->end <= op->offset ||
      !has_only_decimals(source_slice(&checker->doc->source, (Span){op->offset, op->end})))
    return;
  op_doubt(checker, op, "float-overflow",
           "use a wider type; if infinity is meant, write its bits in hexadecimal",
           "has a number that becomes infinity, as %s holds at most %s",
           type_text(checker->doc, type), FORMATS[type->float_kind].largest);
}
