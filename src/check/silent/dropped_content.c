// dropped-content: nested modules, which the translation leaves out, and the data of a constructor
// list, which it does not look at.
#include "check/silent/silent.h"

// A module of kernels is translated by itself.
static const Op *first_host_definition(const Op *module) {
  FOR_EACH_OP (op, op_body(module))
    if ((op_id(op) == OP_LLVM_FUNC || op_id(op) == OP_LLVM_MLIR_GLOBAL) && symbol_has_contents(op) && symbol_name(op))
      return op;
  return NULL;
}

static bool is_under_modules_only(const Op *op) {
  while (op && (op_id(op) == OP_BUILTIN_MODULE || op_id(op) == OP_GPU_MODULE))
    op = op_parent(op);
  return !op;
}

static void check_nested_module(Checker *checker, const Op *module) {
  const Op *lost = op_parent(module) && is_under_modules_only(module) ? first_host_definition(module) : NULL;
  if (lost)
    finding_note(op_doubt(checker, module, "dropped-content", "move its contents to the outer module, or translate it by itself",
                          "is nested in another, so the translation leaves it out"),
                 op_span(checker->doc, lost), "@%s is lost with it", symbol_name(lost)->text);
}

static void check_op(Checker *checker, Op *op) {
  if (op_id(op) == OP_BUILTIN_MODULE) {
    check_nested_module(checker, op);
    return;
  }
  const Attr *data = op_attr(op, "data");
  for (uint32_t i = 0; data && i < data->count; i++)
    if (data->items[i]->kind == ATTR_SYMBOL && !symbol_or_fault(checker, op, data->items[i]))
      return;
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_BUILTIN_MODULE, OP_LLVM_MLIR_GLOBAL_CTORS, OP_LLVM_MLIR_GLOBAL_DTORS);
}

const Rule rule_dropped_content = {PHASE_MEANING, applies_to, check_op, NULL};
