// Sizes in bytes that hold on any target. They leave padding out, so they are never too high.
#ifndef IRGATE_CHECK_SIZE_H
#define IRGATE_CHECK_SIZE_H

#include "check/memo.h"

// LLVM counts bits in 64 of them. Sizes here stop at this.
#define TOO_MANY_BYTES (UINT64_C(1) << 61)

// Of a lowered type. Uses rule_memo.
uint64_t least_size(Checker *checker, const Type *type);
uint64_t size_times(uint64_t size, uint64_t count);

#endif
