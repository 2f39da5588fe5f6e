// Builders that fold constants as mlir-translate's builder does, that is, with the data layout in
// hand. Use them in place of LLVMBuild* wherever operands may be constant. They return a constant,
// an operand or a new instruction; flags and metadata belong on a new instruction alone.
#ifndef IRGATE_EMIT_FOLD_H
#define IRGATE_EMIT_FOLD_H

#include "emit/emitter.h"

// MLIR's numbering.
typedef enum WrapFlag { WRAP_NSW = 1, WRAP_NUW = 2 } WrapFlag;

LLVMValueRef build_binary(Emitter *e, LLVMOpcode opcode, LLVMValueRef left, LLVMValueRef right,
                          unsigned wrap_flags);
LLVMValueRef build_cast(Emitter *e, LLVMOpcode opcode, LLVMValueRef value, LLVMTypeRef type);
LLVMValueRef build_icmp(Emitter *e, LLVMIntPredicate predicate, LLVMValueRef left,
                        LLVMValueRef right);
LLVMValueRef build_gep(Emitter *e, LLVMTypeRef element, LLVMValueRef base, LLVMValueRef *indices,
                       uint32_t count, LLVMGEPNoWrapFlags flags);

// Folds further what one of LLVM's own builders returned.
LLVMValueRef fold_again(Emitter *e, LLVMValueRef value);

void set_wrap_flags(LLVMValueRef instruction, unsigned wrap_flags);
// Applies the op's fastmathFlags, if `value` is an instruction that can have them.
void set_fast_math(const Op *op, LLVMValueRef value);

#endif
