// The ptr dialect. Its plain loads and stores are those of the LLVM dialect.
#include "emit/constant.h"
#include "emit/fold.h"
#include "emit/layout.h"
#include "emit/memory.h"
#include "emit/symbols.h"

void emit_ptr_add(Emitter *e, Op *op) {
  static const LLVMGEPNoWrapFlags FLAGS[] = {0, LLVMGEPFlagNUSW, LLVMGEPFlagNUW,
                                             LLVMGEPFlagInBounds | LLVMGEPFlagNUSW};
  LLVMValueRef offset = emit_operand(e, op, 1);
  emit_result(e, op,
              build_gep(e, e->i8, emit_operand(e, op, 0), &offset, 1, FLAGS[op_int(op, "flags")]));
}

void emit_ptr_diff(Emitter *e, Op *op) {
  enum { DIFF_NUW = 1, DIFF_NSW = 2 };
  const Type *pointers = op->operands[0]->type;
  uint32_t width = layout_address_space(e, type_scalar(pointers)->address_space)->index_width;
  LLVMTypeRef type = emit_type(e, type_with_element(e->doc, pointers, type_integer(e->doc, width)));
  LLVMValueRef left = build_cast(e, LLVMPtrToAddr, emit_operand(e, op, 0), type);
  LLVMValueRef right = build_cast(e, LLVMPtrToAddr, emit_operand(e, op, 1), type);
  int64_t flags = op_int(op, "flags");
  LLVMValueRef difference =
      build_binary(e, LLVMSub, left, right,
                   (flags & DIFF_NUW ? WRAP_NUW : 0) | (flags & DIFF_NSW ? WRAP_NSW : 0));
  LLVMOpcode resize = type_scalar(op->results[0].type)->width < width ? LLVMTrunc : LLVMSExt;
  emit_result(e, op, build_cast(e, resize, difference, emit_result_type(e, op)));
}

void emit_ptr_type_offset(Emitter *e, Op *op) {
  LLVMTypeRef element = emit_sized_type(e, op_type_attr(op, "elementType"));
  LLVMValueRef one = const_i32(e, 1);
  LLVMValueRef second = build_gep(e, element, LLVMConstNull(e->ptr), &one, 1, 0);
  emit_result(e, op, build_cast(e, LLVMPtrToInt, second, emit_result_type(e, op)));
}

// Whether the bits from `width` up are all zeros, or all copies of the sign.
static bool fits(const Attr *number, uint32_t width) {
  bool is_zeros = true;
  bool is_ones = true;
  for (uint32_t bit = width - 1; bit < scalar_width(number->type); bit++) {
    bool is_set = attr_words(number)[bit / 64] >> bit % 64 & 1;
    is_zeros &= !is_set || bit < width;
    is_ones &= is_set;
  }
  return is_zeros || is_ones;
}

static LLVMValueRef address_constant(Emitter *e, const Op *op, const Attr *number) {
  uint32_t width = layout_address_space(e, op->results[0].type->address_space)->pointer_width;
  if (!fits(number, width))
    finding_help(op_warning(e->doc, op, "constant-truncated",
                            "the address does not fit a pointer of %u bits", width),
                 "correct the address, or the pointer's size in the data layout");
  return build_cast(e, LLVMIntToPtr, constant_of(e, number, type_integer(e->doc, width)),
                    emit_result_type(e, op));
}

void emit_ptr_constant(Emitter *e, Op *op) {
  const Attr *value = op_attr(op, "value");
  if (attr_is_record(value, "ptr.null"))
    emit_result(e, op, LLVMConstNull(emit_result_type(e, op)));
  else if (attr_is_record(value, "ptr.address"))
    emit_result(e, op, address_constant(e, op, attr_field(value, "value")));
  else
    emit_fail(e, "invalid-constant", "write #ptr.null or #ptr.address<...>", "%s is not a pointer",
              attr_brief(e->doc, value));
}

void emit_ptr_masked(Emitter *e, Op *op) {
  static const char *const INTRINSICS[2][2] = {{"llvm.masked.store", "llvm.masked.load"},
                                               {"llvm.masked.scatter", "llvm.masked.gather"}};
  bool loads = op->result_count != 0;
  bool is_scattered = op_operand(op, "ptrs") != NULL;
  LLVMValueRef address = emit_named_operand(e, op, is_scattered ? "ptrs" : "ptr");
  LLVMValueRef data = emit_named_operand(e, op, loads ? "passthrough" : "value");
  unsigned alignment = emit_alignment(e, op);
  emit_result(e, op,
              build_masked(e, INTRINSICS[is_scattered][loads], emit_result_type(e, op), address,
                           emit_named_operand(e, op, "mask"), data, alignment ? alignment : 1));
}
