// Memory accesses, for the dialects whose loads and stores have the LLVM dialect's attributes.
#ifndef IRGATE_EMIT_MEMORY_H
#define IRGATE_EMIT_MEMORY_H

#include "emit/emitter.h"

// Writes the template of an alloca that the C API cannot build.
OpEmitter alloca_seed;

// Calls llvm.masked.load, store, gather or scatter. `data` is the value to store, or the
// pass-through value of a load, where NULL means poison. `type` is void for a store.
LLVMValueRef build_masked(Emitter *e, const char *intrinsic, LLVMTypeRef type, LLVMValueRef address,
                          LLVMValueRef mask, LLVMValueRef data, uint64_t alignment);

#endif
