// A count of what lowering left behind, in one module or in many.
#ifndef IRGATE_ADVICE_REMAINDER_H
#define IRGATE_ADVICE_REMAINDER_H

#include "base/name.h"
#include "base/vec.h"

typedef struct DialectCount {
  const Name *dialect;
  size_t ops;
} DialectCount;

// A zeroed Remainder is empty.
typedef struct Remainder {
  NameTable dialects;
  VEC(DialectCount) counts; // by the id of the name, which is the order of appearance
  size_t cast_count;
} Remainder;

void remainder_add_ops(Arena *arena, Remainder *remainder, const Name *dialect, size_t ops);
void remainder_add_all(Arena *arena, Remainder *remainder, const Remainder *more);
// "3 ops (2 arith, 1 scf) and 2 casts"
const char *remainder_text(Arena *arena, const Remainder *remainder);

#endif
