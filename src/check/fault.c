#include "check/fault.h"

Finding *op_finding(Severity severity, Checker *checker, const Op *op, const char *rule,
                    const char *help, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_vprintf(&checker->doc->arena, format, arguments);
  va_end(arguments);
  Finding *finding = (severity == SEVERITY_ERROR ? op_error : op_warning)(
      checker->doc, op, rule, "'%s' %s", op_name(op), message);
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

static bool has_only_zeros(const uint8_t *bytes, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (bytes[i])
      return false;
  return true;
}

static bool is_zero(const Attr *value) {
  switch (value->kind) {
  case ATTR_INTEGER:
  case ATTR_FLOAT:
    return has_only_zeros((const uint8_t *)attr_words(value),
                          scalar_word_count(value->type) * sizeof(uint64_t));
  case ATTR_DENSE: return has_only_zeros(value->bytes, value->count);
  case ATTR_STRING: return has_only_zeros((const uint8_t *)value->name->text, value->name->length);
  case ATTR_SPARSE: return value->items[1]->kind == ATTR_DENSE && is_zero(value->items[1]);
  default: return attr_is_record(value, "llvm.zero");
  }
}

bool attr_is_all_zero(const Attr *value, uint32_t depth) {
  if (value->kind != ATTR_ARRAY || !depth)
    return is_zero(value);
  for (uint32_t i = 0; i < value->count; i++)
    if ((!i || value->items[i] != value->items[i - 1]) &&
        !attr_is_all_zero(value->items[i], depth - 1))
      return false;
  return true;
}
