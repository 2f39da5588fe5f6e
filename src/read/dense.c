// Dense and sparse constants. The type follows the elements, so the reader jumps over them, reads
// the type, and comes back.
#include "read/attrs.h"

#include "base/limits.h"
#include "ir/print.h"
#include "read/numbers.h"
#include "read/types.h"

#include <inttypes.h>

typedef struct Elements {
  const Type *type; // of one
  Text *bytes;
  uint64_t count;
  VEC(int64_t) shape; // as the brackets give it
} Elements;

bool type_is_numeric(const Type *element) {
  TypeKind kind = (element->kind == TYPE_COMPLEX ? element->element : element)->kind;
  return kind == TYPE_INTEGER || kind == TYPE_INDEX || kind == TYPE_FLOAT;
}

bool type_can_hold_elements(const Type *type) {
  return (type->kind == TYPE_VECTOR || type->kind == TYPE_TENSOR || type->kind == TYPE_MEMREF) &&
         type_element_count(type) != DYNAMIC_SIZE;
}

bool type_can_be_in_array(const Type *element) {
  return (element->kind == TYPE_INTEGER || element->kind == TYPE_FLOAT) &&
         (element->width == 1 || element->width % 8 == 0);
}

static void read_number_into(Reader *r, Text *bytes, const Type *type) {
  if (bytes->length > MAX_INPUT_BYTES - element_size(type))
    fail_as(r, "limit-exceeded", r->at, "this constant takes more than 2 GiB");
  if (char_is(*r->at, CHAR_LETTER) && type_is_integer(type, 1)) {
    text_add_char(bytes, (char)read_scalar(r, type)->value);
    return;
  }
  Literal literal = read_literal(r);
  text_add_slice(
      bytes, (Slice){(const char *)literal_bits_or_fail(r, &literal, type), element_size(type)});
}

static void read_element(Reader *r, Elements *elements) {
  elements->count++;
  if (!type_is_numeric(elements->type)) {
    push_item(r, attr_string(r->doc, intern(r->doc, read_string(r))));
  } else if (elements->type->kind == TYPE_COMPLEX) {
    expect(r, '(');
    read_number_into(r, elements->bytes, elements->type->element);
    expect(r, ',');
    read_number_into(r, elements->bytes, elements->type->element);
    expect(r, ')');
  } else {
    read_number_into(r, elements->bytes, elements->type);
  }
}

static void read_nested(Reader *r, Elements *elements, uint32_t depth) {
  const char *start = r->at;
  if (*r->at != '[') {
    if (depth != elements->shape.count)
      fail_at(r, start, "the lists of this constant are not all nested equally deep");
    read_element(r, elements);
    return;
  }
  if (depth == elements->shape.count && elements->count)
    fail_at(r, start, "the lists of this constant are not all nested equally deep");
  if (depth == elements->shape.count)
    VEC_PUSH(r->arena, &elements->shape, DYNAMIC_SIZE);
  int64_t length = 0;
  enter_nested(r);
  for (bool more = open_list(r, '[', ']'); more; more = continue_list(r, ']'), length++)
    read_nested(r, elements, depth + 1);
  leave_nested(r);
  if (elements->shape.items[depth] != DYNAMIC_SIZE && elements->shape.items[depth] != length)
    fail_at(r, start, "the lists of this constant do not all have the same length");
  elements->shape.items[depth] = length;
}

static Elements start_elements(Reader *r, const Type *element) {
  text_truncate(&r->buffer, 0);
  return (Elements){.type = element, .bytes = &r->buffer};
}

static const Attr *finish_elements(Reader *r, const Elements *elements, const Type *type) {
  if (type_is_numeric(elements->type))
    return attr_get(r->doc, &(Attr){.kind = ATTR_DENSE,
                                    .type = type,
                                    .value = elements->count == 1,
                                    .data = elements->bytes->data,
                                    .count = (uint32_t)elements->bytes->length});
  r->scratch.items.count -= (uint32_t)elements->count;
  return attr_get(r->doc, &(Attr){.kind = ATTR_DENSE_STRINGS,
                                  .type = type,
                                  .items = r->scratch.items.items + r->scratch.items.count,
                                  .count = (uint32_t)elements->count});
}

static const Attr *read_hex_elements(Reader *r, const Type *type) {
  const char *start = r->at;
  Slice raw = read_hex_string(r);
  const Attr *dense = dense_from_raw(r->doc, type, raw);
  if (!dense)
    fail_at(r, start, "%zu byte%s cannot be the data of '%s'", raw.length, plural(raw.length),
            type_text(r->doc, type));
  return dense;
}

static const Attr *read_elements(Reader *r, const Type *type) {
  if (*r->at == '"' && type_is_numeric(type->element))
    return read_hex_elements(r, type);
  const char *start = r->at;
  Elements elements = start_elements(r, type->element);
  if (*r->at != '>')
    read_nested(r, &elements, 0);
  bool fits = elements.shape.count
                  ? elements.shape.count == type->rank &&
                        memcmp(elements.shape.items, type->shape, type->rank * sizeof(int64_t)) == 0
                  : elements.count || !type_element_count(type);
  if (!fits)
    fail_at(r, start, "these %" PRIu64 " elements do not have the shape of '%s'", elements.count,
            type_text(r->doc, type));
  return finish_elements(r, &elements, type);
}

static const Type *read_shaped_suffix(Reader *r) {
  expect(r, ':');
  const char *start = r->at;
  const Type *type = read_type(r);
  if (!type_can_hold_elements(type))
    fail_at(r, start, "a constant with elements needs a vector or tensor type of static shape");
  return type;
}

static const Attr *read_with_later_type(Reader *r,
                                        const Attr *(*read)(Reader *r, const Type *type)) {
  const char *open = r->at;
  expect(r, '<');
  const char *close = skip_brackets(r, open);
  if (!close && strspn(r->at, "[") > MAX_WRITTEN_DEPTH)
    fail_as(r, "limit-exceeded", open, "the lists of this constant are nested more than %d deep",
            MAX_WRITTEN_DEPTH);
  if (!close)
    fail_at(r, open, "the brackets of this constant are not balanced");
  move_to(r, close);
  const Type *type = read_shaped_suffix(r);
  const char *end = r->token_end;
  move_to(r, open + 1);
  const Attr *attr = read(r, type);
  expect(r, '>');
  move_to(r, end);
  return attr;
}

const Attr *read_dense(Reader *r) { return read_with_later_type(r, read_elements); }

static const Type *tensor_of(Reader *r, const Type *element, const int64_t *shape, uint32_t rank) {
  return type_get(r->doc,
                  &(Type){.kind = TYPE_TENSOR, .element = element, .shape = shape, .rank = rank});
}

const Attr *finish_sparse(Reader *r, const char *start, const Type *type, const Attr *indices,
                          const Attr *values) {
  for (uint64_t i = 0; i < dense_length(indices); i++)
    if (dense_integer(indices, i) < 0 || dense_integer(indices, i) >= type->shape[i % type->rank])
      fail_at(r, start, "an index of this sparse constant is outside '%s'",
              type_text(r->doc, type));
  const Attr *parts[] = {indices, values};
  return attr_get(
      r->doc, &(Attr){.kind = ATTR_SPARSE, .type = type, .items = parts, .count = COUNT_OF(parts)});
}

static const Attr *read_sparse_elements(Reader *r, const Type *type) {
  const char *start = r->at;
  Elements indices = start_elements(r, type_integer(r->doc, 64));
  bool is_empty = *r->at == '>';
  if (!is_empty)
    read_nested(r, &indices, 0);
  int64_t shape[] = {indices.shape.count ? indices.shape.items[0] : !is_empty, type->rank};
  if (indices.shape.count && indices.count != (uint64_t)shape[0] * type->rank)
    fail_at(r, start, "each index of this sparse constant needs %u number%s", type->rank,
            plural(type->rank));
  const Attr *positions = finish_elements(r, &indices, tensor_of(r, indices.type, shape, 2));
  if (!is_empty)
    expect(r, ',');
  return finish_sparse(r, start, type, positions,
                       read_elements(r, tensor_of(r, type->element, shape, 1)));
}

const Attr *read_sparse(Reader *r) { return read_with_later_type(r, read_sparse_elements); }

const Attr *read_dense_resource(Reader *r) {
  expect(r, '<');
  Attr resource = {.kind = ATTR_RESOURCE, .name = read_name(r, "the name of a resource")};
  expect(r, '>');
  resource.type = read_shaped_suffix(r);
  return attr_get(r->doc, &resource);
}

static const Attr *read_array_elements(Reader *r, const Type *element, char close) {
  Elements elements = start_elements(r, element);
  for (bool more = !accept(r, close); more; more = continue_list(r, close))
    read_element(r, &elements);
  return attr_dense_array(r->doc, element, elements.bytes->data, (uint32_t)elements.count);
}

const Attr *read_dense_array(Reader *r) {
  expect(r, '<');
  const char *start = r->at;
  const Type *element = read_type(r);
  if (!type_can_be_in_array(element))
    fail_at(r, start, "an array holds i1, or integers or floats of whole bytes");
  if (*r->at != '>')
    expect(r, ':');
  return read_array_elements(r, element, '>');
}

const Attr *read_bracketed_array(Reader *r, const Type *element) {
  expect(r, '[');
  return read_array_elements(r, element, ']');
}

const Attr *finish_i32_array(Reader *r, uint32_t mark) {
  uint32_t count = r->scratch.numbers.count - mark;
  text_truncate(&r->buffer, 0);
  for (uint32_t i = 0; i < count; i++) {
    int32_t number = (int32_t)r->scratch.numbers.items[mark + i];
    text_add_slice(&r->buffer, (Slice){(const char *)&number, sizeof number});
  }
  r->scratch.numbers.count = mark;
  return attr_dense_array(r->doc, type_integer(r->doc, 32), r->buffer.data, count);
}
