// object-too-large: LLVM counts the size of a type in bits, in 64 of them, and lets the count wrap.
#include "check/fault.h"
#include "check/size.h"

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
  else if (size_times(size, count && count->value > 0 ? (uint64_t)count->value : 1) ==
           TOO_MANY_BYTES)
    op_fault(checker, op, "object-too-large",
             "look for a negative or dynamic size that was taken for a number",
             "takes 2^61 bytes or more, at which LLVM's sizes wrap around");
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_ALLOCA, OP_LLVM_MLIR_GLOBAL);
}

const Rule rule_object_too_large = {PHASE_MEANING, applies_to, check_op, NULL};
