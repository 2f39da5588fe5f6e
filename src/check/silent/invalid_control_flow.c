// invalid-control-flow: what MLIR allows of blocks and branches, and LLVM does not. LLVM's verifier
// sees most of it, but names a block or an earlier instruction, not the op that is at fault.
#include "check/silent/silent.h"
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

// It starts from the pad, so that other branches cost nothing.
static void check_landing_pad(Checker *checker, const Op *pad) {
  Block *block = pad->block;
  if (block->first != pad || !block->index) {
    op_fault(checker, pad, "invalid-landingpad",
             "make it the first op of a block that an llvm.invoke unwinds to",
             block->index ? "is not at the start of its block" : "is in the entry block");
    return;
  }
  const CfgNode *node = &cfg_of(checker->doc, block->region)->nodes[block->index];
  for (uint32_t i = 0; i < node->predecessor_count; i++) {
    Edge edge = node->predecessors[i];
    if (!(edge.branch->flags & OP_FAULTY) &&
        (op_id(edge.branch) != OP_LLVM_INVOKE || edge.index != 1))
      finding_note(op_fault(checker, edge.branch, "invalid-landingpad",
                            "split the block after its llvm.landingpad, and go to the second half",
                            "goes to a landing pad, which only unwinding may enter"),
                   op_span(checker->doc, pad), "the landing pad is here");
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
  void **is_checked = rule_memo(checker, region, NULL);
  if (*is_checked || !invoke->result_count)
    return;
  *is_checked = region;
  FOR_EACH_BLOCK (block, region)
    FOR_EACH_OP (op, block)
      check_invoke_results(checker, region, op);
}

// A tag whose address nobody takes does no harm. Each entry block is searched once.
static void check_block_address(Checker *checker, const Op *op) {
  const Attr *address = op_attr(op, "block_addr");
  Block *entry = op_body(symbol_resolve(checker->doc, op, attr_field(address, "function")));
  void **is_searched = rule_memo(checker, entry, NULL);
  for (Op *tag = entry && !*is_searched ? entry->first : NULL; tag; tag = tag->next)
    if (op_id(tag) == OP_LLVM_BLOCKTAG && !(tag->flags & OP_FAULTY))
      *rule_memo(checker, entry, op_attr(tag, "tag")) = tag;
  *is_searched = entry;
  const Op *tag = *rule_memo(checker, entry, attr_field(address, "tag"));
  if (tag && !(tag->flags & OP_FAULTY))
    finding_note(op_fault(checker, tag, NAME,
                          "branch from the entry to a new block, and tag that one",
                          "is in the entry block, whose address cannot be taken"),
                 op_span(checker->doc, op), "it is taken here");
}

static bool can_be_merged(const Type *type) {
  return type->kind != TYPE_TOKEN && type->kind != TYPE_VOID && type->kind != TYPE_LABEL &&
         type->kind != TYPE_METADATA && type->kind != TYPE_LLVM_FUNCTION;
}

static void check_block_arguments(Checker *checker, Op *function, const Block *block) {
  for (uint32_t i = 0; i < block->argument_count; i++) {
    const Value *argument = &block->arguments[i];
    if (can_be_merged(argument->type))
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
  case OP_LLVM_LANDINGPAD: check_landing_pad(checker, op); break;
  case OP_LLVM_INVOKE: check_invoke(checker, op); break;
  case OP_LLVM_BLOCKADDRESS: check_block_address(checker, op); break;
  default:
    for (uint32_t i = 1; i < op->regions[0].block_count; i++)
      check_block_arguments(checker, op, op->regions[0].blocks[i]);
  }
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_SWITCH, OP_LLVM_LANDINGPAD, OP_LLVM_INVOKE,
                        OP_LLVM_BLOCKADDRESS, OP_LLVM_FUNC);
}

const Rule rule_invalid_control_flow = {PHASE_MEANING, applies_to, check_op, NULL};
