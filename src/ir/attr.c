#include "ir/attr.h"

#include "ir/document.h"

static size_t data_size(const Attr *attr) {
  switch (attr->kind) {
  case ATTR_DENSE:
  case ATTR_DENSE_ARRAY: return attr->count;
  case ATTR_INTEGER:
  case ATTR_FLOAT: return attr->count * sizeof(uint64_t);
  case ATTR_DICTIONARY:
  case ATTR_RECORD: return attr->count * sizeof(NamedAttr);
  default: return attr->count * sizeof(Attr *);
  }
}

static bool same_attr(const void *item, const void *key) {
  const Attr *a = item;
  const Attr *b = key;
  return a->kind == b->kind && a->count == b->count && a->value == b->value && a->type == b->type &&
         a->name == b->name && a->inner == b->inner &&
         (!a->count || memcmp(a->data, b->data, data_size(a)) == 0);
}

static uint64_t hash_attr(const Attr *attr) {
  uint64_t hash = hash_mix((uintptr_t)attr->type + attr->kind, (uintptr_t)attr->name << 16);
  hash = hash_mix(hash + (uintptr_t)attr->inner, (uint64_t)attr->value);
  return hash_bytes(hash, attr->data, data_size(attr));
}

static const Attr *add(Document *doc, const Attr *prototype, bool copy_data) {
  Attr *attr = NEW(&doc->arena, Attr);
  *attr = *prototype;
  if (copy_data)
    attr->data = arena_copy(&doc->arena, prototype->data, data_size(prototype));
  attr->id = doc->attrs.count;
  VEC_PUSH(&doc->arena, &doc->attrs, attr);
  return attr;
}

static const Attr *find_or_add(Document *doc, const Attr *prototype, bool copy_data) {
  if (attr_text(prototype) && !prototype->type && !prototype->inner) {
    const void **slot =
        name_slot(prototype->name, prototype->kind == ATTR_STRING ? SLOT_STRING : SLOT_REFERENCE);
    return *slot = *slot ? *slot : add(doc, prototype, false);
  }
  uint64_t hash = hash_attr(prototype);
  const Attr *attr = hash_set_find(&doc->interned_attrs, hash, same_attr, prototype);
  if (!attr) {
    attr = add(doc, prototype, copy_data);
    hash_set_add(&doc->arena, &doc->interned_attrs, hash, attr);
  }
  return attr;
}

const Attr *attr_new(Document *doc, const Attr *prototype) { return add(doc, prototype, true); }
const Attr *attr_get(Document *doc, const Attr *prototype) {
  return find_or_add(doc, prototype, true);
}
const Attr *attr_adopt(Document *doc, const Attr *prototype) {
  return find_or_add(doc, prototype, false);
}

const Attr *attr_unit(Document *doc) { return attr_get(doc, &(Attr){.kind = ATTR_UNIT}); }

static int64_t extend(uint64_t bits, const Type *type) {
  uint32_t width = scalar_width(type);
  if (width >= 64 || width == 0)
    return width ? (int64_t)bits : 0;
  uint64_t sign = (uint64_t)1 << (width - 1);
  bits &= sign * 2 - 1;
  bool is_unsigned = type->kind == TYPE_FLOAT || type->signedness == UNSIGNED ||
                     (width == 1 && type->signedness == SIGNLESS);
  return (int64_t)(is_unsigned ? bits : (bits ^ sign) - sign);
}

const Attr *attr_scalar(Document *doc, const Type *type, const uint64_t *words) {
  uint32_t count = scalar_word_count(type);
  return attr_get(doc, &(Attr){.kind = type->kind == TYPE_FLOAT ? ATTR_FLOAT : ATTR_INTEGER,
                               .type = type,
                               .value = extend(words[0], type),
                               .count = count > 1 ? count : 0,
                               .words = words});
}

const Attr *attr_integer(Document *doc, const Type *type, int64_t value) {
  uint32_t count = scalar_word_count(type);
  if (count == 1)
    return attr_get(
        doc, &(Attr){.kind = ATTR_INTEGER, .type = type, .value = extend((uint64_t)value, type)});
  uint64_t *words = NEW_ARRAY(&doc->arena, uint64_t, count);
  memset(words, value < 0 ? 0xff : 0, count * sizeof(uint64_t));
  words[0] = (uint64_t)value;
  words[count - 1] &= UINT64_MAX >> (count * 64 - type->width);
  return attr_scalar(doc, type, words);
}

const Attr *attr_bool(Document *doc, bool value) {
  return attr_integer(doc, type_integer(doc, 1), value);
}
const Attr *attr_string(Document *doc, const Name *text) {
  return attr_get(doc, &(Attr){.kind = ATTR_STRING, .name = text});
}
const Attr *attr_of_type(Document *doc, const Type *type) {
  return attr_get(doc, &(Attr){.kind = ATTR_TYPE, .type = type});
}
const Attr *attr_array(Document *doc, const Attr *const *items, uint32_t count) {
  return attr_get(doc, &(Attr){.kind = ATTR_ARRAY, .items = items, .count = count});
}

const Attr *attr_dictionary(Document *doc, const NamedAttr *entries, uint32_t count) {
  return attr_get(doc, &(Attr){.kind = ATTR_DICTIONARY, .entries = entries, .count = count});
}

const Attr *attr_dense_array(Document *doc, const Type *element, const void *bytes,
                             uint32_t count) {
  return attr_get(doc, &(Attr){.kind = ATTR_DENSE_ARRAY,
                               .type = element,
                               .data = bytes,
                               .count = count * element_size(element)});
}

uint32_t element_size(const Type *element) {
  bool is_complex = element->kind == TYPE_COMPLEX;
  uint32_t width = scalar_width(is_complex ? element->element : element);
  return (width ? (width + 7) / 8 : 1) * (is_complex ? 2 : 1);
}

static Slice unpack_bits(Document *doc, Slice packed, uint64_t count) {
  bool is_splat = slice_is(packed, "\xFF") || (packed.length == 1 && !packed.text[0]);
  if (!is_splat && (packed.length != (count + 7) / 8 || count > INT32_MAX))
    return (Slice){NULL, 0};
  count = is_splat ? 1 : count;
  char *bytes = arena_alloc(&doc->arena, count);
  for (uint64_t i = 0; i < count; i++)
    bytes[i] = (char)(packed.text[i / 8] >> i % 8 & 1);
  return (Slice){bytes, count};
}

const Attr *dense_from_raw(Document *doc, const Type *type, Slice raw) {
  uint64_t count = (uint64_t)type_element_count(type);
  uint32_t size = element_size(type->element);
  if (type_is_integer(type->element, 1))
    raw = unpack_bits(doc, raw, count);
  if (!raw.text || (raw.length != size && (raw.length % size || raw.length / size != count)))
    return NULL;
  return attr_adopt(doc, &(Attr){.kind = ATTR_DENSE,
                                 .type = type,
                                 .value = raw.length == size,
                                 .data = raw.text,
                                 .count = (uint32_t)raw.length});
}

static const Type *element_type(const Attr *dense) {
  return dense->kind == ATTR_DENSE_ARRAY ? dense->type : dense->type->element;
}

uint64_t dense_length(const Attr *dense) {
  if (!dense)
    return 0;
  return dense->kind == ATTR_DENSE_ARRAY ? dense->count / element_size(dense->type)
                                         : (uint64_t)type_element_count(dense->type);
}

const uint8_t *dense_element(const Attr *dense, uint64_t index) {
  return dense->bytes + (dense->value ? 0 : index * element_size(element_type(dense)));
}

int64_t dense_integer(const Attr *dense, uint64_t index) {
  const Type *element = element_type(dense);
  const uint8_t *bytes = dense_element(dense, index);
  uint32_t size = element_size(element);
  uint64_t bits = size >= 8   ? load_bytes(bytes, 8)
                  : size == 4 ? load_bytes(bytes, 4)
                              : load_bytes(bytes, size);
  return extend(bits, element);
}
