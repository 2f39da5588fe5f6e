// invalid-symbol-use and invalid-control-flow, for llvm.blocktag and the llvm.blockaddress that
// names one.
#include "check/fault.h"

static const char NAME[] = "invalid-symbol-use";

// The first llvm.blocktag of `function` with this tag. Each function is searched once.
static const Op *find_tag(Checker *checker, const Op *function, const Attr *tag) {
  if (is_first_time(checker, function, NULL))
    FOR_EACH_NESTED_OP (op, function) {
      const Attr *own = op_id(op) == OP_LLVM_BLOCKTAG ? op_attr(op, "tag") : NULL;
      if (own && !*rule_memo(checker, function, own))
        *rule_memo(checker, function, own) = op;
    }
  return *rule_memo(checker, function, tag);
}

// A tag in the entry block does no harm until its address is taken.
static void check_address(Checker *checker, Op *op) {
  const Attr *address = op_attr(op, "block_addr");
  const Attr *tag = attr_field(address, "tag");
  const Op *function =
      symbol_of_kind(checker, op, attr_field(address, "function"), OP_LLVM_FUNC, "an llvm.func");
  if (!function)
    return;
  const Op *tagged = find_tag(checker, function, tag);
  if (!tagged)
    op_fault(checker, op, NAME, "put an llvm.blocktag with this id in the block",
             "refers to block tag %lld, which @%s does not have", (long long)tag->value,
             symbol_name(function)->text);
  else if (tagged->block == op_body(function) && !(tagged->flags & OP_FAULTY))
    finding_note(op_fault(checker, tagged, "invalid-control-flow",
                          "branch from the entry to a new block, and tag that one",
                          "is in the entry block, whose address cannot be taken"),
                 op_span(checker->doc, op), "it is taken here");
}

static void check_tag(Checker *checker, const Op *op) {
  const Attr *tag = op_attr(op, "tag");
  const Op *first = checker->function ? find_tag(checker, checker->function, tag) : op;
  if (first != op)
    finding_note(op_fault(checker, op, NAME, "give each tag of a function its own id",
                          "repeats the id %lld", (long long)tag->value),
                 op_span(checker->doc, first), "it is first used here");
}

static void check_op(Checker *checker, Op *op) {
  if (op_id(op) == OP_LLVM_BLOCKADDRESS)
    check_address(checker, op);
  else
    check_tag(checker, op);
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_BLOCKADDRESS, OP_LLVM_BLOCKTAG);
}

const Rule rule_block_tags = {PHASE_MEANING, applies_to, check_op, NULL};
