// launch-size: the constant sizes of a launch, against the kernel's bounds and the hardware's. A
// size that is not a constant is UNKNOWN and agrees with everything.
#include "check/gpu/device.h"

static const char NAME[] = "launch-size";
static const int64_t UNKNOWN = INT64_MIN;

enum { MAX_NVIDIA_BLOCK_Z = 64, MAX_NVIDIA_GRID_YZ = 65535, MAX_CLUSTER_BLOCKS = 16 };

typedef struct Launch {
  Checker *checker;
  const Op *op;
  Launched kernel;
  Sizes grid, block, cluster;
  bool has_clusters;
} Launch;

// The host code for a finished binary is right whatever its sizes, so it gets only a warning.
static PRINTF_LIKE(3, 4) Finding *report(const Launch *launch, const char *help, const char *format,
                                         ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_vprintf(&launch->checker->doc->arena, format, arguments);
  va_end(arguments);
  bool is_binary = op_id(launch->kernel.container) == OP_GPU_BINARY;
  return op_finding(is_binary ? SEVERITY_WARNING : SEVERITY_ERROR, launch->checker, launch->op,
                    NAME, help, "%s", message);
}

static Sizes constant_sizes(Document *doc, const Op *op, const char *prefix) {
  Sizes sizes;
  for (size_t i = 0; i < DIMENSIONS; i++) {
    const Value *value = op_operand(op, arena_printf(&doc->arena, "%sSize%c", prefix, "XYZ"[i]));
    sizes.of[i] = attr_int_or(integer_constant(value), UNKNOWN);
  }
  return sizes;
}

static bool is_all_known(Sizes sizes) {
  return sizes.of[0] != UNKNOWN && sizes.of[1] != UNKNOWN && sizes.of[2] != UNKNOWN;
}

static bool breaks_range(const Launch *launch, const char *what, Sizes sizes, Sizes most) {
  for (size_t i = 0; i < DIMENSIONS; i++)
    if (sizes.of[i] != UNKNOWN && (sizes.of[i] < 1 || sizes.of[i] > most.of[i]))
      return report(launch, "the driver refuses such a launch; choose another shape",
                    "has a %s size of %lld in %c, which must be from 1 to %lld", what,
                    (long long)sizes.of[i], "xyz"[i], (long long)most.of[i]);
  return false;
}

static bool breaks_hardware_limits(const Launch *launch) {
  bool is_nvidia = launch->kernel.target.vendor == VENDOR_NVIDIA;
  int64_t grid_x = is_nvidia ? INT32_MAX : UINT32_MAX;
  int64_t grid_yz = is_nvidia ? MAX_NVIDIA_GRID_YZ : UINT32_MAX;
  Sizes block = {
      {MAX_BLOCK_THREADS, MAX_BLOCK_THREADS, is_nvidia ? MAX_NVIDIA_BLOCK_Z : MAX_BLOCK_THREADS}};
  if (breaks_range(launch, "grid", launch->grid, (Sizes){{grid_x, grid_yz, grid_yz}}) ||
      breaks_range(launch, "block", launch->block, block) ||
      breaks_range(launch, "cluster", launch->cluster,
                   (Sizes){{MAX_CLUSTER_BLOCKS, MAX_CLUSTER_BLOCKS, MAX_CLUSTER_BLOCKS}}))
    return true;
  return sizes_product(launch->block) > MAX_BLOCK_THREADS &&
         report(launch, "use more blocks with fewer threads",
                "has %lld threads in a block, but no GPU runs more than %d",
                (long long)sizes_product(launch->block), MAX_BLOCK_THREADS);
}

static bool breaks_cluster_limits(const Launch *launch) {
  const Target *target = &launch->kernel.target;
  if (launch->has_clusters && launch->kernel.function && target->vendor &&
      sm_number(target->chip) < FIRST_SM_WITH_CLUSTERS)
    return report(launch, "target sm_90 or later, or launch without clusters",
                  "has clusters, but its kernel is for %s", target->chip);
  if (launch->kernel.function && op_attr(launch->kernel.function, "nvvm.blocksareclusters"))
    return false;
  for (size_t i = 0; i < DIMENSIONS; i++)
    if (launch->cluster.of[i] > 0 && launch->grid.of[i] > 0 &&
        launch->grid.of[i] % launch->cluster.of[i])
      return report(launch, "round the grid up to whole clusters",
                    "has %lld block%s in %c, which is no multiple of the cluster's %lld",
                    (long long)launch->grid.of[i], plural((size_t)launch->grid.of[i]), "xyz"[i],
                    (long long)launch->cluster.of[i]);
  return false;
}

static bool report_bound(const Launch *launch, const char *message, const char *attribute) {
  const char *help =
      attribute
          ? arena_printf(&launch->checker->doc->arena, "change the launch, or the kernel's %s",
                         attribute)
          : "that is the default of rocdl.kernel; raise it with rocdl.max_flat_work_group_size";
  finding_note(report(launch, help, "%s", message),
               op_span(launch->checker->doc, launch->kernel.function), "the kernel is here");
  return true;
}

static bool breaks_exact(const Launch *launch, const char *what, Sizes sizes,
                         const char *attribute) {
  Document *doc = launch->checker->doc;
  Sizes wanted;
  if (sizes_in_attr(launch->kernel.function, attribute, &wanted))
    for (size_t i = 0; i < DIMENSIONS; i++)
      if (sizes.of[i] != UNKNOWN && wanted.of[i] > 0 && sizes.of[i] != wanted.of[i])
        return report_bound(
            launch,
            arena_printf(&doc->arena,
                         "has a %s size of %lld in %c, but the kernel is compiled for %s", what,
                         (long long)sizes.of[i], "xyz"[i], sizes_text(doc, wanted)),
            attribute);
  return false;
}

static bool breaks_threads(const Launch *launch, ThreadRange range) {
  int64_t threads = sizes_product(launch->block);
  bool is_too_many = threads > range.most;
  if (range.is_malformed || range.most < 1 ||
      !(is_too_many || (is_all_known(launch->block) && threads < range.least)))
    return false;
  return report_bound(launch,
                      arena_printf(&launch->checker->doc->arena,
                                   "has %lld thread%s in a block, but the kernel allows at %s %lld",
                                   (long long)threads, plural((size_t)threads),
                                   is_too_many ? "most" : "least",
                                   (long long)(is_too_many ? range.most : range.least)),
                      range.attribute);
}

static bool breaks_kernel_bounds(const Launch *launch) {
  const Op *function = launch->kernel.function;
  Sizes most;
  int64_t most_blocks = attr_int_or(op_attr(function, "nvvm.cluster_max_blocks"), 0);
  return breaks_exact(launch, "block", launch->block, "nvvm.reqntid") ||
         breaks_exact(launch, "block", launch->block, "rocdl.reqd_work_group_size") ||
         breaks_exact(launch, "block", launch->block, "gpu.known_block_size") ||
         breaks_exact(launch, "grid", launch->grid, "gpu.known_grid_size") ||
         breaks_exact(launch, "cluster", launch->cluster, "gpu.known_cluster_size") ||
         breaks_exact(launch, "cluster", launch->cluster, "nvvm.cluster_dim") ||
         (sizes_in_attr(function, "nvvm.maxntid", &most) &&
          breaks_threads(launch, (ThreadRange){1, sizes_product(most), "nvvm.maxntid", false})) ||
         (is_kernel_for(function, VENDOR_AMD) &&
          breaks_threads(launch, flat_work_group_size(function))) ||
         (most_blocks > 0 && sizes_product(launch->cluster) > most_blocks &&
          report_bound(launch, "has more blocks in a cluster than the kernel allows",
                       "nvvm.cluster_max_blocks"));
}

static void check_shared_memory(const Launch *launch) {
  const Value *size = op_operand(launch->op, "dynamicSharedMemorySize");
  int64_t bytes = attr_int_or(integer_constant(size), 0);
  const Target *target = &launch->kernel.target;
  bool knows_chip = attr_field(target->attr, "chip") != NULL;
  if (bytes < 0)
    report(launch, "look for an overflow", "asks for a negative amount of shared memory");
  else if (knows_chip && (uint64_t)bytes > most_shared_bytes(target))
    report(launch, "use smaller tiles",
           "asks for %lld bytes of shared memory, but a block gets at most %llu on %s",
           (long long)bytes, (unsigned long long)most_shared_bytes(target), target->chip);
}

static void check_op(Checker *checker, Op *op) {
  Launch launch = {checker,
                   op,
                   launched_kernel(checker, op),
                   constant_sizes(checker->doc, op, "grid"),
                   constant_sizes(checker->doc, op, "block"),
                   constant_sizes(checker->doc, op, "cluster"),
                   op_operand(op, "clusterSizeX") != NULL};
  bool has_bounds = launch.kernel.function && !(launch.kernel.function->flags & OP_FAULTY);
  if (!breaks_hardware_limits(&launch) && !breaks_cluster_limits(&launch) &&
      !(has_bounds && breaks_kernel_bounds(&launch)))
    check_shared_memory(&launch);
}

const Rule rule_launch_size = {PHASE_MEANING, kind_is_launch, check_op, NULL};
