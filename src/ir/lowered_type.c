#include "ir/lowered_type.h"

#include "base/limits.h"
#include "ir/attr.h"

static const Type *descriptor_of(Document *doc, const Type *memref) {
  const Type *size = type_integer(doc, 64);
  if (memref->is_unranked)
    return type_struct(doc, (TypeList){(const Type *[]){size, type_pointer(doc, 0)}, 2});
  if (memref->memory_space && memref->memory_space->kind != ATTR_INTEGER)
    return NULL; // the number depends on the target
  const Type *pointer = type_pointer(doc, (uint32_t)attr_int_or(memref->memory_space, 0));
  const Type *sizes = type_array(doc, size, memref->rank);
  return type_struct(doc, (TypeList){(const Type *[]){pointer, pointer, size, sizes, sizes},
                                     memref->rank ? 5 : 3});
}

static const Type *rows_of(Document *doc, const Type *vector, const Type *element) {
  uint32_t last = vector->rank ? vector->rank - 1 : 0;
  uint64_t last_bit = last < 64 ? (uint64_t)1 << last : 0;
  if (vector->scalable_dims & ~last_bit || last > MAX_TYPE_DEPTH)
    return NULL;
  const Type *type =
      type_vector(doc, element, vector->rank ? vector->shape[last] : 1, vector->scalable_dims);
  while (last--)
    type = type_array(doc, type, vector->shape[last]);
  return type;
}

const Type *type_default_lowering(Document *doc, const Type *type) {
  const Type *element = type->element ? type_default_lowering(doc, type->element) : NULL;
  switch (type->kind) {
  case TYPE_INDEX: return type_integer(doc, 64);
  case TYPE_INTEGER: return type_integer(doc, type->width);
  case TYPE_FLOAT: return type->is_lowered ? type : type_integer(doc, type->width);
  case TYPE_FUNCTION: return type_pointer(doc, 0);
  case TYPE_COMPLEX:
    return element ? type_struct(doc, (TypeList){(const Type *[]){element, element}, 2}) : NULL;
  case TYPE_VECTOR: return element ? rows_of(doc, type, element) : NULL;
  case TYPE_MEMREF: return element ? descriptor_of(doc, type) : NULL;
  default: return type->is_lowered ? type : NULL;
  }
}
