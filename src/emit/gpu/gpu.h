// The GPU dialect: where the rest of the translator hands over.
#ifndef IRGATE_EMIT_GPU_GPU_H
#define IRGATE_EMIT_GPU_GPU_H

#include "emit/emitter.h"

// The data layout of a gpu.module's first target, or NULL.
const char *gpu_target_layout(Emitter *e);
// Last of all, gives a gpu.module the triple and the layout of that target.
void gpu_apply_target(Emitter *e);
// After the ops at the top level, has the binaries loaded at start-up and unloaded at exit.
OpEmitter gpu_register_binaries;

// Between the files of this folder.

// Calls a function of MLIR's GPU runtime, which is declared from the arguments' types if need be.
LLVMValueRef runtime_call(Emitter *e, const char *name, LLVMTypeRef result, LLVMValueRef *arguments,
                          uint32_t count);
#define RUNTIME_CALL(e, name, result, ...)                                                         \
  runtime_call(e, name, result, (LLVMValueRef[]){__VA_ARGS__},                                     \
               COUNT_OF(((LLVMValueRef[]){__VA_ARGS__})))

// The global that holds the loaded module of a gpu.binary, or would for a gpu.module.
LLVMValueRef binary_handle(Emitter *e, const Op *container);

#endif
