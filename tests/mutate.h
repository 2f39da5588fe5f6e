// Small random changes to MLIR text, of the kinds that a faulty pass makes.
#ifndef IRGATE_TESTS_MUTATE_H
#define IRGATE_TESTS_MUTATE_H

#include "base/text.h"

// One to three changes to types, operands, attributes or the order of ops. The same seed gives the
// same text.
const char *mutate(Arena *arena, const char *module, uint64_t seed);

#endif
