// Types, interned per document: equal types are one pointer.
#ifndef IRGATE_IR_TYPE_H
#define IRGATE_IR_TYPE_H

#include "base/text.h"
#include "ir/float.h"
#include "ir/fwd.h"

// Each kind lists the fields that it uses.
typedef enum TypeKind {
  TYPE_UNKNOWN, // not written where we can see it, as on the result of an unknown op
  TYPE_OPAQUE,  // of a dialect that we do not know; name: the whole spelling, with its `!`
  TYPE_INTEGER, // width, signedness
  TYPE_INDEX,
  TYPE_FLOAT, // float_kind, width
  TYPE_NONE,
  TYPE_COMPLEX,       // element
  TYPE_TUPLE,         // members
  TYPE_VECTOR,        // element, shape, scalable_dims
  TYPE_TENSOR,        // element, shape, is_unranked, layout (the encoding)
  TYPE_MEMREF,        // element, shape, is_unranked, layout, memory_space
  TYPE_FUNCTION,      // members: input_count inputs, then the results
  TYPE_VOID,          // this and the following are the LLVM dialect's
  TYPE_POINTER,       // address_space
  TYPE_ARRAY,         // element, shape (of rank 1)
  TYPE_STRUCT,        // members, is_packed; when identified: name, is_opaque
  TYPE_LLVM_FUNCTION, // element (the result), members, is_variadic
  TYPE_TOKEN,
  TYPE_LABEL,
  TYPE_METADATA,
  TYPE_X86_AMX,
  TYPE_TARGET_EXTENSION, // name, members, shape (the integer parameters)
  TYPE_PTR,              // !ptr.ptr; memory_space, address_space
} TypeKind;

typedef enum Signedness { SIGNLESS, SIGNED, UNSIGNED } Signedness;

#define DYNAMIC_SIZE INT64_MIN

struct Type {
  TypeKind kind;
  uint32_t width;
  uint32_t address_space;
  FloatKind float_kind;
  Signedness signedness;
  uint32_t rank, member_count, input_count;
  bool is_unranked, is_packed, is_variadic, is_opaque;
  uint64_t scalable_dims; // bit i: dimension i is scalable
  const int64_t *shape;
  const Type *element;
  const Type *const *members;
  const Name *name;
  const Attr *layout, *memory_space; // may be NULL

  // Worked out by type_get.
  uint32_t id;           // counts from 0, for side tables
  uint32_t depth;        // of nesting
  uint32_t nodes;        // in the expanded type; saturates
  uint32_t scalars;      // in a value of it, at most; saturates
  bool is_lowered;       // it has an LLVM translation, all the way down
  bool is_own_dialect;   // the user's project translates it; set by the driver
  bool is_vague;         // part of it is kept as text, so another pointer may be the same type
  bool has_body;         // an identified struct whose definition was seen
  bool holds_scalable;   // a scalable vector is part of it
  uint64_t scalar_class; // of the element if it is a 1-D vector: one bit from ir/type_class.h
  uint32_t shape_class;
};

typedef struct TypeList {
  const Type *const *items;
  uint32_t count;
} TypeList;

// Interns the type that `prototype` describes, copying its arrays. Not for identified structs.
const Type *type_get(Document *doc, const Type *prototype) __attribute__((returns_nonnull));
const Type *type_simple(Document *doc, TypeKind kind);
const Type *type_integer(Document *doc, uint32_t width);
const Type *type_float(Document *doc, FloatKind kind);
const Type *type_pointer(Document *doc, uint32_t address_space);
const Type *type_vector(Document *doc, const Type *element, int64_t length, bool is_scalable);
const Type *type_array(Document *doc, const Type *element, int64_t length);
const Type *type_struct(Document *doc, TypeList members);
// `element`, or a vector of it if `shaped` is a vector.
const Type *type_with_element(Document *doc, const Type *shaped, const Type *element);

const Type *type_identified_struct(Document *doc, const Name *name);
// Takes members, is_packed and is_opaque from `body`. False if it has another body already.
bool type_define_struct(Document *doc, const Type *identified, const Type *body);

static inline bool type_is_integer(const Type *type, uint32_t width) {
  return type->kind == TYPE_INTEGER && type->width == width;
}
static inline bool type_is_aggregate(const Type *type) {
  return type->kind == TYPE_STRUCT || type->kind == TYPE_ARRAY;
}
static inline bool type_is_sequence(const Type *type) {
  return type->kind == TYPE_ARRAY || type->kind == TYPE_VECTOR;
}
// Neither is a vector, or both are 1-D vectors of one length.
static inline bool types_have_same_lanes(const Type *a, const Type *b) {
  if (a->kind != TYPE_VECTOR || b->kind != TYPE_VECTOR)
    return a->kind != TYPE_VECTOR && b->kind != TYPE_VECTOR;
  return a->shape[0] == b->shape[0] && a->scalable_dims == b->scalable_dims;
}
// The element of a vector; any other type itself.
static inline const Type *type_scalar(const Type *type) {
  return type->kind == TYPE_VECTOR ? type->element : type;
}
// False only if they are certainly different.
static inline bool type_may_equal(const Type *a, const Type *b) {
  return a == b || a->kind == TYPE_UNKNOWN || b->kind == TYPE_UNKNOWN ||
         (a->is_vague && b->is_vague) || (a->kind == b->kind && (a->is_vague || b->is_vague));
}

// The product of the shape: DYNAMIC_SIZE if part of it is unknown, INT64_MAX if it overflows.
int64_t type_element_count(const Type *shaped);
// The member of a struct or array at `index`, or NULL.
const Type *type_member(const Type *aggregate, int64_t index);

#endif
