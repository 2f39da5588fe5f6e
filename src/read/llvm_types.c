// The types of the LLVM dialect, with the names that older versions had for what is builtin now.
#include "read/types.h"

#include "read/numbers.h"

// An identified struct whose body is being read.
typedef struct OpenStruct {
  const Name *name;
  const struct OpenStruct *outer;
} OpenStruct;

static const Type *read_inner_type(Reader *r) {
  const Type *type = read_llvm_type(r);
  return type ? type : read_type(r);
}

const Type *read_pointer_parameters(Reader *r) {
  expect(r, '<');
  int64_t address_space = read_integer_between(r, 0, UINT32_MAX, "an address space");
  expect(r, '>');
  return type_pointer(r->doc, (uint32_t)address_space);
}

static const Type *read_array(Reader *r) {
  Marks marks = scratch_marks(r);
  push_number(r, read_dimension(r));
  expect(r, 'x');
  return finish_type(r, (Type){.kind = TYPE_ARRAY, .element = read_inner_type(r)}, marks);
}

// `? x 4 x ptr`, of MLIR 20 and older.
static const Type *read_vector(Reader *r) {
  Marks marks = scratch_marks(r);
  bool is_scalable = accept(r, '?');
  if (is_scalable)
    expect(r, 'x');
  const char *start = r->at;
  push_number(r, read_dimension(r));
  if (!VEC_LAST(&r->scratch.numbers))
    fail_at(r, start, "a vector needs at least one element");
  expect(r, 'x');
  return finish_type(
      r, (Type){.kind = TYPE_VECTOR, .scalable_dims = is_scalable, .element = read_inner_type(r)},
      marks);
}

static const Type *read_function(Reader *r) {
  Marks marks = scratch_marks(r);
  Type type = {.kind = TYPE_LLVM_FUNCTION, .element = read_inner_type(r)};
  for (bool more = open_list(r, '(', ')'); more; more = continue_list(r, ')')) {
    if (type.is_variadic)
      fail_at(r, r->at, "nothing can follow '...'");
    type.is_variadic = accept_text(r, "...");
    if (!type.is_variadic)
      push_type(r, read_inner_type(r));
  }
  return finish_type(r, type, marks);
}

static const Type *read_struct_body(Reader *r) {
  Marks marks = scratch_marks(r);
  Type type = {.kind = TYPE_STRUCT, .is_packed = accept_keyword(r, "packed")};
  for (bool more = open_list(r, '(', ')'); more; more = continue_list(r, ')'))
    push_type(r, read_inner_type(r));
  return finish_type(r, type, marks);
}

// Pointers are opaque, so a struct can only mention itself by containing itself. Refusing that
// here keeps every type finite.
static void refuse_recursion(Reader *r, const char *start, const Name *name) {
  for (const OpenStruct *open = r->open_structs; open; open = open->outer)
    if (open->name == name)
      fail_as(r, "invalid-type", start, "the struct \"%s\" contains itself", name->text);
}

static const Type *read_struct(Reader *r) {
  if (*r->at != '"')
    return read_struct_body(r);
  const char *start = r->at;
  OpenStruct open = {read_name(r, "a name"), r->open_structs};
  refuse_recursion(r, start, open.name);
  expect(r, ',');
  r->open_structs = &open;
  Type opaque = {.is_opaque = true};
  const Type *body = accept_keyword(r, "opaque") ? &opaque : read_struct_body(r);
  r->open_structs = open.outer;
  const Type *type = type_identified_struct(r->doc, open.name);
  if (!type_define_struct(r->doc, type, body))
    fail_at(r, start, "the struct \"%s\" was defined earlier with another body", open.name->text);
  return type;
}

static const Type *read_target_extension(Reader *r) {
  Marks marks = scratch_marks(r);
  Type type = {.kind = TYPE_TARGET_EXTENSION, .name = intern(r->doc, read_string(r))};
  while (accept(r, ',')) {
    if (at_number(r) || r->scratch.numbers.count > marks.numbers)
      push_number(r, read_integer_between(r, 0, UINT32_MAX, "a parameter of a target type"));
    else
      push_type(r, read_inner_type(r));
  }
  return finish_type(r, type, marks);
}

static const Type *read_parameters(Reader *r, const Type *(*read)(Reader *r)) {
  enter_nested(r);
  expect(r, '<');
  const Type *type = read(r);
  expect(r, '>');
  leave_nested(r);
  return type;
}

// `"<4 x float>"`, of MLIR 11.
static const Type *read_quoted_type(Reader *r) {
  enter_nested(r);
  expect(r, '"');
  const Type *type = *r->at == '<' ? read_parameters(r, read_vector) : read_inner_type(r);
  expect(r, '"');
  leave_nested(r);
  return type;
}

static const struct {
  const char *word;
  const Type *(*read)(Reader *r);
  TypeKind kind;
  FloatKind float_kind;
} KEYWORDS[] = {
    {"struct", .read = read_struct},
    {"array", .read = read_array},
    {"func", .read = read_function},
    {"void", .kind = TYPE_VOID},
    {"vec", .read = read_vector},
    {"target", .read = read_target_extension},
    {"token", .kind = TYPE_TOKEN},
    {"label", .kind = TYPE_LABEL},
    {"metadata", .kind = TYPE_METADATA},
    {"x86_amx", .kind = TYPE_X86_AMX},
    {"ppc_fp128", .float_kind = FLOAT_PPC_FP128, .kind = TYPE_FLOAT},
    {"half", .float_kind = FLOAT_F16, .kind = TYPE_FLOAT},
    {"bfloat", .float_kind = FLOAT_BF16, .kind = TYPE_FLOAT},
    {"float", .float_kind = FLOAT_F32, .kind = TYPE_FLOAT},
    {"double", .float_kind = FLOAT_F64, .kind = TYPE_FLOAT},
    {"x86_fp80", .float_kind = FLOAT_F80, .kind = TYPE_FLOAT},
    {"fp128", .float_kind = FLOAT_F128, .kind = TYPE_FLOAT},
};

const Type *read_struct_parameters(Reader *r) { return read_parameters(r, read_struct); }

const Type *read_llvm_type(Reader *r) {
  if (accept_keyword(r, "ptr"))
    return *r->at == '<' ? read_pointer_parameters(r) : type_pointer(r->doc, 0);
  if (*r->at == 'i' && char_is(r->at[1], CHAR_DIGIT))
    return read_type(r);
  if (*r->at == '"')
    return read_quoted_type(r);
  if (accept_keyword(r, "x86_mmx")) // as LLVM upgrades it
    return type_vector(r->doc, type_integer(r->doc, 64), 1, false);
  Slice word = word_at(r->at);
  for (size_t i = 0; i < COUNT_OF(KEYWORDS); i++) {
    if (!slice_is(word, KEYWORDS[i].word))
      continue;
    move_past(r, word);
    if (KEYWORDS[i].read)
      return read_parameters(r, KEYWORDS[i].read);
    return KEYWORDS[i].kind == TYPE_FLOAT ? type_float(r->doc, KEYWORDS[i].float_kind)
                                          : type_simple(r->doc, KEYWORDS[i].kind);
  }
  return NULL;
}
