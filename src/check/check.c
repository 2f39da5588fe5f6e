// The rule runner: one walk for each phase, in which each op meets the rules for its kind.
#include "check/check.h"

#include "check/rule.h"

static const struct {
  const Rule *rule;
  bool judges_stencils;
} RULES[] = {
#define RULE(name) {&rule_##name, false},
#define STENCIL_RULE(name) {&rule_##name, true},
#include "check/rules.def"
#undef STENCIL_RULE
#undef RULE
};

// Indices into RULES, up to END_OF_RULES.
enum { END_OF_RULES = COUNT_OF(RULES) };

typedef struct RuleLists {
  uint8_t all[END_OF_RULES + 1];
  uint8_t after_clean[END_OF_RULES + 1]; // without those that judge stencils
} RuleLists;

typedef struct CleanStencil {
  const Op *module; // in which an op of it was clean
  RuleLists *lists;
} CleanStencil;

typedef struct Runner {
  Document *doc;
  Phase phase;
  VEC(RuleLists *) by_kind; // by the id of the kind's name
  CleanStencil *stencils;   // by Op.stencil
  void *states[COUNT_OF(RULES)];
} Runner;

static RuleLists *list_rules(Runner *runner, const OpKind *kind) {
  RuleLists *lists = memset(NEW(&runner->doc->arena, RuleLists), END_OF_RULES, sizeof(RuleLists));
  uint8_t *all = lists->all;
  uint8_t *after_clean = lists->after_clean;
  for (int i = 0; i < END_OF_RULES; i++) {
    const Rule *rule = RULES[i].rule;
    if (rule->phase != runner->phase || !rule->check_op ||
        (rule->applies_to && !rule->applies_to(kind)))
      continue;
    *all++ = (uint8_t)i;
    if (!RULES[i].judges_stencils)
      *after_clean++ = (uint8_t)i;
  }
  return lists;
}

static void strike_out(uint8_t *list, uint8_t index) {
  uint8_t *found = memchr(list, index, END_OF_RULES);
  if (found)
    memmove(found, found + 1, (size_t)(list + END_OF_RULES - found));
}

// `list` is one of the `lists`.
static inline void apply_rules(Runner *runner, Checker *checker, Op *op, RuleLists *lists,
                               const uint8_t *list) {
  while (*list != END_OF_RULES && !(op->flags & OP_FAULTY)) {
    uint8_t index = *list;
    checker->state = runner->states[index];
    RULES[index].rule->check_op(checker, op);
    runner->states[index] = checker->state;
    if (checker->is_done_with_kind) {
      checker->is_done_with_kind = false;
      strike_out(lists->all, index);
      strike_out(lists->after_clean, index);
    } else {
      list++;
    }
  }
}

static RuleLists *apply_all_rules(Runner *runner, Checker *checker, Op *op) {
  RuleLists **lists = VEC_SLOT(&runner->doc->arena, &runner->by_kind, op->kind->name->id);
  if (!*lists)
    *lists = list_rules(runner, op->kind);
  apply_rules(runner, checker, op, *lists, (*lists)->all);
  return *lists;
}

static void check_stamped_op(Runner *runner, Checker *checker, Op *op) {
  CleanStencil *stencil = &runner->stencils[op->stencil];
  if (stencil->module == checker->module) {
    apply_rules(runner, checker, op, stencil->lists, stencil->lists->after_clean);
    return;
  }
  uint32_t finding_count = runner->doc->findings.count;
  checker->has_looked_around = false;
  RuleLists *lists = apply_all_rules(runner, checker, op);
  if (!op->flags && !checker->has_looked_around && runner->doc->findings.count == finding_count)
    *stencil = (CleanStencil){checker->module, lists};
}

static void check_tree(Runner *runner, Checker *checker, Op *op);

static inline bool is_in_plain_place(const Op *op) {
  return op_has_trait(op, TRAIT_TERMINATOR) == !op->next &&
         (op != op->block->first || !op->block->argument_count);
}

static void check_block(Runner *runner, Checker *checker, const Block *block) {
  const Op *holder = block->region->op;
  bool is_in_function = op_id(holder) == OP_LLVM_FUNC && op_parent(holder) == checker->module;
  FOR_EACH_OP (op, block) {
    op_prefetch_ahead(op);
    if (op->stencil && is_in_function && is_in_plain_place(op))
      check_stamped_op(runner, checker, op);
    else
      check_tree(runner, checker, op);
  }
}

static void check_tree(Runner *runner, Checker *checker, Op *op) {
  apply_all_rules(runner, checker, op);
  if (!op->region_count)
    return;
  Checker inner = *checker;
  if (op_id(op) == OP_BUILTIN_MODULE || op_id(op) == OP_GPU_MODULE)
    inner = (Checker){.doc = runner->doc, .module = op};
  else if (op_has_trait(op, TRAIT_ISOLATED))
    inner.function = op;
  for (uint32_t i = 0; i < op->region_count; i++)
    FOR_EACH_BLOCK (block, &op->regions[i])
      check_block(runner, &inner, block);
}

void check_document(Document *doc) {
  for (Phase phase = 0; phase < PHASE_COUNT; phase++) {
    Runner runner = {.doc = doc,
                     .phase = phase,
                     .stencils = NEW_ARRAY(&doc->arena, CleanStencil, doc->stencil_count + 1)};
    check_tree(&runner, &(Checker){.doc = doc}, doc->root);
    for (size_t i = 0; i < COUNT_OF(RULES); i++)
      if (RULES[i].rule->phase == phase && RULES[i].rule->finish)
        RULES[i].rule->finish(&(Checker){.doc = doc, .state = runner.states[i]});
  }
}
