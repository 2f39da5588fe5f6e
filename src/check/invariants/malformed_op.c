// malformed-op: the numbers of an op's operands, results, regions and successors, and the sizes
// that split its operands into groups.
#include "check/fault.h"

static const char NAME[] = "malformed-op";
static const char COUNT_HELP[] = "give the op the parts that its definition lists";
static const char SIZES_HELP[] = "make the sizes describe the operands that the op has";

static __attribute__((cold)) void report_count(Checker *checker, const Op *op, const char *noun,
                                               uint32_t count, Bounds bounds) {
  bool is_short = count < bounds.least;
  const char *limit = is_short ? "at least " : "at most ";
  op_fault(checker, op, NAME, COUNT_HELP, "has %u %s%s, but takes %s%u", count, noun, plural(count),
           bounds.least == bounds.most ? "" : limit, is_short ? bounds.least : bounds.most);
}

static inline bool check_count(Checker *checker, const Op *op, const char *noun, uint32_t count,
                               Bounds bounds) {
  if (count >= bounds.least && count <= bounds.most)
    return true;
  report_count(checker, op, noun, count, bounds);
  return false;
}

static bool check_counts(Checker *checker, const Op *op, const OpSchema *schema) {
  Bounds successors = {schema->successor_count,
                       schema->has_more_successors ? UINT32_MAX : schema->successor_count};
  return check_count(checker, op, "operand", op->operand_count, schema->operand_bounds) &&
         check_count(checker, op, "result", op->result_count, schema->result_bounds) &&
         check_count(checker, op, "region", op->region_count,
                     (Bounds){schema->region_count, schema->region_count}) &&
         check_count(checker, op, "successor", op->successor_count, successors);
}

static bool check_segments(Checker *checker, const Op *op, const OpSchema *schema) {
  if (!op->segments) {
    op_fault(checker, op, NAME, SIZES_HELP, "needs operandSegmentSizes, with %u sizes",
             schema->operand_groups);
    return false;
  }
  uint64_t total = 0;
  for (uint32_t i = 0; i < schema->operand_groups; i++) {
    const ValueField *group = &schema->values[i];
    total += op->segments[i];
    if (group->arity != ARITY_VARIADIC && op->segments[i] != 1 &&
        (op->segments[i] || group->arity == ARITY_ONE)) {
      op_fault(checker, op, NAME, SIZES_HELP, "has %u operands for '%s', which takes one",
               op->segments[i], group->name->text);
      return false;
    }
  }
  if (total != op->operand_count)
    op_fault(checker, op, NAME, SIZES_HELP,
             "has %u operand%s, but operandSegmentSizes adds up to %llu", op->operand_count,
             plural(op->operand_count), (unsigned long long)total);
  return total == op->operand_count;
}

// `sizes` splits `group` again, into one part for each successor or bundle.
static void check_parts(Checker *checker, const Op *op, const char *group, const char *name,
                        uint32_t part_count, const char *part) {
  const Attr *sizes = op_attr(op, name);
  if (sizes && !attr_is_i32_array(sizes))
    return; // for invalid-attribute
  uint64_t count = dense_length(sizes);
  uint64_t total = 0;
  for (uint64_t i = 0; i < count; i++)
    total += (uint32_t)dense_integer(sizes, i);
  if (count != part_count)
    op_fault(checker, op, NAME, SIZES_HELP, "has %u %s%s, but %s has %llu size%s", part_count, part,
             plural(part_count), name, (unsigned long long)count, plural(count));
  else if (total != op_operands(op, group).count)
    op_fault(checker, op, NAME, SIZES_HELP, "has %u operands in '%s', but %s adds up to %llu",
             op_operands(op, group).count, group, name, (unsigned long long)total);
}

static void check_bundles(Checker *checker, const Op *op) {
  const Attr *tags = op_attr(op, "op_bundle_tags");
  uint32_t count = attr_has_kind(tags, ATTR_ARRAY) ? tags->count : 0;
  for (uint32_t i = 0; i < count; i++)
    if (tags->items[i]->kind != ATTR_STRING) {
      op_fault(checker, op, NAME, "write the tag in quotes", "has a bundle tag that is no string");
      return;
    }
  check_parts(checker, op, "op_bundle_operands", "op_bundle_sizes", count, "bundle tag");
}

static void check_op(Checker *checker, Op *op) {
  const OpSchema *schema = op->kind->schema;
  if (!op_is_understood(op)) {
    op_abandon(op); // whatever kept the reader from it has its own finding
    return;
  }
  if (!check_counts(checker, op, schema) ||
      (op_has_trait(op, TRAIT_SEGMENTS) && !check_segments(checker, op, schema)))
    return;
  switch (op_id(op)) {
  case OP_LLVM_SWITCH:
    check_parts(checker, op, "caseOperands", "case_operand_segments", op->successor_count - 1,
                "case");
    break;
  case OP_LLVM_INDIRECTBR:
    check_parts(checker, op, "succOperands", "indbr_operand_segments", op->successor_count,
                "successor");
    break;
  case OP_LLVM_CALL:
  case OP_LLVM_CALL_INTRINSIC:
  case OP_LLVM_INTR_ASSUME:
  case OP_LLVM_INVOKE: check_bundles(checker, op); break;
  default: break;
  }
}

const Rule rule_malformed_op = {PHASE_SHAPE, kind_has_schema, check_op, NULL};
