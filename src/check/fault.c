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

const char *place_text(Document *doc, bool is_result, uint32_t index) {
  return is_result ? "the result" : arena_printf(&doc->arena, "parameter %u", index);
}

// Whether a definition could not be read, so that any name may be its. Several rules ask,
// so the answer is kept with the symbols.
static bool has_damaged_definition(Checker *checker, const Op *table) {
  Document *doc = checker->doc;
  static const char KEY = 0;
  void **known = map_slot(&doc->arena, &doc->symbols, table, &KEY);
  if (!*known) {
    bool *answer = *known = NEW(&doc->arena, bool);
    FOR_EACH_OP (op, op_body(table))
      *answer |= op->flags & OP_DAMAGED && !symbol_name(op);
  }
  return *(bool *)*known;
}

Op *symbol_or_fault(Checker *checker, Op *op, const Attr *reference) {
  Op *target = symbol_resolve(checker->doc, op, reference);
  if (target && !(target->flags & OP_DAMAGED))
    return target;
  if (target || has_damaged_definition(checker, checker->module))
    op_abandon(op);
  else
    op_fault(checker, op, "undefined-symbol", "declare it in this module, or correct the name",
             "refers to %s, which this module does not define",
             attr_brief(checker->doc, reference));
  return NULL;
}

void note_symbol_definition(Checker *checker, Finding *finding, const Op *target) {
  finding_note(finding, op_span(checker->doc, target), "@%s is defined here",
               symbol_name(target)->text);
}

void report_wrong_symbol(Checker *checker, Op *op, const Op *target, const char *wanted) {
  const char *help = op_id(target) == OP_FUNC_FUNC ? "lower the function with convert-func-to-llvm"
                                                   : "refer to a symbol of that kind";
  note_symbol_definition(checker,
                         op_fault(checker, op, "invalid-symbol-use", help,
                                  "refers to the '%s' @%s, but needs %s", op_name(target),
                                  symbol_name(target)->text, wanted),
                         target);
}

Op *symbol_of_kind(Checker *checker, Op *op, const Attr *reference, OpId id, const char *wanted) {
  Op *target = symbol_or_fault(checker, op, reference);
  if (target && op_id(target) != id)
    report_wrong_symbol(checker, op, target, wanted);
  return target && op_id(target) == id ? target : NULL;
}
