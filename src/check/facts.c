#include "check/facts.h"

const Type *llvm_signature(const Op *function) {
  const Type *type = op_id(function) == OP_LLVM_MLIR_IFUNC
                         ? op_type_attr(function, "i_func_type")
                         : op_type_attr(function, "function_type");
  return type && type->kind == TYPE_LLVM_FUNCTION ? type : NULL;
}

bool kind_is_among(const OpKind *kind, const OpId *ids) {
  while (*ids != OP_UNKNOWN && *ids != kind->id)
    ids++;
  return *ids != OP_UNKNOWN;
}

const Attr *integer_constant(const Value *value) {
  const Op *op = value ? value->op : NULL;
  const Attr *attr = op && op_id(op) == OP_LLVM_MLIR_CONSTANT ? op_attr(op, "value") : NULL;
  return attr_has_kind(attr, ATTR_INTEGER) ? attr : NULL;
}

const Value *initializer_result(const Op *symbol) {
  const Op *last = op_body(symbol) ? op_body(symbol)->last : NULL;
  return last && last->operand_count ? last->operands[0] : NULL;
}

// -1 for an op that writes through none.
static int written_operand(uint32_t id) {
  switch (id) {
  case OP_LLVM_ATOMICRMW:
  case OP_LLVM_CMPXCHG:
  case OP_LLVM_INTR_MEMCPY:
  case OP_LLVM_INTR_MEMCPY_INLINE:
  case OP_LLVM_INTR_MEMMOVE:
  case OP_LLVM_INTR_MEMSET:
  case OP_LLVM_INTR_MEMSET_INLINE: return 0;
  case OP_LLVM_INTR_MASKED_COMPRESSSTORE:
  case OP_LLVM_INTR_MASKED_SCATTER:
  case OP_LLVM_INTR_MASKED_STORE:
  case OP_LLVM_STORE: return 1;
  default: return -1;
  }
}

bool kind_writes_pointer(const OpKind *kind) { return written_operand(kind->id) >= 0; }

const Value *written_pointer(const Op *op) {
  int index = written_operand(op_id(op));
  return index < 0 ? NULL : op->operands[index];
}

static bool bit_at(const uint8_t *bytes, uint32_t index) {
  return bytes[index / 8] >> index % 8 & 1;
}

bool integer_fits(const uint8_t *bytes, const Type *source, uint32_t width) {
  uint32_t own = scalar_width(source);
  if (own <= width || !width)
    return true;
  bool is_negative = source->signedness != UNSIGNED && bit_at(bytes, own - 1);
  for (uint32_t i = width - is_negative; i < own; i++)
    if (bit_at(bytes, i) != is_negative)
      return false;
  return true;
}

static bool has_only_zeros(const uint8_t *bytes, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (bytes[i])
      return false;
  return true;
}

static bool is_zero(const Attr *value) {
  switch (value->kind) {
  case ATTR_INTEGER:
  case ATTR_FLOAT:
    return has_only_zeros((const uint8_t *)attr_words(value),
                          scalar_word_count(value->type) * sizeof(uint64_t));
  case ATTR_DENSE: return has_only_zeros(value->bytes, value->count);
  case ATTR_STRING: return has_only_zeros((const uint8_t *)value->name->text, value->name->length);
  case ATTR_SPARSE: return value->items[1]->kind == ATTR_DENSE && is_zero(value->items[1]);
  default: return attr_is_record(value, "llvm.zero");
  }
}

bool attr_is_all_zero(const Attr *value, uint32_t depth) {
  if (value->kind != ATTR_ARRAY || !depth)
    return is_zero(value);
  for (uint32_t i = 0; i < value->count; i++)
    if ((!i || value->items[i] != value->items[i - 1]) &&
        !attr_is_all_zero(value->items[i], depth - 1))
      return false;
  return true;
}
