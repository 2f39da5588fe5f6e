#include "check/fault.h"

Finding *op_fault(Checker *checker, const Op *op, const char *rule, const char *help,
                  const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_vprintf(&checker->doc->arena, format, arguments);
  va_end(arguments);
  Finding *finding = op_error(checker->doc, op, rule, "'%s' %s", op_name(op), message);
  finding_help(finding, "%s", help);
  return finding;
}

const Type *llvm_signature(const Op *function) {
  const Type *type = op_id(function) == OP_LLVM_MLIR_IFUNC
                         ? op_type_attr(function, "i_func_type")
                         : op_type_attr(function, "function_type");
  return type && type->kind == TYPE_LLVM_FUNCTION ? type : NULL;
}

bool kind_is_among(const OpKind *kind, const OpId *ids) {
  while (*ids != OP_UNKNOWN && *ids != kind->id)
    ids++;
  return *ids != OP_UNKNOWN;
}
