// The discardable attributes of NVVM, ROCDL and XeVM. Each becomes a string attribute, a calling
// convention or metadata, as its row says. Gate 1 keeps those for functions off other ops.
#include "emit/attributes.h"
#include "emit/constant.h"
#include "emit/metadata.h"
#include "emit/targets/targets.h"

typedef struct Amendment Amendment;
typedef void Amender(Emitter *e, LLVMValueRef target, const Amendment *row, const Attr *value);

typedef enum Takes {
  TAKES_ANY,
  TAKES_BOOL,
  TAKES_INTEGER,
  TAKES_COUNT, // an integer that is written without a sign
  TAKES_STRING,
  TAKES_SIZES,
  TAKES_TWO_LISTS
} Takes;

struct Amendment {
  const char *name;
  Takes takes;
  Amender *apply;
  const char *key;
  const char *prefix; // of the value
};

static const char GROUP_SIZE[] = "amdgpu-flat-work-group-size";
static const char UNIFORM_GROUPS[] = "uniform-work-group-size";

static void add_value_text(Text *out, Takes takes, const Attr *value) {
  if (takes == TAKES_BOOL)
    text_add(out, value->value ? "true" : "false");
  else if (takes == TAKES_INTEGER)
    text_add_signed(out, value->value);
  else if (takes == TAKES_COUNT)
    text_add_unsigned(out, (uint64_t)value->value);
  else if (takes == TAKES_STRING)
    text_add_slice(out, name_slice(value->name));
  for (uint64_t i = 0; takes == TAKES_SIZES && i < dense_length(value); i++) {
    text_add(out, i ? "," : "");
    text_add_signed(out, dense_integer(value, i));
  }
}

static void set_string(Emitter *e, LLVMValueRef function, const Amendment *row, const Attr *value) {
  Text text = {.arena = e->arena};
  text_add(&text, row->prefix);
  add_value_text(&text, row->takes, value);
  attribute_add(function, LLVMAttributeFunctionIndex,
                string_attribute(e, slice_of(row->key), text_slice(&text)));
}

static void set_default(Emitter *e, LLVMValueRef function, const char *key, const char *value) {
  if (!LLVMGetStringAttributeAtIndex(function, LLVMAttributeFunctionIndex, key,
                                     (unsigned)strlen(key)))
    attribute_add(function, LLVMAttributeFunctionIndex,
                  string_attribute(e, slice_of(key), slice_of(value)));
}

static void set_kernel(Emitter *e, LLVMValueRef function, const Amendment *row, const Attr *value) {
  (void)value;
  bool is_nvidia = strcmp(row->name, "nvvm.kernel") == 0;
  LLVMSetFunctionCallConv(function, is_nvidia ? LLVMPTXKernelCallConv : LLVMAMDGPUKERNELCallConv);
  if (is_nvidia)
    return;
  set_default(e, function, GROUP_SIZE, "1,256");
  set_default(e, function, UNIFORM_GROUPS, "true");
}

static void set_sizes(Emitter *e, LLVMValueRef function, const Amendment *row, const Attr *value) {
  md_attach(e, function, row->key, md_i32_tuple(e, value));
}

static LLVMMetadataRef tuple_of_numbers(Emitter *e, const Attr *list) {
  LLVMMetadataRef *items = NEW_ARRAY(e->arena, LLVMMetadataRef, list->count);
  for (uint32_t i = 0; i < list->count; i++)
    items[i] = LLVMValueAsMetadata(constant_of_scalar(e, list->items[i]));
  return md_tuple(e, items, list->count);
}

static void mark_instruction(Emitter *e, LLVMValueRef target, const Amendment *row,
                             const Attr *value) {
  md_attach(e, target, row->key,
            row->takes == TAKES_TWO_LISTS ? MD_TUPLE(e, tuple_of_numbers(e, value->items[0]),
                                                     tuple_of_numbers(e, value->items[1]))
                                          : md_tuple(e, NULL, 0));
}

static const Amendment ROWS[] = {
    {"nvvm.blocksareclusters", TAKES_ANY, set_string, "nvvm.blocksareclusters", ""},
    {"nvvm.cluster_dim", TAKES_SIZES, set_string, "nvvm.cluster_dim", ""},
    {"nvvm.cluster_max_blocks", TAKES_COUNT, set_string, "nvvm.maxclusterrank", ""},
    {"nvvm.kernel", TAKES_ANY, set_kernel, "", ""},
    {"nvvm.maxnreg", TAKES_COUNT, set_string, "nvvm.maxnreg", ""},
    {"nvvm.maxntid", TAKES_SIZES, set_string, "nvvm.maxntid", ""},
    {"nvvm.minctasm", TAKES_COUNT, set_string, "nvvm.minctasm", ""},
    {"nvvm.reqntid", TAKES_SIZES, set_string, "nvvm.reqntid", ""},
    {"rocdl.flat_work_group_size", TAKES_STRING, set_string, GROUP_SIZE, ""},
    {"rocdl.ignore_denormal_mode", TAKES_ANY, mark_instruction, "amdgpu.ignore.denormal.mode", ""},
    {"rocdl.kernel", TAKES_ANY, set_kernel, "", ""},
    {"rocdl.last_use", TAKES_ANY, mark_instruction, "amdgpu.last.use", ""},
    {"rocdl.max_flat_work_group_size", TAKES_INTEGER, set_string, GROUP_SIZE, "1,"},
    {"rocdl.no_fine_grained_memory", TAKES_ANY, mark_instruction, "amdgpu.no.fine.grained.memory",
     ""},
    {"rocdl.no_remote_memory", TAKES_ANY, mark_instruction, "amdgpu.no.remote.memory", ""},
    {"rocdl.reqd_work_group_size", TAKES_SIZES, set_sizes, "reqd_work_group_size", ""},
    {"rocdl.uniform_work_group_size", TAKES_BOOL, set_string, UNIFORM_GROUPS, ""},
    {"rocdl.unsafe_fp_atomics", TAKES_BOOL, set_string, "amdgpu-unsafe-fp-atomics", ""},
    {"rocdl.waves_per_eu", TAKES_INTEGER, set_string, "amdgpu-waves-per-eu", ""},
    {"xevm.DecorationCacheControl", TAKES_TWO_LISTS, mark_instruction,
     "spirv.DecorationCacheControlINTEL", ""},
};

static const Amendment *row_named(const Name *name) {
  for (size_t i = 0; i < COUNT_OF(ROWS); i++)
    if (name_is(name, ROWS[i].name))
      return &ROWS[i];
  return NULL;
}

static bool is_two_lists(const Attr *value) {
  return value->kind == ATTR_ARRAY && value->count == 2 &&
         is_list_of(value->items[0], ATTR_INTEGER) && is_list_of(value->items[1], ATTR_INTEGER);
}

// What the value should have been, or NULL if it is that.
static const char *wanted_instead(Takes takes, const Attr *value) {
  bool is_integer = value->kind == ATTR_INTEGER;
  switch (takes) {
  case TAKES_BOOL: return is_integer && type_is_integer(value->type, 1) ? NULL : "true or false";
  case TAKES_COUNT:
  case TAKES_INTEGER: return is_integer ? NULL : "an integer";
  case TAKES_STRING: return value->kind == ATTR_STRING ? NULL : "a string";
  case TAKES_SIZES:
    return value->kind == ATTR_DENSE_ARRAY && type_is_integer(value->type, 32)
               ? NULL
               : "an array<i32: ...>";
  case TAKES_TWO_LISTS: return is_two_lists(value) ? NULL : "two lists of integers, for L1 and L3";
  default: return NULL;
  }
}

void targets_amend(Emitter *e, NamedAttr attr, const LLVMValueRef *built, uint32_t count) {
  const Amendment *row = row_named(attr.name);
  if (!row)
    return;
  const char *wanted = wanted_instead(row->takes, attr.value);
  if (wanted)
    emit_fail(e, "invalid-attribute", "correct the attribute's value", "'%s' must be %s", row->name,
              wanted);
  for (uint32_t i = 0; i < count; i++)
    if (row->apply == mark_instruction ? LLVMIsAInstruction(built[i]) : LLVMIsAFunction(built[i]))
      row->apply(e, built[i], row, attr.value);
}

void targets_amend_parameter(Emitter *e, LLVMValueRef function, uint32_t position, NamedAttr attr) {
  if (name_is(attr.name, "nvvm.grid_constant"))
    attribute_add(function, position + 1, string_attribute(e, name_slice(attr.name), slice_of("")));
}
