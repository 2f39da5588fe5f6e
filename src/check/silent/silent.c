#include "check/silent/silent.h"

void **rule_memo(Checker *checker, const void *first, const void *second) {
  if (!checker->state)
    checker->state = NEW(&checker->doc->arena, Map);
  return map_slot(&checker->doc->arena, checker->state, first, second);
}

const Attr *integer_constant(const Value *value) {
  const Op *op = value->op;
  const Attr *attr = op && op_id(op) == OP_LLVM_MLIR_CONSTANT ? op_attr(op, "value") : NULL;
  return attr_has_kind(attr, ATTR_INTEGER) ? attr : NULL;
}

const char *place_text(Document *doc, bool is_result, uint32_t index) {
  return is_result ? "the result" : arena_printf(&doc->arena, "parameter %u", index);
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
