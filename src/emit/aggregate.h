// Structs and arrays as values.
#ifndef IRGATE_EMIT_AGGREGATE_H
#define IRGATE_EMIT_AGGREGATE_H

#include "emit/emitter.h"

// Writes the template of an extractvalue or insertvalue with more than one index.
OpEmitter aggregate_seed;
// The constant at the end of a chain of insertions; see emit_map_deferred.
LLVMValueRef aggregate_make_deferred(Emitter *e, const Value *value);

#endif
