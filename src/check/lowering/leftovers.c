// The rule that finds what lowering left behind. It looks at each op once; the casts wait until the
// end, when it is known which of them some other finding accounts for.
#include "check/lowering/leftovers.h"

#include "check/fault.h"

static Leftovers *leftovers_of(Checker *checker) {
  Document *doc = checker->doc;
  if (!checker->state) {
    Leftovers *leftovers = NEW(&doc->arena, Leftovers);
    *leftovers = (Leftovers){.doc = doc,
                             .op_causes = NEW_ARRAY(&doc->arena, Finding *, doc->op_count),
                             .block_causes = NEW_ARRAY(&doc->arena, Finding *, doc->block_count)};
    checker->state = leftovers;
  }
  return checker->state;
}

Finding *cause_of_value(const Leftovers *leftovers, const Value *value) {
  if (value->op)
    return leftovers->op_causes[value->op->id];
  if (!value->block)
    return NULL;
  Finding *cause = leftovers->block_causes[value->block->id];
  return cause || value->block->index ? cause : leftovers->op_causes[value->block->region->op->id];
}

static void put_down_to(Leftovers *leftovers, Op *op, Finding *cause) {
  op_abandon(op);
  leftovers->op_causes[op->id] = cause;
  for (uint32_t i = 0; i < op->successor_count; i++)
    if (op->successors[i] && !leftovers->block_causes[op->successors[i]->id])
      leftovers->block_causes[op->successors[i]->id] = cause;
}

static bool starts_block_with_unlowered_types(const Op *op) {
  const Block *block = op->block;
  for (uint32_t i = 0; block && block->first == op && block->index && i < block->argument_count;
       i++)
    if (type_is_unlowered(block->arguments[i].type))
      return true;
  return false;
}

static void check_op(Checker *checker, Op *op) {
  Document *doc = checker->doc;
  if (doc->has_unlowered_types && starts_block_with_unlowered_types(op))
    report_block_arguments(leftovers_of(checker), op->block);
  if (op_is_cast(op)) {
    leftovers_of(checker)->has_casts = true;
    return;
  }
  if (op_id(op) == OP_GPU_MODULE)
    report_downstream_target(doc, op);
  Finding *cause = NULL;
  if (op_id(op) == OP_LLVM_MLIR_CAST)
    cause = report_dialect_cast(doc, op);
  else if (op_is_unlowered(op))
    cause = report_unlowered_op(leftovers_of(checker), op);
  else if (op_is_misnamed(op))
    cause = report_misnamed_op(leftovers_of(checker), op);
  else if (doc->has_unlowered_types && (op_unlowered_operand(op) || op_declared_unlowered_type(op)))
    cause = report_unlowered_types(leftovers_of(checker), op);
  if (cause)
    put_down_to(leftovers_of(checker), op, cause);
}

static void finish(Checker *checker) {
  Leftovers *leftovers = checker->state;
  if (leftovers && leftovers->has_casts)
    report_casts(leftovers);
}

const Rule rule_leftovers = {.phase = PHASE_SHAPE, .check_op = check_op, .finish = finish};
