// Folds casts, arithmetic and comparisons of constants.
//
// LLVM's C builder folds all that needs no data layout, and is asked last, through a builder that
// has no position. What comes before it here needs the widths of pointers or the sizes of types.
#include "emit/fold.h"
#include "emit/fold/parts.h"

// Takes what a builder without a position returned.
static LLVMValueRef constant_or_null(LLVMValueRef built) {
  if (LLVMIsConstant(built))
    return built;
  LLVMDeleteInstruction(built);
  return NULL;
}

static unsigned integer_width(LLVMTypeRef type) {
  return LLVMGetIntTypeWidth(is_vector(type) ? LLVMGetElementType(type) : type);
}

LLVMValueRef fold_resize(Emitter *e, LLVMValueRef value, LLVMTypeRef type, bool is_signed) {
  if (LLVMTypeOf(value) == type)
    return value;
  bool narrows = integer_width(type) < integer_width(LLVMTypeOf(value));
  return fold_cast(e, narrows ? LLVMTrunc : is_signed ? LLVMSExt : LLVMZExt, value, type);
}

// p + (0 - n) bytes is the address of p, less n.
static LLVMValueRef address_of_negated_offset(Emitter *e, LLVMValueRef gep) {
  if (LLVMGetNumOperands(gep) != 2 || LLVMGetGEPSourceElementType(gep) != e->i8)
    return NULL;
  LLVMValueRef base = LLVMGetOperand(gep, 0);
  LLVMValueRef offset = LLVMGetOperand(gep, 1);
  LLVMTypeRef index = index_integer(e, LLVMTypeOf(base));
  if (!is_expression(offset, LLVMSub) || LLVMTypeOf(offset) != index ||
      !LLVMIsNull(LLVMGetOperand(offset, 0)))
    return NULL;
  return LLVMConstSub(LLVMConstPtrToInt(base, index), LLVMGetOperand(offset, 1));
}

static LLVMValueRef address_of(Emitter *e, LLVMValueRef pointer) {
  LLVMTypeRef type = LLVMTypeOf(pointer);
  if (is_expression(pointer, LLVMIntToPtr))
    return fold_resize(e, LLVMGetOperand(pointer, 0), pointer_integer(e, type), false);
  if (!is_expression(pointer, LLVMGetElementPtr) || !is_pointer(pointer))
    return NULL;
  uint64_t offset = 0;
  if (LLVMIsNull(strip_offsets(e, pointer, true, &offset)))
    return LLVMConstIntOfArbitraryPrecision(index_integer(e, type), 1, &offset);
  return address_of_negated_offset(e, pointer);
}

static LLVMValueRef pointer_of(Emitter *e, LLVMValueRef address, LLVMTypeRef type) {
  if (!is_expression(address, LLVMPtrToInt))
    return NULL;
  LLVMValueRef pointer = LLVMGetOperand(address, 0);
  bool is_whole = integer_width(LLVMTypeOf(address)) >= integer_width(pointer_integer(e, type));
  return is_whole && LLVMTypeOf(pointer) == type ? pointer : NULL;
}

// Whether going through the pointer loses no bit that a direct cast to `type` would keep.
static bool is_round_trip(Emitter *e, LLVMValueRef pointer, LLVMTypeRef type) {
  if (!is_expression(pointer, LLVMIntToPtr))
    return false;
  unsigned width = integer_width(pointer_integer(e, LLVMTypeOf(pointer)));
  return width >= integer_width(type) ||
         width >= integer_width(LLVMTypeOf(LLVMGetOperand(pointer, 0)));
}

LLVMValueRef fold_cast(Emitter *e, LLVMOpcode opcode, LLVMValueRef value, LLVMTypeRef type) {
  if (opcode == LLVMPtrToInt && is_round_trip(e, value, type))
    return fold_resize(e, LLVMGetOperand(value, 0), type, false);
  LLVMValueRef folded = NULL;
  if (opcode == LLVMPtrToInt || opcode == LLVMPtrToAddr) {
    LLVMValueRef address = address_of(e, value);
    if (address)
      return fold_resize(e, address, type, false);
  } else if (opcode == LLVMIntToPtr) {
    folded = pointer_of(e, value, type);
  } else if (opcode == LLVMBitCast) {
    folded = fold_bitcast(e, value, type);
  }
  return folded ? folded : constant_or_null(LLVMBuildCast(e->folder, opcode, value, type, ""));
}

// The global of which `value` is an address, or NULL.
static LLVMValueRef global_of(Emitter *e, LLVMValueRef value, uint64_t *offset) {
  while (is_expression(value, LLVMPtrToInt) || is_expression(value, LLVMPtrToAddr) ||
         is_expression(value, LLVMBitCast) ||
         (is_expression(value, LLVMGetElementPtr) && add_gep_offset(e, value, offset)))
    value = LLVMGetOperand(value, 0);
  // A dso_local_equivalent has no kind of its own in the C API.
  if (!LLVMIsAGlobalValue(value) && !LLVMIsAConstantExpr(value) && is_pointer(value) &&
      LLVMGetNumOperands(value) == 1 && LLVMIsAGlobalValue(LLVMGetOperand(value, 0)))
    value = LLVMGetOperand(value, 0);
  return LLVMIsAGlobalValue(value);
}

static LLVMValueRef fold_distance(Emitter *e, LLVMValueRef left, LLVMValueRef right) {
  uint64_t offsets[2] = {0, 0};
  LLVMValueRef global = global_of(e, left, &offsets[0]);
  if (!global || global != global_of(e, right, &offsets[1]) || is_vector(LLVMTypeOf(left)) ||
      LLVMTypeOf(left) == e->i1)
    return NULL;
  LLVMValueRef sides[2];
  for (size_t i = 0; i < 2; i++) {
    LLVMTypeRef index = index_integer(e, LLVMTypeOf(global));
    sides[i] = fold_resize(e, LLVMConstIntOfArbitraryPrecision(index, 1, &offsets[i]),
                           LLVMTypeOf(left), false);
  }
  return LLVMConstSub(sides[0], sides[1]);
}

static bool can_be_expression(LLVMOpcode opcode) {
  return opcode == LLVMAdd || opcode == LLVMSub || opcode == LLVMXor;
}

LLVMValueRef fold_binary(Emitter *e, LLVMOpcode opcode, LLVMValueRef left, LLVMValueRef right) {
  LLVMValueRef folded = NULL;
  if (LLVMIsAConstantExpr(left) || LLVMIsAConstantExpr(right))
    folded = opcode == LLVMAnd   ? fold_and(e, left, right)
             : opcode == LLVMSub ? fold_distance(e, left, right)
                                 : NULL;
  if (folded)
    return folded;
  folded = constant_or_null(LLVMBuildBinOp(e->folder, opcode, left, right, ""));
  return folded && can_be_expression(opcode) && LLVMIsAConstantVector(folded)
             ? fold_again(e, folded)
             : folded;
}

static LLVMIntPredicate mirrored(LLVMIntPredicate predicate) {
  static const uint8_t MIRRORS[] = {[LLVMIntEQ] = LLVMIntEQ,   [LLVMIntNE] = LLVMIntNE,
                                    [LLVMIntUGT] = LLVMIntULT, [LLVMIntUGE] = LLVMIntULE,
                                    [LLVMIntULT] = LLVMIntUGT, [LLVMIntULE] = LLVMIntUGE,
                                    [LLVMIntSGT] = LLVMIntSLT, [LLVMIntSGE] = LLVMIntSLE,
                                    [LLVMIntSLT] = LLVMIntSGT, [LLVMIntSLE] = LLVMIntSGE};
  return (LLVMIntPredicate)MIRRORS[predicate];
}

// What a cast between pointer and integer was made from, if it compares alike; else NULL.
static LLVMValueRef before_cast(Emitter *e, LLVMValueRef cast) {
  if (is_expression(cast, LLVMIntToPtr))
    return fold_resize(e, LLVMGetOperand(cast, 0), pointer_integer(e, LLVMTypeOf(cast)), false);
  if (!is_expression(cast, LLVMPtrToInt) && !is_expression(cast, LLVMPtrToAddr))
    return NULL;
  LLVMValueRef pointer = LLVMGetOperand(cast, 0);
  return LLVMTypeOf(cast) == index_integer(e, LLVMTypeOf(pointer)) ? pointer : NULL;
}

// Addresses within one object compare as their signed offsets do.
static LLVMValueRef compare_offsets(Emitter *e, LLVMIntPredicate predicate, LLVMValueRef left,
                                    LLVMValueRef right) {
  bool is_equality = predicate == LLVMIntEQ || predicate == LLVMIntNE;
  uint64_t offsets[2] = {0, 0};
  if (!is_pointer(left) || predicate >= LLVMIntSGT ||
      strip_offsets(e, left, is_equality, &offsets[0]) !=
          strip_offsets(e, right, is_equality, &offsets[1]))
    return NULL;
  LLVMTypeRef index = index_integer(e, LLVMTypeOf(left));
  return LLVMBuildICmp(e->folder, is_equality ? predicate : predicate + (LLVMIntSGT - LLVMIntUGT),
                       LLVMConstIntOfArbitraryPrecision(index, 1, &offsets[0]),
                       LLVMConstIntOfArbitraryPrecision(index, 1, &offsets[1]), "");
}

LLVMValueRef fold_icmp(Emitter *e, LLVMIntPredicate predicate, LLVMValueRef left,
                       LLVMValueRef right) {
  if (!LLVMIsAConstantExpr(left) && LLVMIsAConstantExpr(right))
    return fold_icmp(e, mirrored(predicate), right, left);
  LLVMValueRef inner = before_cast(e, left);
  if (inner && LLVMIsNull(right))
    return fold_icmp(e, predicate, inner, LLVMConstNull(LLVMTypeOf(inner)));
  LLVMValueRef other =
      inner && is_expression(right, LLVMGetConstOpcode(left)) ? before_cast(e, right) : NULL;
  if (other && LLVMTypeOf(other) == LLVMTypeOf(inner))
    return fold_icmp(e, predicate, inner, other);
  LLVMValueRef folded =
      LLVMIsAConstantExpr(left) ? compare_offsets(e, predicate, left, right) : NULL;
  return folded ? folded : constant_or_null(LLVMBuildICmp(e->folder, predicate, left, right, ""));
}
