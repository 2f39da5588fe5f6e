// Coarse classes of types, one bit each, so that an operand constraint is a pair of masks.
#ifndef IRGATE_IR_TYPE_CLASS_H
#define IRGATE_IR_TYPE_CLASS_H

#include "ir/type.h"

enum { CLASSIFIED_ADDRESS_SPACES = 10 };

typedef enum ScalarClass {
  CLASS_I1,
  CLASS_I8,
  CLASS_I16,
  CLASS_I32,
  CLASS_I64,
  CLASS_I128,
  CLASS_OTHER_SIGNLESS,
  CLASS_WITH_SIGN,
  CLASS_F16,
  CLASS_BF16,
  CLASS_F32,
  CLASS_F64,
  CLASS_WIDE_FLOAT,
  CLASS_PPC_FLOAT,
  CLASS_SMALL_FLOAT,
  CLASS_INDEX,
  CLASS_POINTER_0,
  CLASS_OTHER_POINTER = CLASS_POINTER_0 + CLASSIFIED_ADDRESS_SPACES,
  CLASS_TOKEN,
  CLASS_STRUCT,
  CLASS_ARRAY,
  CLASS_VOID,
  CLASS_FUNCTION,
  CLASS_LABEL,
  CLASS_TARGET,
  CLASS_PTR,
  CLASS_FOREIGN,
  SCALAR_CLASS_COUNT
} ScalarClass;

// A shape class is SHAPE_SCALAR, or the bit of a vector's length, shifted if it is scalable.
enum {
  SHAPE_SCALAR = 1,
  LENGTH_CLASS_COUNT = 9,
  SHAPE_ANY_FIXED = ((1 << LENGTH_CLASS_COUNT) - 1) << 1,
  SHAPE_ANY_SCALABLE = SHAPE_ANY_FIXED << LENGTH_CLASS_COUNT,
};

uint32_t vector_shape_class(int64_t length, bool is_scalable);
// Sets scalar_class and shape_class. An unknown type is in every class.
void type_classify(Type *type);

#endif
