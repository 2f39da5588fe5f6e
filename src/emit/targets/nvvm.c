// The NVVM ops that need some arithmetic. Most others are rows of chosen.def.
#include "emit/fold.h"
#include "emit/intrinsic.h"

void emit_nvvm_pmevent(Emitter *e, Op *op) {
  const Attr *id = op_attr(op, "eventId");
  uint16_t bits = (uint16_t)(id ? 1 << id->value : op_int(op, "maskedEventId"));
  LLVMValueRef mask = LLVMConstInt(e->i16, bits, false);
  intrinsic_call(e, "llvm.nvvm.pm.event.mask", e->void_type, &mask, 1);
}

// The bits of a shared-memory matrix descriptor. A field without an operand is always 1.
static const struct {
  const char *operand;
  unsigned start, width;
} DESCRIPTOR[] = {
    {"startAddr", 0, 14},  {"leadingDimOffset", 16, 14}, {"strideDimOffset", 32, 14}, {NULL, 46, 3},
    {"baseOffset", 49, 3}, {"leadingDimMode", 52, 1},    {"swizzleMode", 61, 3},
};

void emit_nvvm_matrix_descriptor(Emitter *e, Op *op) {
  LLVMValueRef descriptor = const_i64(e, 0);
  for (size_t i = 0; i < COUNT_OF(DESCRIPTOR); i++) {
    const char *name = DESCRIPTOR[i].operand;
    LLVMValueRef field = name ? emit_named_operand(e, op, name) : const_i32(e, 1);
    field = build_cast(e, LLVMZExt, field, e->i32);
    field = build_binary(e, LLVMAnd, field, const_i32(e, (1 << DESCRIPTOR[i].width) - 1), 0);
    field = build_cast(e, LLVMZExt, field, e->i64);
    field = build_binary(e, LLVMShl, field, const_i64(e, DESCRIPTOR[i].start), 0);
    descriptor = build_binary(e, LLVMOr, descriptor, field, 0);
  }
  emit_result(e, op, descriptor);
}
