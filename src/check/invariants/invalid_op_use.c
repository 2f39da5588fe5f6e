// invalid-op-use: what single LLVM ops and intrinsics demand beyond their table rows.
#include "check/fault.h"

// Each function returns the rest of a message, or NULL.

enum { MAX_SUBVECTOR_BITS = 1 << 17 };

static const char *memory_type_fault(const Type *type) {
  if (type_is_register_only(type) && !name_is(type->name, "aarch64.svcount"))
    return "cannot keep this target type in memory";
  return NULL;
}

static const char *access_fault(const Type *type) {
  if (type->kind == TYPE_STRUCT && type->is_opaque)
    return "cannot access an opaque struct, which has no size";
  return memory_type_fault(type);
}

static const char *dereferenceable_fault(const Op *op) {
  if (op->results[0].type->kind == TYPE_POINTER || !op_attr(op, "dereferenceable"))
    return NULL;
  return "is dereferenceable, so its result must be a pointer";
}

static const char *subvector_fault(const Type *whole, const Type *part) {
  if ((uint64_t)whole->shape[0] * whole->element->width > MAX_SUBVECTOR_BITS ||
      (uint64_t)part->shape[0] * part->element->width > MAX_SUBVECTOR_BITS)
    return "cannot handle a vector of more than 2^17 bits";
  return part->scalable_dims && !whole->scalable_dims
             ? "cannot have a scalable vector as part of a fixed one"
             : NULL;
}

static const char *interleave_fault(const Type *input, const Type *result) {
  bool is_double = result->kind == TYPE_VECTOR && result->shape[0] / 2 == input->shape[0] &&
                   result->shape[0] % 2 == 0 && result->scalable_dims == input->scalable_dims;
  return is_double && result->element == input->element
             ? NULL
             : "needs a result with the elements of both operands";
}

static const char *lanes_fault(const Type *pointers, const Type *data) {
  return types_have_same_lanes(pointers, data) ? NULL
                                               : "needs one pointer for each element of the data";
}

static const char *pair_fault(const Type *result, const Type *member) {
  return result->member_count == 2 && type_member(result, 0) == member &&
                 type_member(result, 1) == member
             ? NULL
             : "needs a struct of two values of its operand's type as result";
}

static const char *intrinsic_fault(const Op *op) {
  const Type *first = op->operands[0]->type;
  switch (op_id(op)) {
  case OP_LLVM_INTR_VECTOR_EXTRACT: return subvector_fault(first, op->results[0].type);
  case OP_LLVM_INTR_VECTOR_INSERT:
    return subvector_fault(op->results[0].type, op_operand(op, "srcvec")->type);
  case OP_LLVM_INTR_VECTOR_INTERLEAVE2: return interleave_fault(first, op->results[0].type);
  case OP_LLVM_INTR_MASKED_GATHER: return lanes_fault(first, op->results[0].type);
  case OP_LLVM_INTR_MASKED_SCATTER: return lanes_fault(op->operands[1]->type, first);
  case OP_LLVM_INTR_SINCOS: return pair_fault(op->results[0].type, first);
  default: return op_enum_is(op, "roundingmode", "invalid") ? "needs a valid rounding mode" : NULL;
  }
}

static const char *use_fault(const Op *op) {
  switch (op_id(op)) {
  case OP_LLVM_ALLOCA: return memory_type_fault(op_type_attr(op, "elem_type"));
  case OP_LLVM_STORE: return access_fault(op->operands[0]->type);
  case OP_LLVM_LOAD:
  case OP_LLVM_INTTOPTR: {
    const char *fault = access_fault(op->results[0].type);
    return fault ? fault : dereferenceable_fault(op);
  }
  case OP_LLVM_INLINE_ASM:
    return op_enum_is(op, "tail_call_kind", "musttail") ? "cannot be musttail" : NULL;
  case OP_LLVM_CALL_INTRINSIC:
    return name_starts_with(op_attr(op, "intrin")->name, "llvm.")
               ? NULL
               : "needs a name that starts with 'llvm.'";
  default: return op_types_are_lowered(op) ? intrinsic_fault(op) : NULL;
  }
}

static void check_op(Checker *checker, Op *op) {
  const char *fault = use_fault(op);
  if (fault && op_types_are_lowered(op))
    op_fault(checker, op, "invalid-op-use",
             "see the LLVM Language Reference for what the op allows", "%s", fault);
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(
      kind, OP_LLVM_ALLOCA, OP_LLVM_LOAD, OP_LLVM_STORE, OP_LLVM_INTTOPTR, OP_LLVM_INLINE_ASM,
      OP_LLVM_CALL_INTRINSIC, OP_LLVM_INTR_VECTOR_EXTRACT, OP_LLVM_INTR_VECTOR_INSERT,
      OP_LLVM_INTR_VECTOR_INTERLEAVE2, OP_LLVM_INTR_MASKED_GATHER, OP_LLVM_INTR_MASKED_SCATTER,
      OP_LLVM_INTR_SINCOS, OP_LLVM_INTR_EXPERIMENTAL_CONSTRAINED_FPTRUNC,
      OP_LLVM_INTR_EXPERIMENTAL_CONSTRAINED_SITOFP, OP_LLVM_INTR_EXPERIMENTAL_CONSTRAINED_UITOFP);
}

const Rule rule_invalid_op_use = {PHASE_MEANING, applies_to, check_op, NULL};
