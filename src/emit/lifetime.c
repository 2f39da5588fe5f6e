// Lifetime markers. LLVM 22 takes them only on an alloca. An older one moves to the alloca that its
// pointer is; on any other pointer it is a hint that LLVM drops too when it reads older IR.
#include "emit/intrinsic.h"

// Real code has one or two; the bound keeps many markers on one long chain from being quadratic.
enum { MAX_CASTS = 64 };

static bool keeps_address(LLVMValueRef pointer) {
  if (!LLVMIsAGetElementPtrInst(pointer))
    return LLVMIsAAddrSpaceCastInst(pointer);
  for (int i = 1; i < LLVMGetNumOperands(pointer); i++)
    if (!LLVMIsNull(LLVMGetOperand(pointer, (unsigned)i)))
      return false;
  return true;
}

void emit_lifetime(Emitter *e, Op *op) {
  LLVMValueRef pointer = emit_operand(e, op, 0);
  bool is_older = op_attr(op, LIFETIME_SIZE_ATTR);
  for (int i = 0; is_older && i < MAX_CASTS && keeps_address(pointer); i++)
    pointer = LLVMGetOperand(pointer, 0);
  if (is_older && !LLVMIsAAllocaInst(pointer) && !keeps_address(pointer))
    return;
  intrinsic_call(e, op->kind->schema->intrinsic, e->void_type, &pointer, 1);
}
