// The changes that upgrades.def is made of. One that does not find what it expects does nothing,
// and gate 1 then reports what the op lacks.
#include "read/upgrade.h"

#include "dialect/fields.h"

#include <stdlib.h>

static void set_attr(Document *doc, Op *op, const char *name, const Attr *value) {
  op_set_attr(doc, op, intern_string(doc, name), value);
}

// Removes the attribute, and returns it or NULL.
static const Attr *take_attr(Document *doc, Op *op, const char *name) {
  const Attr *attr = op_attr(op, name);
  if (attr)
    set_attr(doc, op, name, NULL);
  return attr;
}

static void set_case(Document *doc, Op *op, const char *name, Slice spelling) {
  const AttrField *field = op_attr_field(op, name);
  const EnumCase *found = field ? enum_case_named(field->enumeration, spelling) : NULL;
  if (found)
    set_attr(doc, op, name, enum_attr(doc, field, found->value));
}

// For what LLVM 22 no longer has any use for.
static void drop(Document *doc, Op *op, const Change *change) { take_attr(doc, op, change->name); }

static void rename_attr(Document *doc, Op *op, const Change *change) {
  if (op_attr(op, change->name) && !op_attr(op, change->value))
    set_attr(doc, op, change->value, take_attr(doc, op, change->name));
}

static void wrap_in_list(Document *doc, Op *op, const Change *change) {
  bool is_old =
      !op_attr(op, change->value) && !attr_has_kind(op_attr(op, change->name), ATTR_ARRAY);
  const Attr *item = is_old ? take_attr(doc, op, change->name) : NULL;
  if (item)
    set_attr(doc, op, change->value, attr_array(doc, &item, 1));
}

// What the old name said: a case of an enum or, without a value, a unit attribute.
static void set(Document *doc, Op *op, const Change *change) {
  if (change->value)
    set_case(doc, op, change->name, slice_of(change->value));
  else
    set_attr(doc, op, change->name, attr_unit(doc));
}

// A unit attribute became the case of that name.
static void convert_flag(Document *doc, Op *op, const Change *change) {
  if (op_attr(op, change->name) && !op_attr(op, change->value) && take_attr(doc, op, change->name))
    set_case(doc, op, change->value, slice_of(change->name));
}

// The operand group `index` is new. With one variable group, the op had no sizes at all.
static void add_group(Document *doc, Op *op, const Change *change) {
  if (op->segments)
    return;
  const OpSchema *schema = op->kind->schema;
  const Attr *sizes = op_attr(op, "operandSegmentSizes");
  uint32_t old_count = schema->operand_groups - 1;
  if (sizes && (sizes->kind != ATTR_DENSE_ARRAY || dense_length(sizes) != old_count))
    return;
  uint32_t *segments = NEW_ARRAY(&doc->arena, uint32_t, schema->operand_groups);
  for (uint32_t i = 0; i < old_count; i++) {
    uint32_t implied = schema->values[i].arity == ARITY_ONE ? 1 : op->operand_count - i;
    segments[i + (i >= change->index)] = sizes ? (uint32_t)dense_integer(sizes, i) : implied;
  }
  op->segments = segments;
  take_attr(doc, op, "operandSegmentSizes");
}

static void remove_operand(Op *op, uint32_t index) {
  const uint32_t *offsets = op_operand_offsets(op);
  uint32_t after = --op->operand_count - index;
  memmove((void *)(op->operands + index), (void *)(op->operands + index + 1),
          after * sizeof(Value *));
  memmove(op_operand_offsets(op), offsets, index * sizeof(uint32_t));
  memmove(op_operand_offsets(op) + index, offsets + index + 1, after * sizeof(uint32_t));
}

// A use that waits for its definition remembers its operand's number.
static bool operands_can_move(const Op *op) {
  for (uint32_t i = 0; i < op->operand_count; i++)
    if (!op->operands[i] || !op->operands[i]->block)
      return false;
  return true;
}

static void drop_lifetime_size(Document *doc, Op *op, const Change *change) {
  (void)change;
  if (!name_starts_with(attr_text(op_attr(op, "intrin")), "llvm.lifetime.") ||
      op->operand_count != 2 || !op->segments || op->segments[0] != 2 || !operands_can_move(op))
    return;
  remove_operand(op, 0);
  op->segments = arena_copy(&doc->arena, (uint32_t[]){1, 0}, 2 * sizeof(uint32_t));
}

// The immediate arguments of the intrinsic were constant operands.
static void convert_immediates(Document *doc, Op *op, const Change *change) {
  (void)change;
  const OpSchema *schema = op->kind->schema;
  Slice rest = slice_of(schema->intrinsic ? schema->intrinsic : "");
  slice_split(&rest, ' ');
  for (uint32_t removed = 0;
       rest.length && op->operand_count > schema->operand_groups && operands_can_move(op);
       removed++) {
    Slice name = slice_split(&rest, ' ');
    uint32_t index = (uint32_t)strtoul(slice_split(&name, '=').text, NULL, 10) - removed;
    const Op *source = index < op->operand_count ? op->operands[index]->op : NULL;
    const Attr *value =
        source && op_id(source) == OP_LLVM_MLIR_CONSTANT ? op_attr(source, "value") : NULL;
    const AttrField *field = op_attr_field(op, intern(doc, name)->text);
    if (!attr_has_kind(value, ATTR_INTEGER) || !field->type)
      return;
    op_set_attr(doc, op, field->name, attr_integer(doc, field->type, value->value));
    remove_operand(op, index);
  }
}

static const Attr *pair_record(Document *doc, const char *name, const Type *type, int64_t first,
                               int64_t second) {
  const Attr *values[] = {attr_integer(doc, type, first), attr_integer(doc, type, second)};
  return record_get(doc, record_schema_named(doc, intern_string(doc, name)), values, NULL);
}

// array<i32: 0, 64>
static void convert_range(Document *doc, Op *op, const Change *change) {
  (void)change;
  const Attr *range = op_attr(op, "range");
  if (attr_has_kind(range, ATTR_DENSE_ARRAY) && dense_length(range) == 2 && op->result_count == 1 &&
      op->results[0].type->kind == TYPE_INTEGER)
    set_attr(doc, op, "range",
             pair_record(doc, "llvm.constant_range", op->results[0].type, dense_integer(range, 0),
                         dense_integer(range, 1)));
}

// There was only 8 by 8 of 16 bits.
static void add_matrix_shape(Document *doc, Op *op, const Change *change) {
  (void)change;
  if (op_attr(op, "shape") || op_attr(op, "eltType"))
    return;
  set_attr(doc, op, "shape",
           pair_record(doc, "nvvm.ld_st_matrix_shape", type_integer(doc, 64), 8, 8));
  set_case(doc, op, "eltType", slice_of("b16"));
}

// The `x` of an attribute that no table has any more, such as #nvvm.gone<x>.
static Slice old_case(const Attr *attr) {
  Slice rest = attr_has_kind(attr, ATTR_OPAQUE) ? name_slice(attr->name) : slice_of("");
  slice_split(&rest, '<');
  return slice_split(&rest, '>');
}

static void convert_cta_group(Document *doc, Op *op, const Change *change) {
  (void)change;
  set_case(doc, op, "group", old_case(op_attr(op, "group")));
}

static void convert_float_kind(Document *doc, Op *op, const Change *change) {
  static const struct {
    const char *spelling;
    FloatKind kind;
  } KINDS[] = {{"e4m3", FLOAT_F8E4M3FN},
               {"e5m2", FLOAT_F8E5M2},
               {"ue8m0", FLOAT_F8E8M0FNU},
               {"e2m3", FLOAT_F6E2M3FN},
               {"e3m2", FLOAT_F6E3M2FN}};
  (void)change;
  const char *name = op_attr(op, "type") ? "type" : OLDER_ATTR;
  for (size_t i = 0; i < COUNT_OF(KINDS); i++)
    if (slice_is(old_case(op_attr(op, name)), KINDS[i].spelling) && take_attr(doc, op, name))
      set_attr(doc, op, "dstTy", attr_of_type(doc, type_float(doc, KINDS[i].kind)));
}

#define ADD_GROUP(group) {.apply = add_group, .index = (group)}
#define DROP(attr) {.apply = drop, .name = (attr)}
#define IMMEDIATES {.apply = convert_immediates}
#define RENAME(from, to) {rename_attr, from, to, 0}
#define SET(attr, spelling) {set, attr, spelling, 0}

typedef struct UpgradeRow {
  const char *written, *current, *syntax;
  Change changes[MAX_CHANGES + 1];
} UpgradeRow;

static const UpgradeRow ROWS[] = {
#define UPGRADE(written, current, syntax, ...) {written, current, syntax, {__VA_ARGS__}},
#include "read/upgrades.def"
#undef UPGRADE
};

static bool row_covers(const UpgradeRow *row, const OpKind *kind) {
  size_t length = strlen(row->written);
  if (row->written[length - 1] == '*')
    return kind->schema && strncmp(kind->name->text, row->written, length - 1) == 0;
  return name_is(kind->name, row->written);
}

const Upgrade *upgrade_compile(Document *doc, const OpKind *written) {
  Upgrade *upgrade = NEW(&doc->arena, Upgrade);
  upgrade->kind = written;
  for (const UpgradeRow *row = ROWS; row < ROWS + COUNT_OF(ROWS); row++) {
    if (!row_covers(row, written))
      continue;
    upgrade->kind = row->current ? op_kind_named(doc, intern_string(doc, row->current)) : written;
    upgrade->changes = row->changes;
    if (row->syntax)
      upgrade->syntax = compile_syntax(doc, slice_of(row->syntax), upgrade->kind->schema);
  }
  *VEC_SLOT(&doc->arena, &doc->upgrades, written->name->id) = upgrade;
  return upgrade;
}

void upgrade_apply(Document *doc, Op *op, const Upgrade *upgrade) {
  op->kind = upgrade->kind;
  for (const Change *change = upgrade->changes; change && change->apply; change++)
    change->apply(doc, op, change);
}

// In MLIR 19, a composite type with an id and no tag refers to the one around it.
void upgrade_record(Document *doc, const RecordSchema *schema, const Attr **values) {
  if (!name_is(schema->name, "llvm.di_composite_type"))
    return;
  const Attr *tag = values[attr_field_index(schema->fields, schema->field_count, slice_of("tag"))];
  if (values[attr_field_index(schema->fields, schema->field_count, slice_of("recId"))] &&
      !attr_int_or(tag, 0))
    values[attr_field_index(schema->fields, schema->field_count, slice_of("isRecSelf"))] =
        attr_bool(doc, true);
}
