// invalid-block: how many blocks a region has, their arguments, and that each ends with its one
// terminator.
#include "check/fault.h"

static const char NAME[] = "invalid-block";
static const char END_HELP[] = "end the block with llvm.return, llvm.br or llvm.unreachable";

static void check_ending(Checker *checker, const Op *holder, const Block *block) {
  if (!block->last) {
    Finding *finding = op_fault(checker, holder, NAME, END_HELP, "has an empty block");
    finding->span = token_span(checker->doc, block->offset);
  } else if (op_is_understood(block->last) && !op_has_trait(block->last, TRAIT_TERMINATOR) &&
             !(block->last->flags & OP_FAULTY)) {
    op_fault(checker, block->last, NAME, END_HELP, "is last in its block, but is no terminator");
  }
}

static void check_single_block(Checker *checker, const Op *op) {
  const Region *region = &op->regions[0];
  bool may_be_empty = op_id(op) == OP_LLVM_MLIR_GLOBAL;
  if (region->block_count > 1 || (!region->block_count && op_id(op) == OP_LLVM_MLIR_ALIAS))
    op_fault(checker, op, NAME, "keep all of its ops in one block", "has %u blocks, but takes %s",
             region->block_count, may_be_empty ? "at most one" : "one");
  else if (region->block_count && region->blocks[0]->argument_count)
    op_fault(checker, op, NAME, "remove the arguments", "takes no block arguments");
}

static void check_regions(Checker *checker, const Op *op) {
  bool is_known = op_is_understood(op);
  if (is_known && op_id(op) != OP_LLVM_FUNC && op_id(op) != OP_FUNC_FUNC)
    check_single_block(checker, op);
  if (op_has_trait(op, TRAIT_SYMBOL_TABLE) || op->flags & OP_DAMAGED)
    return;
  for (uint32_t i = 0; i < op->region_count; i++)
    if (is_known || op->regions[i].block_count > 1) // an unknown op may need no terminator
      FOR_EACH_BLOCK (block, &op->regions[i])
        check_ending(checker, op, block);
}

static void check_op(Checker *checker, Op *op) {
  if (op->region_count)
    check_regions(checker, op);
  else if (op_has_trait(op, TRAIT_TERMINATOR) && op->next && !(op->next->flags & OP_DAMAGED))
    op_fault(checker, op, NAME, "remove the ops after it, or give them a block label",
             "ends its block, but is followed by '%s'", op_name(op->next));
}

static bool applies_to(const OpKind *kind) {
  return !kind->schema || kind->schema->region_count || kind->traits & TRAIT_TERMINATOR;
}

const Rule rule_invalid_block = {PHASE_MEANING, applies_to, check_op, NULL};
