// Checks of the form "when this holds for an op, that must hold too", written as table rows.
//
// A condition is a list of terms, separated by spaces, that must all hold:
//   name            the group has a value, or the attribute is present and not false
//   name=a/b        the attribute is one of these enum cases, numbers or types
//   name=1..5       the attribute is in this range
//   name.field=8    the same for a field of a record
//   name:ptr3/ptr7  the group's type meets this constraint (docs/tables.md)
//   #name=1..5      the number of values in the group
//   !term           the term does not hold
#ifndef IRGATE_CHECK_REQUIREMENT_H
#define IRGATE_CHECK_REQUIREMENT_H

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
