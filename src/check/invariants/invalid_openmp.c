// invalid-openmp: the invariants of OpenMP's constructs that show without their grammar. Only
// lowered functions are judged, since older front ends had other rules before that.
#include "check/fault.h"

static const char NAME[] = "invalid-openmp";

static bool is_defined_outside(const Value *value, const Op *target) {
  return value->block && !op_is_within(value->block->region->op, target);
}

static bool is_target(const Op *op) { return name_is(op->kind->name, "omp.target"); }

// Each value is reported once. An omp.target in this one gets its own turn.
static void check_isolation(Checker *checker, const Op *target) {
  for (Op *op = op_walk_next(target, target); op;
       op = is_target(op) ? op_walk_past(op, target) : op_walk_next(op, target))
    for (uint32_t i = 0; i < op->operand_count && !(op->flags & OP_FAULTY); i++)
      if (is_defined_outside(op->operands[i], target) &&
          is_first_time(checker, op->operands[i], NULL))
        finding_note(op_fault(checker, op, NAME,
                              "pass it in through map_entries, or compute it inside the region",
                              "uses %s from outside its omp.target, which the device cannot see",
                              value_text(checker->doc, op->operands[i])),
                     op_span(checker->doc, target), "the region starts here");
}

static void check_reference(Checker *checker, Op *op, const Attr *attr) {
  if (attr->kind == ATTR_SYMBOL && !(op->flags & OP_FAULTY))
    symbol_or_fault(checker, op, attr);
}

static void check_op(Checker *checker, Op *op) {
  if (!checker->function || op_id(checker->function) != OP_LLVM_FUNC)
    return;
  for (uint32_t i = 0; i < op->attr_count; i++) {
    const Attr *attr = op->attrs[i].value;
    check_reference(checker, op, attr);
    for (uint32_t j = 0; attr->kind == ATTR_ARRAY && j < attr->count; j++)
      check_reference(checker, op, attr->items[j]);
  }
  if (is_target(op))
    check_isolation(checker, op);
}

// These name reductions, privatizers or locks.
static bool applies_to(const OpKind *kind) {
  Slice name = name_slice(kind->name);
  return slice_take_prefix(&name, "omp.") &&
         slice_is_one_of(name, "target teams distribute parallel wsloop simd sections single task "
                               "taskloop taskgroup critical");
}

const Rule rule_invalid_openmp = {PHASE_MEANING, applies_to, check_op, NULL};
