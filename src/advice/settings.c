// Reads off a module how its lowering was set up, so that the passes that we add agree with those
// that ran: the GPU's vendor and chip, the width of `index`, and bare pointers for kernels.
#include "advice/advisor.h"

#include "check/lowering/casts.h"
#include "dialect/gpu.h"
#include "ir/symbols.h"

#include <ctype.h>

static bool is_plain_word(const Name *name) {
  for (uint32_t i = 0; name && i < name->length; i++)
    if (!isalnum((unsigned char)name->text[i]) && name->text[i] != '_')
      return false;
  return name && name->length;
}

static void note_targets(Settings *settings, const Attr *targets) {
  for (uint32_t i = 0; attr_has_kind(targets, ATTR_ARRAY) && i < targets->count; i++) {
    const Attr *target = targets->items[i];
    if (!attr_vendor(target))
      continue;
    const char *vendor = attr_vendor(target) == VENDOR_AMD ? "rocdl" : "nvvm";
    settings->has_two_vendors |= settings->vendor && strcmp(settings->vendor, vendor) != 0;
    settings->vendor = vendor;
    const Name *chip = attr_text(attr_field(target, "chip"));
    if (is_plain_word(chip))
      settings->chip = chip->text;
  }
}

// The integer type that the op shows `index` to have become, or NULL.
static const Type *index_form(const Op *op) {
  if (!op_is_cast(op) || op->operand_count != 1 || op->result_count != 1)
    return NULL;
  const Type *from = op->operands[0]->type;
  const Type *to = op->results[0].type;
  const Type *form = from->is_lowered ? from : to;
  const Type *type = from->is_lowered ? to : from;
  if (type->kind == TYPE_MEMREF && !type->is_unranked && form->kind == TYPE_STRUCT)
    return type_member(form, 2); // the descriptor's offset
  return type->kind == TYPE_INDEX ? form : NULL;
}

static bool has_memref(ValueList values) {
  for (uint32_t i = 0; i < values.count; i++)
    if (values.items[i]->type->kind == TYPE_MEMREF)
      return true;
  return false;
}

static bool takes_memref(const Block *entry) {
  for (uint32_t i = 0; i < entry->argument_count; i++)
    if (entry->arguments[i].type->kind == TYPE_MEMREF)
      return true;
  return false;
}

// Whether lowered arguments stand one for one for the kernel's parameters.
static bool fills_one_each(ValueList given, const Block *entry) {
  if (given.count > entry->argument_count)
    return false;
  for (uint32_t i = 0; i < given.count; i++) {
    const Type *taken = entry->arguments[i].type;
    if (taken->kind != TYPE_MEMREF &&
        !types_are_related((TypeList){&taken, 1}, (TypeList){&given.items[i]->type, 1}))
      return false;
  }
  return true;
}

// One side of the launch is lowered, and has no more arguments than the side with memrefs.
static bool launches_with_bare_pointers(const Document *doc, const Op *launch) {
  const Op *kernel = symbol_resolve(doc, launch, op_attr(launch, "kernel"));
  const Block *entry = kernel ? op_body(kernel) : NULL;
  ValueList given = op_operands(launch, "kernelOperands");
  if (!entry || has_memref(given) == takes_memref(entry))
    return false;
  return has_memref(given) ? entry->argument_count == given.count : fills_one_each(given, entry);
}

static bool passes_tensors(const Op *op) {
  const Type *type = op_id(op) == OP_FUNC_FUNC ? op_type_attr(op, "function_type") : NULL;
  for (uint32_t i = 0; type && i < type->member_count; i++)
    if (type->members[i]->kind == TYPE_TENSOR)
      return true;
  return false;
}

// What the ops say about a GPU that no target names.
typedef struct Hints {
  bool is_amd;
  size_t newest[2]; // for NVIDIA and for AMD: 1 + the last row of NEWER_OPS that fits, or 0
} Hints;

// Ops that the usual chips lack, each with one that has it. A later row outranks an earlier one.
static const struct {
  const char *prefix, *chip;
} NEWER_OPS[] = {
    {"nvgpu.tma.", "sm_90a"},
    {"nvgpu.warpgroup.", "sm_90a"},
    {"amdgpu.ext_packed_fp8", "gfx942"},
    {"amdgpu.packed_", "gfx942"},
    {"amdgpu.sparse_mfma", "gfx942"},
    {"amdgpu.gather_to_lds", "gfx950"},
    {"amdgpu.packed_scaled_trunc", "gfx950"},
    {"amdgpu.permlane_swap", "gfx950"},
    {"amdgpu.scaled_", "gfx950"},
    {"amdgpu.transpose_load", "gfx950"},
    {"amdgpu.wmma", "gfx1100"},
    {"amdgpu.make_", "gfx1250"},
    {"amdgpu.scaled_ext_packed_matrix", "gfx1250"},
    {"amdgpu.scaled_wmma", "gfx1250"},
    {"amdgpu.tensor_", "gfx1250"},
};

static void note_hints(Hints *hints, const Op *op) {
  bool is_amd = op_in_dialect(op, "amdgpu");
  hints->is_amd |= is_amd || op_in_dialect(op, "rocdl") || op_attr(op, "rocdl.kernel");
  if (is_amd || op_in_dialect(op, "nvgpu"))
    for (size_t i = hints->newest[is_amd]; i < COUNT_OF(NEWER_OPS); i++)
      if (name_starts_with(op->kind->name, NEWER_OPS[i].prefix))
        hints->newest[is_amd] = i + 1;
}

static const char *guess_chip(const Hints *hints, bool is_amd) {
  if (hints->newest[is_amd])
    return NEWER_OPS[hints->newest[is_amd] - 1].chip;
  return is_amd ? "gfx90a" : "sm_80";
}

static bool allocates_shared_memory(Document *doc, const Op *op) {
  if (!name_is(op->kind->name, "gpu.alloc"))
    return false;
  return op_attr(op, "hostShared") ||
         strstr(subject_text(doc, &(Subject){.op = op}), "host_shared");
}

static bool is_in_async_task(const Op *op) {
  while (op && !name_is(op->kind->name, "async.execute"))
    op = op_parent(op);
  return op != NULL;
}

static void note_conditions(Document *doc, bool *holds, const Op *op) {
  holds[WHEN_TENSOR_ARGUMENTS] |= passes_tensors(op);
  holds[WHEN_SHARED_ALLOCATIONS] |= allocates_shared_memory(doc, op);
  holds[WHEN_GPU_IN_ASYNC] |= op_in_dialect(op, "gpu") && is_in_async_task(op);
}

static void note_ops(Document *doc, Settings *settings, const Op *module, Hints *hints) {
  Side side = op_id(module) == OP_GPU_MODULE ? SIDE_DEVICE : SIDE_HOST;
  for (const Op *op = op_walk_next(module, module); op;) {
    const Type *form = index_form(op);
    if (form && form->kind == TYPE_INTEGER && !settings->index_width[side])
      settings->index_width[side] = form->width;
    note_hints(hints, op);
    note_conditions(doc, settings->holds, op);
    if (op_id(op) == OP_GPU_LAUNCH_FUNC)
      settings->has_bare_kernels |= launches_with_bare_pointers(doc, op);
    if (op_id(op) == OP_GPU_MODULE) {
      note_targets(settings, op_attr(op, "targets"));
      note_ops(doc, settings, op, hints);
    }
    op = op_id(op) == OP_GPU_MODULE ? op_walk_past(op, module) : op_walk_next(op, module);
  }
}

Settings settings_of(Document *doc) {
  Settings settings = {0};
  Hints hints = {0};
  note_ops(doc, &settings, doc->root, &hints);
  if (!settings.vendor)
    settings.vendor = hints.is_amd ? "rocdl" : "nvvm";
  if (!settings.chip)
    settings.chip = guess_chip(&hints, strcmp(settings.vendor, "rocdl") == 0);
  if (!settings.index_width[SIDE_DEVICE])
    settings.index_width[SIDE_DEVICE] = settings.index_width[SIDE_HOST];
  return settings;
}
