#include "check/gpu/device.h"

#include <stdlib.h>

enum { DEFAULT_AMD_THREADS = 256 };

Finding *device_fault(Checker *checker, const Op *op, const char *rule, const char *help,
                      const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_vprintf(&checker->doc->arena, format, arguments);
  va_end(arguments);
  return op_finding(device_vendors(checker) ? SEVERITY_ERROR : SEVERITY_WARNING, checker, op, rule,
                    help, "%s", message);
}

bool is_kernel_for(const Op *function, Vendor vendors) {
  return (vendors & VENDOR_NVIDIA &&
          (op_attr(function, "nvvm.kernel") || op_enum_is(function, "CConv", "ptx_kernelcc"))) ||
         (vendors & VENDOR_AMD && (op_attr(function, "rocdl.kernel") ||
                                   op_enum_is(function, "CConv", "amdgpu_kernelcc spir_kernelcc")));
}

Target oldest_nvidia_target(Document *doc, const Op *module) {
  Target oldest = {0};
  for (uint32_t i = 0; i < module_target_count(module); i++) {
    Target target = module_target(doc, module, i);
    if (target.vendor == VENDOR_NVIDIA && sm_number(target.chip) &&
        (!oldest.vendor || sm_number(target.chip) < sm_number(oldest.chip)))
      oldest = target;
  }
  return oldest;
}

bool module_links_libraries(const Op *module) {
  for (uint32_t i = 0; i < module_target_count(module); i++)
    if (attr_field(op_attr(module, "targets")->items[i], "link"))
      return true;
  return false;
}

// Code for an NVIDIA chip also runs on later ones, so that vendor's limit is the highest of any.
uint64_t most_shared_bytes(const Target *target) {
  enum { NVIDIA = 227 << 10, GFX950 = 160 << 10, GFX125X = 320 << 10, OTHER_AMD = 64 << 10 };
  Slice chip = slice_of(target->chip);
  if (target->vendor == VENDOR_NVIDIA)
    return NVIDIA;
  if (slice_starts_with(chip, "gfx125"))
    return GFX125X;
  return slice_is(chip, "gfx950") ? GFX950 : OTHER_AMD;
}

bool sizes_in_attr(const Op *op, const char *name, Sizes *sizes) {
  const Attr *attr = op_attr(op, name);
  if (!attr_has_kind(attr, ATTR_DENSE_ARRAY) || attr->type->kind != TYPE_INTEGER)
    return false;
  for (uint64_t i = 0; i < DIMENSIONS; i++)
    sizes->of[i] = i < dense_length(attr) ? dense_integer(attr, i) : 1;
  return true;
}

int64_t sizes_product(Sizes sizes) {
  int64_t product = 1;
  for (size_t i = 0; i < DIMENSIONS; i++)
    if (sizes.of[i] > 1 && __builtin_mul_overflow(product, sizes.of[i], &product))
      return INT64_MAX;
  return product;
}

const char *sizes_text(Document *doc, Sizes sizes) {
  return arena_printf(&doc->arena, "%lld x %lld x %lld", (long long)sizes.of[0],
                      (long long)sizes.of[1], (long long)sizes.of[2]);
}

static bool read_number(const char **at, char end, int64_t *number) {
  char *after = NULL;
  *number = strtoll(*at, &after, 0);
  bool has_digits = after != *at;
  after += strspn(after, " ");
  *at = after + (*after != '\0');
  return has_digits && *after == end;
}

// Attributes apply in order of name, so the maximum wins where there are both.
ThreadRange flat_work_group_size(const Op *function) {
  static const char MOST[] = "rocdl.max_flat_work_group_size";
  static const char BOTH[] = "rocdl.flat_work_group_size";
  if (attr_has_kind(op_attr(function, MOST), ATTR_INTEGER))
    return (ThreadRange){1, op_attr(function, MOST)->value, MOST, false};
  const Name *text = attr_text(op_attr(function, BOTH));
  if (!text) {
    bool is_default = op_attr(function, "rocdl.kernel") && !op_attr(function, "passthrough");
    return (ThreadRange){1, is_default ? DEFAULT_AMD_THREADS : MAX_BLOCK_THREADS, NULL, false};
  }
  ThreadRange range = {.attribute = BOTH};
  const char *at = text->text;
  range.is_malformed = !read_number(&at, ',', &range.least) || !read_number(&at, '\0', &range.most);
  return range;
}

static const Attr *listed_kernel(Checker *checker, const Attr *object, const Name *name) {
  const Attr *table = attr_field(attr_field(object, "kernels"), "kernel_table");
  if (!table)
    return NULL;
  if (is_first_time(checker, table, NULL))
    for (uint32_t i = 0; i < table->count; i++)
      *rule_memo(checker, table, attr_text(attr_field(table->items[i], "name"))) =
          (void *)table->items[i];
  return *rule_memo(checker, table, name);
}

Launched launched_kernel(Checker *checker, const Op *launch) {
  Document *doc = checker->doc;
  const Op *container = launch_container(doc, launch);
  const Name *name = op_attr(launch, "kernel")->inner->name;
  if (op_id(container) == OP_GPU_BINARY) {
    const Attr *object = binary_selected_object(container);
    return (Launched){container, NULL, listed_kernel(checker, object, name),
                      target_of_attr(doc, attr_field(object, "target"))};
  }
  const Op *function = symbol_in_table(doc, container, name);
  return (Launched){container, function && op_id(function) == OP_LLVM_FUNC ? function : NULL, NULL,
                    module_target(doc, container, 0)};
}
