// invalid-control-flow: what MLIR allows of blocks and branches, and LLVM does not. LLVM's verifier
// sees most of it, but names a block or an earlier instruction, not the op that is at fault.
#include "check/fault.h"
#include "ir/cfg.h"

static const char NAME[] = "invalid-control-flow";

static const Attr *case_value(Document *doc, const Attr *cases, uint64_t index) {
  const Type *type = cases->type->element;
  uint64_t *words = NEW_ARRAY(&doc->arena, uint64_t, scalar_word_count(type));
  memcpy(words, dense_element(cases, index), element_size(type));
  return attr_scalar(doc, type, words);
}

static void check_cases(Checker *checker, const Op *op) {
  const Attr *cases = op_attr(op, "case_values");
  for (uint64_t i = 0, count = dense_length(cases); i < count; i++) {
    const Attr *value = case_value(checker->doc, cases, i);
    void **owner = rule_memo(checker, value, NULL);
    if (*owner == op) {
      op_fault(checker, op, NAME, "keep one of the two; a case can be written signed or unsigned",
               "has two cases for %s", attr_brief(checker->doc, value));
      return;
    }
    *owner = (Op *)op;
  }
}

// Whether every path to `block` comes through the invoke's normal edge.
static bool follows_return(const Cfg *cfg, const Op *invoke, const Block *block) {
  const Block *normal = invoke->successors[0];
  const CfgNode *node = &cfg->nodes[normal->index];
  for (uint32_t i = 0; i < node->predecessor_count; i++) {
    const Op *branch = node->predecessors[i].branch;
    if (branch != invoke && !cfg_dominates(cfg, normal, branch->block))
      return !cfg_is_reachable(cfg, block);
  }
  return cfg_dominates(cfg, normal, block);
}

static void check_invoke_results(Checker *checker, Region *region, const Op *op) {
  for (uint32_t i = 0; i < op->operand_count && !(op->flags & OP_FAULTY); i++) {
    const Op *source = op->operands[i]->op;
    if (!source || op_id(source) != OP_LLVM_INVOKE || source->flags & OP_FAULTY ||
        source->block == op->block || source->block->region != region ||
        follows_return(cfg_of(checker->doc, region), source, op->block))
      continue;
    finding_note(op_fault(checker, op, NAME,
                          "use it only in blocks that the invoke's normal edge alone leads to",
                          "uses %s on a path where the invoke has not returned",
                          value_text(checker->doc, op->operands[i])),
                 op_span(checker->doc, source), "the invoke is here");
  }
}

// The first invoke of a region has all its ops checked.
static void check_invoke(Checker *checker, const Op *invoke) {
  Region *region = invoke->block->region;
  if (!invoke->result_count || !is_first_time(checker, region, NULL))
    return;
  FOR_EACH_BLOCK (block, region)
    FOR_EACH_OP (op, block)
      check_invoke_results(checker, region, op);
}

static void check_block_arguments(Checker *checker, Op *function, const Block *block) {
  for (uint32_t i = 0; i < block->argument_count; i++) {
    const Value *argument = &block->arguments[i];
    if (type_is_storable(argument->type))
      continue;
    Finding *finding =
        op_error(checker->doc, function, NAME, "a block argument cannot have the type %s",
                 type_text(checker->doc, argument->type));
    finding->span = value_span(checker->doc, argument);
    finding_help(finding, "use the value directly, in blocks that its definition dominates");
    return;
  }
}

static void check_op(Checker *checker, Op *op) {
  switch (op_id(op)) {
  case OP_LLVM_SWITCH: check_cases(checker, op); break;
  case OP_LLVM_INVOKE: check_invoke(checker, op); break;
  default:
    for (uint32_t i = 1; i < op->regions[0].block_count; i++)
      check_block_arguments(checker, op, op->regions[0].blocks[i]);
  }
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_SWITCH, OP_LLVM_INVOKE, OP_LLVM_FUNC);
}

const Rule rule_invalid_control_flow = {PHASE_MEANING, applies_to, check_op, NULL};
