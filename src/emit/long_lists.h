// Functions and calls with thousands of attributes. Through the C API, LLVM copies and
// keeps the whole list for each attribute that is added. Its parser makes the list in one step, so
// these come from the seed. Such a function stands before the others in the output.
#ifndef IRGATE_EMIT_LONG_LISTS_H
#define IRGATE_EMIT_LONG_LISTS_H

#include "emit/emitter.h"

bool is_long_call(const Op *op);
OpEmitter long_function_seed, long_call_seed;

// These give NULL if the op is not in the seed. Some attributes may remain to be added.
LLVMValueRef long_function(Emitter *e, const Op *op);
LLVMValueRef long_call_template(Emitter *e, const Op *op);

#endif
