// invalid-index: the positions of getelementptr, extractvalue, insertvalue and shufflevector
// against the types that they index.
#include "check/fault.h"

static const char NAME[] = "invalid-index";
static const char HELP[] = "give one index for each level of the type, within its bounds";

enum { DYNAMIC_INDEX = INT32_MIN, GEP_INBOUNDS_BIT = 1, GEP_NUSW = 2 };

// The type that `index` leads to; NULL after reporting that there is none.
static const Type *step_into(Checker *checker, const Op *op, const Type *type, int64_t index) {
  Document *doc = checker->doc;
  if (type_is_sequence(type))
    return type->element;
  const Type *member = type_member(type, index);
  if (type->kind != TYPE_STRUCT)
    op_fault(checker, op, NAME, HELP, "indexes into %s, which has no members",
             type_text(doc, type));
  else if (index == DYNAMIC_INDEX)
    op_fault(checker, op, NAME, "write the member's number in the brackets",
             "indexes into %s with a value, but a struct needs a constant", type_text(doc, type));
  else if (!member)
    op_fault(checker, op, NAME, HELP, "asks for member %lld of %s", (long long)index,
             type_text(doc, type));
  return member;
}

static void check_address(Checker *checker, const Op *op) {
  const Attr *indices = op_attr(op, "rawConstantIndices");
  const Type *type = op_type_attr(op, "elem_type");
  uint64_t count = dense_length(indices);
  uint32_t dynamic_count = 0;
  for (uint64_t i = 0; i < count && type; i++) {
    int64_t index = dense_integer(indices, i);
    dynamic_count += index == DYNAMIC_INDEX;
    if (i && type->is_lowered)
      type = step_into(checker, op, type, index);
  }
  if (!type)
    return;
  if (dynamic_count != op->operand_count - 1)
    op_fault(checker, op, NAME, "mark each index operand with -2147483648 in rawConstantIndices",
             "has %u index operand%s, but rawConstantIndices marks %u", op->operand_count - 1,
             plural(op->operand_count - 1), dynamic_count);
  else if ((attr_int_or(op_attr(op, "noWrapFlags"), 0) & (GEP_INBOUNDS_BIT | GEP_NUSW)) ==
           GEP_INBOUNDS_BIT)
    op_fault(checker, op, "invalid-attribute", "write inbounds",
             "has inbounds_flag, which is only a part of inbounds");
}

static void check_member(Checker *checker, const Op *op, const Type *value) {
  Document *doc = checker->doc;
  const Attr *position = op_attr(op, "position");
  const Type *type = op->operands[0]->type;
  if (!dense_length(position)) {
    op_fault(checker, op, NAME, "use the whole value directly", "has an empty position");
    return;
  }
  for (uint64_t i = 0, count = dense_length(position); i < count && type->is_lowered; i++) {
    int64_t index = dense_integer(position, i);
    const Type *member = type_member(type, index);
    if (!member) {
      op_fault(checker, op, NAME, HELP, "asks for member %lld of %s", (long long)index,
               type_text(doc, type));
      return;
    }
    type = member;
  }
  if (type != value && type->is_lowered && value->is_lowered)
    op_fault(checker, op, "type-mismatch", "correct the position or the type",
             "has a value of type %s for a member of type %s", type_text(doc, value),
             type_text(doc, type));
}

static void check_shuffle(Checker *checker, const Op *op) {
  const Attr *mask = op_attr(op, "mask");
  const Type *input = op->operands[0]->type;
  const Type *result = op->results[0].type;
  for (uint64_t i = 0; input->scalable_dims && i < dense_length(mask); i++)
    if (dense_integer(mask, i)) {
      op_fault(checker, op, NAME, "use a mask of zeros, or an llvm.intr.vector op",
               "can only repeat element 0 of a scalable vector");
      return;
    }
  if (result->element != input->element || result->scalable_dims != input->scalable_dims ||
      (uint64_t)result->shape[0] != dense_length(mask))
    op_fault(checker, op, "type-mismatch", "give the result one element for each item of the mask",
             "cannot make %s from %s with this mask", type_text(checker->doc, result),
             type_text(checker->doc, input));
}

static void check_op(Checker *checker, Op *op) {
  switch (op_id(op)) {
  case OP_LLVM_GETELEMENTPTR: check_address(checker, op); break;
  case OP_LLVM_EXTRACTVALUE: check_member(checker, op, op->results[0].type); break;
  case OP_LLVM_INSERTVALUE: check_member(checker, op, op->operands[1]->type); break;
  default:
    if (op_types_are_lowered(op))
      check_shuffle(checker, op);
  }
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_GETELEMENTPTR, OP_LLVM_EXTRACTVALUE, OP_LLVM_INSERTVALUE,
                        OP_LLVM_SHUFFLEVECTOR);
}

const Rule rule_invalid_index = {PHASE_MEANING, applies_to, check_op, NULL};
