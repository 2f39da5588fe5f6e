// invalid-linkage: a symbol's name, linkage and visibility, against each other.
#include "check/fault.h"

static const char NAME[] = "invalid-linkage";

static bool holds_nul(const Name *name) { return name && strlen(name->text) != name->length; }

static bool check_name(Checker *checker, const Op *op) {
  const Name *name = symbol_name(op);
  if (holds_nul(name) || holds_nul(attr_text(op_attr(op, "section"))))
    op_fault(checker, op, NAME, "remove the \\00",
             "has a NUL byte in %s, which LLVM does not allow",
             holds_nul(name) ? "its name" : "the name of its section");
  else if (!name->length && KIND_IS_ONE_OF(op->kind, OP_LLVM_COMDAT_SELECTOR, OP_LLVM_MLIR_ALIAS))
    op_fault(checker, op, NAME, "give it a name", "has an empty name");
  else if (!name->length && !symbol_is_local(op))
    op_doubt(checker, op, "dropped-content", "give it a name",
             "has an empty name, by which no linker can find it");
  else if (op_id(op) == OP_LLVM_FUNC && op_body(op) && name_starts_with(name, "llvm."))
    op_fault(checker, op, NAME, "rename the function, or remove its body",
             "defines @%s, but names that start with 'llvm.' are kept for intrinsics", name->text);
  return !(op->flags & OP_FAULTY);
}

static void check_linkage(Checker *checker, const Op *op) {
  if (attr_int_or(op_attr(op, "visibility_"), 0) && symbol_is_local(op))
    op_fault(checker, op, NAME, "remove the visibility: a local symbol is not exported anyway",
             "has %s linkage, so it cannot be %s", op_enum_spelling(op, "linkage"),
             op_enum_spelling(op, "visibility_"));
  else if (!symbol_has_contents(op) || !op_enum_is(op, "linkage", "extern_weak"))
    return;
  else if (op_id(op) == OP_LLVM_FUNC)
    op_fault(checker, op, NAME, "use weak linkage, or remove the body",
             "has a body, but extern_weak linkage is for declarations");
  else
    op_doubt(checker, op, "dropped-content", "use weak linkage, or remove the value",
             "is extern_weak, which makes it a declaration, so its initial value is dropped");
}

static void check_op(Checker *checker, Op *op) {
  if (check_name(checker, op) && op_id(op) != OP_LLVM_COMDAT_SELECTOR)
    check_linkage(checker, op);
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_FUNC, OP_LLVM_MLIR_GLOBAL, OP_LLVM_MLIR_ALIAS,
                        OP_LLVM_MLIR_IFUNC, OP_LLVM_COMDAT_SELECTOR);
}

const Rule rule_invalid_linkage = {PHASE_MEANING, applies_to, check_op, NULL};
