// wrong-vendor: an op, an intrinsic or an attribute of one vendor in code for the other's chips.
#include "check/gpu/device.h"

static const char NAME[] = "wrong-vendor";

static Vendor vendor_of_name(const Name *name) {
  if (name_starts_with(name, "nvvm.") || name_starts_with(name, "llvm.nvvm.") ||
      name_starts_with(name, "__nv_"))
    return VENDOR_NVIDIA;
  bool is_amd = name_starts_with(name, "rocdl.") || name_starts_with(name, "llvm.amdgcn.") ||
                name_starts_with(name, "__ocml_") || name_starts_with(name, "__ockl_");
  return is_amd ? VENDOR_AMD : VENDOR_NONE;
}

static bool is_foreign(Checker *checker, const Name *name) {
  Vendor own = vendor_of_name(name);
  return own && device_vendors(checker) & ~own;
}

static void report(Checker *checker, const Op *op, const char *what, const Name *name) {
  bool is_nvidia = vendor_of_name(name) == VENDOR_NVIDIA;
  op_fault(checker, op, NAME,
           is_nvidia
               ? "lower the kernel with convert-gpu-to-rocdl, or give the module an #nvvm.target"
               : "lower the kernel with convert-gpu-to-nvvm, or give the module a #rocdl.target",
           "%s for %s's chips, but the module is for %s's",
           what ? arena_printf(&checker->doc->arena, "%s %s, which is", what, name->text) : "is",
           vendor_name(is_nvidia ? VENDOR_NVIDIA : VENDOR_AMD),
           vendor_name(is_nvidia ? VENDOR_AMD : VENDOR_NVIDIA));
}

static void check_function(Checker *checker, const Op *op) {
  for (uint32_t i = 0; i < op->attr_count && !(op->flags & OP_FAULTY); i++)
    if (is_foreign(checker, op->attrs[i].name))
      report(checker, op, "has the attribute", op->attrs[i].name);
  if (!(op->flags & OP_FAULTY) && op_attr(op, "CConv") && device_vendors(checker) &&
      op_enum_is(op, "CConv",
                 device_vendors(checker) & VENDOR_AMD ? "ptx_kernelcc ptx_devicecc"
                                                      : "amdgpu_kernelcc"))
    op_fault(checker, op, NAME,
             "remove the calling convention, and mark a kernel with nvvm.kernel or rocdl.kernel",
             "has the calling convention %s, which is the other vendor's",
             op_enum_spelling(op, "CConv"));
}

static void check_call(Checker *checker, const Op *op) {
  const Attr *name = op_attr(op, op_id(op) == OP_LLVM_CALL ? "callee" : "intrin");
  if (!name || !is_foreign(checker, name->name))
    return;
  const Op *callee = op_id(op) == OP_LLVM_CALL ? symbol_resolve(checker->doc, op, name) : NULL;
  if (!callee || !op_body(callee))
    report(checker, op, "calls", name->name);
}

// NVIDIA's backend rejects such a scope on a load or a fence, but ignores it here.
static void check_scope(Checker *checker, const Op *op) {
  const Name *scope = attr_text(op_attr(op, "syncscope"));
  if (scope && device_vendors(checker) & VENDOR_NVIDIA &&
      slice_is_one_of(name_slice(scope), "agent workgroup wavefront"))
    op_fault(checker, op, NAME, "use \"device\" or \"block\"",
             "has the scope \"%s\", which is for AMD's chips, but the module is for NVIDIA's",
             scope->text);
}

// A function that was lowered for the wrong vendor is one fault, however many ops show it.
static void check_op(Checker *checker, Op *op) {
  if (op_id(op) == OP_LLVM_FUNC)
    check_function(checker, op);
  else if (!checker->function || checker->function->flags & (OP_FAULTY | OP_REJECTED))
    return;
  else if (op_id(op) == OP_LLVM_ATOMICRMW || op_id(op) == OP_LLVM_CMPXCHG)
    check_scope(checker, op);
  else if (op_in_dialect(op, "llvm"))
    check_call(checker, op);
  else if (is_foreign(checker, op->kind->name))
    report(checker, op, NULL, op->kind->name);
  if (op->flags & OP_FAULTY)
    op_reject(op);
}

static bool applies_to(const OpKind *kind) {
  return (kind->schema && vendor_of_name(kind->name)) ||
         KIND_IS_ONE_OF(kind, OP_LLVM_FUNC, OP_LLVM_CALL, OP_LLVM_CALL_INTRINSIC, OP_LLVM_ATOMICRMW,
                        OP_LLVM_CMPXCHG);
}

const Rule rule_wrong_vendor = {PHASE_MEANING, applies_to, check_op, NULL};
