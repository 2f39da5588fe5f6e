// The body of a function: its blocks, the edges between them, and what its ops need in the seed.
#ifndef IRGATE_EMIT_BODY_H
#define IRGATE_EMIT_BODY_H

#include "emit/emitter.h"

// Makes the function's blocks, unless a block address has needed them already.
void body_create_blocks(Emitter *e, const Op *op, LLVMValueRef function);
// Fills e->function.
OpEmitter body_build;
// Where the edge to successor number `index` goes.
LLVMBasicBlockRef body_edge_target(const Emitter *e, const Op *branch, uint32_t index);

// What writes the op's part of the seed, or NULL if it has none.
OpEmitter *seeder_of(const Op *op, bool is_in_function);

#endif
