// upstream-bug: valid input that mlir-translate 22 gets wrong. irgate translates it correctly, or
// not at all, so this matters behind `check --pass-through`.
#include "check/silent/silent.h"

static const char NAME[] = "upstream-bug";

// It reads each case with getLimitedValue, which stops at 2^64 - 1.
static void check_wide_cases(Checker *checker, const Op *op) {
  const Attr *cases = op_attr(op, "case_values");
  if (!cases || cases->type->element->width <= 64)
    return;
  Type as_unsigned = *cases->type->element;
  as_unsigned.signedness = UNSIGNED;
  for (uint64_t i = 0; i < dense_length(cases); i++)
    if (!integer_fits(dense_element(cases, i), &as_unsigned, 64)) {
      op_doubt(checker, op, NAME, "test for that value with llvm.icmp, or use irgate translate",
               "has a case that is negative or above 2^64 - 1, which mlir-translate turns into "
               "2^64 - 1");
      return;
    }
}

static void check_operand_attrs(Checker *checker, const Op *op) {
  const Attr *list = op->result_count ? NULL : op_attr(op, "operand_attrs");
  for (uint32_t i = 0; list && !asm_first_operand_attr(op, list) && i < list->count; i++)
    if (attr_field(list->items[i], "elementtype")) {
      op_doubt(checker, op, NAME, "give it a result of type !llvm.void, or use irgate translate",
               "has no result, so mlir-translate puts each elementtype one operand too early, and "
               "fails");
      return;
    }
}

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

// When all uses of the reduction are in one omp.distribute, it has every omp.distribute set it up.
static void check_teams(Checker *checker, const Op *teams) {
  uint32_t count = count_reductions(checker->doc, teams);
  const Op *loops[2] = {NULL, NULL};
  const Op *current = NULL;
  const Op *reducer = NULL;
  for (const Op *op = count ? op_walk_next(teams, teams) : NULL; op; op = op_walk_next(op, teams)) {
    current = current && op->start < current->end ? current : NULL;
    if (uses_reduction(op, op_body(teams), count)) {
      if (!current || (reducer && reducer != current))
        return;
      reducer = current;
    }
    current = is_distribute(op) ? op : current;
    if (is_distribute(op) && !loops[1])
      loops[loops[0] != NULL] = op;
  }
  if (loops[1])
    finding_note(op_doubt(checker, loops[1], NAME,
                          "give each loop its own omp.teams, or merge the loops",
                          "is the second under one teams reduction, whose variable mlir-translate "
                          "then maps twice"),
                 op_span(checker->doc, loops[0]), "the first is here");
}

static void check_op(Checker *checker, Op *op) {
  if (op_id(op) == OP_LLVM_SWITCH)
    check_wide_cases(checker, op);
  else if (op_id(op) == OP_LLVM_INLINE_ASM)
    check_operand_attrs(checker, op);
  else
    check_teams(checker, op);
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_SWITCH, OP_LLVM_INLINE_ASM) ||
         name_is(kind->name, "omp.teams");
}

const Rule rule_upstream_bug = {PHASE_MEANING, applies_to, check_op, NULL};
