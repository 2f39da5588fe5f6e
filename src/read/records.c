// The interpreter for the syntax of records, and their few hand-written parts.
#include "read/records.h"

#include "dialect/fields.h"
#include "ir/print.h"
#include "read/attrs.h"
#include "read/identity.h"
#include "read/numbers.h"
#include "read/types.h"
#include "read/upgrade.h"

enum { MAX_RECORD_FIELDS = 32 };

typedef struct RecordDraft {
  const RecordSchema *schema;
  const Attr *values[MAX_RECORD_FIELDS];
  const Type *type;
} RecordDraft;

// Fields are usually written in order, so the search starts at `from`. Returns field_count if
// there is none.
static uint32_t field_index(const RecordSchema *schema, Slice name, uint32_t from) {
  for (uint32_t i = 0; i < schema->field_count; i++) {
    uint32_t index = from + i < schema->field_count ? from + i : from + i - schema->field_count;
    const Name *candidate = schema->fields[index].name;
    if (candidate->length == name.length && memcmp(candidate->text, name.text, name.length) == 0)
      return index;
  }
  return schema->field_count;
}

static uint32_t index_of(const RecordDraft *draft, const char *name) {
  return field_index(draft->schema, slice_of(name), 0);
}

static bool starts_pair(const Reader *r, const char *at) {
  Slice word = word_at(at);
  return word.length && *skip_blanks(r, at + word.length) == '=';
}

// A list ends where the next `key =` begins. That of #llvm.tbaa_type_desc stands in braces.
static const Attr *read_list(Reader *r, const AttrField *field) {
  uint32_t mark = r->scratch.items.count;
  if (*r->at == '{' && field->holds == FIELD_RECORD) {
    for (bool more = open_list(r, '{', '}'); more; more = continue_list(r, '}'))
      push_item(r, read_field_item(r, field));
    return finish_array(r, mark);
  }
  do
    push_item(r, read_field_item(r, field));
  while (*r->at == ',' && !starts_pair(r, skip_blanks(r, r->at + 1)) && accept(r, ','));
  return finish_array(r, mark);
}

static void read_value(Reader *r, RecordDraft *draft, uint32_t index) {
  const char *start = r->at;
  const AttrField *field = &draft->schema->fields[index];
  draft->values[index] = field->is_list ? read_list(r, field) : read_field_item(r, field);
  if (!field_admits(field, draft->values[index]))
    fail_at(r, start, "'%s' of #%s cannot be %s", field->name->text, draft->schema->name->text,
            attr_brief(r->doc, draft->values[index]));
}

static void read_pairs(Reader *r, RecordDraft *draft) {
  if (*r->at == '>')
    return;
  uint32_t index = 0;
  do {
    Slice key = word_at(r->at);
    if (!key.length)
      fail_expected(r, "the name of a field");
    index = field_index(draft->schema, key, index);
    if (index == draft->schema->field_count || draft->values[index])
      fail_at(r, r->at,
              index == draft->schema->field_count ? "#%s has no field '%.*s'"
                                                  : "#%s has the field '%.*s' twice",
              draft->schema->name->text, (int)key.length, key.text);
    move_past(r, key);
    expect(r, '=');
    read_value(r, draft, index);
  } while (accept(r, ','));
}

// i32, 0, 64
static void read_constant_range(Reader *r, RecordDraft *draft) {
  const char *start = r->at;
  const Type *type = read_type(r);
  if (type->kind != TYPE_INTEGER)
    fail_at(r, start, "a range needs an integer type");
  expect(r, ',');
  draft->values[index_of(draft, "lower")] = read_scalar(r, type);
  expect(r, ',');
  draft->values[index_of(draft, "upper")] = read_scalar(r, type);
}

// The second argument of DW_OP_LLVM_convert is an encoding.
static const Attr *read_di_argument(Reader *r) {
  const RecordSchema *basic =
      record_schema_named(r->doc, intern_string(r->doc, "llvm.di_basic_type"));
  const AttrField *encoding = &basic->fields[field_index(basic, slice_of("encoding"), 0)];
  return attr_integer(r->doc, type_integer(r->doc, 64),
                      at_number(r) ? read_integer(r) : read_field_item(r, encoding)->value);
}

// DW_OP_plus_uconst(8)
static const Attr *read_di_operation(Reader *r) {
  RecordDraft operation = {
      .schema = record_schema_named(r->doc, intern_string(r->doc, "llvm.di_expression_elem"))};
  read_value(r, &operation, index_of(&operation, "opcode"));
  uint32_t mark = r->scratch.items.count;
  for (bool more = *r->at == '(' && open_list(r, '(', ')'); more; more = continue_list(r, ')'))
    push_item(r, read_di_argument(r));
  operation.values[index_of(&operation, "arguments")] = finish_array(r, mark);
  return record_get(r->doc, operation.schema, operation.values, NULL);
}

static void read_di_operations(Reader *r, RecordDraft *draft) {
  uint32_t mark = r->scratch.items.count;
  for (bool more = *r->at == '[' && open_list(r, '[', ']'); more; more = continue_list(r, ']'))
    push_item(r, read_di_operation(r));
  draft->values[index_of(draft, "operations")] = finish_array(r, mark);
}

// assembly = "...", or the string alone for the default format.
static void read_gpu_object(Reader *r, RecordDraft *draft) {
  if (starts_pair(r, r->at)) {
    read_value(r, draft, index_of(draft, "format"));
    expect(r, '=');
  }
  read_value(r, draft, index_of(draft, "object"));
}

static void read_directive(Reader *r, RecordDraft *draft, Directive directive) {
  switch (directive) {
  case DIRECTIVE_CONSTANT_RANGE: read_constant_range(r, draft); break;
  case DIRECTIVE_DI_OPERATIONS: read_di_operations(r, draft); break;
  case DIRECTIVE_GPU_OBJECT: read_gpu_object(r, draft); break;
  case DIRECTIVE_TYPE_SUFFIX: draft->type = accept(r, ':') ? read_type(r) : NULL; break;
  default: read_pairs(r, draft);
  }
}

static bool at_step(const Reader *r, const RecordDraft *draft, const Step *step) {
  if (step->kind == STEP_ATTR)
    return at_field(r, &draft->schema->fields[step->index]);
  return step->kind == STEP_DIRECTIVE ? starts_pair(r, r->at) : at_literal(r, step);
}

const Attr *read_record(Reader *r, const RecordSchema *schema) {
  const char *start = r->at;
  RecordDraft draft = {.schema = schema};
  enter_nested(r);
  for (const Step *step = schema->syntax.steps, *end = step + schema->syntax.count; step < end;
       step++) {
    if (step->kind == STEP_OPTIONAL)
      step += at_step(r, &draft, step + 1) ? 0 : step->index;
    else if (step->kind == STEP_ATTR)
      read_value(r, &draft, step->index);
    else if (step->kind == STEP_DIRECTIVE)
      read_directive(r, &draft, step->directive);
    else
      expect_literal(r, step);
  }
  leave_nested(r);
  upgrade_record(r->doc, schema, draft.values);
  if (r->has_lost_identities)
    restore_identity(r->doc, schema, draft.values);
  for (uint32_t i = 0; i < schema->field_count; i++)
    if (!draft.values[i] && !schema->fields[i].is_optional)
      fail_at(r, start, "#%s lacks its field '%s'", schema->name->text,
              schema->fields[i].name->text);
  return record_get(r->doc, schema, draft.values, draft.type);
}
