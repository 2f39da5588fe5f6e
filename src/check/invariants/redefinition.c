// double-mapped-value, for a value, a block or a symbol that is defined twice.
#include "check/rule.h"

typedef VEC(const Op *) Tables;

static bool applies_to(const OpKind *kind) { return (kind->traits & TRAIT_SYMBOL_TABLE) != 0; }

static void check_op(Checker *checker, Op *op) {
  if (!checker->state)
    checker->state = NEW(&checker->doc->arena, Tables);
  VEC_PUSH(&checker->doc->arena, (Tables *)checker->state, op);
}

// In an op that was read without its grammar, a @name may be a use.
static bool surely_defines(const Op *op) {
  return !(op->flags & (OP_SKIMMED | OP_DAMAGED)) ||
         slice_is_one_of(name_slice(op->kind->name),
                         "gpu.func memref.global omp.private omp.declare_reduction "
                         "omp.critical.declare ml_program.global async.func");
}

static void check_symbols(Document *doc, const Op *table) {
  FOR_EACH_OP (op, op_body(table)) {
    const Op *first = symbol_in_table(doc, table, symbol_name(op));
    if (!first || first == op || !surely_defines(first) || !surely_defines(op))
      continue;
    Finding *finding =
        op_error(doc, op, "double-mapped-value", "@%s is defined twice", symbol_name(op)->text);
    finding_note(finding, op_span(doc, first), "the first definition is here");
    finding->help = "rename one of the two, or look the symbol up before declaring it";
  }
}

static void report_name(Document *doc, const Redefinition *twice) {
  Slice name = source_slice(&doc->source, twice->second);
  Finding *finding =
      finding_add(&doc->arena, &doc->findings, SEVERITY_ERROR, "double-mapped-value", twice->second,
                  arena_printf(&doc->arena, "%.*s is defined twice", (int)name.length, name.text));
  finding_note(finding, twice->first, "the first definition is here");
  finding->help = "give this one a name of its own; to merge two values, use a block argument";
  finding->op = twice->op;
  op_reject(twice->op);
}

// After the other rules, so that a second function is still checked like any other.
static void finish(Checker *checker) {
  const Tables *tables = checker->state;
  for (uint32_t i = 0; tables && i < tables->count; i++)
    check_symbols(checker->doc, tables->items[i]);
  VEC_FOR_EACH (twice, &checker->doc->redefinitions)
    report_name(checker->doc, twice);
}

const Rule rule_redefinition = {
    .phase = PHASE_SHAPE, .applies_to = applies_to, .check_op = check_op, .finish = finish};
