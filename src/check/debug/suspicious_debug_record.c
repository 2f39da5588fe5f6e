// suspicious-debug-record: a dbg.value or dbg.declare that passes LLVM's verifier, and is then
// dropped, misread, or fatal to the code generator.
#include "check/fault.h"
#include "dialect/debug_info.h"
#include "ir/location.h"

static const char NAME[] = "suspicious-debug-record";

enum { DW_OP_LLVM_IMPLICIT_POINTER = 0x1004, DW_OP_LLVM_ARG = 0x1005, EMISSION_FULL = 1 };

static const char *operation_doubt(const Attr *operation) {
  const Attr *arguments = attr_field(operation, "arguments");
  int64_t last = arguments && arguments->count ? arguments->items[arguments->count - 1]->value : 0;
  switch (attr_int_or(attr_field(operation, "opcode"), 0)) {
  case DW_OP_LLVM_ARG: return last ? "a DW_OP_LLVM_arg other than 0, but only one value" : NULL;
  case DW_OP_LLVM_FRAGMENT: return last ? NULL : "a fragment of 0 bits";
  case DW_OP_LLVM_IMPLICIT_POINTER:
    return "DW_OP_LLVM_implicit_pointer, on which LLVM's code generator crashes";
  default: return NULL;
  }
}

static void check_expression(Checker *checker, const Op *op) {
  const Attr *operations = attr_field(op_attr(op, "locationExpr"), "operations");
  for (uint32_t i = 0; operations && i < operations->count; i++) {
    const char *doubt = operation_doubt(operations->items[i]);
    if (doubt) {
      op_doubt(checker, op, NAME, "correct the expression, or leave it out", "has %s", doubt);
      return;
    }
  }
}

static const Attr *subprogram_around(const Checker *checker) {
  return checker->function ? location_subprogram(checker->function->location) : NULL;
}

static bool describes_variables(const Attr *subprogram) {
  return attr_int_or(attr_field(attr_field(subprogram, "compileUnit"), "emissionKind"), 0) ==
         EMISSION_FULL;
}

static void check_variable(Checker *checker, const Op *op, const Attr *variable) {
  int64_t number = attr_int_or(attr_field(variable, "arg"), 0);
  if (number > UINT16_MAX && is_first_time(checker, variable, NULL))
    op_doubt(checker, op, NAME, "number the arguments from 1",
             "describes argument %lld, of which LLVM keeps only 16 bits", (long long)number);
  else if (!attr_field(variable, "type") && describes_variables(subprogram_around(checker)) &&
           is_first_time(checker, variable, NULL))
    op_doubt(checker, op, NAME, "give the #llvm.di_local_variable a type",
             "describes a variable without a type, on which LLVM's code generator crashes");
}

static void check_op(Checker *checker, Op *op) {
  if (!attr_has_kind(op->location, ATTR_LOC_UNKNOWN)) {
    check_variable(checker, op, debug_subject(op));
    check_expression(checker, op);
  } else if (subprogram_around(checker) && is_first_time(checker, checker->function, NULL)) {
    op_doubt(checker, op, NAME, "give it the location of the variable's declaration",
             "has an unknown location, so it is dropped");
  }
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_INTR_DBG_DECLARE, OP_LLVM_INTR_DBG_VALUE);
}

const Rule rule_suspicious_debug_record = {PHASE_MEANING, applies_to, check_op, NULL};
