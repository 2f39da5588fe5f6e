// Reads what a module's omp.* attributes ask for, and decides whether all of it can be translated.
// The attributes are opaque text. Only the spellings that MLIR prints are understood; any other
// is an obstacle, so that nothing is guessed.
#include "emit/emit.h"
#include "emit/targets/openmp.h"
#include "emit/targets/targets.h"

enum { DEFAULT_DEVICE_VERSION = 50, MAX_DIGITS = 9, REQUIRES_SHARED_MEMORY = 8 };

const char *const OPENMP_FLAG_NAMES[] = {"debug_kind",
                                         "assume_teams_oversubscription",
                                         "assume_threads_oversubscription",
                                         "assume_no_thread_state",
                                         "assume_no_nested_parallelism",
                                         "no_gpu_lib",
                                         "openmp_device_version"};

// The position of each is its bit.
static const char *const REQUIREMENTS[] = {"none", "reverse_offload", "unified_address",
                                           "unified_shared_memory", "dynamic_allocators"};

// `count` if the word is not there.
static size_t position_of(Slice word, const char *const *words, size_t count) {
  size_t position = 0;
  while (position < count && !slice_is(slice_without_spaces(word), words[position]))
    position++;
  return position;
}

static bool read_body(const Attr *attr, const char *opening, Slice *body) {
  *body = attr->kind == ATTR_OPAQUE ? name_slice(attr->name) : slice_of("");
  return slice_take_prefix(body, opening) && slice_take_suffix(body, ">");
}

// Of `opening key = value, ...>`. The values start out empty.
static bool read_fields(const Attr *attr, const char *opening, const char *const *keys,
                        Slice *values, size_t count) {
  Slice rest;
  if (!read_body(attr, opening, &rest))
    return false;
  while (rest.length) {
    Slice field = slice_split(&rest, ',');
    size_t key = position_of(slice_split(&field, '='), keys, count);
    if (key == count || values[key].length || !slice_without_spaces(field).length)
      return false;
    values[key] = slice_without_spaces(field);
  }
  return true;
}

static bool read_number(Slice word, uint32_t *out) {
  *out = slice_number(word);
  return word.length && word.length <= MAX_DIGITS && strspn(word.text, "0123456789") == word.length;
}

static bool read_truth(Slice word, uint32_t *out) {
  *out = slice_is(word, "true");
  return slice_is_one_of(word, "true false");
}

static bool read_version(const Attr *attr, uint32_t *version) {
  static const char *const KEY = "version";
  Slice value = {0};
  return read_fields(attr, "#omp.version<", &KEY, &value, 1) && read_number(value, version);
}

static bool read_flags(const Attr *attr, uint32_t *flags) {
  Slice values[OPENMP_FLAG_COUNT] = {0};
  bool is_read = read_fields(attr, "#omp.flags<", OPENMP_FLAG_NAMES, values, OPENMP_FLAG_COUNT);
  flags[OPENMP_DEVICE_VERSION] = DEFAULT_DEVICE_VERSION;
  for (size_t i = 0; is_read && i < OPENMP_FLAG_COUNT; i++)
    if (values[i].length)
      is_read = i == OPENMP_DEBUG_KIND || i == OPENMP_DEVICE_VERSION
                    ? read_number(values[i], &flags[i])
                    : read_truth(values[i], &flags[i]);
  return is_read;
}

static bool read_requirements(const Attr *attr, uint32_t *bits) {
  Slice rest;
  if (!read_body(attr, "#omp<clause_requires ", &rest))
    return false;
  do {
    size_t bit = position_of(slice_split(&rest, '|'), REQUIREMENTS, COUNT_OF(REQUIREMENTS));
    if (bit == COUNT_OF(REQUIREMENTS))
      return false;
    *bits |= bit ? 1U << bit : 0;
  } while (rest.length);
  return true;
}

static bool read_module_attr(NamedAttr attr, OpenMpModule *out) {
  if (name_is(attr.name, "omp.version"))
    return read_version(attr.value, &out->version);
  if (name_is(attr.name, "omp.flags"))
    return read_flags(attr.value, out->flags);
  if (name_is(attr.name, "omp.requires"))
    return read_requirements(attr.value, &out->requirements);
  if (name_is(attr.name, "omp.target_triples"))
    return is_list_of(attr.value, ATTR_STRING);
  if (name_is(attr.name, "omp.is_gpu") || name_is(attr.name, "omp.is_target_device"))
    return attr.value->kind == ATTR_INTEGER && type_is_integer(attr.value->type, 1);
  if (name_is(attr.name, "omp.host_ir_filepath")) // the entries would come from that file
    return name_is(attr_text(attr.value), "");
  return !name_starts_with(attr.name, "omp.");
}

bool openmp_read_module(const Op *module, OpenMpModule *out) {
  *out = (OpenMpModule){.is_device = op_flag(module, "omp.is_target_device"),
                        .has_version = op_attr(module, "omp.version") != NULL,
                        .has_flags = op_attr(module, "omp.flags") != NULL};
  for (uint32_t i = 0; i < module->attr_count; i++)
    if (!read_module_attr(module->attrs[i], out))
      return false;
  return op_id(module) == OP_BUILTIN_MODULE;
}

bool openmp_read_global(const OpenMpModule *module, const Op *global, OpenMpGlobal *out) {
  static const char *const KEYS[] = {"device_type", "capture_clause", "automap"};
  Slice values[COUNT_OF(KEYS)] = {0};
  const Attr *mark = op_attr(global, "omp.declare_target");
  if (!mark || !read_fields(mark, "#omp.declaretarget<", KEYS, values, COUNT_OF(KEYS)))
    return false;
  out->is_link = slice_is(values[1], "(link)");
  out->is_listed = !module->is_device && slice_is(values[0], "(any)") &&
                   op_attr(op_parent(global), "llvm.target_triple");
  out->has_pointer = (module->is_device || out->is_listed) &&
                     (out->is_link || module->requirements & REQUIRES_SHARED_MEMORY);
  return values[0].length && slice_is_one_of(values[0], "(any) (host) (nohost)") &&
         values[1].length && slice_is_one_of(values[1], "(to) (enter) (link)") &&
         (!values[2].length || slice_is_one_of(values[2], "true false"));
}

static bool is_marked_global(const Op *op) {
  return op_id(op) == OP_LLVM_MLIR_GLOBAL && op_attr(op, "omp.declare_target");
}

static bool asks_for_something(const Document *doc, const Op *module) {
  bool may_have_marks = name_find(&doc->names, slice_of("omp.declare_target"));
  FOR_EACH_OP (op, may_have_marks ? op_body(module) : NULL)
    if (is_marked_global(op))
      return true;
  return op_attr(module, "omp.version") || op_attr(module, "omp.flags") ||
         op_attr(module, "omp.host_ir_filepath");
}

// Other systems and GPUs have their own sections and names for the entries.
static bool has_plain_entries(const Op *module) {
  const Name *triple = attr_text(op_attr(module, "llvm.target_triple"));
  return triple && strstr(triple->text, "-linux") && !name_starts_with(triple, "nvptx") &&
         !op_flag(module, "omp.is_gpu");
}

// The pointer to a private symbol is named after the source file's device and inode.
static bool can_translate_global(const OpenMpModule *module, const Op *op) {
  OpenMpGlobal global;
  const Name *name = symbol_name(op);
  return name && name->length && name->length == strlen(name->text) &&
         openmp_read_global(module, op, &global) &&
         (!global.is_listed || has_plain_entries(op_parent(op))) &&
         !(global.has_pointer && name_is(attr_text(op_attr(op, "sym_visibility")), "private"));
}

static bool is_reserved_symbol(const Name *name) {
  return name_starts_with(name, OPENMP_FLAG_PREFIX) ||
         name_starts_with(name, OPENMP_ENTRY_PREFIX) ||
         (name && slice_ends_with(name_slice(name), OPENMP_POINTER_SUFFIX));
}

// A global with target_specific_attrs is in the seed, and so would come before the flags.
static bool is_obstacle(const OpenMpModule *module, const Op *op) {
  for (uint32_t i = 0; i < op->attr_count; i++)
    if (name_starts_with(op->attrs[i].name, "omp.") &&
        !name_is(op->attrs[i].name, "omp.declare_target"))
      return true;
  return is_reserved_symbol(symbol_name(op)) ||
         (module->has_flags && op_attr(op, "target_specific_attrs")) ||
         (is_marked_global(op) && !can_translate_global(module, op));
}

// mlir-translate defines these itself, and then renames or reuses the module's.
static bool has_runtime_struct(const Document *doc) {
  for (uint32_t i = 0; i < doc->types.count; i++) {
    const Type *type = doc->types.items[i];
    const Name *name = type->kind == TYPE_STRUCT ? type->name : NULL;
    if (name_is(name, "struct.ident_t") || name_starts_with(name, "struct.__tgt_") ||
        name_starts_with(name, "struct.kmp_") ||
        (name && slice_ends_with(name_slice(name), "EnvironmentTy")))
      return true;
  }
  return false;
}

Op *emit_openmp_obstacle(const Document *doc, const Op *module) {
  OpenMpModule request;
  if (!asks_for_something(doc, module))
    return NULL;
  if (!openmp_read_module(module, &request) || has_runtime_struct(doc))
    return (Op *)module;
  FOR_EACH_OP (op, op_body(module))
    if (is_obstacle(&request, op))
      return op;
  return NULL;
}
