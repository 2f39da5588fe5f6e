// Attributes and locations. Attributes are interned per document: equal ones are one pointer.
// Locations are not, since a printer has already given each of them one alias.
#ifndef IRGATE_IR_ATTR_H
#define IRGATE_IR_ATTR_H

#include "ir/type.h"

// Each kind lists the fields that it uses.
typedef enum AttrKind {
  ATTR_UNIT,
  ATTR_INTEGER,       // type, value; words if wider than 64 bits. A bool is an i1, true is 1.
  ATTR_FLOAT,         // type, value (the bits); words if wider than 64 bits
  ATTR_STRING,        // name; type if one was written
  ATTR_TYPE,          // type
  ATTR_SYMBOL,        // name; inner: the nested reference of @a::@b
  ATTR_ARRAY,         // items
  ATTR_DICTIONARY,    // entries, as written
  ATTR_DENSE_ARRAY,   // array<i32: ...>; type (of an element), bytes
  ATTR_DENSE,         // type, bytes; value is 1 if the bytes are one element that stands for all
  ATTR_DENSE_STRINGS, // type, items
  ATTR_SPARSE,        // type, items: the indices and the values, both ATTR_DENSE
  ATTR_RESOURCE,      // type, name: the key in Document.resources
  ATTR_DISTINCT,      // value, inner
  ATTR_RECORD,        // of a dialect in our tables; name ("llvm.di_file"), entries, and type if
                      // written. One that only wraps an enum or a number repeats it in value.
  ATTR_OPAQUE,        // of any other dialect, or an affine map or layout; name: the whole spelling
  ATTR_LOC_UNKNOWN,
  ATTR_LOC_FILE,     // name, value: see location_line and location_column
  ATTR_LOC_NAME,     // name, inner (may be NULL)
  ATTR_LOC_CALLSITE, // items: the callee, the caller
  ATTR_LOC_FUSED,    // items, inner: the metadata (may be NULL)
} AttrKind;

typedef struct NamedAttr {
  const Name *name;
  const Attr *value;
} NamedAttr;

struct Attr {
  AttrKind kind;
  uint32_t count; // of items, entries, words or bytes
  int64_t value;  // an integer's is sign-extended, unless it is unsigned or an i1
  const Type *type;
  const Name *name;
  const Attr *inner;
  union {
    const void *data;
    const Attr *const *items;
    const NamedAttr *entries;
    const uint64_t *words; // the low word first
    const uint8_t *bytes;  // little-endian elements of element_size() bytes; an i1 takes a byte
  };
  uint32_t id; // counts from 0, for side tables; set by attr_get
};

// Interns the attribute that `prototype` describes, copying its data.
const Attr *attr_get(Document *doc, const Attr *prototype) __attribute__((returns_nonnull));
// The same without the copy, for large data that is in the document's arena already.
const Attr *attr_adopt(Document *doc, const Attr *prototype) __attribute__((returns_nonnull));

// A copy that is not interned.
const Attr *attr_new(Document *doc, const Attr *prototype) __attribute__((returns_nonnull));

const Attr *attr_unit(Document *doc);
const Attr *attr_integer(Document *doc, const Type *type, int64_t value);
// An integer or a float from its bits, which fill scalar_word_count(type) words.
const Attr *attr_scalar(Document *doc, const Type *type, const uint64_t *words);
const Attr *attr_bool(Document *doc, bool value);
const Attr *attr_string(Document *doc, const Name *text);
const Attr *attr_of_type(Document *doc, const Type *type);
const Attr *attr_array(Document *doc, const Attr *const *items, uint32_t count);
const Attr *attr_dictionary(Document *doc, const NamedAttr *entries, uint32_t count);
const Attr *attr_dense_array(Document *doc, const Type *element, const void *bytes, uint32_t count);

// Of an integer, index or float type.
static inline uint32_t scalar_width(const Type *type) {
  return type->kind == TYPE_INDEX ? 64 : type->width;
}
static inline uint32_t scalar_word_count(const Type *type) {
  return scalar_width(type) <= 64 ? 1 : (scalar_width(type) + 63) / 64;
}
// The bytes that one element of dense data takes; a complex one is two scalars.
uint32_t element_size(const Type *element);

static inline const uint64_t *attr_words(const Attr *scalar) {
  return scalar->count ? scalar->words : (const uint64_t *)&scalar->value;
}

// An ATTR_DENSE from data in the arena as MLIR stores it: every element or just one, and i1 as
// bits. NULL if the size does not fit the type.
const Attr *dense_from_raw(Document *doc, const Type *type, Slice raw);
// The number of elements of an ATTR_DENSE_ARRAY or ATTR_DENSE; 0 for NULL.
uint64_t dense_length(const Attr *dense);
// The bytes of one element of either, with a splat taken into account.
const uint8_t *dense_element(const Attr *dense, uint64_t index);
// The low 64 bits of an integer element, sign-extended.
int64_t dense_integer(const Attr *dense, uint64_t index);

static inline const Attr *entries_find(const NamedAttr *entries, uint32_t count, const char *key) {
  for (uint32_t i = 0; i < count; i++)
    if (slice_is(name_slice(entries[i].name), key))
      return entries[i].value;
  return NULL;
}

// An entry of a dictionary or a field of a record. NULL if absent, or if `attr` is neither.
static inline const Attr *attr_field(const Attr *attr, const char *key) {
  bool has_entries = attr && (attr->kind == ATTR_DICTIONARY || attr->kind == ATTR_RECORD);
  return has_entries ? entries_find(attr->entries, attr->count, key) : NULL;
}

static inline bool attr_has_kind(const Attr *attr, AttrKind kind) {
  return attr && attr->kind == kind;
}
static inline bool attr_is_record(const Attr *attr, const char *name) {
  return attr_has_kind(attr, ATTR_RECORD) && name_is(attr->name, name);
}
// A memory space of the ptr dialect whose value is LLVM's number for it.
static inline bool attr_is_address_space(const Attr *attr) {
  return attr_is_record(attr, "llvm.address_space") || attr_is_record(attr, "nvvm.memory_space");
}
static inline bool attr_is_location(const Attr *attr) {
  return attr && attr->kind >= ATTR_LOC_UNKNOWN;
}
// The value of an integer, a bool or an enum.
static inline int64_t attr_int_or(const Attr *attr, int64_t absent) {
  return attr ? attr->value : absent;
}
// The text of a string or the name of a symbol; NULL for anything else.
static inline const Name *attr_text(const Attr *attr) {
  return attr_has_kind(attr, ATTR_STRING) || attr_has_kind(attr, ATTR_SYMBOL) ? attr->name : NULL;
}

#endif
