// Constant addresses. A getelementptr over plain numbers becomes one offset in bytes from its base,
// with every flag that can be proved; from a base that is a number it becomes a number.
#include "emit/fold/parts.h"
#include "emit/layout.h"

enum { MAX_STRIPPED = 1024 }; // aliases may form a cycle

static const AddressSpace *space_of(Emitter *e, LLVMTypeRef pointer) {
  return layout_address_space(
      e, LLVMGetPointerAddressSpace(is_vector(pointer) ? LLVMGetElementType(pointer) : pointer));
}

static LLVMTypeRef integer_like(const Emitter *e, LLVMTypeRef shape, unsigned width) {
  LLVMTypeRef integer = LLVMIntTypeInContext(e->context, width);
  if (!is_vector(shape))
    return integer;
  return (is_fixed_vector(shape) ? LLVMVectorType
                                 : LLVMScalableVectorType)(integer, LLVMGetVectorSize(shape));
}

LLVMTypeRef pointer_integer(Emitter *e, LLVMTypeRef pointer) {
  return integer_like(e, pointer, space_of(e, pointer)->pointer_width);
}

LLVMTypeRef index_integer(Emitter *e, LLVMTypeRef pointer) {
  return integer_like(e, pointer, space_of(e, pointer)->index_width);
}

static LLVMTypeRef member_type(LLVMTypeRef aggregate, LLVMValueRef index) {
  if (LLVMGetTypeKind(aggregate) != LLVMStructTypeKind)
    return LLVMGetElementType(aggregate);
  if (is_vector(LLVMTypeOf(index)))
    index = LLVMGetAggregateElement(index, 0);
  return LLVMStructGetTypeAtIndex(aggregate, (unsigned)LLVMConstIntGetZExtValue(index));
}

static bool is_small_number(LLVMValueRef value) {
  return LLVMIsAConstantInt(value) && LLVMGetIntTypeWidth(LLVMTypeOf(value)) <= 64;
}

bool add_gep_offset(Emitter *e, LLVMValueRef gep, uint64_t *offset) {
  LLVMTypeRef type = LLVMGetGEPSourceElementType(gep);
  uint64_t sum = 0;
  for (unsigned i = 1; i < (unsigned)LLVMGetNumOperands(gep); i++) {
    LLVMValueRef index = LLVMGetOperand(gep, i);
    if (!is_small_number(index))
      return false;
    int64_t number = LLVMConstIntGetSExtValue(index);
    bool is_field = i > 1 && LLVMGetTypeKind(type) == LLVMStructTypeKind;
    if (is_field)
      sum += LLVMOffsetOfElement(e->layout, type, (unsigned)number);
    type = i > 1 ? member_type(type, index) : type;
    if (!is_field)
      sum += (uint64_t)number * LLVMABISizeOfType(e->layout, type);
  }
  *offset += sum;
  return true;
}

LLVMValueRef settled_aliasee(LLVMValueRef value) {
  if (!LLVMIsAGlobalAlias(value))
    return NULL;
  LLVMLinkage linkage = LLVMGetLinkage(value);
  bool is_replaceable = linkage == LLVMWeakAnyLinkage || linkage == LLVMLinkOnceAnyLinkage ||
                        linkage == LLVMCommonLinkage || linkage == LLVMExternalWeakLinkage;
  LLVMValueRef aliasee = LLVMAliasGetAliasee(value);
  return is_replaceable || LLVMIsPoison(aliasee) ? NULL : aliasee;
}

// The pointer in inttoptr(ptrtoint(p) + n).
static LLVMValueRef strip_integer_offset(Emitter *e, LLVMValueRef pointer, uint64_t *offset) {
  LLVMValueRef sum = LLVMGetOperand(pointer, 0);
  if (!is_expression(sum, LLVMAdd) || LLVMTypeOf(sum) != index_integer(e, LLVMTypeOf(pointer)) ||
      !is_expression(LLVMGetOperand(sum, 0), LLVMPtrToInt) ||
      !is_small_number(LLVMGetOperand(sum, 1)))
    return NULL;
  *offset += (uint64_t)LLVMConstIntGetSExtValue(LLVMGetOperand(sum, 1));
  return LLVMGetOperand(LLVMGetOperand(sum, 0), 0);
}

static LLVMValueRef strip_once(Emitter *e, LLVMValueRef pointer, bool may_wrap, uint64_t *offset) {
  if (is_expression(pointer, LLVMGetElementPtr))
    return (may_wrap || LLVMIsInBounds(pointer)) && add_gep_offset(e, pointer, offset)
               ? LLVMGetOperand(pointer, 0)
               : NULL;
  if (is_expression(pointer, LLVMAddrSpaceCast))
    return LLVMGetOperand(pointer, 0);
  if (is_expression(pointer, LLVMIntToPtr))
    return may_wrap ? strip_integer_offset(e, pointer, offset) : NULL;
  return settled_aliasee(pointer);
}

LLVMValueRef strip_offsets(Emitter *e, LLVMValueRef pointer, bool may_wrap, uint64_t *offset) {
  for (unsigned i = 0; i < MAX_STRIPPED; i++) {
    LLVMValueRef inner = strip_once(e, pointer, may_wrap, offset);
    if (!inner)
      break;
    pointer = inner;
  }
  return pointer;
}

// The same address with each index, other than a field's, as wide as the pointer's index.
static LLVMValueRef with_wide_indices(Emitter *e, LLVMValueRef gep) {
  unsigned count = (unsigned)LLVMGetNumOperands(gep) - 1;
  unsigned width = space_of(e, LLVMTypeOf(gep))->index_width;
  LLVMValueRef *indices = NEW_ARRAY(e->arena, LLVMValueRef, count);
  LLVMTypeRef type = LLVMGetGEPSourceElementType(gep);
  bool has_changed = false;
  for (unsigned i = 0; i < count; i++) {
    LLVMValueRef index = indices[i] = LLVMGetOperand(gep, i + 1);
    if (!i || LLVMGetTypeKind(type) != LLVMStructTypeKind)
      indices[i] = fold_resize(e, index, integer_like(e, LLVMTypeOf(index), width), true);
    if (!indices[i])
      return gep;
    has_changed |= indices[i] != index;
    type = i ? member_type(type, index) : type;
  }
  return has_changed
             ? LLVMConstGEPWithNoWrapFlags(LLVMGetGEPSourceElementType(gep), LLVMGetOperand(gep, 0),
                                           indices, count, LLVMGEPGetNoWrapFlags(gep))
             : gep;
}

typedef struct Address {
  LLVMValueRef base;
  int64_t offset;
  LLVMGEPNoWrapFlags flags;
} Address;

static Address flatten(Emitter *e, LLVMValueRef gep, unsigned width) {
  Address address = {gep, 0, LLVMGEPGetNoWrapFlags(gep)};
  bool has_overflowed = false;
  for (; is_expression(address.base, LLVMGetElementPtr);
       address.base = LLVMGetOperand(address.base, 0)) {
    uint64_t step = 0;
    address.flags &= LLVMGEPGetNoWrapFlags(address.base);
    if (!add_gep_offset(e, address.base, &step))
      break;
    __int128_t sum = (__int128_t)address.offset + sign_extend(step, width);
    address.offset = sign_extend((uint64_t)sum, width);
    has_overflowed = sum != address.offset;
  }
  if (has_overflowed && !(address.flags & LLVMGEPFlagInBounds))
    address.flags &= ~(unsigned)LLVMGEPFlagNUSW;
  return address;
}

// Where the index is narrower than the pointer, only the low bits change.
static LLVMValueRef fold_numeric_base(Emitter *e, Address address, unsigned width) {
  LLVMTypeRef type = LLVMTypeOf(address.base);
  LLVMTypeRef integer = pointer_integer(e, type);
  LLVMValueRef number = LLVMConstNull(integer);
  if (is_expression(address.base, LLVMIntToPtr) &&
      LLVMIsAConstantInt(LLVMGetOperand(address.base, 0)))
    number = fold_resize(e, LLVMGetOperand(address.base, 0), integer, false);
  if ((LLVMIsNull(number) && !LLVMIsNull(address.base)) || !space_of(e, type)->is_integral)
    return NULL;
  LLVMValueRef sum = LLVMConstAdd(number, LLVMConstInt(integer, (uint64_t)address.offset, true));
  LLVMValueRef changed = LLVMBuildAnd(e->folder, LLVMConstXor(sum, number),
                                      LLVMConstInt(integer, low_bits(width), false), "");
  return LLVMConstIntToPtr(LLVMConstXor(number, changed), type);
}

static bool is_inside_global(const Emitter *e, Address address) {
  if (!LLVMIsAGlobalVariable(address.base) ||
      LLVMGetLinkage(address.base) == LLVMExternalWeakLinkage)
    return false;
  const Op *op = symbol_op_of(e, address.base);
  LLVMTypeRef type = LLVMGlobalGetValueType(address.base);
  if (!LLVMTypeIsSized(type) || (op && op_type_attr(op, "global_type")->holds_scalable))
    return false;
  uint64_t size = LLVMStoreSizeOfType(e->layout, type);
  return size && (uint64_t)address.offset <= size;
}

LLVMValueRef fold_gep(Emitter *e, LLVMValueRef gep) {
  gep = with_wide_indices(e, gep);
  uint64_t offset = 0;
  unsigned width = space_of(e, LLVMTypeOf(gep))->index_width;
  if (!is_expression(gep, LLVMGetElementPtr) || !is_pointer(gep) || width > 64 ||
      !add_gep_offset(e, gep, &offset))
    return gep;
  Address address = flatten(e, gep, width);
  LLVMValueRef number = fold_numeric_base(e, address, width);
  if (number)
    return number;
  if (address.offset >= 0 && is_inside_global(e, address))
    address.flags |= LLVMGEPFlagInBounds | LLVMGEPFlagNUSW;
  if (address.offset >= 0 && address.flags & LLVMGEPFlagNUSW)
    address.flags |= LLVMGEPFlagNUW;
  LLVMValueRef bytes =
      LLVMConstInt(index_integer(e, LLVMTypeOf(gep)), (uint64_t)address.offset, true);
  return LLVMConstGEPWithNoWrapFlags(e->i8, address.base, &bytes, 1, address.flags);
}
