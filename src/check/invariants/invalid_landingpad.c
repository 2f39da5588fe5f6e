// invalid-landingpad: where an invoke unwinds to, where a landing pad stands and what it catches,
// and that a function has one type of exception.
#include "check/fault.h"
#include "ir/cfg.h"

static const char NAME[] = "invalid-landingpad";

// The first landingpad or resume of the function that is being checked.
typedef struct FirstUse {
  const Op *function, *op;
} FirstUse;

static const Type *exception_type(const Op *op) {
  return op->result_count ? op->results[0].type : op->operands[0]->type;
}

static void check_exception_type(Checker *checker, const Op *op) {
  Document *doc = checker->doc;
  FirstUse *first = checker->state = checker->state ? checker->state : NEW(&doc->arena, FirstUse);
  if (first->function != checker->function || !first->op)
    *first = (FirstUse){checker->function, op};
  if (type_may_equal(exception_type(first->op), exception_type(op)) ||
      checker->function->flags & OP_FAULTY)
    return;
  Finding *finding = op_fault(checker, checker->function, NAME,
                              "give every llvm.landingpad and llvm.resume of a function one type",
                              "has two types of exception");
  finding_note(finding, op_span(doc, first->op), "this has %s",
               type_text(doc, exception_type(first->op)));
  finding_note(finding, op_span(doc, op), "this has %s", type_text(doc, exception_type(op)));
}

static bool is_valid_clause(const Value *value) {
  const Op *source = value->op;
  if (value->type->kind == TYPE_ARRAY || (source && !op_is_understood(source)))
    return true;
  if (source && op_id(source) == OP_LLVM_BITCAST && source->operand_count)
    return source->operands[0]->op && op_id(source->operands[0]->op) == OP_LLVM_MLIR_ADDRESSOF;
  return source && (op_id(source) == OP_LLVM_MLIR_ADDRESSOF || op_id(source) == OP_LLVM_MLIR_ZERO);
}

static bool check_pad(Checker *checker, const Op *op) {
  if (op_id(checker->function) == OP_LLVM_FUNC && !op_attr(checker->function, "personality"))
    op_fault(checker, op, NAME, "add `personality = @name` to the function's attributes",
             "is in a function without a personality");
  else if (!op->operand_count && !op_flag(op, "cleanup"))
    op_fault(checker, op, NAME, "add `cleanup` or a clause",
             "neither catches anything nor cleans up");
  for (uint32_t i = 0; i < op->operand_count && !(op->flags & OP_FAULTY); i++)
    if (!is_valid_clause(op->operands[i]))
      op_fault(checker, op, NAME, "catch an llvm.mlir.addressof or llvm.mlir.zero",
               "catches %s, which is not a constant address",
               value_text(checker->doc, op->operands[i]));
  return !(op->flags & OP_FAULTY);
}

// Only unwinding may enter a pad. This starts from the pad, so that other branches cost nothing.
static void check_entries(Checker *checker, const Op *pad) {
  Block *block = pad->block;
  if (block->first != pad || !block->index) {
    op_fault(checker, pad, NAME, "make it the first op of a block that an llvm.invoke unwinds to",
             block->index ? "is not at the start of its block" : "is in the entry block");
    return;
  }
  const CfgNode *node = &cfg_of(checker->doc, block->region)->nodes[block->index];
  for (uint32_t i = 0; i < node->predecessor_count; i++) {
    Edge edge = node->predecessors[i];
    if (!(edge.branch->flags & OP_FAULTY) &&
        (op_id(edge.branch) != OP_LLVM_INVOKE || edge.index != 1))
      finding_note(op_fault(checker, edge.branch, NAME,
                            "split the block after its llvm.landingpad, and go to the second half",
                            "goes to a landing pad, which only unwinding may enter"),
                   op_span(checker->doc, pad), "the landing pad is here");
  }
}

static void check_unwind(Checker *checker, const Op *op) {
  const Op *first = op->successors[1]->first;
  if (first && op_id(first) != OP_LLVM_LANDINGPAD && !(first->flags & OP_DAMAGED))
    finding_note(op_fault(checker, op, NAME, "start that block with an llvm.landingpad",
                          "unwinds to a block that is no landing pad"),
                 op_span(checker->doc, first), "the block starts here");
}

static void check_op(Checker *checker, Op *op) {
  if (op_id(op) == OP_LLVM_INVOKE)
    check_unwind(checker, op);
  else if (checker->function && (op_id(op) == OP_LLVM_RESUME || check_pad(checker, op)))
    check_exception_type(checker, op);
  if (op_id(op) == OP_LLVM_LANDINGPAD && !(op->flags & OP_FAULTY))
    check_entries(checker, op);
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_INVOKE, OP_LLVM_LANDINGPAD, OP_LLVM_RESUME);
}

const Rule rule_invalid_landingpad = {PHASE_MEANING, applies_to, check_op, NULL};
