// object-too-large: LLVM counts the size of a type in bits, in 64 of them, and lets the count wrap.
// The sizes here leave padding out, so they are never too high.
#include "check/silent/silent.h"

enum { LEAST_POINTER_BITS = 32 };
static const uint64_t TOO_MANY_BYTES = UINT64_C(1) << 61;

static uint64_t times(uint64_t size, uint64_t count) {
  return __builtin_mul_overflow(size, count, &size) || size > TOO_MANY_BYTES ? TOO_MANY_BYTES
                                                                             : size;
}

static uint64_t struct_size(Checker *checker, const Type *type) {
  void **known = rule_memo(checker, type, NULL);
  if (!*known) {
    uint64_t *size = *known = NEW(&checker->doc->arena, uint64_t);
    for (uint32_t i = 0; i < type->member_count; i++)
      *size = times(*size + least_size(checker, type->members[i]), 1);
  }
  return *(uint64_t *)*known;
}

uint64_t least_size(Checker *checker, const Type *type) {
  switch (type->kind) {
  case TYPE_ARRAY: return times(least_size(checker, type->element), (uint64_t)type->shape[0]);
  case TYPE_STRUCT: return struct_size(checker, type);
  case TYPE_VECTOR: return times(type->element->width / 8, (uint64_t)type->shape[0]);
  case TYPE_POINTER: return LEAST_POINTER_BITS / 8;
  default: return (type->width + 7) / 8;
  }
}

static void check_op(Checker *checker, Op *op) {
  bool is_alloca = op_id(op) == OP_LLVM_ALLOCA;
  const Type *type = op_type_attr(op, is_alloca ? "elem_type" : "global_type");
  const Attr *count = is_alloca ? integer_constant(op->operands[0]) : NULL;
  if (!type->is_lowered)
    return;
  uint64_t size = least_size(checker, type);
  if (count && count->value < 0 && op->operands[0]->type->width >= 32)
    op_doubt(checker, op, "suspicious-operand", "give it a count that is not negative",
             "has a count of %lld, which LLVM reads as unsigned", (long long)count->value);
  else if (times(size, count && count->value > 0 ? (uint64_t)count->value : 1) == TOO_MANY_BYTES)
    op_fault(checker, op, "object-too-large",
             "look for a negative or dynamic size that was taken for a number",
             "takes 2^61 bytes or more, at which LLVM's sizes wrap around");
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_ALLOCA, OP_LLVM_MLIR_GLOBAL);
}

const Rule rule_object_too_large = {PHASE_MEANING, applies_to, check_op, NULL};
