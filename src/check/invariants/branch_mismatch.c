// branch-mismatch: what a branch passes against what its successors take, and the lists that must
// have one item for each successor.
#include "check/fault.h"

static const char NAME[] = "branch-mismatch";
static const char HELP[] = "pass one value of the right type for each argument of the block";

static void note_block(Checker *checker, Finding *finding, const Block *block) {
  finding_note(finding, block_span(checker->doc, block), "the block is here");
}

static Finding *edge_fault(Checker *checker, const Op *op, const Block *target, ValueList values) {
  Document *doc = checker->doc;
  if (target->index == 0)
    return op_fault(checker, op, NAME, "move the body to a second block, and branch to that",
                    "branches to the entry block");
  if (values.count != target->argument_count)
    return op_fault(checker, op, NAME, HELP, "passes %u value%s to a block that takes %u",
                    values.count, plural(values.count), target->argument_count);
  for (uint32_t i = 0; i < values.count; i++)
    if (!type_may_equal(values.items[i]->type, target->arguments[i].type))
      return op_fault(checker, op, NAME, HELP, "passes %s for block argument %u, which is %s",
                      type_text(doc, values.items[i]->type), i,
                      type_text(doc, target->arguments[i].type));
  return NULL;
}

static bool check_cases(Checker *checker, const Op *op) {
  const Attr *cases = op_attr(op, "case_values");
  const Type *type = op->operands[0]->type;
  if (dense_length(cases) != op->successor_count - 1)
    op_fault(checker, op, NAME, "give each case one value", "has %u case%s, but %llu values",
             op->successor_count - 1, plural(op->successor_count - 1),
             (unsigned long long)dense_length(cases));
  else if (cases && type->is_lowered && cases->type->element != type)
    op_fault(checker, op, NAME, "give the cases the type of the value",
             "compares %s with cases of type %s", type_text(checker->doc, type),
             type_text(checker->doc, cases->type->element));
  return !(op->flags & OP_FAULTY);
}

static void check_op(Checker *checker, Op *op) {
  if (op_id(op) == OP_LLVM_SWITCH && !check_cases(checker, op))
    return;
  for (uint32_t i = 0; i < op->successor_count; i++) {
    Finding *finding = edge_fault(checker, op, op->successors[i], op_successor_operands(op, i));
    if (finding) {
      note_block(checker, finding, op->successors[i]);
      return;
    }
  }
  const Attr *weights =
      op->attr_count && op_id(op) != OP_LLVM_BR ? op_attr(op, "branch_weights") : NULL;
  uint64_t count = attr_has_kind(weights, ATTR_DENSE_ARRAY) ? dense_length(weights) : 0;
  if (count && count != op->successor_count)
    op_fault(checker, op, NAME, "give each successor one weight",
             "has %u successor%s, but %llu branch weight%s", op->successor_count,
             plural(op->successor_count), (unsigned long long)count, plural(count));
}

static bool is_branch(const OpKind *kind) {
  return kind->schema && (kind->schema->successor_count || kind->schema->has_more_successors);
}

const Rule rule_branch_mismatch = {PHASE_MEANING, is_branch, check_op, NULL};
