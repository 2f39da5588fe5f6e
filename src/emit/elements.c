// Constants from dense, sparse and resource elements. Rows whose bytes LLVM can take as they are
// go to it in one piece; only other rows are made element by element.
#include "emit/constant.h"
#include "emit/size.h"

typedef struct Elements {
  const Type *source;  // of one element
  const uint8_t *next; // for ATTR_DENSE_STRINGS, NULL
  const Attr *const *next_string;
} Elements;

static bool is_raw_type(const Type *type) {
  if (type->kind == TYPE_FLOAT)
    return type->float_kind <= FLOAT_F64;
  return type->kind == TYPE_INTEGER &&
         (type->width == 8 || type->width == 16 || type->width == 32 || type->width == 64);
}

static bool takes_raw_bytes(const Type *array, const Type *source) {
  return array->kind == TYPE_ARRAY && is_raw_type(array->element) && source->kind != TYPE_COMPLEX &&
         scalar_width(source) == array->element->width &&
         (array->element->kind == TYPE_INTEGER || array->element == source);
}

static LLVMValueRef make_sequence(Emitter *e, const Type *type, LLVMValueRef *items) {
  return type->kind == TYPE_VECTOR
             ? LLVMConstVector(items, (unsigned)type->shape[0])
             : LLVMConstArray2(emit_type(e, type->element), items, (uint64_t)type->shape[0]);
}

static LLVMValueRef take_element(Emitter *e, Elements *elements, const Type *type) {
  if (elements->next_string)
    return constant_of(e, *elements->next_string++, type);
  elements->next += element_size(elements->source);
  return constant_of_bytes(e, elements->next - element_size(elements->source), elements->source,
                           type);
}

static LLVMValueRef take_rows(Emitter *e, Elements *elements, const Type *type, uint32_t rank) {
  if (!rank)
    return take_element(e, elements, type);
  size_t count = (size_t)type->shape[0];
  if (rank == 1 && elements->next && takes_raw_bytes(type, elements->source)) {
    size_t size = count * element_size(elements->source);
    elements->next += size;
    return LLVMConstDataArray(emit_type(e, type->element), (const char *)elements->next - size,
                              size);
  }
  limit_row(e, type);
  LLVMValueRef *items = NEW_ARRAY(e->arena, LLVMValueRef, count);
  for (size_t i = 0; i < count; i++)
    items[i] = take_rows(e, elements, type->element, rank - 1);
  return make_sequence(e, type, items);
}

static LLVMValueRef repeat_bytes(Emitter *e, const Attr *splat, const Type *array) {
  size_t unit = array->element->width / 8;
  size_t size = unit * (size_t)array->shape[0];
  char *bytes = arena_alloc(e->arena, size + unit);
  memcpy(bytes, splat->bytes, unit);
  for (size_t done = unit; done < size; done *= 2)
    memcpy(bytes + done, bytes, done < size - done ? done : size - done);
  return LLVMConstDataArray(emit_type(e, array->element), bytes, size);
}

// A splat fits any shape.
static LLVMValueRef make_splat(Emitter *e, const Attr *splat, const Type *type, int64_t copies) {
  if (!type_is_sequence(type))
    return constant_of_bytes(e, splat->bytes, splat->type->element, type);
  int64_t count = type->shape[0];
  if (__builtin_mul_overflow(copies, count, &copies))
    copies = INT64_MAX;
  LLVMValueRef item = make_splat(e, splat, type->element, copies);
  if (LLVMIsNull(item))
    return LLVMConstNull(emit_type(e, type));
  limit_elements(e, type, (uint64_t)copies);
  if (type->kind == TYPE_VECTOR)
    return constant_splat(e, emit_type(e, type), item);
  if (takes_raw_bytes(type, splat->type->element))
    return repeat_bytes(e, splat, type);
  limit_row(e, type);
  LLVMValueRef *items = NEW_ARRAY(e->arena, LLVMValueRef, count);
  for (int64_t i = 0; i < count; i++)
    items[i] = item;
  return make_sequence(e, type, items);
}

static int64_t sparse_position(Emitter *e, const Attr *sparse, const Type *type, uint64_t entry) {
  const Type *shaped = sparse->type;
  int64_t position = 0;
  for (uint32_t i = 0; i < shaped->rank; i++) {
    int64_t index = dense_integer(sparse->items[0], entry * shaped->rank + i);
    if (index < 0 || index >= shaped->shape[i])
      constant_fail(e, sparse, type, "an index is outside the shape");
    position = position * shaped->shape[i] + index;
  }
  return position;
}

// Of two values for one index, the first counts.
static const uint8_t *expand_sparse(Emitter *e, const Attr *sparse, const Type *type) {
  const Type *shaped = sparse->type;
  size_t unit = element_size(shaped->element);
  uint8_t *bytes = arena_alloc(e->arena, unit * (size_t)type_element_count(shaped));
  uint64_t count = dense_length(sparse->items[1]);
  if (sparse->items[1]->kind != ATTR_DENSE || dense_length(sparse->items[0]) < count * shaped->rank)
    constant_fail(e, sparse, type, "it needs one index for each number");
  for (uint64_t i = count; i > 0; i--)
    memcpy(bytes + unit * (size_t)sparse_position(e, sparse, type, i - 1),
           dense_element(sparse->items[1], i - 1), unit);
  return bytes;
}

static const uint8_t *resource_bytes(Emitter *e, const Attr *resource, const Type *type) {
  const Slice *data = map_get(&e->doc->resources, resource->name, NULL);
  if (!data)
    emit_fail(e, "invalid-constant",
              "print the module without --mlir-elide-elementsattrs-if-larger",
              "the file has no data for the resource '%s'", resource->name->text);
  if (data->length !=
      element_size(resource->type->element) * (size_t)type_element_count(resource->type))
    constant_fail(e, resource, type, "the resource's data has another size");
  return (const uint8_t *)data->text;
}

static const Attr *const *each_string(Emitter *e, const Attr *strings) {
  size_t count = (size_t)type_element_count(strings->type);
  if (strings->count == count)
    return strings->items;
  const Attr **items = NEW_ARRAY(e->arena, const Attr *, count);
  for (size_t i = 0; i < count; i++)
    items[i] = strings->items[0];
  return items;
}

static void require_shape(Emitter *e, const Attr *attr, const Type *type) {
  const Type *row = type;
  for (uint32_t i = 0; i < attr->type->rank; i++, row = row->element)
    if (!type_is_sequence(row) || row->shape[0] != attr->type->shape[i] || row->scalable_dims)
      constant_fail(e, attr, type, "the shapes differ");
  if (attr->kind != ATTR_DENSE && attr->kind != ATTR_RESOURCE)
    limit_elements(e, type, (uint64_t)type_element_count(attr->type));
}

LLVMValueRef constant_of_elements(Emitter *e, const Attr *attr, const Type *type) {
  if (attr->kind == ATTR_DENSE && (attr->value || dense_length(attr) == 1))
    return make_splat(e, attr, type, 1);
  require_shape(e, attr, type);
  if (!type_element_count(attr->type))
    return LLVMConstNull(emit_type(e, type));
  Elements elements = {attr->type->element, NULL, NULL};
  if (attr->kind == ATTR_DENSE_STRINGS)
    elements.next_string = each_string(e, attr);
  else
    elements.next = attr->kind == ATTR_DENSE    ? attr->bytes
                    : attr->kind == ATTR_SPARSE ? expand_sparse(e, attr, type)
                                                : resource_bytes(e, attr, type);
  return take_rows(e, &elements, type, attr->type->rank);
}
