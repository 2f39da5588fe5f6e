// gpu-address-space: which address spaces a GPU has, and what may be done in each. Most of these
// faults pass the backend, and give code that ptxas rejects or that uses a wrong address.
#include "check/gpu/device.h"

static const char NAME[] = "gpu-address-space";

enum {
  AMD_REGION = 2,
  AMD_CONSTANT_32 = 6,
  NVIDIA_TENSOR = 6,
  NVIDIA_CLUSTER = 7,
  NVIDIA_PARAMETER = 101,
  AMD_LAST = 9
};

static bool exists(uint32_t space, Vendor vendors) {
  bool on_nvidia = (space <= NVIDIA_CLUSTER && space != AMD_REGION) || space == NVIDIA_PARAMETER;
  return (on_nvidia || !(vendors & VENDOR_NVIDIA)) &&
         (space <= AMD_LAST || !(vendors & VENDOR_AMD));
}

// Each unknown space is reported once in a module.
static bool is_unknown(Checker *checker, const Op *op, uint32_t space, Vendor vendors) {
  if (exists(space, vendors))
    return false;
  void **first = rule_memo(checker, checker->module, type_pointer(checker->doc, space));
  if (!*first)
    *first =
        op_fault(checker, op, NAME, "0 is generic, 1 global, 3 shared, 4 constant and 5 private",
                 "uses address space %u, which the target does not have", space);
  else if (((const Finding *)*first)->op->flags & OP_FAULTY)
    op_reject((Op *)op);
  return true;
}

// Spaces with the same answer are views of one memory.
static uint32_t memory_of(uint32_t space, Vendor vendors) {
  if (vendors & VENDOR_NVIDIA)
    return space == NVIDIA_CLUSTER ? SPACE_SHARED : space;
  return space == SPACE_CONSTANT || space >= AMD_CONSTANT_32 ? SPACE_GLOBAL : space;
}

// LLVM merges a cast to a generic pointer with the cast that follows it. In another block, that
// one may be behind a test of the address.
static uint32_t space_of_source(const Op *user) {
  const Value *pointer = user->operands[0];
  const Op *cast = pointer->op;
  if (!type_scalar(pointer->type)->address_space && cast && op_id(cast) == OP_LLVM_ADDRSPACECAST &&
      op_is_understood(cast) && cast->block == user->block)
    pointer = cast->operands[0];
  return type_scalar(pointer->type)->address_space;
}

static void check_cast(Checker *checker, const Op *op, Vendor vendors) {
  uint32_t from = space_of_source(op);
  uint32_t to = type_scalar(op->results[0].type)->address_space;
  if (!is_unknown(checker, op, to, vendors) && from && to && exists(from, vendors) &&
      memory_of(from, vendors) != memory_of(to, vendors))
    op_fault(checker, op, NAME, "keep the pointer in its own space, or cast it to a generic one",
             "casts from address space %u to %u, which are different memories, so the result is "
             "undefined",
             from, to);
}

static void check_nvidia_access(Checker *checker, const Op *op, uint32_t space) {
  Target target =
      space == NVIDIA_CLUSTER ? oldest_nvidia_target(checker->doc, checker->module) : (Target){0};
  if (space == NVIDIA_TENSOR)
    op_fault(checker, op, NAME, "use nvvm.tcgen05.ld and nvvm.tcgen05.st",
             "cannot reach tensor memory, address space 6");
  else if (target.vendor && sm_number(target.chip) < FIRST_SM_WITH_CLUSTERS)
    op_fault(checker, op, NAME, "target sm_90 or later, or use address space 3",
             "uses a cluster's shared memory, address space 7, which %s does not have",
             target.chip);
}

// VENDOR_NONE also where the op, or the source of its `input`, is left to another finding.
static Vendor vendors_to_judge(const Checker *checker, const Op *op, const Value *input) {
  Vendor vendors = device_vendors(checker);
  bool is_faulty = input && input->op && input->op->flags & OP_FAULTY;
  return vendors && !is_faulty && op_types_are_lowered(op) ? vendors : VENDOR_NONE;
}

static void check_access(Checker *checker, const Op *op) {
  const Value *written = written_pointer(op);
  const Value *address = written ? written : op->operands[0];
  uint32_t space = type_scalar(address->type)->address_space;
  Vendor vendors = space > SPACE_GLOBAL ? vendors_to_judge(checker, op, address) : VENDOR_NONE;
  if (!vendors || is_unknown(checker, op, space, vendors))
    return;
  if (written && (space == SPACE_CONSTANT || (space == AMD_CONSTANT_32 && vendors & VENDOR_AMD)))
    op_fault(checker, op, NAME, "keep the data in global memory, address space 1",
             "writes to constant memory, address space %u", space);
  else if (vendors & VENDOR_NVIDIA)
    check_nvidia_access(checker, op, space);
}

static void check_alloca(Checker *checker, const Op *op, Vendor vendors) {
  uint32_t space = op->results[0].type->address_space;
  if (space != SPACE_PRIVATE &&
      (space || (vendors & VENDOR_AMD && op_id(checker->module) == OP_GPU_MODULE)))
    op_fault(
        checker, op, NAME,
        space == SPACE_SHARED
            ? "shared memory is a global with addr_space = 3"
            : "allocate an !llvm.ptr<5> and cast it; a memref needs #gpu.address_space<private>",
        "gives a pointer in address space %u, but the stack is address space 5", space);
}

// Whether the initializer is anything but undef or poison.
static bool is_initialized(const Op *global) {
  const Op *source = initializer_result(global) ? initializer_result(global)->op : NULL;
  return op_attr(global, "value") ||
         (source && op_id(source) != OP_LLVM_MLIR_UNDEF && op_id(source) != OP_LLVM_MLIR_POISON);
}

static void check_global(Checker *checker, const Op *op, Vendor vendors) {
  uint32_t space = (uint32_t)op_int(op, "addr_space");
  if (is_unknown(checker, op, space, vendors))
    return;
  if (op_flag(op, "thread_local_"))
    op_fault(checker, op, NAME, "use a local variable, or an array with an element for each thread",
             "is thread_local, which a GPU does not have");
  else if (space >= SPACE_PRIVATE && !(vendors & VENDOR_AMD && space == AMD_CONSTANT_32))
    op_fault(checker, op, NAME, "use address space 1, 3 or 4; private data is an llvm.alloca",
             "is in address space %u, which cannot hold a global", space);
  else if (space == SPACE_SHARED && is_initialized(op))
    op_fault(checker, op, NAME, "remove the value, and have the kernel store it",
             "has an initial value, but shared memory starts undefined");
}

// A list such as llvm.used is no data.
static void check_address(Checker *checker, Op *op) {
  const Op *holder = op_parent(op);
  if (op->results[0].type->address_space == SPACE_SHARED && op_id(holder) == OP_LLVM_MLIR_GLOBAL &&
      !op_enum_is(holder, "linkage", "appending") && device_vendors(checker) & VENDOR_NVIDIA)
    op_fault(checker, op, NAME, "take the address in the kernel",
             "puts an address in shared memory into an initializer, which PTX does not allow");
}

static void check_with(void check(Checker *, const Op *, Vendor), Checker *checker, const Op *op) {
  Vendor vendors = vendors_to_judge(checker, op, op->operand_count ? op->operands[0] : NULL);
  if (vendors)
    check(checker, op, vendors);
}

static void check_op(Checker *checker, Op *op) {
  switch (op_id(op)) {
  case OP_LLVM_MLIR_ADDRESSOF: check_address(checker, op); break;
  case OP_LLVM_MLIR_GLOBAL: check_with(check_global, checker, op); break;
  case OP_LLVM_ALLOCA: check_with(check_alloca, checker, op); break;
  case OP_LLVM_ADDRSPACECAST: check_with(check_cast, checker, op); break;
  default: check_access(checker, op);
  }
}

static bool applies_to(const OpKind *kind) {
  return kind_writes_pointer(kind) ||
         KIND_IS_ONE_OF(kind, OP_LLVM_MLIR_ADDRESSOF, OP_LLVM_MLIR_GLOBAL, OP_LLVM_ALLOCA,
                        OP_LLVM_ADDRSPACECAST, OP_LLVM_LOAD, OP_LLVM_INTR_MASKED_LOAD,
                        OP_LLVM_INTR_MASKED_GATHER);
}

const Rule rule_gpu_address_space = {PHASE_MEANING, applies_to, check_op, NULL};
