// Folds a bitcast that changes the number of lanes, which needs the byte order. The lanes are laid
// out in one string of bits, and cut again.
#include "emit/fold/parts.h"

typedef struct Lanes {
  LLVMTypeRef type; // of one
  unsigned count, width;
} Lanes;

static Lanes lanes_of(const Emitter *e, LLVMTypeRef type) {
  LLVMTypeRef lane = is_fixed_vector(type) ? LLVMGetElementType(type) : type;
  return (Lanes){lane, is_fixed_vector(type) ? LLVMGetVectorSize(type) : 1,
                 (unsigned)LLVMSizeOfTypeInBits(e->layout, lane)};
}

static size_t first_bit(const Emitter *e, Lanes lanes, unsigned index) {
  bool is_little = LLVMByteOrder(e->layout) == LLVMLittleEndian;
  return (size_t)(is_little ? index : lanes.count - 1 - index) * lanes.width;
}

static void copy_bits(uint64_t *to, size_t to_bit, const uint64_t *from, size_t from_bit,
                      size_t count) {
  for (size_t i = 0; i < count; i++, to_bit++, from_bit++)
    to[to_bit / 64] |= (from[from_bit / 64] >> from_bit % 64 & 1) << to_bit % 64;
}

uint64_t integer_word(const Emitter *e, LLVMValueRef integer, unsigned index) {
  LLVMValueRef shift = LLVMConstInt(LLVMTypeOf(integer), (uint64_t)index * 64, false);
  LLVMValueRef rest = LLVMBuildLShr(e->folder, integer, shift, "");
  return LLVMConstIntGetZExtValue(LLVMBuildIntCast2(e->folder, rest, e->i64, false, ""));
}

static void put_integer(const Emitter *e, uint64_t *bits, size_t at, LLVMValueRef integer) {
  unsigned width = LLVMGetIntTypeWidth(LLVMTypeOf(integer));
  for (unsigned done = 0; done < width; done += 64) {
    uint64_t word = integer_word(e, integer, done / 64);
    copy_bits(bits, at + done, &word, 0, width - done < 64 ? width - done : 64);
  }
}

static LLVMValueRef lane_at(LLVMValueRef value, unsigned index) {
  return is_vector(LLVMTypeOf(value)) ? LLVMGetAggregateElement(value, index) : value;
}

// An undefined lane counts as zero. NULL if a lane is an expression.
static const uint64_t *join_lanes(Emitter *e, LLVMValueRef value, Lanes from) {
  uint64_t *bits = NEW_ARRAY(e->arena, uint64_t, (size_t)from.count *from.width / 64 + 1);
  LLVMTypeRef integer = LLVMIntTypeInContext(e->context, from.width);
  for (unsigned i = 0; i < from.count; i++) {
    LLVMValueRef lane = lane_at(value, i);
    if (lane && LLVMIsUndef(lane))
      continue;
    if (!lane || !LLVMIsAConstantInt(lane = LLVMConstBitCast(lane, integer)))
      return NULL;
    put_integer(e, bits, first_bit(e, from, i), lane);
  }
  return bits;
}

static LLVMValueRef cut_lane(Emitter *e, const uint64_t *bits, Lanes to, unsigned index) {
  unsigned count = (to.width + 63) / 64;
  uint64_t *words = NEW_ARRAY(e->arena, uint64_t, count);
  copy_bits(words, 0, bits, first_bit(e, to, index), to.width);
  LLVMTypeRef integer = LLVMIntTypeInContext(e->context, to.width);
  return LLVMConstBitCast(LLVMConstIntOfArbitraryPrecision(integer, count, words), to.type);
}

LLVMValueRef fold_bitcast(Emitter *e, LLVMValueRef value, LLVMTypeRef type) {
  LLVMTypeRef source = LLVMTypeOf(value);
  if ((!is_fixed_vector(source) && !is_fixed_vector(type)) || LLVMIsUndef(value) ||
      LLVMIsNull(value) || LLVMGetTypeKind(source) == LLVMScalableVectorTypeKind ||
      LLVMGetTypeKind(type) == LLVMScalableVectorTypeKind ||
      LLVMGetTypeKind(type) == LLVMX86_AMXTypeKind)
    return NULL;
  Lanes from = lanes_of(e, source);
  Lanes to = lanes_of(e, type);
  if ((from.count == to.count && is_vector(source) == is_vector(type)) ||
      (size_t)from.count * from.width != (size_t)to.count * to.width ||
      LLVMGetTypeKind(from.type) == LLVMPointerTypeKind ||
      LLVMGetTypeKind(to.type) == LLVMPointerTypeKind)
    return NULL;
  const uint64_t *bits = join_lanes(e, value, from);
  if (!bits)
    return NULL;
  LLVMValueRef *lanes = NEW_ARRAY(e->arena, LLVMValueRef, to.count);
  for (unsigned i = 0; i < to.count; i++) {
    bool is_part_of_undefined = to.count > from.count && to.count % from.count == 0 &&
                                LLVMIsUndef(lane_at(value, i / (to.count / from.count)));
    lanes[i] = is_part_of_undefined ? LLVMGetUndef(to.type) : cut_lane(e, bits, to, i);
  }
  return is_vector(type) ? LLVMConstVector(lanes, to.count) : lanes[0];
}
