// invalid-atomic: the orderings and types that atomic accesses and fences can have.
#include "check/invariants/requirement.h"

static const char NAME[] = "invalid-atomic";

static const Requirement ROWS[] = {
    {"llvm.load ptr.load", "", "!ordering=release/acq_rel", "cannot be release or acq_rel"},
    {"llvm.store ptr.store", "", "!ordering=acquire/acq_rel", "cannot be acquire or acq_rel"},
    {"llvm.load llvm.store ptr.load ptr.store", "", "alignment",
     "is atomic, so it needs an alignment"},
    {"llvm.fence", "", "ordering=acquire/release/acq_rel/seq_cst",
     "must be acquire, release, acq_rel or seq_cst"},
    {"llvm.atomicrmw", "", "!ordering=not_atomic/unordered", "must be at least monotonic"},
    {"llvm.atomicrmw", "bin_op=fadd/fsub/fmax/fmin/fmaximum/fminimum", "val:float|#xfloat",
     "needs a float, or a fixed vector of floats, for this operation"},
    {"llvm.atomicrmw", "!bin_op=xchg/fadd/fsub/fmax/fmin/fmaximum/fminimum", "val:i8/i16/i32/i64",
     "needs i8, i16, i32 or i64 for this operation"},
    {"llvm.cmpxchg", "",
     "!success_ordering=not_atomic/unordered !failure_ordering=not_atomic/unordered",
     "must be at least monotonic"},
    {"llvm.cmpxchg", "", "!failure_ordering=release/acq_rel",
     "cannot be release or acq_rel on failure, when it stores nothing"},
};

static const RequirementTable TABLE = {
    NAME, "see the LLVM Language Reference for what each atomic instruction allows", "", ROWS,
    COUNT_OF(ROWS)};

// The type that must fit one atomic access, or NULL.
static const Type *accessed_type(const Op *op) {
  switch (op_id(op)) {
  case OP_LLVM_FENCE: return NULL;
  case OP_LLVM_ATOMICRMW: return op_enum_is(op, "bin_op", "xchg") ? op->results[0].type : NULL;
  case OP_LLVM_CMPXCHG: return op->operands[1]->type;
  default: return op->result_count ? op->results[0].type : op->operands[0]->type;
  }
}

static bool is_atomic_type(const Type *type) {
  if (type->kind == TYPE_INTEGER || type->kind == TYPE_FLOAT)
    return type->width >= 8 && is_power_of_two(type->width);
  return type->kind == TYPE_POINTER || type->kind == TYPE_PTR;
}

static bool is_plain_access(const Op *op) {
  return op_id(op) != OP_LLVM_FENCE && op_id(op) != OP_LLVM_ATOMICRMW &&
         op_id(op) != OP_LLVM_CMPXCHG && !attr_int_or(op_attr(op, "ordering"), 0);
}

static void check_op(Checker *checker, Op *op) {
  if (is_plain_access(op)) {
    if (op_attr(op, "syncscope"))
      op_fault(checker, op, NAME, "give it an ordering, or remove the syncscope",
               "has a syncscope, but is not atomic");
    return;
  }
  if (!op_types_are_lowered(op) || !requirements_hold(checker, &TABLE, op))
    return;
  const Type *type = accessed_type(op);
  if (type && !is_atomic_type(type))
    op_fault(checker, op, NAME, "use a pointer, or a number whose size is a power of two bytes",
             "cannot access %s atomically", type_text(checker->doc, type));
}

static bool applies_to(const OpKind *kind) { return requirements_apply(&TABLE, kind); }

const Rule rule_invalid_atomic = {PHASE_MEANING, applies_to, check_op, NULL};
