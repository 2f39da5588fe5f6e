// Calls, and the branches that have a list of targets.
#include "read/forms.h"

#include "dialect/fields.h"
#include "ir/print.h"
#include "read/attrs.h"
#include "read/numbers.h"
#include "read/types.h"

// (%a, %b : i32, f32) if there is one; pushes the uses and their types, and returns how many.
static uint32_t read_typed_operand_list(Reader *r) {
  const char *start = r->at;
  Marks marks = scratch_marks(r);
  if (!accept(r, '(') || accept(r, ')'))
    return 0;
  read_operand_list(r);
  expect(r, ':');
  read_types(r);
  expect(r, ')');
  uint32_t count = r->scratch.uses.count - marks.uses;
  if (count != r->scratch.types.count - marks.types)
    fail_at(r, start, "this list has %u value%s, but not as many types", count, plural(count));
  return count;
}

static void set_group(Reader *r, Draft *draft, const char *name, Marks marks) {
  uint32_t group = draft_group(draft, name);
  draft_set_uses(r, draft, group, marks.uses);
  draft_set_types(r, draft, group, marks.types);
}

static uint32_t read_target(Reader *r) {
  push_successor(r, read_successor(r));
  return read_typed_operand_list(r);
}

static void read_case_value(Reader *r, Draft *draft, const Type *type, Text *values) {
  Literal literal = read_literal(r);
  const uint64_t *words = literal_bits(r, &literal, type);
  if (!words)
    fail_as(r, "constant-truncated", literal.start, "this case of '%s' does not fit in '%s'",
            op_name(draft->op), type_text(r->doc, type));
  if (values->length > (size_t)INT32_MAX - element_size(type))
    fail_as(r, "limit-exceeded", literal.start, "the cases of this switch take more than 2 GiB");
  text_add_slice(values, (Slice){(const char *)words, element_size(type)});
}

// [1: ^a(%x : i32), 2: ^b]
void read_switch_cases(Reader *r, Draft *draft, uint32_t argument) {
  (void)argument;
  const Type *type = draft_type(r, draft, draft_group(draft, "value"));
  Marks marks = scratch_marks(r);
  Text values = {.arena = r->arena};
  for (bool more = open_list(r, '[', ']'); more; more = continue_list(r, ']')) {
    read_case_value(r, draft, type, &values);
    expect(r, ':');
    push_number(r, read_target(r));
  }
  uint32_t count = r->scratch.numbers.count - marks.numbers;
  set_group(r, draft, "caseOperands", marks);
  draft_add_attr(r, "case_operand_segments", finish_i32_array(r, marks.numbers));
  if (count)
    draft_add_attr(r, "case_values",
                   attr_adopt(r->doc, &(Attr){.kind = ATTR_DENSE,
                                              .type = type_vector(r->doc, type, count, false),
                                              .value = count == 1,
                                              .data = values.data,
                                              .count = (uint32_t)values.length}));
}

// [^a(%x : i32), ^b]
void read_indirect_targets(Reader *r, Draft *draft, uint32_t argument) {
  (void)argument;
  Marks marks = scratch_marks(r);
  for (bool more = open_list(r, '[', ']'); more; more = continue_list(r, ']'))
    push_number(r, read_target(r));
  set_group(r, draft, "succOperands", marks);
  draft_add_attr(r, "indbr_operand_segments", finish_i32_array(r, marks.numbers));
}

// ["tag"(%a : i32), "other"()], if there are any.
void read_bundles(Reader *r, Draft *draft, uint32_t argument) {
  (void)argument;
  if (*r->at != '[')
    return;
  Marks marks = scratch_marks(r);
  for (bool more = open_list(r, '[', ']'); more; more = continue_list(r, ']')) {
    push_item(r, attr_string(r->doc, intern(r->doc, read_string(r))));
    push_number(r, read_typed_operand_list(r));
  }
  set_group(r, draft, "op_bundle_operands", marks);
  draft_add_attr(r, "op_bundle_sizes", finish_i32_array(r, marks.numbers));
  if (r->scratch.items.count > marks.items)
    draft_add_attr(r, "op_bundle_tags", finish_array(r, marks.items));
}

// Returns whether the callee is a value.
static bool read_callee(Reader *r, Draft *draft) {
  if (op_id(draft->op) == OP_LLVM_CALL_INTRINSIC) {
    draft_add_attr(r, "intrin", attr_string(r->doc, intern(r->doc, read_string(r))));
    return false;
  }
  accept_enum_keyword(r, draft, "CConv");
  accept_enum_keyword(r, draft, "TailCallKind");
  bool is_indirect = *r->at == '%';
  if (is_indirect)
    push_use(r, read_use(r));
  else
    draft_add_attr(r, "callee", read_symbol_reference(r));
  return is_indirect;
}

static void read_invoke_target(Reader *r, Draft *draft, const char *keyword, const char *group) {
  Marks marks = scratch_marks(r);
  expect_keyword(r, keyword);
  read_target(r);
  set_group(r, draft, group, marks);
}

// The callee and the arguments are the first group of all three ops.
static void read_call_types(Reader *r, Draft *draft, bool is_indirect) {
  uint32_t start = r->scratch.types.count;
  if (is_indirect) {
    push_type(r, read_type(r));
    expect(r, ',');
  }
  if (*r->at != '(')
    fail_expected(r, "the type of the call, such as (i32) -> i32");
  read_types_with_attrs(r, "arg_attrs");
  draft_set_types(r, draft, 0, start);
  start = r->scratch.types.count;
  expect_text(r, "->");
  const char *place = r->at;
  read_types_with_attrs(r, "res_attrs");
  draft_set_types(r, draft, ALL_RESULTS, start);
  if (r->scratch.types.count > start && VEC_LAST(&r->scratch.types)->kind == TYPE_VOID)
    fail_at(r, place, "a call without a result ends in '-> ()', not in a void type");
}

void read_call(Reader *r, Draft *draft, uint32_t argument) {
  bool is_indirect = read_callee(r, draft);
  for (bool more = open_list(r, '(', ')'); more; more = continue_list(r, ')'))
    push_use(r, read_use(r));
  draft_set_uses(r, draft, 0, draft->base.uses);
  if (op_id(draft->op) == OP_LLVM_INVOKE) {
    read_invoke_target(r, draft, "to", "normalDestOperands");
    read_invoke_target(r, draft, "unwind", "unwindDestOperands");
  }
  if (op_id(draft->op) != OP_LLVM_CALL_INTRINSIC && accept_keyword(r, "vararg")) {
    expect(r, '(');
    draft_add_attr(r, "var_callee_type", attr_of_type(r->doc, read_type(r)));
    expect(r, ')');
  }
  read_bundles(r, draft, argument);
  read_optional_attrs(r);
  expect(r, ':');
  read_call_types(r, draft, is_indirect);
  if (op_id(draft->op) == OP_LLVM_CALL_INTRINSIC) // their place up to MLIR 20
    read_optional_attrs(r);
}
