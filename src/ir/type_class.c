#include "ir/type_class.h"

uint32_t vector_shape_class(int64_t length, bool is_scalable) {
  static const int64_t LENGTHS[LENGTH_CLASS_COUNT - 1] = {1, 2, 3, 4, 6, 8, 16, 32};
  unsigned index = 0;
  while (index < COUNT_OF(LENGTHS) && LENGTHS[index] != length)
    index++;
  return 2U << (index + (is_scalable ? LENGTH_CLASS_COUNT : 0));
}

static ScalarClass integer_class(const Type *type) {
  if (type->signedness != SIGNLESS)
    return CLASS_WITH_SIGN;
  switch (type->width) {
  case 1: return CLASS_I1;
  case 8: return CLASS_I8;
  case 16: return CLASS_I16;
  case 32: return CLASS_I32;
  case 64: return CLASS_I64;
  case 128: return CLASS_I128;
  default: return CLASS_OTHER_SIGNLESS;
  }
}

static ScalarClass float_class(FloatKind kind) {
  switch (kind) {
  case FLOAT_F16: return CLASS_F16;
  case FLOAT_BF16: return CLASS_BF16;
  case FLOAT_F32: return CLASS_F32;
  case FLOAT_F64: return CLASS_F64;
  case FLOAT_F80:
  case FLOAT_F128: return CLASS_WIDE_FLOAT;
  case FLOAT_PPC_FP128: return CLASS_PPC_FLOAT;
  default: return CLASS_SMALL_FLOAT;
  }
}

static ScalarClass scalar_class(const Type *type) {
  switch (type->kind) {
  case TYPE_INTEGER: return integer_class(type);
  case TYPE_FLOAT: return float_class(type->float_kind);
  case TYPE_INDEX: return CLASS_INDEX;
  case TYPE_POINTER:
    return type->address_space < CLASSIFIED_ADDRESS_SPACES ? CLASS_POINTER_0 + type->address_space
                                                           : CLASS_OTHER_POINTER;
  case TYPE_TOKEN: return CLASS_TOKEN;
  case TYPE_STRUCT: return CLASS_STRUCT;
  case TYPE_ARRAY: return CLASS_ARRAY;
  case TYPE_VOID: return CLASS_VOID;
  case TYPE_LLVM_FUNCTION: return CLASS_FUNCTION;
  case TYPE_LABEL:
  case TYPE_METADATA: return CLASS_LABEL;
  case TYPE_X86_AMX:
  case TYPE_TARGET_EXTENSION: return CLASS_TARGET;
  case TYPE_PTR: return CLASS_PTR;
  default: return CLASS_FOREIGN;
  }
}

void type_classify(Type *type) {
  if (type->kind == TYPE_UNKNOWN) {
    type->scalar_class = UINT64_MAX;
    type->shape_class = UINT32_MAX;
    return;
  }
  bool is_1d_vector = type->kind == TYPE_VECTOR && type->rank == 1;
  type->scalar_class = (uint64_t)1 << scalar_class(is_1d_vector ? type->element : type);
  type->shape_class =
      is_1d_vector ? vector_shape_class(type->shape[0], type->scalable_dims) : SHAPE_SCALAR;
}
