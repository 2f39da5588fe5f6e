// invalid-constant: the value of an llvm.mlir.constant must be of its result's kind and shape.
#include "check/fault.h"

// Each function here returns why the value does not suit the type, or NULL.

static const char *float_fault(const Type *written, const Type *type) {
  if (type->kind == TYPE_FLOAT)
    return written == type ? NULL : "the two float formats differ";
  if (type->kind == TYPE_INTEGER)
    return type->width == written->width ? NULL
                                         : "an integer that holds a float must have its width";
  return "a float needs a float type";
}

static const char *struct_fault(const Attr *value, const Type *type) {
  if (value->kind != ATTR_ARRAY || value->count != type->member_count)
    return "a struct needs a list with one item for each member";
  for (uint32_t i = 0; i < value->count; i++) {
    const Attr *item = value->items[i];
    if (item->kind != ATTR_INTEGER && item->kind != ATTR_FLOAT)
      return "a struct constant holds only integers and floats";
    if (item->type != type->members[i])
      return "each item must have the type of its member";
  }
  return NULL;
}

static bool is_filler(const Attr *value) {
  return attr_is_record(value, "llvm.zero") || attr_is_record(value, "llvm.undef");
}

static const char NOT_FOR_LISTS[] =
    "a list is only for structs and arrays of structs; others take dense<...>";

static bool holds_structs(const Type *type) {
  while (type->kind == TYPE_ARRAY)
    type = type->element;
  return type->kind == TYPE_STRUCT;
}

// Aliases can repeat one list at every level, so each pair is judged once.
static const char *list_fault(Checker *checker, const Attr *value, const Type *type) {
  if (type->kind == TYPE_STRUCT)
    return value->kind == ATTR_ARRAY && value->count == type->member_count
               ? NULL
               : "each struct needs a list with one item for each member";
  if (type->kind != TYPE_ARRAY)
    return NOT_FOR_LISTS;
  if (value->kind != ATTR_ARRAY || value->count != type->shape[0])
    return "each array needs a list with one item for each element";
  void **is_valid = rule_memo(checker, value, type);
  const char *fault = NULL;
  for (uint32_t i = 0; !*is_valid && !fault && i < value->count; i++)
    fault = is_filler(value->items[i]) ? NULL : list_fault(checker, value->items[i], type->element);
  *is_valid = fault ? NULL : checker->state;
  return fault;
}

static const char *elements_fault(const Attr *value, const Type *type) {
  if (!type_is_sequence(type))
    return "dense elements need a vector or an array";
  if (type->holds_scalable && !(value->kind == ATTR_DENSE && value->value))
    return "a scalable vector takes only one value for all its elements";
  bool is_scalable = type->holds_scalable;
  uint64_t count = 1;
  for (; type_is_sequence(type); type = type->element)
    count *= (uint64_t)type->shape[0];
  if (!is_scalable && count != (uint64_t)type_element_count(value->type))
    return "the numbers of elements differ";
  const Type *written = value->type->element;
  if (written->kind == TYPE_FLOAT)
    return float_fault(written, type);
  return written->kind == TYPE_INTEGER && type->kind != TYPE_INTEGER
             ? "integer elements need an integer element type"
             : NULL;
}

static const char *constant_fault(Checker *checker, const Attr *value, const Type *type) {
  if (type->kind == TYPE_STRUCT)
    return struct_fault(value, type);
  switch (value->kind) {
  case ATTR_INTEGER: return type->kind == TYPE_INTEGER ? NULL : "an integer needs an integer type";
  case ATTR_FLOAT: return float_fault(value->type, type);
  case ATTR_STRING:
    return type_holds_string(type, value->name) ? NULL : "a string needs an i8 array of its length";
  case ATTR_ARRAY: return holds_structs(type) ? list_fault(checker, value, type) : NOT_FOR_LISTS;
  case ATTR_DENSE:
  case ATTR_SPARSE:
  case ATTR_RESOURCE: return elements_fault(value, type);
  default: return "a constant is a number, a string, a list or dense elements";
  }
}

static void check_op(Checker *checker, Op *op) {
  const Type *type = op->results[0].type;
  if (op_id(op) == OP_LLVM_MLIR_ZERO) {
    if (type_is_register_only(type))
      op_fault(checker, op, "invalid-constant", "use llvm.mlir.poison",
               "cannot make %s, which has no zero", type_text(checker->doc, type));
    return;
  }
  const Attr *value = op_attr(op, "value");
  const char *fault = type->is_lowered ? constant_fault(checker, value, type) : NULL;
  if (fault)
    op_fault(checker, op, "invalid-constant", "make the value and the result type agree",
             "cannot make %s from its value: %s", type_text(checker->doc, type), fault);
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_MLIR_CONSTANT, OP_LLVM_MLIR_ZERO);
}

const Rule rule_invalid_constant = {PHASE_MEANING, applies_to, check_op, NULL};
