// undefined-symbol and invalid-symbol-use: each reference must name something, and something of the
// right kind. Calls are call-mismatch's, and launches the GPU rules'.
#include "check/fault.h"

static const char NAME[] = "invalid-symbol-use";

static const Op *resolve_definition(Checker *checker, Op *op, const Attr *reference) {
  const Op *function = symbol_of_kind(checker, op, reference, OP_LLVM_FUNC, "an llvm.func");
  if (!function || op_body(function))
    return function;
  report_wrong_symbol(checker, op, function, "a function with a body");
  return NULL;
}

static void check_address_space(Checker *checker, const Op *op, const Op *target, uint32_t space) {
  const Type *type = op->results[0].type;
  if (type->kind != TYPE_POINTER || type->address_space == space)
    return;
  note_symbol_definition(checker,
                         op_fault(checker, op, NAME,
                                  "take it in the symbol's space, then use llvm.addrspacecast",
                                  "gives %s, but @%s is in address space %u",
                                  type_text(checker->doc, type), symbol_name(target)->text, space),
                         target);
}

static void check_address(Checker *checker, Op *op) {
  const Op *target = symbol_or_fault(checker, op, op_attr(op, "global_name"));
  if (!target || op_id(target) == OP_LLVM_FUNC || op_id(target) == OP_LLVM_MLIR_IFUNC)
    return;
  if (op_id(target) != OP_LLVM_MLIR_GLOBAL && op_id(target) != OP_LLVM_MLIR_ALIAS)
    report_wrong_symbol(checker, op, target, "an LLVM global, alias or function");
  else if (target->flags & OP_FAULTY)
    return;
  else if (op_id(target) == OP_LLVM_MLIR_GLOBAL)
    check_address_space(checker, op, target,
                        (uint32_t)attr_int_or(op_attr(target, "addr_space"), 0));
  else if (initializer_result(target) && initializer_result(target)->type->kind == TYPE_POINTER)
    check_address_space(checker, op, target, initializer_result(target)->type->address_space);
}

static bool is_alias_of_function(Document *doc, const Op *alias) {
  FOR_EACH_OP (op, op_body(alias)) {
    const Op *target = symbol_resolve(doc, op, op_attr(op, "global_name"));
    if (target && op_id(target) != OP_LLVM_FUNC && op_id(target) != OP_LLVM_MLIR_ALIAS)
      return false;
  }
  return true;
}

static void check_local_equivalent(Checker *checker, Op *op) {
  const Op *target = symbol_or_fault(checker, op, op_attr(op, "function_name"));
  if (!target)
    return;
  if (op_id(target) != OP_LLVM_FUNC &&
      (op_id(target) != OP_LLVM_MLIR_ALIAS || !is_alias_of_function(checker->doc, target)))
    report_wrong_symbol(checker, op, target, "an llvm.func or an alias of one");
  else if (op_enum_is(target, "linkage", "extern_weak"))
    report_wrong_symbol(checker, op, target, "a function that is not extern_weak");
}

static void check_structors(Checker *checker, Op *op, const Attr *functions) {
  for (uint32_t i = 0; i < functions->count; i++)
    if (!resolve_definition(checker, op, functions->items[i]))
      return;
  const Attr *data = op_attr(op, "data");
  for (uint32_t i = 0; data && i < data->count; i++)
    if (data->items[i]->kind == ATTR_SYMBOL && !symbol_or_fault(checker, op, data->items[i]))
      return;
}

static void check_resolver(Checker *checker, Op *op) {
  const Attr *reference = op_attr(op, "resolver");
  const Op *resolver = symbol_resolve(checker->doc, op, reference);
  if (resolver && op_id(resolver) == OP_LLVM_MLIR_ALIAS)
    return;
  resolver = resolve_definition(checker, op, reference);
  const Type *signature = resolver ? llvm_signature(resolver) : NULL;
  if (signature && signature->element->kind != TYPE_POINTER)
    report_wrong_symbol(checker, op, resolver, "a resolver that returns a pointer");
  else if (signature && op_enum_is(resolver, "linkage", "available_externally"))
    report_wrong_symbol(checker, op, resolver, "a resolver that this module emits");
}

static void check_linked_symbols(Checker *checker, Op *op) {
  const Attr *comdat = op_attr(op, "comdat");
  const Attr *personality = op_id(op) == OP_LLVM_FUNC ? op_attr(op, "personality") : NULL;
  if (comdat &&
      !symbol_of_kind(checker, op, comdat, OP_LLVM_COMDAT_SELECTOR, "an llvm.comdat_selector"))
    return;
  if (personality)
    symbol_of_kind(checker, op, personality, OP_LLVM_FUNC, "an llvm.func as its personality");
}

static void check_op(Checker *checker, Op *op) {
  switch (op_id(op)) {
  case OP_LLVM_MLIR_ADDRESSOF: check_address(checker, op); break;
  case OP_LLVM_DSO_LOCAL_EQUIVALENT: check_local_equivalent(checker, op); break;
  case OP_LLVM_MLIR_GLOBAL_CTORS: check_structors(checker, op, op_attr(op, "ctors")); break;
  case OP_LLVM_MLIR_GLOBAL_DTORS: check_structors(checker, op, op_attr(op, "dtors")); break;
  case OP_LLVM_MLIR_IFUNC: check_resolver(checker, op); break;
  default: check_linked_symbols(checker, op);
  }
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_MLIR_ADDRESSOF, OP_LLVM_DSO_LOCAL_EQUIVALENT,
                        OP_LLVM_MLIR_GLOBAL_CTORS, OP_LLVM_MLIR_GLOBAL_DTORS, OP_LLVM_MLIR_IFUNC,
                        OP_LLVM_FUNC, OP_LLVM_MLIR_GLOBAL);
}

const Rule rule_invalid_symbol_use = {PHASE_MEANING, applies_to, check_op, NULL};
