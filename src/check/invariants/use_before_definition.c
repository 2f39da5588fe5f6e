// use-before-definition: a definition must dominate its uses. A use that cannot see the region of
// the definition at all is an undefined-value.
#include "check/fault.h"
#include "ir/cfg.h"

// Only a region of one block can be a graph, in which order means nothing.
static bool may_be_graph(const Region *region) {
  const Op *holder = region->op;
  return region->block_count == 1 && !holder->kind->schema && !op_in_dialect(holder, "omp") &&
         !op_in_dialect(holder, "acc");
}

// An op that could not be read may have had successors.
static bool has_lost_edges(Checker *checker, const Region *region) {
  if (!checker->state)
    checker->state = NEW(&checker->doc->arena, Map);
  void **known = map_slot(&checker->doc->arena, checker->state, region, NULL);
  if (!*known) {
    bool *answer = *known = NEW(&checker->doc->arena, bool);
    FOR_EACH_BLOCK (block, region)
      *answer |= !block->last || block->last->flags & (OP_DAMAGED | OP_FAULTY);
  }
  return *(bool *)*known;
}

// `user` is in the region of the definition.
static inline bool is_available(Document *doc, const Value *value, const Op *user) {
  Region *region = user->block->region;
  if (value->block == user->block)
    return !value->op || value->op->id < user->id || may_be_graph(region);
  return value->block->index == 0 || cfg_dominates(cfg_of(doc, region), value->block, user->block);
}

static void note_definition(Checker *checker, Finding *finding, const Op *op, uint32_t index) {
  finding_note(finding, value_span(checker->doc, op->operands[index]), "it is defined here");
}

static void report_order(Checker *checker, Op *op, uint32_t index, const Op *user) {
  const Value *value = op->operands[index];
  bool same_block = value->block == user->block;
  if (!same_block && has_lost_edges(checker, user->block->region)) {
    op_abandon(op);
    return;
  }
  const char *help = same_block ? "move the definition before the use"
                                : "pass the value as a block argument, or define it earlier";
  Finding *finding = op_fault(
      checker, op, "use-before-definition", help, "uses %s %s", value_text(checker->doc, value),
      same_block ? "before it is defined" : "on a path that does not define it");
  note_definition(checker, finding, op, index);
}

static void report_scope(Checker *checker, const Op *op, uint32_t index, const Op *barrier) {
  Finding *finding =
      op_fault(checker, op, "undefined-value", "define the value in this region, or pass it in",
               "uses %s, which cannot be seen inside this '%s'",
               value_text(checker->doc, op->operands[index]), op_name(barrier));
  note_definition(checker, finding, op, index);
}

// The op around `op` that is in `region`; else the isolated op or the root that hides the region.
static const Op *ancestor_towards(const Op *op, const Region *region, bool *is_hidden) {
  while (op->block->region != region) {
    op = op_parent(op);
    *is_hidden = !op->block || op_has_trait(op, TRAIT_ISOLATED);
    if (*is_hidden)
      break;
  }
  return op;
}

static void check_op(Checker *checker, Op *op) {
  for (uint32_t i = 0; i < op->operand_count && op->block; i++) {
    const Value *value = op->operands[i];
    if (!value->block || !value->block->region) // the reader has reported it
      continue;
    bool is_hidden = false;
    const Op *user = ancestor_towards(op, value->block->region, &is_hidden);
    if (is_hidden)
      report_scope(checker, op, i, user);
    else if (!is_available(checker->doc, value, user) &&
             !op_has_trait(op_parent(user), TRAIT_SYMBOL_TABLE))
      report_order(checker, op, i, user);
    else
      continue;
    return;
  }
}

// What looks like an operand of a skimmed op may be one of its region's arguments.
static bool has_sure_operands(const OpKind *kind) {
  if (kind->schema)
    return kind->schema->operand_groups > 0;
  return name_is(kind->dialect, "omp") || name_is(kind->dialect, "acc");
}

const Rule rule_use_before_definition = {PHASE_MEANING, has_sure_operands, check_op, NULL};
