// The builtin dialect's encoding of its types: a code, then the fields that a table lists for it.
#include "read/bytecode/file.h"

#include "base/limits.h"
#include "read/types.h"

// A field is one of: `w` width and signedness, `e` element, `m` members, `i` inputs, `s` shape,
// `d` which dimensions are scalable, `l` layout or encoding, `a` memory space, `*` no rank.
static const struct {
  TypeKind kind;
  FloatKind float_kind;
  const char *fields;
} ENCODINGS[] = {
    {TYPE_INTEGER, 0, "w"},       {TYPE_INDEX, 0, ""},         {TYPE_FUNCTION, 0, "im"},
    {TYPE_FLOAT, FLOAT_BF16, ""}, {TYPE_FLOAT, FLOAT_F16, ""}, {TYPE_FLOAT, FLOAT_F32, ""},
    {TYPE_FLOAT, FLOAT_F64, ""},  {TYPE_FLOAT, FLOAT_F80, ""}, {TYPE_FLOAT, FLOAT_F128, ""},
    {TYPE_COMPLEX, 0, "e"},       {TYPE_MEMREF, 0, "sel"},     {TYPE_MEMREF, 0, "asel"},
    {TYPE_NONE, 0, ""},           {TYPE_TENSOR, 0, "se"},      {TYPE_TENSOR, 0, "lse"},
    {TYPE_TUPLE, 0, "m"},         {TYPE_MEMREF, 0, "*e"},      {TYPE_MEMREF, 0, "*ae"},
    {TYPE_TENSOR, 0, "*e"},       {TYPE_VECTOR, 0, "se"},      {TYPE_VECTOR, 0, "dse"},
};

static void take_width(Cursor *c, Type *type) {
  uint64_t packed = take_number(c);
  if (packed >> 2 > MAX_INTEGER_WIDTH || (packed & 3) > UNSIGNED)
    fail_damaged(c, "an integer type is invalid");
  type->width = (uint32_t)(packed >> 2);
  type->signedness = (Signedness)(packed & 3);
}

static uint32_t take_members(File *f, Cursor *c) {
  uint32_t count = take_count(c);
  for (uint32_t i = 0; i < count; i++)
    push_type(f->r, take_type_part(f, c));
  return count;
}

static void take_shape(Cursor *c, const Type *type) {
  uint32_t rank = take_count(c);
  if (rank < 64 && type->scalable_dims >> rank)
    fail_damaged(c, "a shape is invalid");
  for (; rank; rank--) {
    int64_t size = take_signed(c);
    if (type->kind == TYPE_VECTOR ? size <= 0 : size < 0 && size != DYNAMIC_SIZE)
      fail_damaged(c, "a shape is invalid");
    push_number(c->r, size);
  }
}

static void take_scalable_dims(Cursor *c, Type *type) {
  for (uint32_t i = 0, count = take_count(c); i < count; i++)
    if (take_byte(c))
      type->scalable_dims |= (uint64_t)1 << checked_index(c, i, 64);
}

static void take_field(File *f, Cursor *c, char field, Type *type) {
  switch (field) {
  case 'w': take_width(c, type); break;
  case 'e': type->element = take_type_part(f, c); break;
  case 'm': take_members(f, c); break;
  case 'i': type->input_count = take_members(f, c); break;
  case 's': take_shape(c, type); break;
  case 'd': take_scalable_dims(c, type); break;
  case 'l': type->layout = take_attr_part(f, c); break;
  case 'a': type->memory_space = take_attr_part(f, c); break;
  default: type->is_unranked = true;
  }
}

// Text leaves this layout out: affine_map<(d0, d1) -> (d0, d1)>.
static bool is_identity(const Attr *layout) {
  Slice rest = attr_has_kind(layout, ATTR_OPAQUE) ? name_slice(layout->name) : slice_of("");
  if (!slice_take_prefix(&rest, "affine_map<"))
    return false;
  Slice dimensions = slice_split(&rest, ')');
  return slice_take_prefix(&rest, " -> ") && slice_take_suffix(&rest, ")>") &&
         rest.length == dimensions.length && memcmp(rest.text, dimensions.text, rest.length) == 0;
}

const Type *decode_builtin_type(File *f, Cursor *c) {
  uint64_t code = take_number(c);
  if (code >= COUNT_OF(ENCODINGS))
    fail_too_new(f, "an unknown kind of builtin type");
  Type type = {.kind = ENCODINGS[code].kind};
  if (type.kind == TYPE_FLOAT)
    return type_float(f->doc, ENCODINGS[code].float_kind);
  Marks marks = scratch_marks(f->r);
  for (const char *field = ENCODINGS[code].fields; *field; field++)
    take_field(f, c, *field, &type);
  if (type.kind == TYPE_MEMREF && is_identity(type.layout))
    type.layout = NULL;
  f->r->token_end = c->at; // where a limit is reported
  return f->lacks_parts ? NULL : finish_type(f->r, type, marks);
}
