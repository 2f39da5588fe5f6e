// invalid-module-flag: each flag's key, behaviour and value. LLVM's verifier prints a faulty flag
// with nothing to tell where it came from, and the code generator casts some values unchecked.
#include "check/fault.h"

static const char NAME[] = "invalid-module-flag";

enum { DEBUG_INFO_VERSION = 3 };
enum {
  BEHAVIOR_REQUIRE = 3,
  BEHAVIOR_APPEND = 5,
  BEHAVIOR_APPEND_UNIQUE,
  BEHAVIOR_MAX,
  BEHAVIOR_MIN
};

static const char *const NUMERIC_KEYS[] = {"wchar_size",
                                           "PIC Level",
                                           "PIE Level",
                                           "Code Model",
                                           "Dwarf Version",
                                           "DWARF64",
                                           "CodeView",
                                           "Debug Info Version",
                                           "SemanticInterposition",
                                           "uwtable",
                                           "frame-pointer",
                                           "RtLibUseGOT",
                                           "direct-access-external-data",
                                           "Large Data Threshold",
                                           "NumRegisterParameters",
                                           "amdhsa_code_object_version",
                                           "nvvm-reflect-ftz"};

static bool needs_number(const Name *key) {
  for (size_t i = 0; i < COUNT_OF(NUMERIC_KEYS); i++)
    if (name_is(key, NUMERIC_KEYS[i]))
      return true;
  return false;
}

static const char *value_fault(const Name *key, int64_t behavior, const Attr *value) {
  bool is_number = value->kind == ATTR_INTEGER;
  if (behavior == BEHAVIOR_REQUIRE)
    return "needs a pair of a key and a value for 'require', which the LLVM dialect cannot write";
  if ((behavior == BEHAVIOR_APPEND || behavior == BEHAVIOR_APPEND_UNIQUE) &&
      (is_number || value->kind == ATTR_STRING))
    return "appends, so its value must be a list";
  if (!is_number && (behavior == BEHAVIOR_MAX || behavior == BEHAVIOR_MIN || needs_number(key)))
    return "needs an integer as its value";
  if (is_number && !integer_fits((const uint8_t *)attr_words(value), value->type, 32))
    return "has a value that does not fit in the i32 that a flag holds";
  return is_number && value->value < 0 && (behavior == BEHAVIOR_MIN || needs_number(key))
             ? "cannot be negative"
             : NULL;
}

static void check_losses(Checker *checker, const Op *op, const Name *key, const Attr *value) {
  if (name_is(key, "Debug Info Version") && value->value != DEBUG_INFO_VERSION)
    op_doubt(checker, op, "dropped-content", "remove the flag, or set it to 3",
             "sets a \"Debug Info Version\" for which LLVM strips all debug info when it reads the "
             "module");
  for (uint32_t i = 0; value->kind == ATTR_ARRAY && i < value->count; i++)
    for (uint32_t j = 0; j < value->items[i]->count; j++) {
      const Attr *end = value->items[i]->entries[j].value;
      if (end->kind == ATTR_SYMBOL && !symbol_resolve(checker->doc, op, end)) {
        op_doubt(checker, op, "dropped-content", "declare the function, or remove the entry",
                 "has a profile entry for @%s, which this module does not have", end->name->text);
        return;
      }
    }
}

static void check_flag(Checker *checker, const Op *op, const Attr *flag) {
  const Name *key = record_field_or_default(checker->doc, flag, "key")->name;
  const char *fault =
      value_fault(key, attr_field(flag, "behavior")->value, attr_field(flag, "value"));
  void **first = rule_memo(checker, checker->module, key);
  if (fault) {
    op_fault(checker, op, NAME, "correct the flag's behavior or its value",
             "has a flag \"%s\" that %s", key->text, fault);
  } else if (*first) {
    Finding *finding =
        op_fault(checker, op, NAME, "keep one of the two", "sets \"%s\" a second time", key->text);
    if (*first != op)
      finding_note(finding, op_span(checker->doc, *first), "it is first set here");
  } else {
    check_losses(checker, op, key, attr_field(flag, "value"));
  }
  *first = (Op *)op;
}

static void check_op(Checker *checker, Op *op) {
  const Attr *flags = op_attr(op, "flags");
  for (uint32_t i = 0; i < flags->count && !(op->flags & OP_FAULTY); i++)
    check_flag(checker, op, flags->items[i]);
}

static bool applies_to(const OpKind *kind) { return kind->id == OP_LLVM_MODULE_FLAGS; }

const Rule rule_invalid_module_flag = {PHASE_MEANING, applies_to, check_op, NULL};
