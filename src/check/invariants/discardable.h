// The attributes that no op's row lists, but to which a dialect gives a meaning by their prefix.
#ifndef IRGATE_CHECK_INVARIANTS_DISCARDABLE_H
#define IRGATE_CHECK_INVARIANTS_DISCARDABLE_H

#include "ir/op.h"

// What is wrong with the attribute, to follow "which"; NULL if nothing is.
const char *discardable_fault(const Op *op, Slice name, const Attr *value);

#endif
