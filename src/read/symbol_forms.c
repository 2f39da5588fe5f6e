// Functions, globals and aliases.
#include "read/forms.h"

#include "dialect/fields.h"
#include "read/attrs.h"
#include "read/numbers.h"
#include "read/regions.h"
#include "read/types.h"

static void push_optional_dictionary(Reader *r) {
  push_item(r, *r->at == '{' ? read_dictionary(r) : NULL);
}

// Pops the dictionaries above `mark`, in which NULL stands for an empty one.
static void add_dictionaries(Reader *r, const char *name, uint32_t mark) {
  bool has_any = false;
  for (uint32_t i = mark; i < r->scratch.items.count; i++)
    has_any |= r->scratch.items.items[i] && r->scratch.items.items[i]->count;
  for (uint32_t i = mark; has_any && i < r->scratch.items.count; i++)
    if (!r->scratch.items.items[i])
      r->scratch.items.items[i] = attr_dictionary(r->doc, NULL, 0);
  if (has_any)
    draft_add_attr(r, name, finish_array(r, mark));
  r->scratch.items.count = mark;
}

void read_types_with_attrs(Reader *r, const char *name) {
  if (*r->at != '(') {
    push_type(r, read_type(r));
    return;
  }
  uint32_t mark = r->scratch.items.count;
  for (bool more = open_list(r, '(', ')'); more; more = continue_list(r, ')')) {
    push_type(r, read_type(r));
    push_optional_dictionary(r);
  }
  add_dictionaries(r, name, mark);
}

static bool accept_flag(Reader *r, const char *keyword, const char *name) {
  if (!accept_keyword(r, keyword))
    return false;
  draft_add_attr(r, name, attr_unit(r->doc));
  return true;
}

// Versions differ in the order of these, so any will do.
static void read_modifiers(Reader *r, Draft *draft) {
  bool is_function = op_id(draft->op) == OP_LLVM_FUNC;
  while (accept_enum_keyword(r, draft, "linkage") || accept_enum_keyword(r, draft, "visibility_") ||
         accept_enum_keyword(r, draft, "unnamed_addr") || accept_enum_keyword(r, draft, "CConv") ||
         (!is_function && accept_flag(r, "thread_local", "thread_local_")) ||
         (op_id(draft->op) == OP_LLVM_MLIR_GLOBAL && accept_flag(r, "constant", "constant")))
    continue;
  draft_add_attr(r, "sym_name", attr_string(r->doc, read_symbol_name(r)));
}

static void add_default_linkage(Reader *r, Draft *draft) {
  const AttrField *field = draft_field(draft, "linkage");
  if (!draft_attr(r, draft, "linkage"))
    push_entry(
        r, field->name,
        enum_attr(r->doc, field, enum_case_named(field->enumeration, slice_of("external"))->value));
}

static void read_comdat(Reader *r) {
  if (!accept_keyword(r, "comdat"))
    return;
  expect(r, '(');
  draft_add_attr(r, "comdat", read_symbol_reference(r));
  expect(r, ')');
}

static void read_vscale_range(Reader *r) {
  if (!accept_keyword(r, "vscale_range"))
    return;
  const Attr *bounds[2];
  expect(r, '(');
  bounds[0] = read_scalar(r, type_integer(r->doc, 32));
  expect(r, ',');
  bounds[1] = read_scalar(r, type_integer(r->doc, 32));
  expect(r, ')');
  draft_add_attr(r, "vscale_range",
                 record_get(r->doc,
                            record_schema_named(r->doc, intern_string(r->doc, "llvm.vscale_range")),
                            bounds, NULL));
}

static void read_parameter(Reader *r, bool is_named) {
  if (is_named)
    read_argument(r);
  push_type(r, is_named ? VEC_LAST(&r->scratch.definitions).type : read_type(r));
  push_optional_dictionary(r);
  read_trailing_location(r, NULL);
}

// Pushes the types and any names. Returns whether the list ends in "...".
static bool read_parameters(Reader *r, bool may_be_variadic) {
  uint32_t mark = r->scratch.items.count;
  bool more = open_list(r, '(', ')');
  bool is_named = *r->at == '%';
  for (; more && !(may_be_variadic && accept_text(r, "...")); more = continue_list(r, ')'))
    read_parameter(r, is_named);
  if (more)
    expect(r, ')');
  add_dictionaries(r, "arg_attrs", mark);
  return more;
}

static const Type *read_function_signature(Reader *r, bool is_llvm) {
  uint32_t first = r->scratch.types.count;
  Type type = {.kind = is_llvm ? TYPE_LLVM_FUNCTION : TYPE_FUNCTION,
               .is_variadic = read_parameters(r, is_llvm)};
  uint32_t input_count = r->scratch.types.count - first;
  const char *arrow = r->at;
  if (accept_text(r, "->"))
    read_types_with_attrs(r, "res_attrs");
  uint32_t result_count = r->scratch.types.count - first - input_count;
  if (is_llvm && result_count > 1)
    fail_at(r, arrow, "an LLVM function has at most one result; return a struct instead");
  if (is_llvm)
    type.element = result_count ? VEC_POP(&r->scratch.types) : type_simple(r->doc, TYPE_VOID);
  else
    type.input_count = input_count;
  Marks marks = scratch_marks(r);
  marks.types = first;
  return finish_type(r, type, marks);
}

static void read_optional_body(Reader *r, Op *op, Range arguments) {
  if (at_brace(r))
    read_region(r, op, arguments);
  else
    add_region(r, op);
}

void read_function(Reader *r, Draft *draft, uint32_t argument) {
  (void)argument;
  bool is_llvm = op_id(draft->op) == OP_LLVM_FUNC;
  if (!is_llvm && slice_is_one_of(word_at(r->at), "private public nested"))
    draft_add_attr(r, "sym_visibility", attr_string(r->doc, read_name(r, "a visibility")));
  read_modifiers(r, draft);
  uint32_t first_name = r->scratch.definitions.count;
  draft_add_attr(r, "function_type", attr_of_type(r->doc, read_function_signature(r, is_llvm)));
  if (is_llvm) {
    read_vscale_range(r);
    read_comdat(r);
  }
  read_keyword_attrs(r);
  if (is_llvm)
    add_default_linkage(r, draft);
  read_optional_body(r, draft->op, (Range){first_name, r->scratch.definitions.count - first_name});
}

// A string needs no type.
static const Type *read_global_type(Reader *r, const Attr *value) {
  if (*r->at != ':' && attr_has_kind(value, ATTR_STRING))
    return type_array(r->doc, type_integer(r->doc, 8), value->name->length);
  expect(r, ':');
  return read_type(r);
}

void read_global(Reader *r, Draft *draft, uint32_t argument) {
  (void)argument;
  bool is_alias = op_id(draft->op) == OP_LLVM_MLIR_ALIAS;
  read_modifiers(r, draft);
  if (!is_alias && open_list(r, '(', ')')) {
    draft_add_attr(r, "value", read_attr(r));
    expect(r, ')');
  }
  if (!is_alias)
    read_comdat(r);
  read_optional_attrs(r);
  add_default_linkage(r, draft);
  const Type *type = read_global_type(r, draft_attr(r, draft, "value"));
  draft_add_attr(r, is_alias ? "alias_type" : "global_type", attr_of_type(r->doc, type));
  read_optional_body(r, draft->op, (Range){0});
}
