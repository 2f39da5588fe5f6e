// suspicious-operand: a constant operand that makes the op undefined. Shifts and divisions are left
// alone, since compilers emit such ones behind a guard.
#include "check/fault.h"

static const char NAME[] = "suspicious-operand";

// MLIR's vector dialect asks for poison with -1.
static void check_lane(Checker *checker, const Op *op) {
  const Type *vector = op->operands[0]->type;
  const Attr *lane = integer_constant(op->operands[op->operand_count - 1]);
  if (lane && vector->is_lowered && !vector->scalable_dims &&
      (lane->value >= vector->shape[0] || lane->value < -1))
    op_doubt(checker, op, NAME, "count the lanes from 0",
             "asks for lane %lld of %s, so its result is poison", (long long)lane->value,
             type_text(checker->doc, vector));
}

static void check_store(Checker *checker, const Op *op) {
  const Op *source = op->operands[op_id(op) == OP_LLVM_STORE]->op;
  if (!source || op_id(source) != OP_LLVM_MLIR_ADDRESSOF)
    return;
  const Op *global = symbol_resolve(checker->doc, source, op_attr(source, "global_name"));
  if (global && op_id(global) == OP_LLVM_MLIR_GLOBAL && op_flag(global, "constant"))
    finding_note(op_doubt(checker, op, NAME, "remove 'constant' from the global",
                          "writes to the constant @%s, so it is dropped or it traps",
                          symbol_name(global)->text),
                 op_span(checker->doc, global), "the global is here");
}

// LLVM's own lists, such as @llvm.used, hold no address at run time.
static void check_address(Checker *checker, const Op *op) {
  const Op *holder = checker->function;
  if (!holder || op_id(holder) != OP_LLVM_MLIR_GLOBAL ||
      name_starts_with(symbol_name(holder), "llvm."))
    return;
  const Op *global = symbol_resolve(checker->doc, op, op_attr(op, "global_name"));
  if (global && op_flag(global, "thread_local_"))
    op_doubt(
        checker, op, NAME, "take the address in a function, with llvm.intr.threadlocal.address",
        "puts the thread-local @%s in an initializer, but each thread has it at another address",
        symbol_name(global)->text);
}

static void check_op(Checker *checker, Op *op) {
  if (op_id(op) == OP_LLVM_MLIR_ADDRESSOF)
    check_address(checker, op);
  else if (op_id(op) == OP_LLVM_EXTRACTELEMENT || op_id(op) == OP_LLVM_INSERTELEMENT)
    check_lane(checker, op);
  else
    check_store(checker, op);
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_EXTRACTELEMENT, OP_LLVM_INSERTELEMENT, OP_LLVM_STORE,
                        OP_LLVM_ATOMICRMW, OP_LLVM_MLIR_ADDRESSOF, OP_LLVM_CMPXCHG);
}

const Rule rule_suspicious_operand = {PHASE_MEANING, applies_to, check_op, NULL};
