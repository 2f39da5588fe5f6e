// Which pairs of types the standard lowering relates. The width of `index` and the calling
// convention are options of the passes, so every choice of them counts.
#include "check/lowering/lowered.h"

enum { DESCRIPTOR_HEAD = 3, DESCRIPTOR_FIELDS = 5 };

static bool lowers_to(const Type *type, const Type *form);

bool type_is_downstream(const Type *type) {
  for (; type->element; type = type->element)
    if (type->kind == TYPE_TENSOR && type->layout)
      return true;
  return type->kind == TYPE_OPAQUE || type->kind == TYPE_UNKNOWN || type->kind == TYPE_PTR ||
         type->kind == TYPE_TUPLE || type->kind == TYPE_NONE || type->is_vague;
}

static bool is_index_form(const Type *form) {
  return form->kind == TYPE_INTEGER && form->width > 1;
}

static bool is_pointer_into(const Type *memref, const Type *form) {
  const Attr *space = memref->memory_space;
  return form->kind == TYPE_POINTER &&
         ((space && space->kind != ATTR_INTEGER) || attr_int_or(space, 0) == form->address_space);
}

static bool fits_bare_pointer(const Type *memref) {
  const Attr *layout = memref->layout;
  return type_element_count(memref) != DYNAMIC_SIZE &&
         !(attr_has_kind(layout, ATTR_OPAQUE) && strchr(layout->name->text, '?'));
}

static bool is_unranked_descriptor(TypeList fields) {
  return fields.count == 2 && is_index_form(fields.items[0]) &&
         fields.items[1]->kind == TYPE_POINTER;
}

// The two pointers and the offset.
static bool starts_descriptor(const Type *memref, TypeList fields) {
  return fields.count >= DESCRIPTOR_HEAD && is_pointer_into(memref, fields.items[0]) &&
         fields.items[1] == fields.items[0] && is_index_form(fields.items[2]);
}

static bool is_descriptor(const Type *memref, TypeList fields) {
  if (memref->is_unranked)
    return is_unranked_descriptor(fields);
  if (fields.count != (memref->rank ? DESCRIPTOR_FIELDS : DESCRIPTOR_HEAD) ||
      !starts_descriptor(memref, fields))
    return false;
  const Type *strides = fields.items[fields.count - 1];
  return !memref->rank ||
         (strides == fields.items[DESCRIPTOR_HEAD] && strides->kind == TYPE_ARRAY &&
          strides->shape[0] == memref->rank && strides->element == fields.items[2]);
}

static bool is_unpacked_descriptor(const Type *memref, TypeList fields) {
  if (memref->is_unranked)
    return is_unranked_descriptor(fields);
  if (fields.count != DESCRIPTOR_HEAD + 2 * memref->rank || !starts_descriptor(memref, fields))
    return false;
  for (uint32_t i = DESCRIPTOR_HEAD; i < fields.count; i++)
    if (fields.items[i] != fields.items[2])
      return false;
  return true;
}

static bool memref_lowers_to(const Type *memref, const Type *form) {
  if (form->kind == TYPE_STRUCT)
    return is_descriptor(memref, (TypeList){form->members, form->member_count});
  if (form->kind == TYPE_MEMREF)
    return form->is_unranked == memref->is_unranked && form->rank == memref->rank;
  return is_pointer_into(memref, form) && fits_bare_pointer(memref);
}

static bool is_scalable_dim(const Type *vector, uint32_t dim) {
  return dim < 64 && vector->scalable_dims >> dim & 1;
}

// All dimensions but the last become arrays, and a 0-D vector gets one lane.
static bool vector_lowers_to(const Type *vector, const Type *form) {
  uint32_t dim = 0;
  for (; dim + 1 < vector->rank; dim++, form = form->element)
    if (is_scalable_dim(vector, dim))
      return true; // a tile, whose form is up to the target
    else if (form->kind != TYPE_ARRAY || form->shape[0] != vector->shape[dim])
      return false;
  return form->kind == TYPE_VECTOR && form->rank == 1 &&
         form->shape[0] == (vector->rank ? vector->shape[dim] : 1) &&
         is_scalable_dim(form, 0) == is_scalable_dim(vector, dim) &&
         lowers_to(vector->element, form->element);
}

static bool same_shape(const Type *a, const Type *b) {
  return a->kind == b->kind && a->rank == b->rank && a->scalable_dims == b->scalable_dims &&
         (!a->rank || memcmp(a->shape, b->shape, a->rank * sizeof(int64_t)) == 0);
}

static bool members_lower_to(const Type *type, const Type *form) {
  if (form->kind != TYPE_STRUCT || form->member_count != type->member_count)
    return false;
  for (uint32_t i = 0; !type->name && i < type->member_count; i++)
    if (!lowers_to(type->members[i], form->members[i]))
      return false;
  return true;
}

static bool lowers_to(const Type *type, const Type *form) {
  if (type == form || (same_shape(type, form) && type->element && type->kind != TYPE_MEMREF &&
                       lowers_to(type->element, form->element)))
    return true;
  switch (type->kind) {
  case TYPE_INDEX: return is_index_form(form);
  case TYPE_INTEGER: return type_is_integer(form, type->width);
  case TYPE_FLOAT: return !type->is_lowered && type_is_integer(form, type->width);
  case TYPE_COMPLEX:
    return form->kind == TYPE_STRUCT && form->member_count == 2 &&
           form->members[0] == form->members[1] && lowers_to(type->element, form->members[0]);
  case TYPE_VECTOR: return vector_lowers_to(type, form);
  case TYPE_MEMREF: return memref_lowers_to(type, form);
  case TYPE_FUNCTION: return form->kind == TYPE_POINTER;
  case TYPE_STRUCT: return !type->is_lowered && members_lower_to(type, form);
  default: return false;
  }
}

static bool any_downstream(TypeList types) {
  for (uint32_t i = 0; i < types.count; i++)
    if (type_is_downstream(types.items[i]))
      return true;
  return false;
}

static bool unpacks_to(TypeList one, TypeList many) {
  return one.count == 1 && one.items[0]->kind == TYPE_MEMREF &&
         is_unpacked_descriptor(one.items[0], many);
}

bool types_are_related(TypeList a, TypeList b) {
  if (!a.count || !b.count || any_downstream(a) || any_downstream(b))
    return true;
  if (a.count != b.count)
    return unpacks_to(a, b) || unpacks_to(b, a);
  for (uint32_t i = 0; i < a.count; i++)
    if (!lowers_to(a.items[i], b.items[i]) && !lowers_to(b.items[i], a.items[i]))
      return false;
  return true;
}
