// Checks of the form "when this holds for an op, that must hold too", written as table rows.
// dialect/condition.h has the notation.
#ifndef IRGATE_CHECK_INVARIANTS_REQUIREMENT_H
#define IRGATE_CHECK_INVARIANTS_REQUIREMENT_H

#include "check/fault.h"

typedef struct Requirement {
  const char *ops; // their names without the table's prefix, separated by spaces
  const char *when, *then;
  const char *message; // follows the op's name
} Requirement;

typedef struct RequirementTable {
  const char *rule, *help, *prefix;
  const Requirement *rows;
  size_t count;
} RequirementTable;

bool requirements_apply(const RequirementTable *table, const OpKind *kind);
// Reports the first that the op breaks, and then returns false. Uses checker->state.
bool requirements_hold(Checker *checker, const RequirementTable *table, const Op *op);

#endif
