#include "check/invariants/discardable.h"

#include "check/facts.h"

static bool is_for_functions(Slice name) {
  return slice_starts_with(name, "nvvm.") ||
         (slice_take_prefix(&name, "rocdl.") &&
          slice_is_one_of(
              name, "kernel flat_work_group_size max_flat_work_group_size reqd_work_group_size "
                    "uniform_work_group_size unsafe_fp_atomics waves_per_eu"));
}

static bool has_sizes(const Attr *value, uint64_t least) {
  return attr_is_i32_array(value) && dense_length(value) >= least && dense_length(value) <= 3;
}

static const char *vendor_fault(const Op *op, Slice name, const Attr *value) {
  if (is_for_functions(name) && op_id(op) != OP_LLVM_FUNC && op_id(op) != OP_FUNC_FUNC)
    return "belongs on an llvm.func";
  if (slice_is_one_of(name, "nvvm.maxntid nvvm.reqntid nvvm.cluster_dim") && !has_sizes(value, 1))
    return "must be an array<i32: ...> of one to three sizes";
  if (slice_is_one_of(name, "nvvm.minctasm nvvm.maxnreg nvvm.cluster_max_blocks") &&
      value->kind != ATTR_INTEGER)
    return "must be an integer";
  if (slice_is(name, "nvvm.blocksareclusters") &&
      !(op_attr(op, "nvvm.reqntid") && op_attr(op, "nvvm.cluster_dim")))
    return "needs nvvm.reqntid and nvvm.cluster_dim beside it";
  return NULL;
}

static const char *llvm_fault(Slice name, const Attr *value) {
  if (slice_is(name, "llvm.dependent_libraries"))
    return value->kind == ATTR_ARRAY || value->kind == ATTR_RECORD ? NULL
                                                                   : "must be a list of strings";
  if (!slice_is_one_of(name, "llvm.data_layout llvm.target_triple"))
    return NULL;
  if (value->kind != ATTR_STRING)
    return "must be a string";
  return strcspn(value->name->text, "\"\\") == value->name->length
             ? NULL
             : "cannot hold a quote, a backslash or a NUL";
}

static const char *gpu_fault(const Op *op, Slice name, const Attr *value) {
  if (slice_is(name, "gpu.container_module") && op_id(op) != OP_BUILTIN_MODULE)
    return "belongs on a builtin.module";
  if (slice_starts_with(name, "gpu.known_") && slice_ends_with(name, "_size") &&
      !has_sizes(value, 3))
    return "must be an array<i32: ...> of three sizes";
  return NULL;
}

const char *discardable_fault(const Op *op, Slice name, const Attr *value) {
  if (slice_starts_with(name, "nvvm.") || slice_starts_with(name, "rocdl."))
    return vendor_fault(op, name, value);
  if (slice_starts_with(name, "llvm."))
    return llvm_fault(name, value);
  if (slice_starts_with(name, "gpu."))
    return gpu_fault(op, name, value);
  if (slice_is_one_of(name, "omp.is_target_device omp.is_gpu") && value->kind != ATTR_INTEGER)
    return "must be true or false";
  if (slice_is(name, "dlti.dl_spec") && !attr_is_record(value, "dlti.dl_spec"))
    return "must be a #dlti.dl_spec";
  if (op_id(op) == OP_BUILTIN_MODULE && !memchr(name.text, '.', name.length) &&
      !slice_starts_with(name, "sym_"))
    return "needs a dialect prefix, such as 'llvm.'";
  return NULL;
}
