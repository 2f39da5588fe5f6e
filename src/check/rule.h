// How a rule plugs into the runner. A rule lives in one file, has a page in rules/, and is listed
// in rules.def.
#ifndef IRGATE_CHECK_RULE_H
#define IRGATE_CHECK_RULE_H

#include "dialect/fields.h"
#include "ir/print.h"
#include "ir/symbols.h"

// Each phase finishes on the whole document before the next begins.
typedef enum Phase {
  PHASE_SHAPE,   // does each op fit its table row?
  PHASE_MEANING, // may assume that every op without OP_FAULTY does
  PHASE_COUNT
} Phase;

typedef struct Checker {
  Document *doc;
  Op *function; // the nearest isolated op around the one being checked that is no module, or NULL
  Op *module;   // the nearest builtin.module or gpu.module around it; NULL for the root
  void *state;  // the running rule's own, NULL at first
  bool has_looked_around; // at the op's function or the ops that feed it; see rules.def
  bool is_done_with_kind; // set by a rule that need not see any later op of this kind
} Checker;

// Any of the functions may be NULL.
typedef struct Rule {
  Phase phase;
  // Asked once for each kind of op, so that ops pay only for their own rules. NULL means all.
  bool (*applies_to)(const OpKind *kind);
  // In file order, the root included. An op that is OP_FAULTY by then is skipped.
  void (*check_op)(Checker *checker, Op *op);
  void (*finish)(Checker *checker);
} Rule;

#define RULE(name) extern const Rule rule_##name;
#define STENCIL_RULE RULE
#include "check/rules.def"
#undef STENCIL_RULE
#undef RULE

#endif
