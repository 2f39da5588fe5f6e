// A layout follows from the op's table row: its attributes by name, then its native properties,
// then its segment sizes. layouts.def lists the exceptions, and some ops that have no row.
#include "read/bytecode/layout.h"

#include "read/upgrade.h"

#include <stdlib.h>

static const struct {
  const char *op;
  int first, last;
  const char *slots;
} ROWS[] = {
#define LAYOUT(op, first, last, slots) {op, first, last, slots},
#include "read/bytecode/layouts.def"
#undef LAYOUT
};

static Slot parse_slot(Document *doc, const OpSchema *schema, Slice word) {
  Slot slot = {.storage = slice_take_suffix(&word, "?") ? STORED_OPTIONAL_ATTR : STORED_ATTR};
  Slice name = slice_split(&word, '=');
  slot.name = intern(doc, name);
  slot.segment_count = slice_number(word);
  if (word.length)
    slot.storage = slot.segment_count ? STORED_SEGMENTS : (Storage)word.text[0];
  int index = schema ? attr_field_index(schema->attrs, schema->attr_count, name) : -1;
  slot.field = index < 0 ? NULL : &schema->attrs[index];
  return slot;
}

static Slot slot_of_field(const AttrField *field) {
  Storage storage = field->is_optional ? STORED_OPTIONAL_ATTR : STORED_ATTR;
  if (field->is_property)
    storage = field->enumeration           ? STORED_ENUM
              : field->holds == FIELD_UNIT ? STORED_BOOL
                                           : STORED_OPTIONAL_NUMBER;
  return (Slot){field->name, storage, 0, field};
}

static int compare_slots(const void *a, const void *b) {
  return strcmp(((const Slot *)a)->name->text, ((const Slot *)b)->name->text);
}

static void add_fields(Document *doc, Layout *layout, const OpSchema *schema, bool are_native) {
  for (uint32_t i = 0; i < schema->attr_count; i++)
    if (schema->attrs[i].is_property == are_native)
      VEC_PUSH(&doc->arena, &layout->slots, slot_of_field(&schema->attrs[i]));
}

static void derive_layout(Document *doc, Layout *layout, const OpKind *kind) {
  add_fields(doc, layout, kind->schema, false);
  if (layout->slots.count)
    qsort(layout->slots.items, layout->slots.count, sizeof(Slot), compare_slots);
  add_fields(doc, layout, kind->schema, true);
  if (kind->traits & TRAIT_SEGMENTS)
    VEC_PUSH(&doc->arena, &layout->slots,
             (Slot){intern_string(doc, "operandSegmentSizes"), STORED_SEGMENTS,
                    kind->schema->operand_groups, NULL});
}

// Before they were native, segment sizes were attributes, sorted in under their old names.
static void make_segments_attrs(Layout *layout) {
  for (uint32_t i = 0; i < layout->slots.count; i++) {
    Slot *slots = layout->slots.items;
    Slot sizes = slots[i];
    if (sizes.storage != STORED_SEGMENTS)
      continue;
    const char *old = sizes.name->text[0] == 'o' ? "operand_segment_sizes" : "result_segment_sizes";
    uint32_t place = 0;
    while ((slots[place].storage == STORED_ATTR || slots[place].storage == STORED_OPTIONAL_ATTR) &&
           strcmp(slots[place].name->text, old) < 0)
      place++;
    memmove(slots + place + 1, slots + place, (i - place) * sizeof(Slot));
    slots[place] = (Slot){.name = sizes.name, .storage = STORED_ATTR};
  }
}

static const char *listed_slots(const Name *op, int version) {
  for (size_t i = 0; i < COUNT_OF(ROWS); i++)
    if (version >= ROWS[i].first && version <= ROWS[i].last && strcmp(op->text, ROWS[i].op) == 0)
      return ROWS[i].slots;
  return NULL;
}

const Layout *layout_of(File *f, OpName *name, int mlir_version) {
  const Layout **known = &name->layouts[mlir_version - OLDEST_MLIR];
  if (*known)
    return *known;
  Layout *layout = NEW(f->r->arena, Layout);
  const OpSchema *schema = upgrade_for(f->doc, name->kind)->kind->schema;
  const char *listed = listed_slots(name->kind->name, mlir_version);
  for (Slice rest = slice_of(listed ? listed : ""); rest.length;)
    VEC_PUSH(f->r->arena, &layout->slots, parse_slot(f->doc, schema, slice_split(&rest, ' ')));
  if (!listed && name->kind->schema)
    derive_layout(f->doc, layout, name->kind);
  if (f->format < FORMAT_NATIVE_SEGMENTS)
    make_segments_attrs(layout);
  return *known = layout;
}
