// suspicious-operand, for hints to the optimizer whose numbers cannot be true.
#include "check/fault.h"

static const char NAME[] = "suspicious-operand";

static void check_probability(Checker *checker, const Op *op) {
  const Attr *attr = op_attr(op, "prob");
  double probability = 0;
  memcpy(&probability, &attr->value, sizeof probability);
  if (!(probability >= 0 && probability <= 1))
    op_doubt(checker, op, NAME, "give a probability from 0.0 to 1.0",
             "has a probability that is %s, from which LLVM makes meaningless branch weights",
             probability > 1   ? "above 1"
             : probability < 0 ? "negative"
                               : "no number");
}

// An "align" bundle holds a pointer, its alignment, and perhaps an offset.
static void check_assumptions(Checker *checker, const Op *op) {
  const Attr *tags = op_attr(op, "op_bundle_tags");
  const Attr *sizes = op_attr(op, "op_bundle_sizes");
  uint64_t start = 1;
  for (uint32_t i = 0; tags && i < tags->count && i < dense_length(sizes); i++) {
    uint32_t size = (uint32_t)dense_integer(sizes, i);
    bool is_alignment = name_is(attr_text(tags->items[i]), "align") && size > 1;
    const Attr *bytes = is_alignment && start + 1 < op->operand_count
                            ? integer_constant(op->operands[start + 1])
                            : NULL;
    if (bytes && bytes->value > 0 && !is_power_of_two((uint64_t)bytes->value))
      op_doubt(checker, op, NAME, "use 1, 2, 4, 8 and so on",
               "assumes an alignment of %lld, which is no power of two", (long long)bytes->value);
    start += size;
  }
}

static void check_op(Checker *checker, Op *op) {
  (op_id(op) == OP_LLVM_INTR_ASSUME ? check_assumptions : check_probability)(checker, op);
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_INTR_ASSUME, OP_LLVM_INTR_EXPECT_WITH_PROBABILITY);
}

const Rule rule_suspicious_hint = {PHASE_MEANING, applies_to, check_op, NULL};
