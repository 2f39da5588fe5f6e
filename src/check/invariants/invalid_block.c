// invalid-block: how many blocks a region has, their arguments, and that each ends with its one
// terminator.
#include "check/fault.h"

static const char NAME[] = "invalid-block";
static const char END_HELP[] = "end the block with llvm.return, llvm.br or llvm.unreachable";

static void check_single_block(Checker *checker, const Op *op) {
  const Region *region = &op->regions[0];
  bool may_be_empty = op_id(op) == OP_LLVM_MLIR_GLOBAL;
  if (region->block_count > 1 || (!region->block_count && op_id(op) == OP_LLVM_MLIR_ALIAS))
    op_fault(checker, op, NAME, "keep all of its ops in one block", "has %u blocks, but takes %s",
             region->block_count, may_be_empty ? "at most one" : "one");
  else if (region->block_count && region->blocks[0]->argument_count)
    op_fault(checker, op, NAME, "remove the arguments", "takes no block arguments");
}

// An unknown op may need no terminator in a region of one block.
static bool needs_terminators(const Region *region) {
  const Op *holder = region->op;
  return !op_has_trait(holder, TRAIT_SYMBOL_TABLE) && !(holder->flags & OP_DAMAGED) &&
         (holder->kind->schema || region->block_count > 1);
}

static void check_regions(Checker *checker, const Op *op) {
  if (op_is_understood(op) && op_id(op) != OP_LLVM_FUNC && op_id(op) != OP_FUNC_FUNC)
    check_single_block(checker, op);
  for (uint32_t i = 0; i < op->region_count; i++)
    FOR_EACH_BLOCK (block, &op->regions[i])
      if (!block->last && needs_terminators(&op->regions[i]))
        op_fault(checker, op, NAME, END_HELP, "has an empty block")->span =
            block_span(checker->doc, block);
}

static void check_op(Checker *checker, Op *op) {
  if (op->region_count)
    check_regions(checker, op);
  bool is_terminator = op_has_trait(op, TRAIT_TERMINATOR);
  if (is_terminator == !op->next || !op->block || !op_is_understood(op))
    return;
  if (!is_terminator && needs_terminators(op->block->region))
    op_fault(checker, op, NAME, END_HELP, "is last in its block, but is no terminator");
  else if (is_terminator && !(op->next->flags & OP_DAMAGED))
    op_fault(checker, op, NAME, "remove the ops after it, or give them a block label",
             "ends its block, but is followed by '%s'", op_name(op->next));
}

const Rule rule_invalid_block = {PHASE_MEANING, NULL, check_op, NULL};
