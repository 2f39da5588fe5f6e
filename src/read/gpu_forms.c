// The hand-written parts of GPU ops.
#include "read/forms.h"

#include "read/types.h"

// %a : i32, %b : f32
void read_typed_operands(Reader *r, Draft *draft, uint32_t argument) {
  Marks marks = scratch_marks(r);
  for (bool more = *r->at == '%'; more; more = accept(r, ',')) {
    push_use(r, read_use(r));
    expect(r, ':');
    push_type(r, read_type(r));
  }
  draft_set_uses(r, draft, argument, marks.uses);
  draft_set_types(r, draft, argument, marks.types);
}

void read_async_token(Reader *r, Draft *draft, uint32_t argument) {
  (void)argument;
  const Type *token = type_get(
      r->doc, &(Type){.kind = TYPE_OPAQUE, .name = intern_string(r->doc, "!gpu.async.token")});
  draft_set_type(r, draft, ALL_RESULTS, token);
}

// One label may cover several single operands, as scaleA[%data, %byte, %thread] does. Returns the
// group after them.
static uint32_t read_fragment(Reader *r, Draft *draft, uint32_t group) {
  move_past(r, word_at(r->at));
  expect(r, '[');
  do {
    uint32_t start = r->scratch.uses.count;
    if (draft->schema->values[group].arity == ARITY_VARIADIC)
      read_operand_list(r);
    else
      push_use(r, read_use(r));
    draft_set_uses(r, draft, group++, start);
  } while (group < draft->schema->operand_groups && accept(r, ','));
  expect(r, ']');
  return group;
}

// The PTX type of A or B may be left out where the registers' type shows it.
static void imply_ptx_type(Reader *r, const Draft *draft, const char *name, const Type *type) {
  const Type *element = type_scalar(type);
  if (draft_attr(r, draft, name) || element->kind != TYPE_FLOAT)
    return;
  const AttrField *field = draft_field(draft, name);
  const char *spelling =
      element->float_kind == FLOAT_F32 ? "tf32" : float_name(element->float_kind);
  const EnumCase *implied = enum_case_named(field->enumeration, slice_of(spelling));
  if (implied)
    draft_add_attr(r, name, enum_attr(r->doc, field, implied->value));
}

// A[...] B[...] C[...] and more labelled lists, then one type for each of A, B and C.
void read_mma(Reader *r, Draft *draft, uint32_t argument) {
  (void)argument;
  for (uint32_t group = 0; group < draft->schema->operand_groups;)
    group = read_fragment(r, draft, group);
  read_optional_attrs(r);
  expect(r, ':');
  const char *place = r->at;
  uint32_t first = r->scratch.types.count;
  read_types_in_parentheses(r);
  enum { MATRIX_COUNT = 3 };
  if (r->scratch.types.count - first != MATRIX_COUNT)
    fail_at(r, place, "expected three types, one for each of A, B and C");
  for (uint32_t group = 0; group < MATRIX_COUNT; group++) {
    uint32_t start = r->scratch.types.count;
    for (uint32_t i = 0; i < draft_uses(draft, group).count; i++)
      push_type(r, r->scratch.types.items[first + group]);
    draft_set_types(r, draft, group, start);
  }
  imply_ptx_type(r, draft, "multiplicandAPtxType", r->scratch.types.items[first]);
  imply_ptx_type(r, draft, "multiplicandBPtxType", r->scratch.types.items[first + 1]);
  expect_text(r, "->");
  draft_set_type(r, draft, ALL_RESULTS, read_type(r));
}
