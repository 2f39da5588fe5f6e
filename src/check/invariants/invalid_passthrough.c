// invalid-attribute, for the lists of LLVM's own attributes on a function or a global.
#include "check/fault.h"
#include "dialect/intrinsics.h"

static const char *passthrough_fault(const Attr *item) {
  bool is_pair = item->kind == ATTR_ARRAY && item->count == 2 &&
                 item->items[0]->kind == ATTR_STRING && item->items[1]->kind == ATTR_STRING;
  if (!is_pair && item->kind != ATTR_STRING)
    return "is neither a string nor a pair of strings";
  bool has_value = is_pair && item->items[1]->name->length;
  switch (llvm_attribute_kind(name_slice(is_pair ? item->items[0]->name : item->name))) {
  case LLVM_ATTRIBUTE_FLAG: return has_value ? "takes no value" : NULL;
  case LLVM_ATTRIBUTE_INTEGER: return has_value ? NULL : "needs a value";
  case LLVM_ATTRIBUTE_STRING: return NULL;
  default: return "takes a type or a range, which a string cannot give";
  }
}

static void check_op(Checker *checker, Op *op) {
  const char *name = op_id(op) == OP_LLVM_FUNC ? "passthrough" : "target_specific_attrs";
  const Attr *list = op_attr(op, name);
  for (uint32_t i = 0; list && i < list->count; i++) {
    const char *fault = passthrough_fault(list->items[i]);
    if (fault) {
      op_fault(checker, op, "invalid-attribute",
               "write each item as \"name\" or [\"name\", \"value\"]", "has %s in '%s', which %s",
               attr_brief(checker->doc, list->items[i]), name, fault);
      return;
    }
  }
}

const Rule rule_invalid_passthrough = {PHASE_MEANING, kind_is_function_or_global, check_op, NULL};
