// Properties become attributes. The producer's name says which version's layout to try first; since
// a snapshot lies between two versions, and a tool may give any name, the others follow until one
// fits exactly. Ops of one name that share their bytes share the result.
#include "read/bytecode/layout.h"

#include "dialect/fields.h"
#include "read/attrs.h"
#include "read/upgrade.h"

enum { MAX_SEGMENTS = 64, MAX_INDEX_BITS = 8 };

typedef struct Properties {
  NamedAttr *attrs;
  uint32_t attr_count;
  const uint32_t *segments;
} Properties;

typedef struct Trial {
  File *f;
  const Layout *layout;
  Slice bytes;
  bool is_strict; // each value must be of the class that it has today
} Trial;

// Either the first so many sizes, or pairs of an index and a size.
static const Attr *take_segments(File *f, Cursor *c, uint32_t count) {
  uint32_t sizes[MAX_SEGMENTS] = {0};
  Flagged header = take_flagged(c);
  uint32_t bits = header.flag && header.number ? take_index(c, MAX_INDEX_BITS + 1) : 0;
  for (uint64_t i = 0; i < header.number; i++) {
    uint64_t number = take_number(c);
    sizes[checked_index(c, header.flag ? number & ((1U << bits) - 1) : i, count)] =
        (uint32_t)(number >> bits);
  }
  return attr_dense_array(f->doc, type_integer(f->doc, 32), sizes, count);
}

static const Attr *number_attr(File *f, const Slot *slot, uint64_t number) {
  return slot->field && slot->field->enumeration
             ? enum_attr(f->doc, slot->field, number)
             : attr_integer(f->doc, type_integer(f->doc, 64), (int64_t)number);
}

// NULL when the property is absent.
static const Attr *take_slot(File *f, Cursor *c, const Slot *slot) {
  switch (slot->storage) {
  case STORED_ATTR: return attr_at(f, c, take_number(c));
  case STORED_OPTIONAL_ATTR: {
    Flagged index = take_flagged(c);
    return index.flag ? attr_at(f, c, index.number) : NULL;
  }
  case STORED_BOOL: return take_byte(c) ? attr_unit(f->doc) : NULL;
  case STORED_ENUM: return number_attr(f, slot, take_number(c));
  case STORED_OPTIONAL_NUMBER: return take_byte(c) ? number_attr(f, slot, take_number(c)) : NULL;
  case STORED_SEGMENTS: return take_segments(f, c, slot->segment_count);
  default: fail_damaged(c, "a property has an unknown encoding");
  }
}

static void try_layout(Reader *r, void *context) {
  const Trial *trial = context;
  Cursor c = {r, trial->bytes.text, trial->bytes.text + trial->bytes.length};
  VEC_FOR_EACH (slot, &trial->layout->slots) {
    const Attr *value = take_slot(trial->f, &c, slot);
    if (value && trial->is_strict && slot->field && !field_admits(slot->field, value))
      fail_silently(r);
    if (value && !(slot->field && value == slot->field->default_value))
      push_entry(r, slot->name, value);
  }
  if (bytes_left(&c))
    fail_silently(r);
}

// A failure inside an attribute has nothing to do with the layout, and ends the file.
static bool fits(File *f, Trial trial) {
  bool is_read = attempt(f->r, try_layout, &trial);
  if (f->wanted.count)
    longjmp(*f->r->on_failure, 1);
  return is_read;
}

// Leaves the entries on the scratch stack.
static bool decode_with_any_layout(File *f, OpName *name, Slice bytes) {
  enum { VERSIONS = NEWEST_MLIR - OLDEST_MLIR + 1 };
  // An attribute of an older class is for the upgrade to convert.
  bool is_older = f->names_its_version && f->mlir_version < NEWEST_MLIR;
  if (fits(f, (Trial){f, layout_of(f, name, f->mlir_version), bytes, !is_older}))
    return true;
  for (int i = 1; i <= 2 * VERSIONS; i++) {
    int version = OLDEST_MLIR + ((f->mlir_version - OLDEST_MLIR + 2 * VERSIONS - i) % VERSIONS);
    if (fits(f, (Trial){f, layout_of(f, name, version), bytes, i < VERSIONS}))
      return true;
  }
  return false;
}

// An op that its writer did not know has one attribute as its properties.
static void decode_attribute(File *f, Slice bytes) {
  Cursor c = {f->r, bytes.text, bytes.text + bytes.length};
  const Attr *attr = attr_at(f, &c, take_number(&c));
  if (attr->kind != ATTR_DICTIONARY)
    push_entry(f->r, intern_string(f->doc, "properties"), attr);
  for (uint32_t i = 0; attr->kind == ATTR_DICTIONARY && i < attr->count; i++)
    push_entry(f->r, attr->entries[i].name, attr->entries[i].value);
}

// Those of an op that is in no table may stay unread: it is reported for what it is.
static Properties *decode_properties(File *f, OpName *name, Slice bytes) {
  Reader *r = f->r;
  uint32_t mark = r->scratch.entries.count;
  Op op = {.kind = upgrade_for(f->doc, name->kind)->kind};
  if (!name->was_registered)
    decode_attribute(f, bytes);
  else if (!decode_with_any_layout(f, name, bytes) && op.kind->schema)
    fail_too_new(f,
                 arena_printf(r->arena, "properties of '%s' in an unknown layout", op_name(&op)));
  op.attr_count = r->scratch.entries.count - mark;
  op.attrs =
      arena_copy(r->arena, r->scratch.entries.items + mark, op.attr_count * sizeof(NamedAttr));
  r->scratch.entries.count = mark;
  adopt_properties(f->doc, &op);
  return arena_copy(r->arena, &(Properties){op.attrs, op.attr_count, op.segments},
                    sizeof(Properties));
}

void take_properties(File *f, Cursor *c, OpName *name, Op *op) {
  const Slice *bytes = &f->properties.items[take_index(c, f->properties.count)];
  void **known = map_slot(f->r->arena, &f->decoded_properties, name, bytes);
  if (!*known)
    *known = decode_properties(f, name, *bytes);
  const Properties *properties = *known;
  const NamedAttr *discardable = op->attrs;
  size_t own_size = properties->attr_count * sizeof(NamedAttr);
  op->segments = properties->segments;
  op->attrs = properties->attrs;
  if (op->attr_count) {
    op->attrs = NEW_ARRAY(f->r->arena, NamedAttr, op->attr_count + properties->attr_count);
    memcpy(op->attrs, properties->attrs, own_size);
    memcpy(op->attrs + properties->attr_count, discardable, op->attr_count * sizeof(NamedAttr));
  }
  op->attr_count += properties->attr_count;
}
