// invalid-function: an llvm.func's linkage, attributes and entry block against each other.
#include "check/fault.h"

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

static bool check_attribute_list(Checker *checker, const Op *op, const char *name, uint32_t count) {
  const Attr *list = op_attr(op, name);
  if (list && list->count != count)
    op_fault(checker, op, NAME, "write {} for each parameter or result that has no attributes",
             "needs %u item%s in %s, not %u", count, plural(count), name, list->count);
  return !(op->flags & OP_FAULTY);
}

static void check_properties(Checker *checker, const Op *op) {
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
}

static void check_op(Checker *checker, Op *op) {
  const Type *signature = llvm_signature(op);
  if (check_signature(checker, op, signature) &&
      check_attribute_list(checker, op, "arg_attrs", signature->member_count) &&
      (signature->element->kind == TYPE_VOID || check_attribute_list(checker, op, "res_attrs", 1)))
    check_properties(checker, op);
}

const Rule rule_invalid_function = {PHASE_MEANING, kind_is_function, check_op, NULL};
