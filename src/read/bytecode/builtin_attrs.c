// The builtin dialect's encoding of its attributes and locations: a code, then their fields.
#include "read/bytecode/file.h"

#include "base/limits.h"
#include "ir/location.h"
#include "read/attrs.h"

typedef const Attr *Decoder(File *f, Cursor *c);

static void require(const Cursor *c, bool holds) {
  if (!holds)
    fail_damaged(c, "an attribute has a part of the wrong kind or size");
}

static const Name *take_name(File *f, Cursor *c, AttrKind kind) {
  const Attr *part = take_attr_part(f, c);
  require(c, !part || part->kind == kind);
  return part ? part->name : NULL;
}

static const Attr *take_location(File *f, Cursor *c) {
  const Attr *part = take_attr_part(f, c);
  return part ? as_location(f, c, part) : NULL;
}

// Leaves them on the scratch stack, and returns where they start.
static uint32_t take_list(File *f, Cursor *c, Decoder *take_item) {
  uint32_t mark = f->r->scratch.items.count;
  for (uint32_t count = take_count(c); count; count--)
    push_item(f->r, take_item(f, c));
  return mark;
}

static const Attr *finish(File *f, Attr attr) {
  return f->lacks_parts ? NULL : attr_get(f->doc, &attr);
}

static const Attr *decode_array(File *f, Cursor *c) {
  uint32_t mark = take_list(f, c, take_attr_part);
  return f->lacks_parts ? NULL : finish_array(f->r, mark);
}

static const Attr *decode_dictionary(File *f, Cursor *c) {
  uint32_t count = take_count(c);
  for (uint32_t i = 0; i < count; i++) {
    const Name *name = take_name(f, c, ATTR_STRING);
    push_entry(f->r, name, take_attr_part(f, c));
  }
  const NamedAttr *entries = f->r->scratch.entries.items + f->r->scratch.entries.count - count;
  require(c, f->lacks_parts || !find_repeated_name(f->r, entries, count));
  return finish(f, (Attr){.kind = ATTR_DICTIONARY, .entries = entries, .count = count});
}

static const Attr *decode_string(File *f, Cursor *c) {
  return attr_string(f->doc, take_string(f, c));
}

static const Attr *decode_typed_string(File *f, Cursor *c) {
  const Name *text = take_string(f, c);
  return finish(f, (Attr){.kind = ATTR_STRING, .name = text, .type = take_type_part(f, c)});
}

static const Attr *decode_flat_symbol(File *f, Cursor *c) {
  return finish(f, (Attr){.kind = ATTR_SYMBOL, .name = take_name(f, c, ATTR_STRING)});
}

static const Attr *decode_symbol(File *f, Cursor *c) {
  Attr symbol = {.kind = ATTR_SYMBOL, .name = take_name(f, c, ATTR_STRING)};
  uint32_t mark = take_list(f, c, take_attr_part);
  require(c, f->r->scratch.items.count - mark < MAX_WRITTEN_DEPTH);
  while (!f->lacks_parts && f->r->scratch.items.count > mark) {
    const Attr *nested = VEC_POP(&f->r->scratch.items);
    require(c, nested->kind == ATTR_SYMBOL);
    symbol.inner =
        finish(f, (Attr){.kind = ATTR_SYMBOL, .name = nested->name, .inner = symbol.inner});
  }
  return finish(f, symbol);
}

static const Attr *decode_type(File *f, Cursor *c) {
  return finish(f, (Attr){.kind = ATTR_TYPE, .type = take_type_part(f, c)});
}

static const Attr *decode_unit(File *f, Cursor *c) {
  (void)c;
  return attr_unit(f->doc);
}

static bool is_number(const Type *type) {
  return type->kind == TYPE_INTEGER || type->kind == TYPE_INDEX || type->kind == TYPE_FLOAT;
}

// A wide number leaves out its high words of zeros.
static const Attr *decode_number(File *f, Cursor *c) {
  const Type *type = take_type_part(f, c);
  if (!type)
    return NULL;
  require(c, is_number(type));
  if (scalar_width(type) <= 64)
    return attr_scalar(
        f->doc, type,
        &(uint64_t){scalar_width(type) <= 8 ? take_byte(c) : (uint64_t)take_signed(c)});
  uint32_t mark = f->r->scratch.numbers.count;
  uint32_t written = take_index(c, scalar_word_count(type) + 1);
  for (uint32_t i = 0; i < scalar_word_count(type); i++)
    push_number(f->r, i < written ? take_signed(c) : 0);
  return attr_scalar(f->doc, type, (const uint64_t *)f->r->scratch.numbers.items + mark);
}

static const Attr *decode_callsite(File *f, Cursor *c) {
  const Attr *callee = take_location(f, c);
  const Attr *caller = take_location(f, c);
  return f->lacks_parts ? NULL : location_callsite(f->doc, callee, caller);
}

static const Attr *decode_position(File *f, Cursor *c) {
  const Name *file = take_name(f, c, ATTR_STRING);
  uint32_t line = (uint32_t)take_number(c);
  return file ? location_file(f->doc, file, line, (uint32_t)take_number(c)) : NULL;
}

// Only the start matters: the first two numbers.
static const Attr *decode_range(File *f, Cursor *c) {
  const Name *file = take_name(f, c, ATTR_STRING);
  uint32_t numbers[4] = {0};
  for (uint32_t i = 0, count = take_index(c, COUNT_OF(numbers) + 1); i < count; i++)
    numbers[i] = (uint32_t)take_number(c);
  return file ? location_file(f->doc, file, numbers[0], numbers[1]) : NULL;
}

static const Attr *finish_fused(File *f, uint32_t mark, const Attr *metadata) {
  const Scratch *scratch = &f->r->scratch;
  return f->lacks_parts ? NULL
                        : location_fused(f->doc, scratch->items.items + mark,
                                         scratch->items.count - mark, metadata);
}

static const Attr *decode_fused(File *f, Cursor *c) {
  return finish_fused(f, take_list(f, c, take_location), NULL);
}

static const Attr *decode_fused_with_metadata(File *f, Cursor *c) {
  uint32_t mark = take_list(f, c, take_location);
  return finish_fused(f, mark, take_attr_part(f, c));
}

static const Attr *decode_named(File *f, Cursor *c) {
  const Name *name = take_name(f, c, ATTR_STRING);
  const Attr *child = take_location(f, c);
  return f->lacks_parts ? NULL : location_named(f->doc, name, child);
}

static const Attr *decode_unknown(File *f, Cursor *c) {
  (void)c;
  return location_unknown(f->doc);
}

static const Type *take_shaped_type(File *f, Cursor *c) {
  const Type *type = take_type_part(f, c);
  require(c, !type || type_can_hold_elements(type));
  return type;
}

static const Attr *decode_resource(File *f, Cursor *c) {
  const Type *type = take_shaped_type(f, c);
  const Name *key = f->resources.items[take_index(c, f->resources.count)];
  return finish(f, (Attr){.kind = ATTR_RESOURCE, .type = type, .name = key});
}

static const Attr *decode_dense_array(File *f, Cursor *c) {
  const Type *element = take_type_part(f, c);
  uint32_t count = take_count(c);
  Slice bytes = take_bytes(c, take_number(c));
  if (!element)
    return NULL;
  require(c,
          type_can_be_in_array(element) && bytes.length == (uint64_t)count * element_size(element));
  return attr_dense_array(f->doc, element, bytes.text, count);
}

static const Attr *decode_dense(File *f, Cursor *c) {
  const Type *type = take_shaped_type(f, c);
  if (!type)
    return NULL;
  require(c, type_is_numeric(type->element));
  const Attr *dense = dense_from_raw(f->doc, type, take_bytes(c, take_number(c)));
  require(c, dense != NULL);
  return dense;
}

static const Attr *decode_dense_strings(File *f, Cursor *c) {
  const Type *type = take_shaped_type(f, c);
  if (!type)
    return NULL;
  int64_t written = take_number(c) ? 1 : type_element_count(type);
  uint32_t count = checked_index(c, (uint64_t)written, bytes_left(c) + 1);
  for (uint32_t i = 0; i < count; i++)
    push_item(f->r, decode_string(f, c));
  const Attr **items = f->r->scratch.items.items + f->r->scratch.items.count - count;
  return finish(f,
                (Attr){.kind = ATTR_DENSE_STRINGS, .type = type, .items = items, .count = count});
}

static const Attr *decode_sparse(File *f, Cursor *c) {
  const Type *type = take_shaped_type(f, c);
  const Attr *indices = take_attr_part(f, c);
  const Attr *values = take_attr_part(f, c);
  if (f->lacks_parts)
    return NULL;
  require(c, (values->kind == ATTR_DENSE || values->kind == ATTR_DENSE_STRINGS) &&
                 values->type->rank == 1 && values->type->element == type->element &&
                 indices->kind == ATTR_DENSE && type_is_integer(indices->type->element, 64));
  uint64_t count = (uint64_t)values->type->shape[0];
  require(c, count <= f->doc->source.length && dense_length(indices) == count * type->rank);
  return finish_sparse(f->r, c->at, type, indices, values);
}

static const Attr *decode_distinct(File *f, Cursor *c) {
  return finish(f, (Attr){.kind = ATTR_DISTINCT,
                          .value = (int64_t)f->r->distinct_base,
                          .inner = take_attr_part(f, c)});
}

// By code.
static Decoder *const DECODERS[] = {
    decode_array,       decode_dictionary,
    decode_string,      decode_typed_string,
    decode_flat_symbol, decode_symbol,
    decode_type,        decode_unit,
    decode_number,      decode_number,
    decode_callsite,    decode_position,
    decode_fused,       decode_fused_with_metadata,
    decode_named,       decode_unknown,
    decode_resource,    decode_dense_array,
    decode_dense,       decode_dense_strings,
    decode_sparse,      decode_distinct,
    decode_range,
};

const Attr *decode_builtin_attr(File *f, Cursor *c) {
  uint64_t code = take_number(c);
  if (code >= COUNT_OF(DECODERS))
    fail_too_new(f, "an unknown kind of builtin attribute");
  return DECODERS[code](f, c);
}
