#include "check/size.h"

enum { LEAST_POINTER_BITS = 32 };

uint64_t size_times(uint64_t size, uint64_t count) {
  return __builtin_mul_overflow(size, count, &size) || size > TOO_MANY_BYTES ? TOO_MANY_BYTES
                                                                             : size;
}

static uint64_t struct_size(Checker *checker, const Type *type) {
  void **known = rule_memo(checker, type, NULL);
  if (!*known) {
    uint64_t *size = *known = NEW(&checker->doc->arena, uint64_t);
    for (uint32_t i = 0; i < type->member_count; i++)
      *size = size_times(*size + least_size(checker, type->members[i]), 1); // saturates
  }
  return *(uint64_t *)*known;
}

uint64_t least_size(Checker *checker, const Type *type) {
  switch (type->kind) {
  case TYPE_ARRAY: return size_times(least_size(checker, type->element), (uint64_t)type->shape[0]);
  case TYPE_STRUCT: return struct_size(checker, type);
  case TYPE_VECTOR: return size_times(type->element->width / 8, (uint64_t)type->shape[0]);
  case TYPE_POINTER: return LEAST_POINTER_BITS / 8;
  default: return (type->width + 7) / 8;
  }
}
