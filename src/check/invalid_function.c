// invalid-function: an llvm.func's linkage, attributes and entry block against each other.
#include "check/fault.h"
#include "dialect/intrinsics.h"

static const char NAME[] = "invalid-function";

static bool check_entry(Checker *checker, const Op *op, TypeList parameters) {
  static const char HELP[] = "give the entry block the function's parameters";
  const Block *entry = op_body(op);
  if (entry->argument_count != parameters.count) {
    op_fault(checker, op, NAME, HELP, "has %u parameter%s, but its entry block has %u",
             parameters.count, plural(parameters.count), entry->argument_count);
    return false;
  }
  for (uint32_t i = 0; i < parameters.count; i++)
    if (!type_may_equal(entry->arguments[i].type, parameters.items[i])) {
      op_fault(checker, op, NAME, HELP, "has %s as parameter %u, but its entry block has %s",
               type_text(checker->doc, parameters.items[i]), i,
               type_text(checker->doc, entry->arguments[i].type));
      return false;
    }
  return true;
}

static bool check_signature(Checker *checker, const Op *op, const Type *signature) {
  for (uint32_t i = 0; i <= signature->member_count; i++) {
    const Type *type = i < signature->member_count ? signature->members[i] : signature->element;
    if (type_scalar(type)->signedness != SIGNLESS) {
      op_fault(checker, op, NAME, "use a signless integer, with llvm.signext or llvm.zeroext",
               "has %s in its type, but LLVM's integers have no sign",
               type_text(checker->doc, type));
      return false;
    }
  }
  return !op_body(op) ||
         check_entry(checker, op, (TypeList){signature->members, signature->member_count});
}

static bool check_properties(Checker *checker, const Op *op) {
  const Name *visibility = attr_text(op_attr(op, "sym_visibility"));
  if (op_enum_is(op, "linkage", "common"))
    op_fault(checker, op, NAME, "use weak linkage", "has common linkage, which is for variables");
  else if (!op_body(op) && !op_enum_is(op, "linkage", "external extern_weak"))
    op_fault(checker, op, NAME, "give it a body, or external or extern_weak linkage",
             "has %s linkage, but no body", op_enum_spelling(op, "linkage"));
  else if (visibility && !slice_is_one_of(name_slice(visibility), "public private nested"))
    op_fault(checker, op, NAME, "use \"public\", \"private\" or \"nested\"",
             "has an unknown sym_visibility");
  else if (op_flag(op, "no_inline") && op_flag(op, "always_inline"))
    op_fault(checker, op, NAME, "remove one of them", "is both no_inline and always_inline");
  else if (op_flag(op, "optimize_none") && !op_flag(op, "no_inline"))
    op_fault(checker, op, NAME, "add no_inline", "is optimize_none, but not no_inline");
  return !(op->flags & OP_FAULTY);
}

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

static void check_passthrough(Checker *checker, const Op *op, const char *name) {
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

static void check_op(Checker *checker, Op *op) {
  if (op_id(op) == OP_LLVM_MLIR_GLOBAL)
    check_passthrough(checker, op, "target_specific_attrs");
  else if (check_signature(checker, op, llvm_signature(op)) && check_properties(checker, op))
    check_passthrough(checker, op, "passthrough");
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_FUNC, OP_LLVM_MLIR_GLOBAL);
}

const Rule rule_invalid_function = {PHASE_MEANING, applies_to, check_op, NULL};
