// A module's named metadata: flags, linker options and the like.
#include "emit/constant.h"
#include "emit/metadata.h"

enum { FLAG_WARNING = 2, DEBUG_INFO_VERSION = 3 };

static const struct {
  const char *field, *name;
} SUMMARY_COUNTS[] = {{"total_count", "TotalCount"},
                      {"max_count", "MaxCount"},
                      {"max_internal_count", "MaxInternalCount"},
                      {"max_function_count", "MaxFunctionCount"},
                      {"num_counts", "NumCounts"},
                      {"num_functions", "NumFunctions"},
                      {"is_partial_profile", "IsPartialProfile"}};

static LLVMMetadataRef named(Emitter *e, const char *name, LLVMMetadataRef value) {
  return MD_TUPLE(e, md_string(e, slice_of(name)), value);
}

static LLVMMetadataRef count_of(Emitter *e, const Attr *record, const char *field) {
  return md_i64(e, attr_int_or(attr_field(record, field), 0));
}

static LLVMMetadataRef string_of(Emitter *e, const Attr *attr, const char *holder) {
  if (attr->kind != ATTR_STRING)
    emit_fail(e, "invalid-attribute", "write it in double quotes",
              "%s holds %s, which is no string", holder, attr_brief(e->doc, attr));
  return md_string(e, name_slice(attr->name));
}

static LLVMMetadataRef detailed_summary(Emitter *e, const Attr *entries) {
  uint32_t count = entries ? entries->count : 0;
  LLVMMetadataRef *items = NEW_ARRAY(e->arena, LLVMMetadataRef, count);
  for (uint32_t i = 0; i < count; i++)
    items[i] = MD_TUPLE(e, count_of(e, entries->items[i], "cut_off"),
                        count_of(e, entries->items[i], "min_count"),
                        count_of(e, entries->items[i], "num_counts"));
  return md_tuple(e, items, count);
}

static LLVMMetadataRef profile_summary(Emitter *e, const Attr *summary) {
  const char *format = enum_spelling(enumeration_named(slice_of("ProfileSummaryFormatKind")),
                                     (uint64_t)attr_int_or(attr_field(summary, "format"), 0));
  LLVMMetadataRef items[COUNT_OF(SUMMARY_COUNTS) + 3] = {
      named(e, "ProfileFormat", md_string(e, slice_of(format)))};
  size_t count = 1;
  for (size_t i = 0; i < COUNT_OF(SUMMARY_COUNTS); i++)
    if (attr_field(summary, SUMMARY_COUNTS[i].field))
      items[count++] =
          named(e, SUMMARY_COUNTS[i].name, count_of(e, summary, SUMMARY_COUNTS[i].field));
  const Attr *ratio = attr_field(summary, "partial_profile_ratio");
  if (ratio)
    items[count++] =
        named(e, "PartialProfileRatio", LLVMValueAsMetadata(constant_of_scalar(e, ratio)));
  items[count++] =
      named(e, "DetailedSummary", detailed_summary(e, attr_field(summary, "detailed_summary")));
  return md_tuple(e, items, count);
}

static LLVMMetadataRef function_or_null(Emitter *e, const Attr *symbol) {
  LLVMValueRef value = symbol ? *symbol_slot(e, symbol->name) : NULL;
  return value && LLVMIsAFunction(value) ? LLVMValueAsMetadata(value) : NULL;
}

// The list is distinct: it starts out pointing to itself, and then gets its real first item.
static LLVMMetadataRef call_graph_profile(Emitter *e, const Attr *edges) {
  if (!edges->count)
    return md_empty_distinct(e);
  LLVMMetadataRef *items = NEW_ARRAY(e->arena, LLVMMetadataRef, edges->count);
  for (uint32_t i = 0; i < edges->count; i++)
    items[i] = MD_TUPLE(e, function_or_null(e, attr_field(edges->items[i], "from")),
                        function_or_null(e, attr_field(edges->items[i], "to")),
                        count_of(e, edges->items[i], "count"));
  LLVMMetadataRef first = items[0];
  LLVMMetadataRef list = md_self_tuple(e, items, edges->count);
  LLVMReplaceMDNodeOperandWith(LLVMMetadataAsValue(e->context, list), 0, first);
  return list;
}

static LLVMMetadataRef flag_value(Emitter *e, const Name *key, const Attr *value) {
  if (value->kind == ATTR_INTEGER)
    return md_i32(e, value->value);
  if (value->kind == ATTR_ARRAY && name_is(key, "CG Profile"))
    return call_graph_profile(e, value);
  if (attr_is_record(value, "llvm.profile_summary"))
    return profile_summary(e, value);
  return string_of(e, value, "a module flag");
}

void md_add_module_flag(Emitter *e, int64_t behaviour, Slice key, LLVMMetadataRef value) {
  md_append(e, "llvm.module.flags", MD_TUPLE(e, md_i32(e, behaviour), md_string(e, key), value));
}

void emit_module_flags(Emitter *e, Op *op) {
  const Attr *flags = op_attr(op, "flags");
  for (uint32_t i = 0; i < flags->count; i++) {
    const Attr *flag = flags->items[i];
    if (!attr_is_record(flag, "llvm.mlir.module_flag"))
      emit_fail(e, "invalid-attribute", "write #llvm.mlir.module_flag<behavior, \"key\", value>",
                "%s is not a module flag", attr_brief(e->doc, flag));
    const Name *key = attr_field(flag, "key")->name;
    md_add_module_flag(e, attr_field(flag, "behavior")->value, name_slice(key),
                       flag_value(e, key, attr_field(flag, "value")));
  }
}

void emit_linker_options(Emitter *e, Op *op) {
  const Attr *options = op_attr(op, "options");
  LLVMMetadataRef *items = NEW_ARRAY(e->arena, LLVMMetadataRef, options->count);
  for (uint32_t i = 0; i < options->count; i++)
    items[i] = string_of(e, options->items[i], op_name(op));
  md_append(e, "llvm.linker.options", md_tuple(e, items, options->count));
}

void md_describe_module(Emitter *e, Op *op) {
  static const char *const NAMES[] = {"llvm.ident", "llvm.commandline"};
  for (size_t i = 0; i < COUNT_OF(NAMES); i++)
    if (op_attr(op, NAMES[i]))
      md_append(e, NAMES[i], MD_TUPLE(e, string_of(e, op_attr(op, NAMES[i]), NAMES[i])));
  const Attr *libraries = op_attr(op, "llvm.dependent_libraries");
  if (!attr_has_kind(libraries, ATTR_ARRAY))
    libraries = attr_field(libraries, "libs");
  for (uint32_t i = 0; libraries && i < libraries->count; i++)
    md_append(e, "llvm.dependent-libraries",
              MD_TUPLE(e, string_of(e, libraries->items[i], "llvm.dependent_libraries")));
}

static void add_if_absent(Emitter *e, const char *key, int64_t value) {
  if (!LLVMGetModuleFlag(e->module, key, strlen(key)))
    md_add_module_flag(e, FLAG_WARNING, slice_of(key), md_i32(e, value));
}

static bool is_msvc(const char *triple) {
  Slice environment = slice_of(triple);
  slice_split(&environment, '-');
  slice_split(&environment, '-');
  Slice system = slice_split(&environment, '-');
  return (slice_starts_with(system, "windows") || slice_starts_with(system, "win32")) &&
         slice_starts_with(environment, "msvc");
}

void md_add_default_flags(Emitter *e) {
  add_if_absent(e, "Debug Info Version", DEBUG_INFO_VERSION);
  if (is_msvc(e->triple))
    add_if_absent(e, "CodeView", 1);
}
