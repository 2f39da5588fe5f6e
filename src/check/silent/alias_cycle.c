// invalid-global, for an alias that leads back to itself. LLVM's verifier knows this fault, but
// other parts of LLVM follow an alias without end before it runs. The search is depth first, with
// its own stack, and visits each alias once.
#include "check/fault.h"

typedef struct Visit {
  Op *alias;
  const Op *next; // in its region
} Visit;

typedef VEC(Visit) Path;

static const char ON_PATH = 0, FINISHED = 1;

static Op *alias_named_by(const Document *doc, const Op *op) {
  Op *target = symbol_resolve(
      doc, op, op_attr(op, op_id(op) == OP_LLVM_MLIR_ADDRESSOF ? "global_name" : "function_name"));
  return target && op_id(target) == OP_LLVM_MLIR_ALIAS ? target : NULL;
}

static void enter(Checker *checker, Path *path, Op *alias) {
  void **state = rule_memo(checker, alias, NULL);
  if (*state == &ON_PATH && !(alias->flags & OP_FAULTY))
    op_fault(checker, alias, "invalid-global", "point it at a function or a variable",
             "leads back to itself");
  if (*state)
    return;
  *state = (void *)&ON_PATH;
  VEC_PUSH(&checker->doc->arena, path,
           (Visit){alias, op_body(alias) ? op_body(alias)->first : NULL});
}

static void check_op(Checker *checker, Op *op) {
  Path path = {0};
  for (enter(checker, &path, op); path.count;) {
    const Op *inner = VEC_LAST(&path).next;
    if (!inner) {
      *rule_memo(checker, VEC_POP(&path).alias, NULL) = (void *)&FINISHED;
      continue;
    }
    VEC_LAST(&path).next = inner->next;
    Op *target = alias_named_by(checker->doc, inner);
    if (target)
      enter(checker, &path, target);
  }
}

static bool applies_to(const OpKind *kind) { return kind->id == OP_LLVM_MLIR_ALIAS; }

const Rule rule_alias_cycle = {PHASE_MEANING, applies_to, check_op, NULL};
