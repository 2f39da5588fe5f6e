// call-mismatch: calls, invokes and returns against the function's type.
#include "check/fault.h"

static const char NAME[] = "call-mismatch";
static const char HELP[] = "make the call agree with the function's type";
static const char VARARG_HELP[] = "write the callee's type as vararg(!llvm.func<...>)";

static const char *returned_text(Document *doc, const Type *type) {
  return !type || type->kind == TYPE_VOID ? "nothing" : type_text(doc, type);
}

// `actual` is NULL when there is no value.
static bool is_returned_type(const Type *declared, const Type *actual) {
  return declared->kind == TYPE_VOID ? !actual : actual && type_may_equal(declared, actual);
}

static Finding *signature_fault(Checker *checker, const Op *op, ValueList arguments,
                                const Type *signature, const char *callee) {
  Document *doc = checker->doc;
  uint32_t count = signature->member_count;
  if (arguments.count < count || (arguments.count > count && !signature->is_variadic))
    return op_fault(checker, op, NAME, HELP, "passes %u argument%s, but %s takes %s%u",
                    arguments.count, plural(arguments.count), callee,
                    signature->is_variadic ? "at least " : "", count);
  for (uint32_t i = 0; i < count; i++)
    if (!type_may_equal(arguments.items[i]->type, signature->members[i]))
      return op_fault(checker, op, NAME, HELP, "passes %s as argument %u, but %s takes %s",
                      type_text(doc, arguments.items[i]->type), i, callee,
                      type_text(doc, signature->members[i]));
  const Type *result = op->result_count ? op->results[0].type : NULL;
  if (is_returned_type(signature->element, result))
    return NULL;
  return op_fault(checker, op, NAME, HELP, "expects %s, but %s returns %s",
                  result ? type_text(doc, result) : "no result", callee,
                  returned_text(doc, signature->element));
}

static void check_direct(Checker *checker, Op *op, const Attr *reference, ValueList arguments) {
  const Op *callee = symbol_or_fault(checker, op, reference);
  if (!callee)
    return;
  const Type *signature = llvm_signature(callee);
  if (op_id(callee) != OP_LLVM_FUNC && op_id(callee) != OP_LLVM_MLIR_IFUNC) {
    report_wrong_symbol(checker, op, callee, "an llvm.func or llvm.mlir.ifunc");
  } else if (!signature) {
    op_abandon(op);
  } else if (signature->is_variadic && op_id(op) == OP_LLVM_CALL &&
             !op_attr(op, "var_callee_type")) {
    op_fault(checker, op, NAME, VARARG_HELP, "calls a variadic function without giving its type");
  } else {
    Finding *finding = signature_fault(checker, op, arguments, signature, "the callee");
    if (finding)
      finding_note(finding, op_span(checker->doc, callee), "@%s is declared here",
                   reference->name->text);
  }
}

// Leaves the arguments in `operands`.
static bool take_callee_pointer(Checker *checker, const Op *op, ValueList *operands) {
  const Type *type = operands->count ? operands->items[0]->type : NULL;
  if (!type || (type->is_lowered && type->kind != TYPE_POINTER)) {
    op_fault(checker, op, NAME, "name a function, or pass a pointer to one first",
             "has neither a callee nor a pointer as its first operand");
    return false;
  }
  *operands = (ValueList){operands->items + 1, operands->count - 1};
  return true;
}

static void check_call(Checker *checker, Op *op) {
  ValueList arguments = op_operand_group(op, 0);
  const Attr *callee = op_attr(op, "callee");
  const Type *variadic = op_type_attr(op, "var_callee_type");
  if (!callee && !take_callee_pointer(checker, op, &arguments))
    return;
  if (variadic && !variadic->is_variadic)
    op_fault(checker, op, NAME, "remove vararg(...), or end its parameters with `...`",
             "has a vararg type that is not variadic");
  else if (variadic && signature_fault(checker, op, arguments, variadic, "its vararg type"))
    return;
  else if (callee)
    check_direct(checker, op, callee, arguments);
}

static void check_return(Checker *checker, const Op *op) {
  const Op *function = checker->function;
  checker->has_looked_around = true;
  const Type *signature =
      function && op_id(function) == OP_LLVM_FUNC ? llvm_signature(function) : NULL;
  const Type *type = op->operand_count ? op->operands[0]->type : NULL;
  if (!signature || is_returned_type(signature->element, type))
    return;
  Finding *finding = op_fault(checker, op, NAME, "return what the function declares",
                              "returns %s, but the function is declared to return %s",
                              type ? type_text(checker->doc, type) : "nothing",
                              returned_text(checker->doc, signature->element));
  finding_note(finding, op_span(checker->doc, function), "the function is here");
}

static void check_op(Checker *checker, Op *op) {
  if (op_id(op) == OP_LLVM_RETURN)
    check_return(checker, op);
  else
    check_call(checker, op);
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_CALL, OP_LLVM_INVOKE, OP_LLVM_RETURN);
}

const Rule rule_call_mismatch = {PHASE_MEANING, applies_to, check_op, NULL};
