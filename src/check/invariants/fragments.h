#ifndef IRGATE_CHECK_INVARIANTS_FRAGMENTS_H
#define IRGATE_CHECK_INVARIANTS_FRAGMENTS_H

#include "check/fault.h"

// Checks the operands and results of an NVVM matrix op whose variant is known to exist.
void check_fragments(Checker *checker, const Op *op);

#endif
