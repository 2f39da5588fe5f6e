// Folds `and` by what is known of each bit, which for an address comes from its alignment.
#include "emit/fold/parts.h"
#include "emit/layout.h"

enum { MAX_DEPTH = 6, MAX_WIDTH = 128 };

typedef __uint128_t Bits;

static const Bits ALL = ~(Bits)0;

typedef struct Known {
  Bits zeros, ones; // bits beyond the value's width are zeros
} Known;

static unsigned width_of(Emitter *e, LLVMValueRef value) {
  LLVMTypeRef type = is_pointer(value) ? pointer_integer(e, LLVMTypeOf(value)) : LLVMTypeOf(value);
  return LLVMGetTypeKind(type) == LLVMIntegerTypeKind ? LLVMGetIntTypeWidth(type) : UINT32_MAX;
}

static Known exactly(Bits number) { return (Known){~number, number}; }
static Known inverted(Known known) { return (Known){known.ones, known.zeros}; }

// A carry is known where the least and the greatest possible sums agree on it.
static Known sum_of(Known a, Known b, Bits carry) {
  Bits least = a.ones + b.ones + carry;
  Bits greatest = ~a.zeros + ~b.zeros + carry;
  Bits same_carry = ~((least ^ a.ones ^ b.ones) ^ (greatest ^ a.zeros ^ b.zeros));
  Bits known = (a.zeros | a.ones) & (b.zeros | b.ones) & same_carry;
  return (Known){~least & known, least & known};
}

static bool is_strong_definition(LLVMValueRef global) {
  LLVMLinkage linkage = LLVMGetLinkage(global);
  return !LLVMIsDeclaration(global) &&
         (linkage == LLVMExternalLinkage || linkage == LLVMInternalLinkage ||
          linkage == LLVMPrivateLinkage || linkage == LLVMAppendingLinkage);
}

static unsigned function_alignment(const Emitter *e, LLVMValueRef function) {
  unsigned least = layout_number(e, 'F') / 8;
  bool follows_function = strstr(e->layout_text, "Fn") != NULL;
  return follows_function && LLVMGetAlignment(function) > least ? LLVMGetAlignment(function)
                                                                : least;
}

static unsigned alignment_of(const Emitter *e, LLVMValueRef value) {
  if (LLVMIsAFunction(value))
    return function_alignment(e, value);
  if (!LLVMIsAGlobalVariable(value))
    return 0;
  LLVMTypeRef type = LLVMGlobalGetValueType(value);
  if (LLVMGetAlignment(value) || !LLVMTypeIsSized(type))
    return LLVMGetAlignment(value);
  return is_strong_definition(value) ? LLVMPreferredAlignmentOfGlobal(e->layout, value)
                                     : LLVMABIAlignmentOfType(e->layout, type);
}

static Known known_bits(Emitter *e, LLVMValueRef value, unsigned depth);

static Known known_of_binary(Emitter *e, LLVMValueRef value, Known first, unsigned depth) {
  Known second = known_bits(e, LLVMGetOperand(value, 1), depth + 1);
  switch (LLVMGetConstOpcode(value)) {
  case LLVMAdd: return sum_of(first, second, 0);
  case LLVMSub: return sum_of(first, inverted(second), 1);
  default:
    return (Known){(first.zeros & second.zeros) | (first.ones & second.ones),
                   (first.zeros & second.ones) | (first.ones & second.zeros)};
  }
}

static Known known_of_expression(Emitter *e, LLVMValueRef value, unsigned depth) {
  Known first = known_bits(e, LLVMGetOperand(value, 0), depth + 1);
  uint64_t offset = 0;
  switch (LLVMGetConstOpcode(value)) {
  case LLVMPtrToInt:
  case LLVMPtrToAddr:
  case LLVMIntToPtr:
  case LLVMTrunc: return first;
  case LLVMAdd:
  case LLVMSub:
  case LLVMXor: return known_of_binary(e, value, first, depth);
  case LLVMGetElementPtr:
    return add_gep_offset(e, value, &offset) ? sum_of(first, exactly((Bits)(int64_t)offset), 0)
                                             : (Known){0, 0};
  default: return (Known){0, 0};
  }
}

static Known known_bits(Emitter *e, LLVMValueRef value, unsigned depth) {
  unsigned width = width_of(e, value);
  Known known = {0, 0};
  if (width > MAX_WIDTH)
    return known;
  if (LLVMIsNull(value))
    return exactly(0);
  if (LLVMIsAConstantInt(value))
    return exactly((width > 64 ? (Bits)integer_word(e, value, 1) << 64 : 0) |
                   integer_word(e, value, 0));
  if (depth < MAX_DEPTH && LLVMIsAConstantExpr(value))
    known = known_of_expression(e, value, depth);
  else if (depth < MAX_DEPTH && settled_aliasee(value))
    known = known_bits(e, settled_aliasee(value), depth + 1);
  else if (depth < MAX_DEPTH && alignment_of(e, value))
    known.zeros = alignment_of(e, value) - 1;
  Bits mask = ALL >> (MAX_WIDTH - width);
  return (Known){known.zeros | ~mask, known.ones & mask};
}

LLVMValueRef fold_and(Emitter *e, LLVMValueRef left, LLVMValueRef right) {
  if (width_of(e, left) > MAX_WIDTH)
    return NULL;
  Known a = known_bits(e, left, 0);
  Known b = known_bits(e, right, 0);
  if ((a.zeros | b.ones) == ALL)
    return left;
  if ((b.zeros | a.ones) == ALL)
    return right;
  Bits ones = a.ones & b.ones;
  uint64_t words[] = {(uint64_t)ones, (uint64_t)(ones >> 64)};
  return (a.zeros | b.zeros | ones) == ALL
             ? LLVMConstIntOfArbitraryPrecision(LLVMTypeOf(left), 2, words)
             : NULL;
}
