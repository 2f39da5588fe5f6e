// Limits on the size of constants. LLVM shares their parts in memory, but writes a part out once
// for each use, so a few lines of input can stand for more output than any disk holds.
#ifndef IRGATE_EMIT_SIZE_H
#define IRGATE_EMIT_SIZE_H

#include "emit/emitter.h"

// These fail the op when a limit is passed.

// For a constant of `type` that is about to be made from `count` elements in all.
void limit_elements(Emitter *e, const Type *type, uint64_t count);
// For an array or a vector that is about to be made member by member.
void limit_row(Emitter *e, const Type *row);
// For an aggregate that was made from other constants. Returns it.
LLVMValueRef limit_aggregate(Emitter *e, const Type *type, LLVMValueRef aggregate);
// For a value whose type has very wide integers.
void limit_wide_integer(Emitter *e, const Type *type, LLVMValueRef value);

#endif
