// Debug info: where the rest of the translator hands over. All of these may abandon the op.
#ifndef IRGATE_EMIT_DEBUG_DEBUG_H
#define IRGATE_EMIT_DEBUG_DEBUG_H

#include "emit/emitter.h"

// Before the seed is parsed, for each function and global that will be translated, in file order.
// The body of an OP_REJECTED one must be left alone.
void debug_seed_symbol(Emitter *e, Op *symbol);
// Before the seed is parsed, for each #llvm.loop_annotation (nested ones too) with a start or end.
void debug_seed_loop_location(Emitter *e, const Attr *location);
// Once, after those.
void debug_seed_finish(Emitter *e);

// Once, after the seed is parsed.
void debug_begin(Emitter *e);
// When the function has been declared, whether or not it has a body.
void debug_declare_function(Emitter *e, Op *op, LLVMValueRef function);
// Before the body of e->function is built. Sets e->has_locations if debug_locate is wanted.
void debug_begin_function(Emitter *e);
// Sets the builder's location for an op. It is cleared at the start of each block.
void debug_locate(Emitter *e, const Op *op);
void debug_locate_argument(Emitter *e, const Value *argument);
// When the global has been declared.
void debug_declare_global(Emitter *e, Op *op, LLVMValueRef global);
// The startLoc or endLoc of a loop annotation; NULL leaves it out.
LLVMMetadataRef debug_loop_location(Emitter *e, const Attr *location);
// After all bodies, and before the "Debug Info Version" flag is added. Nothing else here may
// follow, except debug_release.
void debug_finish(Emitter *e);
// Frees e->debug, which may be NULL. The module is still alive.
void debug_release(Emitter *e);

#endif
