// Calls of LLVM's intrinsics.
#ifndef IRGATE_EMIT_INTRINSIC_H
#define IRGATE_EMIT_INTRINSIC_H

#include "emit/emitter.h"

// The declaration of the intrinsic `name` ("llvm.fabs", without type suffixes) for a call with
// these arguments. Overloads are deduced, and a signature that LLVM lacks fails the op. `result`
// matters only to an overloaded intrinsic; NULL leaves it to LLVM, which is safe only if the result
// is not overloaded and the arguments are known to be of the right kinds.
LLVMValueRef intrinsic_declare(Emitter *e, Slice name, LLVMTypeRef result,
                               const LLVMValueRef *arguments, uint32_t count);
// Declares it and builds the call.
LLVMValueRef intrinsic_call(Emitter *e, const char *name, LLVMTypeRef result,
                            LLVMValueRef *arguments, uint32_t count);

// The op for which `function` was declared, or NULL.
Op *intrinsic_first_caller(const Emitter *e, LLVMValueRef function);

// The type of a function that takes exactly these arguments.
LLVMTypeRef signature_of(Emitter *e, LLVMTypeRef result, const LLVMValueRef *arguments,
                         uint32_t count);
// Builds a call of `callee` that carries the op's operand bundles.
LLVMValueRef build_call(Emitter *e, const Op *op, LLVMTypeRef type, LLVMValueRef callee,
                        LLVMValueRef *arguments, uint32_t count);

// The emitter of every op whose row names an intrinsic, unless an ops.def lists another.
OpEmitter emit_plain_intrinsic;

#endif
