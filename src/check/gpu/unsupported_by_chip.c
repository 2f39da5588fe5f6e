// unsupported-by-target, for what gate 3 can miss: the optimizer hides some ops from the backend
// when their use is trivial, and the backend makes poison of others without a word.
#include "check/gpu/device.h"

static const char NAME[] = "unsupported-by-target";

enum { PTX_WITH_ALLOCA = 73, SM_WITH_ALLOCA = 52, FIRST_SM_AFTER_PTX_73 = 87 };

static bool has_dynamic_stack(const Target *target) {
  uint32_t sm = sm_number(target->chip);
  return target->vendor != VENDOR_NVIDIA || sm >= FIRST_SM_AFTER_PTX_73 ||
         (sm >= SM_WITH_ALLOCA && ptx_version(target->features) >= PTX_WITH_ALLOCA);
}

static void check_target(Checker *checker, const Op *op, const Target *target) {
  switch (op_id(op)) {
  case OP_LLVM_INDIRECTBR:
    op_fault(checker, op, NAME, "number the blocks, and use llvm.switch",
             "jumps to an address, which LLVM cannot do on %s", target->chip);
    break;
  case OP_LLVM_ALLOCA:
    if (!has_dynamic_stack(target))
      op_fault(checker, op, NAME, "give it a constant count, or change the target",
               "has a count that is not constant, which needs +ptx73 and sm_52 or later");
    break;
  default:
    if (target->vendor == VENDOR_AMD && !slice_starts_with(slice_of(target->chip), "gfx125"))
      op_fault(checker, op, NAME, "change the target, or do without the op",
               "needs gfx1250 or later; on %s, which has no clusters, its result is undefined",
               target->chip);
  }
}

// No optimization makes a constant of a kernel's parameter.
static bool is_kernel_parameter(const Checker *checker, const Value *value) {
  const Op *function = checker->function;
  return !value->op && function && op_id(function) == OP_LLVM_FUNC &&
         value->block == op_body(function) && is_kernel_for(function, VENDOR_NVIDIA);
}

static void check_op(Checker *checker, Op *op) {
  const Op *module = checker->module;
  if (op_id(op) == OP_LLVM_ALLOCA && !is_kernel_parameter(checker, op->operands[0]))
    return;
  for (uint32_t i = 0;
       module && !((module->flags | op->flags) & OP_FAULTY) && i < module_target_count(module);
       i++) {
    Target target = module_target(checker->doc, module, i);
    if (target.vendor)
      check_target(checker, op, &target);
  }
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_INDIRECTBR, OP_LLVM_ALLOCA, OP_ROCDL_CLUSTER_ID_X,
                        OP_ROCDL_CLUSTER_ID_Y, OP_ROCDL_CLUSTER_ID_Z);
}

const Rule rule_unsupported_by_chip = {PHASE_MEANING, applies_to, check_op, NULL};
