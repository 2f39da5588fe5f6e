// The parts of the constant folder. Each returns NULL when it has nothing to say.
#ifndef IRGATE_EMIT_FOLD_PARTS_H
#define IRGATE_EMIT_FOLD_PARTS_H

#include "emit/emitter.h"

static inline bool is_expression(LLVMValueRef value, LLVMOpcode opcode) {
  return LLVMIsAConstantExpr(value) && LLVMGetConstOpcode(value) == opcode;
}
static inline bool is_fixed_vector(LLVMTypeRef type) {
  return LLVMGetTypeKind(type) == LLVMVectorTypeKind;
}
static inline bool is_vector(LLVMTypeRef type) {
  return is_fixed_vector(type) || LLVMGetTypeKind(type) == LLVMScalableVectorTypeKind;
}
static inline bool is_pointer(LLVMValueRef value) {
  return LLVMGetTypeKind(LLVMTypeOf(value)) == LLVMPointerTypeKind;
}
// The low `width` bits set, for a width from 1 to 64.
static inline uint64_t low_bits(unsigned width) { return UINT64_MAX >> (64 - width); }
static inline int64_t sign_extend(uint64_t bits, unsigned width) {
  return (int64_t)(bits << (64 - width)) >> (64 - width);
}

// operations.c

LLVMValueRef fold_cast(Emitter *e, LLVMOpcode opcode, LLVMValueRef value, LLVMTypeRef type);
// Truncates or extends.
LLVMValueRef fold_resize(Emitter *e, LLVMValueRef value, LLVMTypeRef type, bool is_signed);
LLVMValueRef fold_binary(Emitter *e, LLVMOpcode opcode, LLVMValueRef left, LLVMValueRef right);
LLVMValueRef fold_icmp(Emitter *e, LLVMIntPredicate predicate, LLVMValueRef left,
                       LLVMValueRef right);

// address.c

// The integers as wide as a pointer, or as its index; vectors of them for a vector of pointers.
LLVMTypeRef pointer_integer(Emitter *e, LLVMTypeRef pointer);
LLVMTypeRef index_integer(Emitter *e, LLVMTypeRef pointer);
// Adds the bytes by which a getelementptr expression moves, if its indices are plain numbers.
bool add_gep_offset(Emitter *e, LLVMValueRef gep, uint64_t *offset);
// Takes a getelementptr expression.
LLVMValueRef fold_gep(Emitter *e, LLVMValueRef gep);
// What an alias stands for, unless the linker may replace it.
LLVMValueRef settled_aliasee(LLVMValueRef value);
// The base that is left when constant offsets are taken off; never NULL.
LLVMValueRef strip_offsets(Emitter *e, LLVMValueRef pointer, bool may_wrap, uint64_t *offset);

// bits.c

LLVMValueRef fold_and(Emitter *e, LLVMValueRef left, LLVMValueRef right);

// bitcast.c

// 64 bits of an integer constant of any width; word 0 is the lowest.
uint64_t integer_word(const Emitter *e, LLVMValueRef integer, unsigned index);
LLVMValueRef fold_bitcast(Emitter *e, LLVMValueRef value, LLVMTypeRef type);

#endif
