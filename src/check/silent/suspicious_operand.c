// suspicious-operand: an operand that is seen to make the op undefined. Shifts and divisions are
// left alone, since compilers emit such ones behind a guard.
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

// The op that makes the object to which a pointer points, where that is in sight; or NULL.
static const Op *object_of(const Value *pointer) {
  enum { MAX_STEPS = 4 };
  const Op *op = pointer->op;
  for (unsigned steps = 0; op && op->operand_count && steps < MAX_STEPS; steps++) {
    if (op_id(op) != OP_LLVM_GETELEMENTPTR && op_id(op) != OP_LLVM_ADDRSPACECAST)
      break;
    op = op->operands[0]->op;
  }
  return op;
}

static void check_write(Checker *checker, const Op *op) {
  const Op *source = object_of(written_pointer(op));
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

// Whether a call or a function passes this parameter by value.
static bool is_copied(const Op *op, uint32_t index) {
  return attr_field(parameter_attrs(op_attr(op, "arg_attrs"), index), "llvm.byval") != NULL;
}

// The mark promises that the callee leaves the caller's stack alone. A copy by llvm.byval is safe.
static void check_tail_call(Checker *checker, const Op *op) {
  if (!attr_int_or(op_attr(op, "TailCallKind"), 0) || op_enum_is(op, "TailCallKind", "notail"))
    return;
  ValueList arguments = op_operand_group(op, 0);
  const Op *callee = symbol_resolve(checker->doc, op, op_attr(op, "callee"));
  for (uint32_t i = 0; callee && i < arguments.count; i++) {
    const Op *source = object_of(arguments.items[i]);
    if (!source || op_id(source) != OP_LLVM_ALLOCA || is_copied(op, i) || is_copied(callee, i))
      continue;
    finding_note(op_doubt(checker, op, NAME, "make it an ordinary call",
                          "is a tail call, so the stack slot in argument %u is gone for the callee",
                          i),
                 op_span(checker->doc, source), "the slot is here");
    return;
  }
}

static void check_op(Checker *checker, Op *op) {
  switch (op_id(op)) {
  case OP_LLVM_MLIR_ADDRESSOF: check_address(checker, op); break;
  case OP_LLVM_EXTRACTELEMENT:
  case OP_LLVM_INSERTELEMENT: check_lane(checker, op); break;
  case OP_LLVM_CALL: check_tail_call(checker, op); break;
  default: check_write(checker, op);
  }
}

static bool applies_to(const OpKind *kind) {
  return kind_writes_pointer(kind) ||
         KIND_IS_ONE_OF(kind, OP_LLVM_EXTRACTELEMENT, OP_LLVM_INSERTELEMENT, OP_LLVM_MLIR_ADDRESSOF,
                        OP_LLVM_CALL);
}

const Rule rule_suspicious_operand = {PHASE_MEANING, applies_to, check_op, NULL};
