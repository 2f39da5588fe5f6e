#include "ir/float.h"

#include <math.h>

// What a format makes of a number that is too large for it.
typedef enum Overflow { TO_INFINITY, TO_ALL_ONES_NAN, TO_SIGN_BIT_NAN, TO_LARGEST } Overflow;

typedef struct FloatFormat {
  const char *name;
  int width, exponent_bits, fraction_bits, bias;
  Overflow overflow;
} FloatFormat;

static const FloatFormat FORMATS[FLOAT_KIND_COUNT] = {
    [FLOAT_F16] = {"f16", 16, 5, 10, 15, TO_INFINITY},
    [FLOAT_BF16] = {"bf16", 16, 8, 7, 127, TO_INFINITY},
    [FLOAT_F32] = {"f32", 32, 8, 23, 127, TO_INFINITY},
    [FLOAT_F64] = {"f64", 64, 11, 52, 1023, TO_INFINITY},
    [FLOAT_F80] = {"f80", 80, 15, 63, 16383, TO_INFINITY},
    [FLOAT_F128] = {"f128", 128, 15, 112, 16383, TO_INFINITY},
    [FLOAT_PPC_FP128] = {"!llvm.ppc_fp128", 128, 11, 52, 1023, TO_INFINITY},
    [FLOAT_TF32] = {"tf32", 19, 8, 10, 127, TO_INFINITY},
    [FLOAT_F8E5M2] = {"f8E5M2", 8, 5, 2, 15, TO_INFINITY},
    [FLOAT_F8E4M3] = {"f8E4M3", 8, 4, 3, 7, TO_INFINITY},
    [FLOAT_F8E3M4] = {"f8E3M4", 8, 3, 4, 3, TO_INFINITY},
    [FLOAT_F8E4M3FN] = {"f8E4M3FN", 8, 4, 3, 7, TO_ALL_ONES_NAN},
    [FLOAT_F8E5M2FNUZ] = {"f8E5M2FNUZ", 8, 5, 2, 16, TO_SIGN_BIT_NAN},
    [FLOAT_F8E4M3FNUZ] = {"f8E4M3FNUZ", 8, 4, 3, 8, TO_SIGN_BIT_NAN},
    [FLOAT_F8E4M3B11FNUZ] = {"f8E4M3B11FNUZ", 8, 4, 3, 11, TO_SIGN_BIT_NAN},
    [FLOAT_F8E8M0FNU] = {"f8E8M0FNU", 8, 8, 0, 127, TO_ALL_ONES_NAN},
    [FLOAT_F6E2M3FN] = {"f6E2M3FN", 6, 2, 3, 1, TO_LARGEST},
    [FLOAT_F6E3M2FN] = {"f6E3M2FN", 6, 3, 2, 3, TO_LARGEST},
    [FLOAT_F4E2M1FN] = {"f4E2M1FN", 4, 2, 1, 1, TO_LARGEST},
};

enum { DOUBLE_PRECISION = 53 };

typedef __uint128_t Bits;

const char *float_name(FloatKind kind) { return FORMATS[kind].name; }
unsigned float_width(FloatKind kind) { return (unsigned)FORMATS[kind].width; }

bool float_kind_named(Slice name, FloatKind *kind) {
  for (*kind = 0; *kind < FLOAT_KIND_COUNT; (*kind)++)
    if (slice_is(name, FORMATS[*kind].name))
      return true;
  return false;
}

static Bits scale_and_round(uint64_t significand, int shift) {
  if (shift >= 0)
    return (Bits)significand << shift;
  if (-shift > DOUBLE_PRECISION)
    return 0;
  uint64_t kept = significand >> -shift;
  uint64_t dropped = significand - (kept << -shift);
  uint64_t half = (uint64_t)1 << (-shift - 1);
  return kept + (dropped > half || (dropped == half && (kept & 1)));
}

// The exponent and fraction fields as one number, which may be past the format's range. The
// leading one is added into the exponent field, so a carry from rounding needs no special case.
static Bits encode_magnitude(const FloatFormat *format, double magnitude) {
  if (magnitude == 0)
    return 0;
  if (!isfinite(magnitude))
    return ~(Bits)0;
  int exponent = 0;
  uint64_t significand = (uint64_t)ldexp(frexp(magnitude, &exponent), DOUBLE_PRECISION);
  int field = exponent - 1 + format->bias;
  int denormal_shift = field < 1 ? 1 - field : 0;
  Bits fraction =
      scale_and_round(significand, format->fraction_bits + 1 - DOUBLE_PRECISION - denormal_shift);
  return ((Bits)(field + denormal_shift - 1) << format->fraction_bits) + fraction;
}

static Bits encode(const FloatFormat *format, double number) {
  Bits sign_bit = (Bits)1 << (format->exponent_bits + format->fraction_bits);
  Bits sign = signbit(number) && format->fraction_bits ? sign_bit : 0;
  Bits magnitude = encode_magnitude(format, fabs(number));
  if (format->overflow == TO_SIGN_BIT_NAN)
    return magnitude >= sign_bit ? sign_bit : magnitude ? sign | magnitude : 0;
  Bits ceiling =
      sign_bit - (format->overflow == TO_INFINITY ? (Bits)1 << format->fraction_bits : 1);
  return sign | (magnitude < ceiling ? magnitude : ceiling);
}

void float_encode(FloatKind kind, double number, uint64_t words[2]) {
  Bits bits = encode(&FORMATS[kind], number);
  words[0] = (uint64_t)bits;
  words[1] = (uint64_t)(bits >> 64);
  if (kind == FLOAT_F80) { // stores its leading one
    words[1] = (uint64_t)(bits >> 63);
    words[0] = (words[0] & INT64_MAX) | (uint64_t)(number != 0) << 63;
  }
}
