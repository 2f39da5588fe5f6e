// The rule runner: one walk for each phase, in which each op meets the rules for its kind.
#include "check/check.h"

#include "check/rule.h"

static const Rule *const RULES[] = {
#define RULE(name) &rule_##name,
#include "check/rules.def"
#undef RULE
    NULL};

typedef VEC(uint32_t) RuleIndices;

typedef struct Runner {
  Document *doc;
  Phase phase;
  VEC(RuleIndices *) by_kind; // by the id of the kind's name
  void *states[COUNT_OF(RULES)];
} Runner;

static const RuleIndices *rules_for(Runner *runner, const OpKind *kind) {
  Arena *arena = &runner->doc->arena;
  RuleIndices **slot = VEC_SLOT(arena, &runner->by_kind, kind->name->id);
  if (*slot)
    return *slot;
  *slot = NEW(arena, RuleIndices);
  for (uint32_t i = 0; RULES[i]; i++)
    if (RULES[i]->phase == runner->phase && RULES[i]->check_op &&
        (!RULES[i]->applies_to || RULES[i]->applies_to(kind)))
      VEC_PUSH(arena, *slot, i);
  return *slot;
}

static void check_op(Runner *runner, Checker *checker, Op *op) {
  const RuleIndices *rules = rules_for(runner, op->kind);
  for (uint32_t i = 0; i < rules->count && !(op->flags & OP_FAULTY); i++) {
    uint32_t index = rules->items[i];
    checker->state = runner->states[index];
    RULES[index]->check_op(checker, op);
    runner->states[index] = checker->state;
  }
}

static void check_tree(Runner *runner, Checker *checker, Op *op) {
  check_op(runner, checker, op);
  if (!op->region_count)
    return;
  Checker inner = *checker;
  if (op_id(op) == OP_BUILTIN_MODULE || op_id(op) == OP_GPU_MODULE)
    inner = (Checker){.doc = runner->doc, .module = op};
  else if (op_has_trait(op, TRAIT_ISOLATED))
    inner.function = op;
  for (uint32_t i = 0; i < op->region_count; i++)
    FOR_EACH_BLOCK (block, &op->regions[i])
      FOR_EACH_OP (nested, block)
        check_tree(runner, &inner, nested);
}

void check_document(Document *doc) {
  for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
    Runner runner = {.doc = doc, .phase = phase};
    check_tree(&runner, &(Checker){.doc = doc}, doc->root);
    for (uint32_t i = 0; RULES[i]; i++)
      if (RULES[i]->phase == phase && RULES[i]->finish)
        RULES[i]->finish(&(Checker){.doc = doc, .state = runner.states[i]});
  }
}
