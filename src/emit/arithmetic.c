// Arithmetic, comparisons and casts.
#include "emit/fold.h"
#include "emit/metadata.h"
#include "emit/targets/targets.h"

static const uint8_t OPCODES[OP_ID_COUNT] = {[OP_LLVM_ADD] = LLVMAdd,
                                             [OP_LLVM_SUB] = LLVMSub,
                                             [OP_LLVM_MUL] = LLVMMul,
                                             [OP_LLVM_UDIV] = LLVMUDiv,
                                             [OP_LLVM_SDIV] = LLVMSDiv,
                                             [OP_LLVM_UREM] = LLVMURem,
                                             [OP_LLVM_SREM] = LLVMSRem,
                                             [OP_LLVM_SHL] = LLVMShl,
                                             [OP_LLVM_LSHR] = LLVMLShr,
                                             [OP_LLVM_ASHR] = LLVMAShr,
                                             [OP_LLVM_AND] = LLVMAnd,
                                             [OP_LLVM_OR] = LLVMOr,
                                             [OP_LLVM_XOR] = LLVMXor,
                                             [OP_LLVM_FADD] = LLVMFAdd,
                                             [OP_LLVM_FSUB] = LLVMFSub,
                                             [OP_LLVM_FMUL] = LLVMFMul,
                                             [OP_LLVM_FDIV] = LLVMFDiv,
                                             [OP_LLVM_FREM] = LLVMFRem,
                                             [OP_LLVM_TRUNC] = LLVMTrunc,
                                             [OP_LLVM_ZEXT] = LLVMZExt,
                                             [OP_LLVM_SEXT] = LLVMSExt,
                                             [OP_LLVM_FPTRUNC] = LLVMFPTrunc,
                                             [OP_LLVM_FPEXT] = LLVMFPExt,
                                             [OP_LLVM_FPTOUI] = LLVMFPToUI,
                                             [OP_LLVM_FPTOSI] = LLVMFPToSI,
                                             [OP_LLVM_UITOFP] = LLVMUIToFP,
                                             [OP_LLVM_SITOFP] = LLVMSIToFP,
                                             [OP_LLVM_PTRTOINT] = LLVMPtrToInt,
                                             [OP_LLVM_INTTOPTR] = LLVMIntToPtr,
                                             [OP_LLVM_BITCAST] = LLVMBitCast,
                                             [OP_LLVM_ADDRSPACECAST] = LLVMAddrSpaceCast};

// By MLIR's numbers.
static const LLVMIntPredicate INTEGER_PREDICATES[] = {
    LLVMIntEQ,  LLVMIntNE,  LLVMIntSLT, LLVMIntSLE, LLVMIntSGT,
    LLVMIntSGE, LLVMIntULT, LLVMIntULE, LLVMIntUGT, LLVMIntUGE};
static const LLVMRealPredicate FLOAT_PREDICATES[] = {LLVMRealPredicateFalse,
                                                     LLVMRealOEQ,
                                                     LLVMRealOGT,
                                                     LLVMRealOGE,
                                                     LLVMRealOLT,
                                                     LLVMRealOLE,
                                                     LLVMRealONE,
                                                     LLVMRealORD,
                                                     LLVMRealUEQ,
                                                     LLVMRealUGT,
                                                     LLVMRealUGE,
                                                     LLVMRealULT,
                                                     LLVMRealULE,
                                                     LLVMRealUNE,
                                                     LLVMRealUNO,
                                                     LLVMRealPredicateTrue};

enum { MLIR_REASSOC = 1 << 6 };

void set_fast_math(const Op *op, LLVMValueRef value) {
  unsigned flags = (unsigned)attr_int_or(op_attr(op, "fastmathFlags"), 0);
  // LLVM has MLIR's last flag first.
  if (flags && LLVMIsAInstruction(value) && LLVMCanValueUseFastMathFlags(value))
    LLVMSetFastMathFlags(value, (flags << 1 | (flags & MLIR_REASSOC ? 1 : 0)) & LLVMFastMathAll);
}

// Any op may carry any attribute, so each flag is set only where LLVM has a place for it.
static void set_flags(Emitter *e, const Op *op, LLVMOpcode opcode, LLVMValueRef instruction) {
  switch (opcode) {
  case LLVMAdd:
  case LLVMSub:
  case LLVMMul:
  case LLVMShl:
  case LLVMTrunc:
    set_wrap_flags(instruction, (unsigned)attr_int_or(op_attr(op, "overflowFlags"), 0));
    break;
  case LLVMUDiv:
  case LLVMSDiv:
  case LLVMLShr:
  case LLVMAShr: LLVMSetExact(instruction, op_flag(op, "isExact")); break;
  case LLVMOr: LLVMSetIsDisjoint(instruction, op_flag(op, "isDisjoint")); break;
  case LLVMZExt:
  case LLVMUIToFP: LLVMSetNNeg(instruction, op_flag(op, "nonNeg")); break;
  case LLVMIntToPtr: md_attach_dereferenceable(e, op, instruction); break;
  case LLVMFPExt:
  case LLVMFPTrunc: break;
  default: set_fast_math(op, instruction);
  }
}

void emit_binary(Emitter *e, Op *op) {
  LLVMOpcode opcode = (LLVMOpcode)OPCODES[op_id(op)];
  LLVMValueRef value = build_binary(e, opcode, emit_operand(e, op, 0), emit_operand(e, op, 1), 0);
  if (op->attr_count && !LLVMIsConstant(value))
    set_flags(e, op, opcode, value);
  emit_result(e, op, value);
}

void emit_cast(Emitter *e, Op *op) {
  LLVMOpcode opcode = (LLVMOpcode)OPCODES[op_id(op)];
  LLVMValueRef operand = targets_cast_operand(e, op);
  LLVMValueRef value = build_cast(e, opcode, operand, emit_result_type(e, op));
  if (op->attr_count && value != operand && !LLVMIsConstant(value))
    set_flags(e, op, opcode, value);
  emit_result(e, op, value);
}

static void finish_float_op(Emitter *e, const Op *op, LLVMValueRef value) {
  set_fast_math(op, value);
  emit_result(e, op, value);
}

void emit_fneg(Emitter *e, Op *op) {
  finish_float_op(e, op, LLVMBuildFNeg(e->builder, emit_operand(e, op, 0), ""));
}

void emit_icmp(Emitter *e, Op *op) {
  LLVMIntPredicate predicate = INTEGER_PREDICATES[op_attr(op, "predicate")->value];
  emit_result(e, op, build_icmp(e, predicate, emit_operand(e, op, 0), emit_operand(e, op, 1)));
}

void emit_fcmp(Emitter *e, Op *op) {
  LLVMRealPredicate predicate = FLOAT_PREDICATES[op_attr(op, "predicate")->value];
  finish_float_op(
      e, op,
      LLVMBuildFCmp(e->builder, predicate, emit_operand(e, op, 0), emit_operand(e, op, 1), ""));
}

void emit_select(Emitter *e, Op *op) {
  const Type *condition = op->operands[0]->type;
  const Type *chosen = op->operands[1]->type;
  if (condition->kind == TYPE_VECTOR &&
      type_with_element(e->doc, chosen, condition->element) != condition)
    emit_fail(e, "type-mismatch", "use an i1, or a vector with one i1 for each lane",
              "the condition is '%s', but it chooses between values of type '%s'",
              type_text(e->doc, condition), type_text(e->doc, chosen));
  finish_float_op(e, op,
                  LLVMBuildSelect(e->builder, emit_operand(e, op, 0), emit_operand(e, op, 1),
                                  emit_operand(e, op, 2), ""));
}

void emit_freeze(Emitter *e, Op *op) {
  emit_result(e, op, LLVMBuildFreeze(e->builder, emit_operand(e, op, 0), ""));
}
