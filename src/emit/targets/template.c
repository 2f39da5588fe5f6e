#include "emit/targets/template.h"

#include "dialect/condition.h"

// Where the names of LLVM's intrinsics have another word than MLIR.
static const struct {
  const char *mlir, *llvm;
} RESPELLINGS[] = {
    {"f8E4M3FN", "e4m3"},
    {"f8E5M2", "e5m2"},
    {"f8E8M0FNU", "ue8m0"},
    {"f6E2M3FN", "e2m3"},
    {"f6E3M2FN", "e3m2"},
    {"f4E2M1FN", "e2m1"},
    {"cta_1", "cg1"},
    {"cta_2", "cg2"},
    {"signed", "s"},
    {"unsigned", "u"},
    {"increase", "inc"},
    {"decrease", "dec"},
    {"load", "ld"},
    {"store", "st"},
    {"x1", "1x"},
    {"x2", "2x"},
    {"x4", "4x"},
    {"xor_popc", "xor.popc"},
    {"and_popc", "and.popc"},
    {"evict_normal", "evict.normal"},
    {"evict_last", "evict.last"},
    {"launch_dependents", "launch.dependents"},
    {"im2col_w", "im2col.w"},
    {"im2col_w_128", "im2col.w.128"},
    {"tile_gather4", "tile.gather4"},
    {"tile_scatter4", "tile.scatter4"},
    {"get_first_cta_id_x", "get_first_ctaid.x"},
    {"get_first_cta_id_y", "get_first_ctaid.y"},
    {"get_first_cta_id_z", "get_first_ctaid.z"},
};

static Slice respell(const char *word) {
  for (size_t i = 0; i < COUNT_OF(RESPELLINGS); i++)
    if (strcmp(word, RESPELLINGS[i].mlir) == 0)
      return slice_of(RESPELLINGS[i].llvm);
  Slice plain = slice_of(word);
  slice_take_prefix(&plain, "shape_");
  return plain;
}

static const Type *type_of(const Op *op, Slice name) {
  int group = schema_group_index(op->kind->schema, name);
  if (group >= 0)
    return op_group_type(op, (uint32_t)group);
  const Attr *attr = op_attr_at(op, name);
  return attr ? attr->type : NULL;
}

static void add_scalar_type(Text *out, const Type *type) {
  if (type && type->kind == TYPE_STRUCT)
    type = type_member(type, 0);
  if (type)
    type_print(out, type_scalar(type), SIZE_MAX);
}

static void add_lanes(Text *out, const Op *op, Slice divisor) {
  const Type *type = type_of(op, slice_split(&divisor, '/'));
  int64_t lanes = type && type->kind == TYPE_VECTOR ? type_element_count(type) : 1;
  text_add_signed(out, slice_number(divisor) ? lanes / slice_number(divisor) : lanes);
}

// What the op lacks adds nothing, and so leads to a name that LLVM lacks too.
static void add_field(Text *out, const Op *op, Slice name) {
  const OpSchema *schema = op->kind->schema;
  if (slice_take_prefix(&name, "%"))
    add_scalar_type(out, type_of(op, name));
  else if (slice_take_prefix(&name, "#"))
    text_add_unsigned(out, op_operand_group(op, (uint32_t)schema_group_index(schema, name)).count);
  else if (slice_take_prefix(&name, "@"))
    add_lanes(out, op, name);
  else if (op_word_at(op, name))
    text_add_slice(out, respell(op_word_at(op, name)));
  else if (attr_has_kind(op_attr_at(op, name), ATTR_INTEGER))
    text_add_signed(out, op_attr_at(op, name)->value);
}

// The text up to the first of `stops` that is outside all brackets. Moves `at` to that place.
static Slice take_until(const char **at, const char *stops) {
  const char *start = *at;
  for (int depth = 0; depth || !strchr(stops, **at); ++*at)
    depth += (**at == '[') - (**at == ']');
  return (Slice){start, (size_t)(*at - start)};
}

// A choice is made by skipping the branch that does not apply, so nothing needs to be stacked.
Slice template_expand(Emitter *e, const Op *op, const char *template) {
  Text out = {.arena = e->arena};
  for (const char *at = template; *at; at++) {
    if (*at == '[') {
      at++;
      if (!condition_holds(e->doc, op, take_until(&at, "?")))
        take_until(&at, "|]");
    } else if (*at == '|') {
      take_until(&at, "]");
    } else if (*at == '{') {
      at++;
      add_field(&out, op, take_until(&at, "}"));
    } else if (*at != ']') {
      text_add_char(&out, *at);
    }
  }
  return text_slice(&out);
}
