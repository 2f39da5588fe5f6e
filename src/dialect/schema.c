// Finds an op's row and compiles it. A row is one string, so the table needs few relocations.
#include "dialect/row.h"

static const char *const ROWS[] = {
    [OP_UNKNOWN] = NULL,
#define OP(id, name, operands, results, attrs, traits, syntax, intrinsic)                          \
  name "\0" operands "\0" results "\0" attrs "\0" traits "\0" syntax "\0" intrinsic,
#include "dialect/tables/ops.def"
#undef OP
};

static const uint8_t NAME_LENGTHS[] = {
    [OP_UNKNOWN] = 0,
#define OP(id, name, ...) sizeof(name) - 1,
#include "dialect/tables/ops.def"
#undef OP
};

static const struct {
  char name[16];
  OpTrait trait;
} TRAITS[] = {
    {"terminator", TRAIT_TERMINATOR},
    {"isolated", TRAIT_ISOLATED},
    {"symbol", TRAIT_SYMBOL},
    {"symbol_table", TRAIT_SYMBOL_TABLE},
    {"pure", TRAIT_PURE},
    {"segments", TRAIT_SEGMENTS},
    {"inline_ptx", TRAIT_INLINE_PTX},
};

static OpId find_row(const Name *name) {
  for (uint32_t id = 1; id < OP_ID_COUNT; id++)
    if (NAME_LENGTHS[id] == name->length && memcmp(ROWS[id], name->text, name->length) == 0)
      return (OpId)id;
  return OP_UNKNOWN;
}

const char *op_id_name(OpId id) { return ROWS[id]; }

bool schema_has_trait(const OpSchema *schema, const char *trait, Slice *argument) {
  for (Slice rest = slice_of(schema->traits); rest.length;) {
    Slice word = slice_split(&rest, ' ');
    Slice inside = take_argument(&word);
    if (!slice_is(word, trait))
      continue;
    if (argument)
      *argument = inside;
    return true;
  }
  return false;
}

int schema_group_index(const OpSchema *schema, Slice name) {
  for (uint32_t i = 0; i < schema->operand_groups + schema->result_groups; i++)
    if (schema->values[i].name->length == name.length &&
        memcmp(schema->values[i].name->text, name.text, name.length) == 0)
      return (int)i;
  return -1;
}

static ValueField compile_group(Document *doc, Slice word) {
  Slice name = slice_split(&word, ':');
  Arity arity = slice_take_suffix(&name, "*") ? ARITY_VARIADIC : ARITY_ONE;
  if (slice_take_suffix(&name, "?"))
    arity = ARITY_OPTIONAL;
  return (ValueField){intern(doc, name), arity, compile_constraint(doc, word)};
}

static void compile_groups(Document *doc, OpSchema *schema, Slice operands, Slice results) {
  schema->operand_groups = count_words(operands);
  schema->result_groups = count_words(results);
  uint32_t count = schema->operand_groups + schema->result_groups;
  ValueField *values = NEW_ARRAY(&doc->arena, ValueField, count);
  for (uint32_t i = 0; i < count; i++)
    values[i] = compile_group(doc, slice_split(operands.length ? &operands : &results, ' '));
  schema->values = values;
}

static Bounds bounds_of(const ValueField *groups, uint32_t count) {
  Bounds bounds = {0};
  bool is_open = false;
  for (uint32_t i = 0; i < count; i++) {
    bounds.least += groups[i].arity == ARITY_ONE;
    is_open |= groups[i].arity == ARITY_VARIADIC;
  }
  bounds.most = is_open ? UINT32_MAX : count;
  return bounds;
}

static void compile_counts(OpSchema *schema) {
  schema->operand_bounds = bounds_of(schema->values, schema->operand_groups);
  schema->result_bounds = bounds_of(schema->values + schema->operand_groups, schema->result_groups);
  for (uint32_t i = 0; i < schema->attr_count; i++)
    schema->required_attr_count += !schema->attrs[i].is_optional;
  Slice count = {0};
  if (schema_has_trait(schema, "regions", &count))
    schema->region_count = slice_number(count);
  if (schema_has_trait(schema, "successors", &count)) {
    schema->successor_count = slice_number(count);
    schema->has_more_successors = slice_ends_with(count, "+");
  }
}

static const OpSchema *compile_schema(Document *doc, const char *row) {
  OpSchema *schema = NEW(&doc->arena, OpSchema);
  next_column(&row);
  Slice operands = next_column(&row);
  compile_groups(doc, schema, operands, next_column(&row));
  schema->attrs = compile_attr_fields(doc, next_column(&row), &schema->attr_count);
  schema->traits = next_column(&row).text;
  compile_counts(schema);
  compile_relations(doc, schema);
  schema->syntax = compile_syntax(doc, next_column(&row), schema);
  schema->intrinsic = *row ? row : NULL;
  schema->segment_cache = NEW(&doc->arena, SegmentCache);
  schema->segment_cache->arena = &doc->arena;
  return schema;
}

const OpKind *op_kind_compile(Document *doc, const Name *name) {
  OpKind *kind = NEW(&doc->arena, OpKind);
  Slice rest = name_slice(name);
  *kind = (OpKind){name, intern(doc, slice_split(&rest, '.')), find_row(name), 0, NULL};
  if (kind->id != OP_UNKNOWN)
    kind->schema = compile_schema(doc, ROWS[kind->id]);
  for (size_t i = 0; kind->schema && i < COUNT_OF(TRAITS); i++)
    if (schema_has_trait(kind->schema, TRAITS[i].name, NULL))
      kind->traits |= TRAITS[i].trait;
  *VEC_SLOT(&doc->arena, &doc->op_kinds, name->id) = kind;
  return kind;
}
