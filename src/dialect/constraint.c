// Compiles a type constraint such as `int|?xint` or `2/4xf32` into masks over ir/type_class.h.
#include "dialect/row.h"
#include "ir/type_class.h"

#define ONE(class) ((uint64_t)1 << CLASS_##class)
#define RANGE(first, last) ((ONE(last) << 1) - ONE(first))
#define INTEGERS RANGE(I1, OTHER_SIGNLESS)
#define FLOATS RANGE(F16, PPC_FLOAT)
#define POINTERS RANGE(POINTER_0, OTHER_POINTER)

static const struct {
  char name[12];
  uint64_t classes;
} SCALARS[] = {
    {"llvm", INTEGERS | FLOATS | RANGE(POINTER_0, PTR)},
    {"any", UINT64_MAX},
    {"int", INTEGERS},
    {"float", FLOATS},
    {"ptr", POINTERS},
    {"ieee", RANGE(F16, WIDE_FLOAT)},
    {"lane", INTEGERS | FLOATS | POINTERS | ONE(PTR)},
    {"element", RANGE(I1, OTHER_POINTER) | ONE(PTR)},
    {"i1", ONE(I1)},
    {"i8", ONE(I8)},
    {"i16", ONE(I16)},
    {"i32", ONE(I32)},
    {"i64", ONE(I64)},
    {"i128", ONE(I128)},
    {"iN", ONE(OTHER_SIGNLESS)},
    {"signed", ONE(WITH_SIGN)},
    {"f16", ONE(F16)},
    {"bf16", ONE(BF16)},
    {"f32", ONE(F32)},
    {"f64", ONE(F64)},
    {"widefloat", ONE(WIDE_FLOAT)},
    {"ppcfloat", ONE(PPC_FLOAT)},
    {"smallfloat", ONE(SMALL_FLOAT)},
    {"index", ONE(INDEX)},
    {"ptrN", ONE(OTHER_POINTER)},
    {"token", ONE(TOKEN)},
    {"struct", ONE(STRUCT)},
    {"array", ONE(ARRAY)},
    {"void", ONE(VOID)},
    {"func", ONE(FUNCTION)},
    {"label", ONE(LABEL)},
    {"target", ONE(TARGET)},
    {"ptr.ptr", ONE(PTR)},
    {"foreign", ONE(FOREIGN)},
};

static uint64_t classes_named(Slice name) {
  for (size_t i = 0; i < COUNT_OF(SCALARS); i++)
    if (slice_is(name, SCALARS[i].name))
      return SCALARS[i].classes;
  return slice_take_prefix(&name, "ptr") ? ONE(POINTER_0) << slice_number(name) : 0;
}

static uint64_t compile_scalars(Slice names) {
  uint64_t classes = 0;
  while (names.length) {
    Slice name = slice_split(&names, '/');
    if (slice_take_prefix(&name, "!"))
      classes &= ~classes_named(name);
    else
      classes |= classes_named(name);
  }
  return classes;
}

static uint32_t compile_shapes(Slice shapes) {
  uint32_t classes = 0;
  while (shapes.length) {
    Slice shape = slice_split(&shapes, '/');
    bool is_scalable = slice_take_prefix(&shape, "[");
    if (shape.text[0] == '?')
      classes |= SHAPE_ANY_FIXED | SHAPE_ANY_SCALABLE;
    else if (shape.text[0] == '#')
      classes |= is_scalable ? SHAPE_ANY_SCALABLE : SHAPE_ANY_FIXED;
    else
      classes |= vector_shape_class(slice_number(shape), is_scalable);
  }
  return classes;
}

static void add_alternative(TypeConstraint *constraint, Slice text) {
  bool any_shape = slice_starts_with(text, "any") || slice_starts_with(text, "llvm");
  uint32_t shapes = any_shape ? UINT32_MAX : SHAPE_SCALAR;
  if (starts_with_shapes(text))
    shapes = compile_shapes(slice_split(&text, 'x'));
  uint64_t scalars = compile_scalars(text);
  uint32_t slot = 0;
  while (slot < constraint->count && constraint->alternatives[slot].scalars != scalars)
    slot++;
  if (slot == MAX_ALTERNATIVES)
    return;
  constraint->count += slot == constraint->count;
  constraint->alternatives[slot].scalars = scalars;
  constraint->alternatives[slot].shapes |= shapes;
}

static const Type *only_scalar(Document *doc, Slice name) {
  FloatKind kind = FLOAT_F32;
  if (float_kind_named(name, &kind))
    return type_float(doc, kind);
  if (slice_is(name, "token") || slice_is(name, "index"))
    return type_simple(doc, name.text[0] == 't' ? TYPE_TOKEN : TYPE_INDEX);
  if (name.text[name.length - 1] > '9')
    return NULL;
  if (slice_take_prefix(&name, "ptr"))
    return type_pointer(doc, slice_number(name));
  return slice_take_prefix(&name, "i") ? type_integer(doc, slice_number(name)) : NULL;
}

static const Type *only_type(Document *doc, Slice text) {
  if (memchr(text.text, '|', text.length) || memchr(text.text, '/', text.length))
    return NULL;
  if (!starts_with_shapes(text))
    return only_scalar(doc, text);
  Slice shape = slice_split(&text, 'x');
  bool is_scalable = slice_take_prefix(&shape, "[");
  uint32_t length = slice_number(shape);
  bool has_own_class = vector_shape_class(length, false) != vector_shape_class(0, false);
  const Type *element = has_own_class ? only_scalar(doc, text) : NULL;
  return element ? type_vector(doc, element, length, is_scalable) : NULL;
}

TypeConstraint compile_constraint(Document *doc, Slice spelling) {
  TypeConstraint constraint = {.spelling = spelling, .only = only_type(doc, spelling)};
  while (spelling.length)
    add_alternative(&constraint, slice_split(&spelling, '|'));
  return constraint;
}
