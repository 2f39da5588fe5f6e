// The interpreter for the custom forms that the tables describe.
#include "read/forms.h"

#include "ir/type_class.h"
#include "read/attrs.h"
#include "read/boundary.h"
#include "read/records.h"
#include "read/regions.h"
#include "read/types.h"
#include "read/upgrade.h"

static bool at_operand(const Reader *r) {
  return *r->at == '%' && !(starts_line(r) && starts_results(r, r->at));
}

void read_operand_list(Reader *r) {
  if (!at_operand(r))
    return;
  do
    push_use(r, read_use(r));
  while (*r->at == ',' && *skip_blanks(r, r->at + 1) == '%' && accept(r, ','));
}

void read_optional_attrs(Reader *r) {
  if (at_brace(r))
    draft_add_entries(r, read_dictionary(r));
}

void read_keyword_attrs(Reader *r) {
  if (accept_keyword(r, "attributes"))
    draft_add_entries(r, read_dictionary(r));
}

static void push_members(Reader *r, const Type *function, uint32_t first, uint32_t end) {
  for (uint32_t i = first; i < end; i++)
    push_type(r, function->members[i]);
}

void read_signature(Reader *r, Draft *draft) {
  const char *place = r->at;
  const Type *alias = *r->at == '(' ? NULL : read_type(r);
  if (alias && alias->kind != TYPE_FUNCTION)
    fail_at(r, place, "expected a function type, such as (i32, i32) -> i32");
  uint32_t start = r->scratch.types.count;
  if (alias)
    push_members(r, alias, 0, alias->input_count);
  else
    read_types_in_parentheses(r);
  draft_set_types(r, draft, ALL_OPERANDS, start);
  start = r->scratch.types.count;
  if (alias) {
    push_members(r, alias, alias->input_count, alias->member_count);
  } else {
    expect_text(r, "->");
    read_result_types(r);
  }
  draft_set_types(r, draft, ALL_RESULTS, start);
}

bool accept_enum_keyword(Reader *r, const Draft *draft, const char *name) {
  const AttrField *field = char_is(*r->at, CHAR_LETTER) ? draft_field(draft, name) : NULL;
  if (!field || !at_field(r, field))
    return false;
  push_entry(r, field->name, read_field(r, field));
  return true;
}

static void read_group_operands(Reader *r, Draft *draft, uint32_t group, Arity arity) {
  uint32_t start = group == ALL_OPERANDS ? draft->base.uses : r->scratch.uses.count;
  if (arity == ARITY_VARIADIC)
    read_operand_list(r);
  else if (arity == ARITY_ONE || at_operand(r))
    push_use(r, read_use(r));
  draft_set_uses(r, draft, group, start);
}

// Where only a pointer or a struct fits, its parameters may stand alone: <3>.
static const Type *read_group_type(Reader *r, const ValueField *field) {
  if (*r->at != '<')
    return read_type(r);
  if (field->constraint.alternatives[0].scalars == (uint64_t)1 << CLASS_STRUCT)
    return read_struct_parameters(r);
  return field->constraint.alternatives[0].scalars == (uint64_t)1 << CLASS_PTR
             ? read_ptr_parameters(r)
             : read_pointer_parameters(r);
}

static void read_group_types(Reader *r, Draft *draft, uint32_t group) {
  const ValueField *field = &draft->schema->values[group];
  uint32_t start = r->scratch.types.count;
  if (field->arity == ARITY_ONE || at_type(r) || *r->at == '<')
    do
      push_type(r, read_group_type(r, field));
    while (field->arity == ARITY_VARIADIC && accept(r, ','));
  draft_set_types(r, draft, group, start);
}

static void read_all_types(Reader *r, Draft *draft, uint32_t group) {
  uint32_t start = r->scratch.types.count;
  if (at_type(r))
    read_types(r);
  draft_set_types(r, draft, group, start);
}

static void read_older_attr(Reader *r, Draft *draft, uint32_t argument) {
  (void)draft;
  (void)argument;
  const char *end = *r->at == '<' ? skip_brackets(r, r->at) : NULL;
  Slice text = {r->at, end ? (size_t)(end - r->at) : 0};
  draft_add_attr(r, OLDER_ATTR,
                 end ? attr_get(r->doc, &(Attr){.kind = ATTR_OPAQUE, .name = intern(r->doc, text)})
                     : read_attr(r));
  if (end)
    move_to(r, end);
}

static DirectiveReader *const HAND_WRITTEN[] = {
    [DIRECTIVE_OLDER_ATTR] = read_older_attr,
    [DIRECTIVE_TYPED_OPERANDS] = read_typed_operands,
    [DIRECTIVE_MEMBER_TYPE] = read_member_type,
    [DIRECTIVE_SHUFFLE_TYPE] = read_shuffle_type,
    [DIRECTIVE_GEP_INDICES] = read_gep_indices,
    [DIRECTIVE_SWITCH_CASES] = read_switch_cases,
    [DIRECTIVE_INDIRECT_TARGETS] = read_indirect_targets,
    [DIRECTIVE_BUNDLES] = read_bundles,
    [DIRECTIVE_ASYNC_TOKEN] = read_async_token,
    [DIRECTIVE_CALL] = read_call,
    [DIRECTIVE_LANDINGPAD] = read_landingpad,
    [DIRECTIVE_FUNCTION] = read_function,
    [DIRECTIVE_GLOBAL] = read_global,
    [DIRECTIVE_MMA] = read_mma,
};

static void read_directive(Reader *r, Draft *draft, const Step *step) {
  switch (step->directive) {
  case DIRECTIVE_ATTRS: read_optional_attrs(r); break;
  case DIRECTIVE_KEYWORD_ATTRS: read_keyword_attrs(r); break;
  case DIRECTIVE_PROPERTIES: read_properties(r); break;
  case DIRECTIVE_OPERANDS: read_group_operands(r, draft, ALL_OPERANDS, ARITY_VARIADIC); break;
  case DIRECTIVE_OPERAND_TYPES: read_all_types(r, draft, ALL_OPERANDS); break;
  case DIRECTIVE_RESULT_TYPES: read_all_types(r, draft, ALL_RESULTS); break;
  case DIRECTIVE_SIGNATURE: read_signature(r, draft); break;
  case DIRECTIVE_REGION: read_region(r, draft->op, (Range){0}); break;
  case DIRECTIVE_SYMBOL:
    draft_add_attr(r, "sym_name", attr_string(r->doc, read_symbol_name(r)));
    break;
  default: HAND_WRITTEN[step->directive](r, draft, step->index);
  }
}

static bool at_step(const Reader *r, const Draft *draft, const Step *step) {
  switch (step->kind) {
  case STEP_OPERANDS: return at_operand(r);
  case STEP_TYPES: return at_type(r);
  case STEP_ATTR: return at_field(r, &draft->schema->attrs[step->index]);
  case STEP_SUCCESSOR: return *r->at == '^';
  case STEP_DIRECTIVE:
    return *r->at == (step->directive == DIRECTIVE_SYMBOL    ? '@'
                      : step->directive == DIRECTIVE_BUNDLES ? '['
                                                             : '%');
  default: return at_literal(r, step);
  }
}

static void follow_steps(Reader *r, Draft *draft, const Step *step, const Step *end);

static void follow_in_any_order(Reader *r, Draft *draft, const Step *step, const Step *end) {
  for (const char *before = NULL; before != r->at;) {
    before = r->at;
    follow_steps(r, draft, step, end);
  }
}

static void follow_steps(Reader *r, Draft *draft, const Step *step, const Step *end) {
  const OpSchema *schema = draft->schema;
  for (; step < end; step++) {
    switch (step->kind) {
    case STEP_PUNCTUATION:
    case STEP_KEYWORD: expect_literal(r, step); break;
    case STEP_OPERANDS:
      read_group_operands(r, draft, step->index, schema->values[step->index].arity);
      break;
    case STEP_TYPES: read_group_types(r, draft, step->index); break;
    case STEP_ATTR:
      push_entry(r, schema->attrs[step->index].name, read_field(r, &schema->attrs[step->index]));
      break;
    case STEP_FLAG: push_entry(r, schema->attrs[step->index].name, attr_unit(r->doc)); break;
    case STEP_SUCCESSOR: push_successor(r, read_successor(r)); break;
    case STEP_OPTIONAL: step += at_step(r, draft, step + 1) ? 0 : step->index; break;
    case STEP_DIRECTIVE: read_directive(r, draft, step); break;
    case STEP_ANY_ORDER:
      follow_in_any_order(r, draft, step + 1, step + 1 + step->index);
      step += step->index;
    }
  }
}

void read_custom_form(Reader *r, Draft *draft, Syntax syntax) {
  if (!syntax.count)
    fail_at(r, r->text + draft->op->offset,
            "'%s' has only the generic form: \"%s\"(operands) : (types) -> types",
            op_name(draft->op), op_name(draft->op));
  follow_steps(r, draft, syntax.steps, syntax.steps + syntax.count);
}
