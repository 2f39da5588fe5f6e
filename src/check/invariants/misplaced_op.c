// misplaced-op: instructions belong in a function or an initializer, definitions in a module.
#include "check/fault.h"

static const char NAME[] = "misplaced-op";

static bool is_definition(const Op *op) {
  switch (op_id(op)) {
  case OP_LLVM_LINKER_OPTIONS:
  case OP_LLVM_MLIR_GLOBAL_CTORS:
  case OP_LLVM_MLIR_GLOBAL_DTORS:
  case OP_LLVM_MODULE_FLAGS:
  case OP_GPU_MODULE_END: return true;
  default: return op_has_trait(op, TRAIT_SYMBOL);
  }
}

// These make no instruction, so they do no harm in a module.
static bool is_inert(const Op *op) {
  switch (op_id(op)) {
  case OP_BUILTIN_UNREALIZED_CONVERSION_CAST:
  case OP_LLVM_MLIR_CAST:
  case OP_LLVM_MLIR_ADDRESSOF:
  case OP_LLVM_MLIR_CONSTANT:
  case OP_LLVM_MLIR_POISON:
  case OP_LLVM_MLIR_UNDEF:
  case OP_LLVM_MLIR_ZERO: return true;
  default: return false;
  }
}

static void check_in_table(Checker *checker, const Op *op, const Op *parent) {
  if (op_id(parent) == OP_LLVM_COMDAT && op_id(op) != OP_LLVM_COMDAT_SELECTOR)
    op_fault(checker, op, NAME, "move it out of the llvm.comdat",
             "is in an llvm.comdat, which holds only llvm.comdat_selector");
  else if (op_id(parent) != OP_LLVM_COMDAT && op_id(op) == OP_LLVM_COMDAT_SELECTOR)
    op_fault(checker, op, NAME, "move it into an llvm.comdat", "is outside an llvm.comdat");
  else if (!is_definition(op) && !is_inert(op))
    op_fault(checker, op, NAME, "move it into an llvm.func", "is outside any function");
}

static void check_op(Checker *checker, Op *op) {
  const Op *parent = op_parent(op);
  if (!parent || !parent->kind->schema)
    return;
  if (op_has_trait(parent, TRAIT_SYMBOL_TABLE))
    check_in_table(checker, op, parent);
  else if (is_definition(op))
    op_fault(checker, op, NAME, "move it to the module", "is inside '%s', but belongs in a module",
             op_name(parent));
  else if (op_has_trait(op, TRAIT_PURE) || op_id(parent) == OP_LLVM_FUNC ||
           op_id(parent) == OP_FUNC_FUNC)
    return;
  else
    op_fault(checker, op, NAME, "do this in a function that llvm.mlir.global_ctors lists",
             "has side effects, so it cannot be in the initializer of '%s'", op_name(parent));
}

const Rule rule_misplaced_op = {PHASE_MEANING, kind_has_schema, check_op, NULL};
