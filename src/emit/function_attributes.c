// The attributes of llvm.func that become LLVM's function attributes.
#include "dialect/gpu.h"
#include "emit/attributes.h"
#include "emit/symbols.h"
#include "emit/targets/targets.h"

// A unit, string or bool attribute that becomes a string attribute. Of those with the same `group`,
// other than 0, only the first counts.
static const struct {
  const char *attr, *key;
  unsigned group;
} BODY_STRINGS[] = {
    {"arm_streaming", "aarch64_pstate_sm_enabled", 1},
    {"arm_locally_streaming", "aarch64_pstate_sm_body", 1},
    {"arm_streaming_compatible", "aarch64_pstate_sm_compatible", 1},
    {"arm_new_za", "aarch64_new_za", 2},
    {"arm_in_za", "aarch64_in_za", 2},
    {"arm_out_za", "aarch64_out_za", 2},
    {"arm_inout_za", "aarch64_inout_za", 2},
    {"arm_preserves_za", "aarch64_preserves_za", 2},
    {"target_cpu", "target-cpu", 0},
    {"tune_cpu", "tune-cpu", 0},
    {"reciprocal_estimates", "reciprocal-estimates", 0},
    {"prefer_vector_width", "prefer-vector-width", 0},
    {"no_infs_fp_math", "no-infs-fp-math", 0},
    {"no_nans_fp_math", "no-nans-fp-math", 0},
    {"no_signed_zeros_fp_math", "no-signed-zeros-fp-math", 0},
    {"denormal_fp_math", "denormal-fp-math", 0},
    {"denormal_fp_math_f32", "denormal-fp-math-f32", 0},
    {"fp_contract", "fp-contract", 0},
    {"instrument_function_entry", "instrument-function-entry", 0},
    {"instrument_function_exit", "instrument-function-exit", 0},
};

static void add(LLVMValueRef function, LLVMAttributeRef attribute) {
  attribute_add(function, LLVMAttributeFunctionIndex, attribute);
}

static Slice string_value(const Attr *attr) {
  if (attr->kind == ATTR_STRING)
    return name_slice(attr->name);
  return slice_of(attr->kind == ATTR_UNIT ? "" : attr->value ? "true" : "false");
}

void function_add_body_attributes(Emitter *e, const Op *op, LLVMValueRef function) {
  unsigned taken_group = 0;
  for (size_t i = 0; i < COUNT_OF(BODY_STRINGS); i++) {
    const Attr *attr = op_attr(op, BODY_STRINGS[i].attr);
    if (!attr || (taken_group && taken_group == BODY_STRINGS[i].group))
      continue;
    taken_group = BODY_STRINGS[i].group;
    add(function, string_attribute(e, slice_of(BODY_STRINGS[i].key), string_value(attr)));
  }
  const Attr *range = op_attr(op, "vscale_range");
  if (range)
    add(function, enum_attribute(e, "vscale_range",
                                 (uint64_t)attr_field(range, "minRange")->value << 32 |
                                     (uint32_t)attr_field(range, "maxRange")->value));
}

static LLVMAttributeRef features_attribute(Emitter *e, const Attr *features) {
  void **slot = attr_slot(e, features, BODY_STRINGS);
  if (!*slot)
    *slot = string_attribute(e, slice_of("target-features"),
                             slice_of(joined_features(e->doc, features)));
  return *slot;
}

static void add_parameter(Emitter *e, LLVMValueRef function, uint32_t position,
                          const Attr *dictionary) {
  attributes_add_parameter(e, function, position + 1, dictionary);
  for (uint32_t i = 0; i < dictionary->count; i++) {
    const Name *name = dictionary->entries[i].name;
    if (!name_starts_with(name, "llvm.") && strchr(name->text, '.'))
      targets_amend_parameter(e, function, position, dictionary->entries[i]);
  }
}

static void add_parameters(Emitter *e, const Op *op, LLVMValueRef function) {
  const Attr *results = op_attr(op, "res_attrs");
  if (results && results->count)
    attributes_add_parameter(e, function, LLVMAttributeReturnIndex, results->items[0]);
  const Attr *parameters = op_attr(op, "arg_attrs");
  for (uint32_t i = 0; parameters && i < parameters->count && i < LLVMCountParams(function); i++)
    add_parameter(e, function, i, parameters->items[i]);
}

void function_add_attributes(Emitter *e, const Op *op, LLVMValueRef function) {
  attributes_add_behaviour(e, op, function);
  if (op_flag(op, "optimize_none"))
    add(function, enum_attribute(e, "optnone", 0));
  if (op_attr(op, "target_features"))
    add(function, features_attribute(e, op_attr(op, "target_features")));
  if (op_attr(op, "frame_pointer"))
    add(function, string_attribute(e, slice_of("frame-pointer"),
                                   slice_of(op_enum_spelling(op, "frame_pointer"))));
  int64_t unwind_table = attr_int_or(op_attr(op, "uwtable_kind"), 0);
  if (unwind_table)
    add(function, enum_attribute(e, "uwtable", (uint64_t)unwind_table));
  attributes_add_listed(e, function, op_attr(op, "passthrough"));
  add_parameters(e, op, function);
}
