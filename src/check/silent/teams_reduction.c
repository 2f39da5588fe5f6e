// upstream-bug, for a reduction on omp.teams. When all its uses are in one omp.distribute,
// mlir-translate 22 has every omp.distribute set it up, and so maps its variable twice.
#include "check/fault.h"

static bool is_reduction(const Document *doc, const Op *user, const Attr *reference) {
  const Op *target = reference->kind == ATTR_SYMBOL ? symbol_resolve(doc, user, reference) : NULL;
  return target && name_is(target->kind->name, "omp.declare_reduction");
}

// They are the last arguments of the region.
static uint32_t count_reductions(const Document *doc, const Op *teams) {
  const Attr *symbols =
      op_attr(teams, teams->flags & OP_SKIMMED ? MENTIONS_ATTR : "reduction_syms");
  uint32_t count = 0;
  for (uint32_t i = 0; attr_has_kind(symbols, ATTR_ARRAY) && i < symbols->count; i++)
    count += is_reduction(doc, teams, symbols->items[i]);
  return op_body(teams) && count <= op_body(teams)->argument_count ? count : 0;
}

static bool is_distribute(const Op *op) { return name_is(op->kind->name, "omp.distribute"); }

static bool uses_reduction(const Op *op, const Block *entry, uint32_t count) {
  if (op_id(op) == OP_LLVM_INTR_DBG_DECLARE || op_id(op) == OP_LLVM_INTR_DBG_VALUE)
    return false;
  for (uint32_t i = 0; i < op->operand_count; i++) {
    const Value *value = op->operands[i];
    if (!value->op && value->block == entry &&
        value >= entry->arguments + entry->argument_count - count)
      return true;
  }
  return false;
}

static void check_op(Checker *checker, Op *teams) {
  uint32_t count = count_reductions(checker->doc, teams);
  const Op *loops[2] = {NULL, NULL};
  const Op *current = NULL; // the omp.distribute around the op
  const Op *after_current = NULL;
  const Op *reducer = NULL; // the one with the uses so far
  for (const Op *op = count ? op_walk_next(teams, teams) : NULL; op; op = op_walk_next(op, teams)) {
    current = op == after_current ? NULL : current;
    if (uses_reduction(op, op_body(teams), count)) {
      if (!current || (reducer && reducer != current))
        return;
      reducer = current;
    }
    if (!is_distribute(op))
      continue;
    current = op;
    after_current = op_walk_past(op, teams);
    if (!loops[1])
      loops[loops[0] != NULL] = op;
  }
  if (loops[1])
    finding_note(op_doubt(checker, loops[1], "upstream-bug",
                          "give each loop its own omp.teams, or merge the loops",
                          "is the second under one teams reduction, whose variable mlir-translate "
                          "then maps twice"),
                 op_span(checker->doc, loops[0]), "the first is here");
}

static bool applies_to(const OpKind *kind) { return name_is(kind->name, "omp.teams"); }

const Rule rule_teams_reduction = {PHASE_MEANING, applies_to, check_op, NULL};
