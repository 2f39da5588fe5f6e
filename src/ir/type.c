#include "ir/type.h"

#include "ir/attr.h"
#include "ir/document.h"
#include "ir/type_class.h"

static bool same_array(const void *a, const void *b, size_t size) {
  return !size || memcmp(a, b, size) == 0;
}

static bool same_body(const Type *a, const Type *b) {
  return a->member_count == b->member_count && a->is_packed == b->is_packed &&
         a->is_opaque == b->is_opaque &&
         same_array((const void *)a->members, (const void *)b->members,
                    a->member_count * sizeof(Type *));
}

static bool is_identified(const Type *type) { return type->kind == TYPE_STRUCT && type->name; }

static bool same_type(const void *item, const void *key) {
  const Type *a = item;
  const Type *b = key;
  if (a->kind != b->kind || a->name != b->name)
    return false;
  return is_identified(a) ||
         (a->width == b->width && a->address_space == b->address_space &&
          a->float_kind == b->float_kind && a->signedness == b->signedness &&
          a->element == b->element && a->input_count == b->input_count &&
          a->is_unranked == b->is_unranked && a->is_variadic == b->is_variadic &&
          a->scalable_dims == b->scalable_dims && a->layout == b->layout &&
          a->memory_space == b->memory_space && a->rank == b->rank &&
          same_array(a->shape, b->shape, a->rank * sizeof(int64_t)) && same_body(a, b));
}

static uint64_t hash_type(const Type *type) {
  uint64_t hash = hash_mix(type->kind, (uint64_t)(type->width + type->address_space) << 32);
  hash = hash_pointer(hash_pointer(hash, type->element), type->name);
  hash = hash_pointer(hash + (uintptr_t)type->memory_space, type->layout);
  hash = hash_bytes(hash, type->shape, type->rank * sizeof(int64_t));
  return hash_bytes(hash, (const void *)type->members, type->member_count * sizeof(Type *));
}

static bool has_translation(const Type *type) {
  switch (type->kind) {
  case TYPE_INTEGER: return true;
  case TYPE_FLOAT: return type->float_kind <= FLOAT_PPC_FP128;
  case TYPE_VECTOR: return type->rank == 1;
  case TYPE_PTR: return attr_is_address_space(type->memory_space);
  default: return type->kind >= TYPE_VOID;
  }
}

static uint32_t saturate(uint64_t count) {
  return count < UINT32_MAX ? (uint32_t)count : UINT32_MAX;
}

static void absorb_part(Type *type, const Type *part) {
  type->nodes = saturate((uint64_t)type->nodes + part->nodes);
  uint64_t copies = type->element && type->rank == 1 ? saturate((uint64_t)type->shape[0]) : 1;
  type->scalars = saturate(type->scalars + (copies * part->scalars));
  if (part->depth >= type->depth)
    type->depth = part->depth + 1;
  type->is_lowered &= part->is_lowered;
  type->is_vague |= part->is_vague;
  type->holds_scalable |= part->holds_scalable;
}

static bool is_text(const Attr *attr) {
  return attr && attr->kind != ATTR_INTEGER && attr->kind != ATTR_RECORD;
}

static void derive_facts(Type *type) {
  type->depth = type->nodes = type->scalars = 1;
  type->is_lowered = has_translation(type);
  type->is_vague =
      type->kind == TYPE_OPAQUE || is_text(type->layout) || is_text(type->memory_space);
  type->holds_scalable = type->scalable_dims != 0;
  if (type->element)
    absorb_part(type, type->element);
  for (uint32_t i = 0; i < type->member_count; i++)
    absorb_part(type, type->members[i]);
  type_classify(type);
}

static void copy_members(Document *doc, Type *type, const Type *from) {
  type->member_count = from->member_count;
  type->members = (const Type *const *)arena_copy(&doc->arena, (const void *)from->members,
                                                  from->member_count * sizeof(Type *));
}

const Type *type_get(Document *doc, const Type *prototype) {
  uint64_t hash = hash_type(prototype);
  const Type *known = hash_set_find(&doc->interned_types, hash, same_type, prototype);
  if (known)
    return known;
  Type *type = arena_copy(&doc->arena, prototype, sizeof(Type));
  type->shape = arena_copy(&doc->arena, prototype->shape, prototype->rank * sizeof(int64_t));
  copy_members(doc, type, prototype);
  type->id = doc->types.count;
  derive_facts(type);
  VEC_PUSH(&doc->arena, &doc->types, type);
  hash_set_add(&doc->arena, &doc->interned_types, hash, type);
  doc->has_unlowered_types |= !type->is_lowered && type->kind != TYPE_UNKNOWN;
  return type;
}

const Type *type_simple(Document *doc, TypeKind kind) {
  return type_get(doc, &(Type){.kind = kind});
}

const Type *type_integer(Document *doc, uint32_t width) {
  if (width >= COUNT_OF(doc->integer_types))
    return type_get(doc, &(Type){.kind = TYPE_INTEGER, .width = width});
  if (!doc->integer_types[width])
    doc->integer_types[width] = type_get(doc, &(Type){.kind = TYPE_INTEGER, .width = width});
  return doc->integer_types[width];
}

const Type *type_float(Document *doc, FloatKind kind) {
  if (!doc->float_types[kind])
    doc->float_types[kind] =
        type_get(doc, &(Type){.kind = TYPE_FLOAT, .float_kind = kind, .width = float_width(kind)});
  return doc->float_types[kind];
}

const Type *type_pointer(Document *doc, uint32_t address_space) {
  if (address_space)
    return type_get(doc, &(Type){.kind = TYPE_POINTER, .address_space = address_space});
  if (!doc->pointer_type)
    doc->pointer_type = type_simple(doc, TYPE_POINTER);
  return doc->pointer_type;
}

const Type *type_vector(Document *doc, const Type *element, int64_t length, bool is_scalable) {
  return type_get(doc, &(Type){.kind = TYPE_VECTOR,
                               .element = element,
                               .rank = 1,
                               .shape = &length,
                               .scalable_dims = is_scalable});
}

const Type *type_array(Document *doc, const Type *element, int64_t length) {
  return type_get(doc,
                  &(Type){.kind = TYPE_ARRAY, .element = element, .rank = 1, .shape = &length});
}

const Type *type_struct(Document *doc, TypeList members) {
  return type_get(
      doc, &(Type){.kind = TYPE_STRUCT, .members = members.items, .member_count = members.count});
}

const Type *type_with_element(Document *doc, const Type *shaped, const Type *element) {
  if (shaped->kind != TYPE_VECTOR)
    return shaped->kind == TYPE_UNKNOWN ? shaped : element;
  Type prototype = *shaped;
  prototype.element = element;
  return type_get(doc, &prototype);
}

const Type *type_identified_struct(Document *doc, const Name *name) {
  return type_get(doc, &(Type){.kind = TYPE_STRUCT, .name = name, .is_opaque = true});
}

bool type_define_struct(Document *doc, const Type *identified, const Type *body) {
  if (identified->has_body)
    return same_body(identified, body);
  Type *type = (Type *)identified;
  copy_members(doc, type, body);
  type->is_packed = body->is_packed;
  type->is_opaque = body->is_opaque;
  type->has_body = true;
  derive_facts(type);
  return true;
}

int64_t type_element_count(const Type *shaped) {
  if (shaped->is_unranked)
    return DYNAMIC_SIZE;
  int64_t count = 1;
  for (uint32_t i = 0; i < shaped->rank; i++) {
    if (shaped->shape[i] == DYNAMIC_SIZE)
      return DYNAMIC_SIZE;
    if (__builtin_mul_overflow(count, shaped->shape[i], &count))
      count = INT64_MAX;
  }
  return count;
}

const Type *type_member(const Type *aggregate, int64_t index) {
  if (index < 0)
    return NULL;
  if (aggregate->kind == TYPE_ARRAY)
    return (uint64_t)index < (uint64_t)aggregate->shape[0] ? aggregate->element : NULL;
  return aggregate->kind == TYPE_STRUCT && index < aggregate->member_count
             ? aggregate->members[index]
             : NULL;
}
