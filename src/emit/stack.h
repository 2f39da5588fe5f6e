// LLVM's verifier and printer recurse over metadata, so long chains of it need a larger stack.
#ifndef IRGATE_EMIT_STACK_H
#define IRGATE_EMIT_STACK_H

#include "emit/emitter.h"

typedef void StackStep(Emitter *e, void *argument);

// Runs `step`, which must not abandon an op, with room for e->metadata_depth levels.
void run_with_enough_stack(Emitter *e, StackStep *step, void *argument);

#endif
