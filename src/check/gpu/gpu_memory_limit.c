// gpu-memory-limit: static shared and constant memory, whose limits only ptxas and the AMD backend
// know. Kernels are followed through their calls only in a module whose globals together are over
// the limit.
#include "check/gpu/device.h"
#include "check/size.h"

static const char NAME[] = "gpu-memory-limit";

enum { NVIDIA_STATIC_SHARED = 48 << 10, NVIDIA_CONSTANT = 64 << 10, MAX_VISITS = 20000000 };

typedef struct Tally {
  uint64_t bytes, most_bytes;
  Op *largest;
} Tally;

static void count(Checker *checker, Tally *tally, Op *op, Space space) {
  const Type *type = op_id(op) == OP_LLVM_MLIR_GLOBAL ? op_type_attr(op, "global_type") : NULL;
  if (!type || !type->is_lowered || op->flags & OP_FAULTY || op_int(op, "addr_space") != space)
    return;
  uint64_t bytes = least_size(checker, type);
  if (__builtin_add_overflow(tally->bytes, bytes, &tally->bytes))
    tally->bytes = UINT64_MAX;
  if (bytes > tally->most_bytes)
    *tally = (Tally){tally->bytes, bytes, op};
}

static Tally module_tally(Checker *checker, const Op *module, Space space) {
  Tally tally = {0};
  FOR_EACH_OP (op, op_body(module))
    count(checker, &tally, op, space);
  return tally;
}

static Op *symbol_used(const Checker *checker, const Op *op) {
  const Attr *name = op_id(op) == OP_LLVM_CALL             ? op_attr(op, "callee")
                     : op_id(op) == OP_LLVM_MLIR_ADDRESSOF ? op_attr(op, "global_name")
                                                           : NULL;
  return attr_has_kind(name, ATTR_SYMBOL) ? symbol_resolve(checker->doc, op, name) : NULL;
}

static Tally kernel_tally(Checker *checker, const Target *target, Op *kernel, uint64_t *visits) {
  Tally tally = {0};
  VEC(Op *) pending = {0};
  VEC_PUSH(&checker->doc->arena, &pending, kernel);
  while (pending.count) {
    const Op *symbol = VEC_POP(&pending);
    FOR_EACH_NESTED_OP (op, symbol) {
      Op *used = symbol_used(checker, op);
      void **visitor = used ? rule_memo(checker, used, target->attr) : NULL;
      ++*visits;
      if (!visitor || *visitor == kernel)
        continue;
      *visitor = kernel;
      count(checker, &tally, used, SPACE_SHARED);
      VEC_PUSH(&checker->doc->arena, &pending, used);
    }
  }
  return tally;
}

static void check_shared(Checker *checker, const Op *module, const Target *target) {
  bool is_capped = target->vendor == VENDOR_NVIDIA && !slice_ends_with(slice_of(target->chip), "a");
  uint64_t limit = is_capped ? NVIDIA_STATIC_SHARED : most_shared_bytes(target);
  uint64_t visits = module_tally(checker, module, SPACE_SHARED).bytes > limit ? 0 : MAX_VISITS;
  for (Op *op = op_body(module)->first; op && visits < MAX_VISITS; op = op->next) {
    bool is_kernel =
        op_id(op) == OP_LLVM_FUNC && !(op->flags & OP_FAULTY) && is_kernel_for(op, target->vendor);
    Tally tally = is_kernel ? kernel_tally(checker, target, op, &visits) : (Tally){0};
    if (tally.bytes > limit)
      finding_note(
          op_fault(checker, tally.largest, NAME,
                   is_capped ? "use smaller tiles, or dynamic shared memory, which may be larger"
                             : "use smaller tiles",
                   "brings a kernel's static shared memory to %llu bytes, but %s allows %llu",
                   (unsigned long long)tally.bytes, target->chip, (unsigned long long)limit),
          op_span(checker->doc, op), "the kernel is here");
  }
}

static void check_constant(Checker *checker, const Op *module) {
  Tally tally = module_tally(checker, module, SPACE_CONSTANT);
  if (tally.bytes > NVIDIA_CONSTANT)
    op_fault(checker, tally.largest, NAME, "move it to global memory, address space 1",
             "brings the module's constant memory to %llu bytes, but NVIDIA's chips have %d",
             (unsigned long long)tally.bytes, NVIDIA_CONSTANT);
}

static void check_op(Checker *checker, Op *module) {
  if (!op_body(module))
    return;
  for (uint32_t i = 0; i < module_target_count(module); i++) {
    Target target = module_target(checker->doc, module, i);
    if (target.vendor)
      check_shared(checker, module, &target);
  }
  if (module_vendors(module) & VENDOR_NVIDIA)
    check_constant(checker, module);
}

static bool applies_to(const OpKind *kind) { return kind->id == OP_GPU_MODULE; }

const Rule rule_gpu_memory_limit = {PHASE_MEANING, applies_to, check_op, NULL};
