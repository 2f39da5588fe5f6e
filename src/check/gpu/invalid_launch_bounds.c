// invalid-launch-bounds: the attributes that bound a kernel's blocks, clusters and registers. LLVM
// copies them to the PTX unread, or drops those that make no sense.
#include "check/gpu/device.h"

static const char NAME[] = "invalid-launch-bounds";

typedef struct Bound {
  const char *name;
  int64_t most;         // of the number, or of the product of the sizes
  const char *excludes; // another attribute, or NULL
  bool is_for_clusters;
} Bound;

static const Bound BOUNDS[] = {
    {"nvvm.maxntid", MAX_BLOCK_THREADS, "nvvm.reqntid", false},
    {"nvvm.reqntid", MAX_BLOCK_THREADS, NULL, false},
    {"nvvm.minctasm", 32, NULL, false},
    {"nvvm.maxnreg", 256, NULL, false},
    {"nvvm.cluster_dim", 16, "nvvm.cluster_max_blocks", true},
    {"nvvm.cluster_max_blocks", 16, NULL, true},
    {"rocdl.reqd_work_group_size", MAX_BLOCK_THREADS, NULL, false},
    {"rocdl.max_flat_work_group_size", MAX_BLOCK_THREADS, NULL, false},
    {"rocdl.waves_per_eu", 20, NULL, false},
};

static Finding *range_fault(Checker *checker, const Op *op, const Bound *bound) {
  const Attr *attr = op_attr(op, bound->name);
  Sizes sizes = {{attr->kind == ATTR_INTEGER ? attr->value : 1, 1, 1}};
  sizes_in_attr(op, bound->name, &sizes);
  bool is_unset = strcmp(bound->name, "rocdl.waves_per_eu") == 0 && !sizes.of[0];
  if (!is_unset && (sizes.of[0] < 1 || sizes.of[1] < 1 || sizes.of[2] < 1))
    return device_fault(checker, op, NAME, "leave the attribute out to set no bound",
                        "has %s below 1", bound->name);
  if (sizes_product(sizes) <= bound->most)
    return NULL;
  return device_fault(checker, op, NAME, "lower it",
                      "has %s at %lld, but no GPU allows more than %lld", bound->name,
                      (long long)sizes_product(sizes), (long long)bound->most);
}

static Finding *bound_fault(Checker *checker, const Op *op, const Bound *bound) {
  Finding *finding = range_fault(checker, op, bound);
  if (finding)
    return finding;
  if (bound->excludes && op_attr(op, bound->excludes))
    return device_fault(checker, op, NAME, "keep the one that you mean",
                        "has both %s and %s, which ptxas rejects", bound->name, bound->excludes);
  if (slice_starts_with(slice_of(bound->name), "nvvm.") && !is_kernel_for(op, VENDOR_NVIDIA))
    return op_doubt(checker, op, NAME, "add nvvm.kernel, or move the attribute to the kernel",
                    "is not a kernel, so its %s is dropped", bound->name);
  Target target =
      bound->is_for_clusters ? oldest_nvidia_target(checker->doc, checker->module) : (Target){0};
  if (!target.vendor || sm_number(target.chip) >= FIRST_SM_WITH_CLUSTERS)
    return NULL;
  return op_fault(checker, op, NAME, "target sm_90 or later",
                  "has %s, which is dropped because %s has no clusters", bound->name, target.chip);
}

static void check_work_group(Checker *checker, const Op *op) {
  static const char REQUIRED[] = "rocdl.reqd_work_group_size";
  ThreadRange range = flat_work_group_size(op);
  Sizes sizes;
  bool is_required = sizes_in_attr(op, REQUIRED, &sizes);
  if (range.is_malformed || range.least < 1 || range.least > range.most ||
      range.most > MAX_BLOCK_THREADS)
    device_fault(checker, op, NAME,
                 "write the least and the most threads, from 1 to 1024, as in \"1,256\"",
                 "has a %s that is no range of work-group sizes", range.attribute);
  else if (is_required && dense_length(op_attr(op, REQUIRED)) != DIMENSIONS)
    device_fault(checker, op, NAME, "give the sizes in x, y and z",
                 "has a %s that LLVM drops, as it is not three sizes", REQUIRED);
  else if (is_required && (sizes_product(sizes) < range.least || sizes_product(sizes) > range.most))
    device_fault(checker, op, NAME,
                 "set rocdl.flat_work_group_size to match; its default is \"1,256\"",
                 "requires %lld threads in a work-group, but allows only %lld to %lld",
                 (long long)sizes_product(sizes), (long long)range.least, (long long)range.most);
}

static bool has_vendor_attribute(const Op *op) {
  for (uint32_t i = 0; i < op->attr_count; i++)
    if (name_starts_with(op->attrs[i].name, "nvvm.") ||
        name_starts_with(op->attrs[i].name, "rocdl."))
      return true;
  return false;
}

static void check_op(Checker *checker, Op *op) {
  if (!has_vendor_attribute(op))
    return;
  for (const Bound *bound = BOUNDS; bound < BOUNDS + COUNT_OF(BOUNDS); bound++)
    if (op_attr(op, bound->name) && bound_fault(checker, op, bound))
      return;
  check_work_group(checker, op);
}

const Rule rule_invalid_launch_bounds = {PHASE_MEANING, kind_is_function, check_op, NULL};
