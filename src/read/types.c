// The builtin types. Types are built as written: whether an element type is allowed is for gate 1.
#include "read/types.h"

#include "base/limits.h"
#include "read/attrs.h"
#include "read/keys.h"
#include "read/numbers.h"
#include "read/spelling.h"

enum { MAX_SCALABLE_RANK = 64 };

static void check_type_limits(Reader *r, const Type *type) {
  if (type->depth > MAX_TYPE_DEPTH)
    fail_as(r, "limit-exceeded", r->token_end - 1, "this type is nested more than %d deep",
            MAX_TYPE_DEPTH);
  if (type->nodes > MAX_TYPE_NODES)
    fail_as(r, "limit-exceeded", r->token_end - 1,
            "with its aliases expanded, this type has more than %d parts", MAX_TYPE_NODES);
}

const Type *finish_type(Reader *r, Type prototype, Marks marks) {
  prototype.members = r->scratch.types.items + marks.types;
  prototype.member_count = r->scratch.types.count - marks.types;
  prototype.shape = r->scratch.numbers.items + marks.numbers;
  prototype.rank = r->scratch.numbers.count - marks.numbers;
  const Type *type = type_get(r->doc, &prototype);
  scratch_restore(r, marks);
  check_type_limits(r, type);
  return type;
}

void read_types(Reader *r) {
  do
    push_type(r, read_type(r));
  while (accept(r, ','));
}

void read_types_in_parentheses(Reader *r) {
  for (bool more = open_list(r, '(', ')'); more; more = continue_list(r, ')'))
    push_type(r, read_type(r));
}

void read_result_types(Reader *r) {
  if (*r->at == '(')
    read_types_in_parentheses(r);
  else
    push_type(r, read_type(r));
}

static const Type *read_function_type(Reader *r) {
  Marks marks = scratch_marks(r);
  enter_nested(r);
  read_types_in_parentheses(r);
  Type type = {.kind = TYPE_FUNCTION, .input_count = r->scratch.types.count - marks.types};
  expect_text(r, "->");
  read_result_types(r);
  leave_nested(r);
  return finish_type(r, type, marks);
}

static void read_shape(Reader *r, Type *type) {
  bool is_vector = type->kind == TYPE_VECTOR;
  type->is_unranked = !is_vector && accept(r, '*');
  if (type->is_unranked) {
    expect(r, 'x');
    return;
  }
  for (uint32_t rank = 0; char_is(*r->at, CHAR_DIGIT) || *r->at == (is_vector ? '[' : '?');
       rank++) {
    bool is_scalable = rank < MAX_SCALABLE_RANK && accept(r, '[');
    const char *start = r->at;
    int64_t size = accept(r, '?') ? DYNAMIC_SIZE : read_dimension(r);
    if (is_vector && size <= 0)
      fail_at(r, start, "the sizes of a vector must be positive constants");
    push_number(r, size);
    if (is_scalable) {
      type->scalable_dims |= (uint64_t)1 << rank;
      expect(r, ']');
    }
    expect(r, 'x');
  }
}

static bool is_layout(const Attr *attr) {
  return attr->kind == ATTR_OPAQUE &&
         (name_starts_with(attr->name, "strided") || name_starts_with(attr->name, "affine_map"));
}

static void read_layout_and_space(Reader *r, Type *type) {
  while (type->kind != TYPE_VECTOR && !type->memory_space && accept(r, ',')) {
    const Attr *attr = read_attr(r);
    if (!type->layout && (type->kind == TYPE_TENSOR || is_layout(attr) || *r->at == ','))
      type->layout = attr;
    else if (attr->kind != ATTR_INTEGER || attr->value) // space 0 is the default
      type->memory_space = attr;
  }
}

static TypeKind compound_kind(Slice word) {
  return slice_is(word, "vector")    ? TYPE_VECTOR
         : slice_is(word, "memref")  ? TYPE_MEMREF
         : slice_is(word, "tensor")  ? TYPE_TENSOR
         : slice_is(word, "complex") ? TYPE_COMPLEX
         : slice_is(word, "tuple")   ? TYPE_TUPLE
                                     : TYPE_UNKNOWN;
}

static const void *read_compound(Reader *r) {
  Marks marks = scratch_marks(r);
  Slice word = word_at(r->at);
  Type type = {.kind = compound_kind(word)};
  move_past(r, word);
  enter_nested(r);
  expect(r, '<');
  if (type.kind == TYPE_COMPLEX) {
    type.element = read_type(r);
  } else if (type.kind != TYPE_TUPLE) {
    read_shape(r, &type);
    type.element = read_type(r);
    read_layout_and_space(r, &type);
  } else if (*r->at != '>') {
    read_types(r);
  }
  expect(r, '>');
  leave_nested(r);
  return finish_type(r, type, marks);
}

// The digits of i32, si32 or ui32; NULL for any other word.
static const char *width_digits(const char *at) {
  at += *at == 's' || *at == 'u';
  bool has_width = *at == 'i' && char_is(at[1], CHAR_DIGIT) &&
                   !char_is(*skip_chars(at + 1, CHAR_DIGIT), CHAR_WORD);
  return has_width ? at + 1 : NULL;
}

static const Type *read_integer_type(Reader *r, const char *digits) {
  const char *start = r->at;
  uint32_t width = 0;
  for (; char_is(*digits, CHAR_DIGIT); digits++) {
    width = width * 10 + (uint32_t)(*digits - '0');
    if (width > MAX_INTEGER_WIDTH)
      fail_at(r, start, "an integer type has at most %d bits", MAX_INTEGER_WIDTH);
  }
  move_to(r, digits);
  if (*start == 'i')
    return type_integer(r->doc, width);
  return type_get(r->doc, &(Type){.kind = TYPE_INTEGER,
                                  .width = width,
                                  .signedness = *start == 's' ? SIGNED : UNSIGNED});
}

const Name *read_opaque(Reader *r, const char *start) {
  const char *end =
      char_is(*r->at, CHAR_LETTER) ? skip_chars(r->at, CHAR_WORD) : skip_sigil_name(r->at);
  const char *open = char_is(*r->at, CHAR_LETTER) ? skip_blanks(r, end) : end;
  if (*open == '<')
    end = skip_brackets(r, open);
  if (!end)
    fail_at(r, open, "the brackets from here on are not balanced");
  move_to(r, end);
  return intern(r->doc, (Slice){start, (size_t)(end - start)});
}

const Type *read_ptr_parameters(Reader *r) {
  enter_nested(r);
  expect(r, '<');
  const Attr *space = read_attr(r);
  expect(r, '>');
  leave_nested(r);
  uint32_t number = attr_is_address_space(space) ? (uint32_t)space->value : 0;
  return type_get(r->doc,
                  &(Type){.kind = TYPE_PTR, .memory_space = space, .address_space = number});
}

// !llvm.NAME, or !llvm<NAME>.
static const void *read_qualified_llvm_type(Reader *r) {
  const char *start = r->at;
  bool is_bracketed = start[strlen("!llvm")] == '<';
  move_to(r, start + strlen("!llvm."));
  const Type *type = read_llvm_type(r);
  if (!type)
    fail_at(r, start, "the LLVM dialect has no such type");
  if (is_bracketed)
    expect(r, '>');
  return type;
}

// MLIR 17 and older wrote the type pointed to.
static bool is_typed_pointer(const Reader *r) {
  return has_prefix(r->at, "!llvm.ptr<") &&
         !char_is(*skip_blanks(r, r->at + strlen("!llvm.ptr<")), CHAR_DIGIT);
}

static const Type *read_dialect_type(Reader *r) {
  if (has_prefix(r->at, "!llvm.ptr") && !char_is(r->at[strlen("!llvm.ptr")], CHAR_WORD) &&
      !is_typed_pointer(r)) {
    move_to(r, r->at + strlen("!llvm.ptr"));
    return *r->token_end == '<' ? read_pointer_parameters(r) : type_pointer(r->doc, 0);
  }
  const char *end = skip_sigil_name(r->at);
  if ((has_prefix(r->at, "!llvm.") || has_prefix(r->at, "!llvm<")) && !is_typed_pointer(r))
    return *end == '<' ? read_cached(r, end, read_qualified_llvm_type)
                       : read_qualified_llvm_type(r);
  if (has_prefix(r->at, "!ptr.ptr<")) {
    move_to(r, end);
    return read_ptr_parameters(r);
  }
  if (at_alias(r))
    return read_alias(r, "type");
  return type_get(r->doc, &(Type){.kind = TYPE_OPAQUE, .name = read_opaque(r, r->at)});
}

bool at_type(const Reader *r) {
  if (*r->at == '!' || *r->at == '(' || width_digits(r->at))
    return true;
  Slice word = word_at(r->at);
  FloatKind kind = 0;
  return word.length && (compound_kind(word) != TYPE_UNKNOWN || slice_is(word, "index") ||
                         slice_is(word, "none") || float_kind_named(word, &kind));
}

const Type *read_type(Reader *r) {
  if (*r->at == '!')
    return read_dialect_type(r);
  const char *digits = width_digits(r->at);
  if (digits)
    return read_integer_type(r, digits);
  if (*r->at == '(')
    return read_function_type(r);
  Slice word = word_at(r->at);
  if (compound_kind(word) != TYPE_UNKNOWN)
    return word.text[word.length] == '<' ? read_cached(r, word.text + word.length, read_compound)
                                         : read_compound(r);
  FloatKind kind = 0;
  bool is_float = float_kind_named(word, &kind);
  if (!is_float && !slice_is(word, "index") && !slice_is(word, "none"))
    fail_expected(r, "a type");
  move_past(r, word);
  return is_float ? type_float(r->doc, kind)
                  : type_simple(r->doc, slice_is(word, "index") ? TYPE_INDEX : TYPE_NONE);
}
