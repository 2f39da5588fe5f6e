// upstream-bug: valid input that mlir-translate 22 gets wrong. irgate translates it correctly, so
// this matters behind `check --pass-through`.
#include "check/fault.h"

static const char NAME[] = "upstream-bug";

// It reads each case with getLimitedValue, which stops at 2^64 - 1.
static void check_wide_cases(Checker *checker, const Op *op) {
  const Attr *cases = op_attr(op, "case_values");
  if (!cases || cases->type->element->width <= 64)
    return;
  Type as_unsigned = *cases->type->element;
  as_unsigned.signedness = UNSIGNED;
  for (uint64_t i = 0; i < dense_length(cases); i++)
    if (!integer_fits(dense_element(cases, i), &as_unsigned, 64)) {
      op_doubt(checker, op, NAME, "test for that value with llvm.icmp, or use irgate translate",
               "has a case that is negative or above 2^64 - 1, which mlir-translate turns into "
               "2^64 - 1");
      return;
    }
}

static void check_operand_attrs(Checker *checker, const Op *op) {
  const Attr *list = op->result_count ? NULL : op_attr(op, "operand_attrs");
  for (uint32_t i = 0; list && !asm_first_operand_attr(op, list) && i < list->count; i++)
    if (attr_field(list->items[i], "elementtype")) {
      op_doubt(checker, op, NAME, "give it a result of type !llvm.void, or use irgate translate",
               "has no result, so mlir-translate puts each elementtype one operand too early, and "
               "fails");
      return;
    }
}

static void check_op(Checker *checker, Op *op) {
  if (op_id(op) == OP_LLVM_SWITCH)
    check_wide_cases(checker, op);
  else if (op_id(op) == OP_LLVM_INLINE_ASM)
    check_operand_attrs(checker, op);
  else if (checker->function && op_id(checker->function) == OP_LLVM_FUNC)
    op_doubt(checker, op, NAME,
             "run the front end's pass that rewrites it, before the conversion to LLVM",
             "has no translation in mlir-translate");
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_SWITCH, OP_LLVM_INLINE_ASM) ||
         slice_is_one_of(name_slice(kind->name), "omp.loop omp.workshare omp.workdistribute");
}

const Rule rule_upstream_bug = {PHASE_MEANING, applies_to, check_op, NULL};
