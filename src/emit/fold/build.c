// The folding builders: with constant operands they try the folder, else they build an instruction.
#include "base/limits.h"
#include "emit/fold.h"
#include "emit/fold/parts.h"

static const char SIZES;

// The nodes that the expression takes when it is written out.
static size_t size_of(Emitter *e, LLVMValueRef constant) {
  if (!LLVMIsAConstantExpr(constant) && !LLVMIsAConstantVector(constant))
    return 0;
  void **slot = map_slot(e->arena, &e->memo, constant, &SIZES);
  if (!*slot) {
    size_t size = LLVMIsAConstantExpr(constant) != NULL;
    for (int i = 0; i < LLVMGetNumOperands(constant); i++)
      size += size_of(e, LLVMGetOperand(constant, (unsigned)i));
    *slot = arena_copy(e->arena, &size, sizeof size);
  }
  return *(size_t *)*slot;
}

// LLVM prints an expression by recursion, and a shared part once for each use.
static LLVMValueRef bounded(Emitter *e, LLVMValueRef constant) {
  if (constant && LLVMIsAConstantExpr(constant) && size_of(e, constant) > MAX_EXPRESSION_NODES)
    emit_fail(e, "limit-exceeded",
              "pass the address through llvm.freeze, so that instructions compute it",
              "this constant expression has more than %d parts", MAX_EXPRESSION_NODES);
  return constant;
}

// LLVM's own builder might fold what mlir-translate's leaves alone. To keep it from that, the first
// operand is hidden behind a stand-in while the instruction is built.
static LLVMValueRef hide(Emitter *e, LLVMValueRef constant) {
  return LLVMBuildFreeze(e->folder, constant, "");
}

static LLVMValueRef reveal(LLVMValueRef instruction, LLVMValueRef stand_in) {
  LLVMSetOperand(instruction, 0, LLVMGetOperand(stand_in, 0));
  LLVMDeleteInstruction(stand_in);
  return instruction;
}

void set_wrap_flags(LLVMValueRef instruction, unsigned wrap_flags) {
  if (wrap_flags & WRAP_NSW)
    LLVMSetNSW(instruction, true);
  if (wrap_flags & WRAP_NUW)
    LLVMSetNUW(instruction, true);
}

LLVMValueRef build_binary(Emitter *e, LLVMOpcode opcode, LLVMValueRef left, LLVMValueRef right,
                          unsigned wrap_flags) {
  LLVMValueRef value = LLVMIsConstant(left) && LLVMIsConstant(right)
                           ? bounded(e, fold_binary(e, opcode, left, right))
                           : NULL;
  if (value)
    return value;
  value = LLVMBuildBinOp(e->builder, opcode, left, right, "");
  set_wrap_flags(value, wrap_flags);
  return value;
}

LLVMValueRef build_cast(Emitter *e, LLVMOpcode opcode, LLVMValueRef value, LLVMTypeRef type) {
  if (LLVMTypeOf(value) == type)
    return value;
  LLVMValueRef folded =
      LLVMIsConstant(value) ? bounded(e, fold_cast(e, opcode, value, type)) : NULL;
  if (folded || !LLVMIsConstant(value))
    return folded ? folded : LLVMBuildCast(e->builder, opcode, value, type, "");
  LLVMValueRef stand_in = hide(e, value);
  return reveal(LLVMBuildCast(e->builder, opcode, stand_in, type, ""), stand_in);
}

LLVMValueRef build_icmp(Emitter *e, LLVMIntPredicate predicate, LLVMValueRef left,
                        LLVMValueRef right) {
  if (!LLVMIsConstant(left) || !LLVMIsConstant(right))
    return LLVMBuildICmp(e->builder, predicate, left, right, "");
  LLVMValueRef folded = fold_icmp(e, predicate, left, right);
  if (folded)
    return folded;
  LLVMValueRef stand_in = hide(e, left);
  return reveal(LLVMBuildICmp(e->builder, predicate, stand_in, right, ""), stand_in);
}

LLVMValueRef build_gep(Emitter *e, LLVMTypeRef element, LLVMValueRef base, LLVMValueRef *indices,
                       uint32_t count, LLVMGEPNoWrapFlags flags) {
  return fold_again(
      e, LLVMBuildGEPWithNoWrapFlags(e->builder, element, base, indices, count, "", flags));
}

// The operands of an expression have been through the folder already.
static LLVMValueRef fold_expression(Emitter *e, LLVMValueRef expression) {
  LLVMOpcode opcode = LLVMGetConstOpcode(expression);
  LLVMValueRef first = LLVMGetOperand(expression, 0);
  switch (opcode) {
  case LLVMGetElementPtr: return fold_gep(e, expression);
  case LLVMSub: return fold_binary(e, opcode, first, LLVMGetOperand(expression, 1));
  case LLVMPtrToInt:
  case LLVMIntToPtr:
  case LLVMBitCast: return fold_cast(e, opcode, first, LLVMTypeOf(expression));
  default: return NULL;
  }
}

static LLVMValueRef fold_lanes(Emitter *e, LLVMValueRef vector) {
  unsigned count = (unsigned)LLVMGetNumOperands(vector);
  LLVMValueRef *lanes = NULL;
  for (unsigned i = 0; i < count; i++) {
    LLVMValueRef lane = LLVMGetOperand(vector, i);
    LLVMValueRef folded = fold_again(e, lane);
    if (folded != lane && !lanes) {
      lanes = NEW_ARRAY(e->arena, LLVMValueRef, count);
      for (unsigned j = 0; j < i; j++)
        lanes[j] = LLVMGetOperand(vector, j);
    }
    if (lanes)
      lanes[i] = folded;
  }
  return lanes ? LLVMConstVector(lanes, count) : vector;
}

LLVMValueRef fold_again(Emitter *e, LLVMValueRef value) {
  LLVMValueKind kind = LLVMGetValueKind(value);
  if (kind == LLVMConstantVectorValueKind)
    return fold_lanes(e, value);
  LLVMValueRef folded = kind == LLVMConstantExprValueKind ? fold_expression(e, value) : NULL;
  return kind == LLVMConstantExprValueKind ? bounded(e, folded ? folded : value) : value;
}
