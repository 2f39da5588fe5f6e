#include "emit/size.h"

#include "base/limits.h"

static const char ELEMENT_COUNTS;
static const char CURE[] = "leave it zero, and store the values at run time";

void limit_elements(Emitter *e, const Type *type, uint64_t count) {
  if (count > MAX_CONSTANT_ELEMENTS)
    emit_fail(e, "limit-exceeded", CURE,
              "written out, this constant of type '%s' has more than %d elements",
              type_text(e->doc, type), MAX_CONSTANT_ELEMENTS);
}

void limit_row(Emitter *e, const Type *row) {
  if (row->shape[0] > MAX_ROW_ELEMENTS)
    emit_fail(e, "limit-exceeded", row->kind == TYPE_VECTOR ? "use an !llvm.array" : CURE,
              "'%s' has more than %d elements in a row", type_text(e->doc, row), MAX_ROW_ELEMENTS);
}

static uint64_t element_count(Emitter *e, LLVMValueRef constant) {
  switch (LLVMGetValueKind(constant)) {
  case LLVMConstantDataArrayValueKind: return LLVMGetArrayLength2(LLVMTypeOf(constant));
  case LLVMConstantVectorValueKind:
  case LLVMConstantDataVectorValueKind: return LLVMGetVectorSize(LLVMTypeOf(constant));
  case LLVMConstantArrayValueKind:
  case LLVMConstantStructValueKind: break;
  default: return 1;
  }
  const uint64_t *known = map_get(&e->memo, constant, &ELEMENT_COUNTS);
  if (known)
    return *known;
  uint64_t count = 0;
  for (int i = LLVMGetNumOperands(constant); i-- && count <= MAX_CONSTANT_ELEMENTS;)
    count += element_count(e, LLVMGetOperand(constant, (unsigned)i));
  *map_slot(e->arena, &e->memo, constant, &ELEMENT_COUNTS) =
      arena_copy(e->arena, &count, sizeof count);
  return count;
}

LLVMValueRef limit_aggregate(Emitter *e, const Type *type, LLVMValueRef aggregate) {
  if (type->scalars > MAX_CONSTANT_ELEMENTS)
    limit_elements(e, type, element_count(e, aggregate));
  return aggregate;
}

// Dividing such numbers, and so printing them, takes quadratic time.
void limit_wide_integer(Emitter *e, const Type *type, LLVMValueRef value) {
  if (LLVMIsConstant(value) && !LLVMIsNull(value) && !LLVMIsUndef(value))
    emit_fail(e, "limit-exceeded", "use an array of narrower integers",
              "a constant of type '%s' has more than %d bits", type_text(e->doc, type),
              MAX_CONSTANT_WIDTH);
}
