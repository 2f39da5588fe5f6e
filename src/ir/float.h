// MLIR's floating-point formats, and exact conversion from a double into each.
#ifndef IRGATE_IR_FLOAT_H
#define IRGATE_IR_FLOAT_H

#include "base/name.h"

// The formats up to FLOAT_PPC_FP128 are those that LLVM has.
typedef enum FloatKind {
  FLOAT_F16,
  FLOAT_BF16,
  FLOAT_F32,
  FLOAT_F64,
  FLOAT_F80,
  FLOAT_F128,
  FLOAT_PPC_FP128,
  FLOAT_TF32,
  FLOAT_F8E5M2,
  FLOAT_F8E4M3,
  FLOAT_F8E3M4,
  FLOAT_F8E4M3FN,
  FLOAT_F8E5M2FNUZ,
  FLOAT_F8E4M3FNUZ,
  FLOAT_F8E4M3B11FNUZ,
  FLOAT_F8E8M0FNU,
  FLOAT_F6E2M3FN,
  FLOAT_F6E3M2FN,
  FLOAT_F4E2M1FN,
  FLOAT_KIND_COUNT
} FloatKind;

const char *float_name(FloatKind kind);
unsigned float_width(FloatKind kind);
bool float_kind_named(Slice name, FloatKind *kind);

// Rounds to nearest, ties to even. The low word comes first.
void float_encode(FloatKind kind, double number, uint64_t words[2]);

#endif
