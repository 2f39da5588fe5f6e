// invalid-kernel: what makes a function a kernel, what a kernel may take, and who may call it.
#include "check/gpu/device.h"
#include "check/size.h"

static const char NAME[] = "invalid-kernel";

enum {
  MAX_PARAMETER_BYTES = 4352,
  MAX_LARGE_PARAMETER_BYTES = 32764,
  PTX_WITH_LARGE_PARAMETERS = 81,
  SM_WITH_LARGE_PARAMETERS = 70,
  FIRST_SM_AFTER_PTX_81 = 100,
  BITS_PASSED_AS_BYTES = 128,
  POINTER_BYTES = 8
};

static bool ptx_can_pass(const Type *type) {
  if (type->kind != TYPE_INTEGER || type->width == 1 || type->width >= BITS_PASSED_AS_BYTES)
    return true;
  return type->width >= 8 && is_power_of_two(type->width);
}

static uint64_t parameter_bytes(Checker *checker, const Op *op, const Type *signature) {
  const Attr *attrs = op_attr(op, "arg_attrs");
  uint64_t bytes = 0;
  for (uint32_t i = 0; i < signature->member_count && bytes <= UINT32_MAX; i++) {
    const Attr *copy = attr_field(parameter_attrs(attrs, i), "llvm.byval");
    const Type *type = attr_has_kind(copy, ATTR_TYPE) ? copy->type : signature->members[i];
    bytes += type->kind == TYPE_POINTER ? POINTER_BYTES : least_size(checker, type);
  }
  return bytes;
}

static void check_parameter_space(Checker *checker, const Op *op, const Type *signature) {
  uint64_t bytes = parameter_bytes(checker, op, signature);
  Target target = bytes > MAX_PARAMETER_BYTES ? oldest_nvidia_target(checker->doc, checker->module)
                                              : (Target){0};
  if (!target.vendor)
    return;
  uint32_t sm = sm_number(target.chip);
  bool is_large =
      sm >= FIRST_SM_AFTER_PTX_81 ||
      (sm >= SM_WITH_LARGE_PARAMETERS && ptx_version(target.features) >= PTX_WITH_LARGE_PARAMETERS);
  if (!is_large || bytes > MAX_LARGE_PARAMETER_BYTES)
    op_fault(checker, op, NAME,
             bytes > MAX_LARGE_PARAMETER_BYTES
                 ? "pass a pointer to the data"
                 : "pass a pointer to the data, or use +ptx81 on sm_70 or later",
             "takes %llu bytes of parameters, but the target allows %d", (unsigned long long)bytes,
             is_large ? MAX_LARGE_PARAMETER_BYTES : MAX_PARAMETER_BYTES);
}

static void check_ptx_parameters(Checker *checker, const Op *op, const Type *signature) {
  for (uint32_t i = 0; i < signature->member_count && !(op->flags & OP_FAULTY); i++)
    if (!ptx_can_pass(signature->members[i]))
      op_fault(checker, op, NAME, "widen it to i8, i16, i32 or i64",
               "is a kernel that takes an %s, for which PTX has no type",
               type_text(checker->doc, signature->members[i]));
  if (!(op->flags & OP_FAULTY))
    check_parameter_space(checker, op, signature);
}

static void check_function(Checker *checker, const Op *op, Vendor vendors) {
  const Type *signature = llvm_signature(op);
  if (!is_kernel_for(op, vendors)) {
    if (op_attr(op, "gpu.kernel"))
      op_fault(checker, op, NAME, vendors & VENDOR_AMD ? "add rocdl.kernel" : "add nvvm.kernel",
               "has gpu.kernel, but not the attribute that makes the backend emit a kernel");
  } else if (signature->is_variadic) {
    op_fault(checker, op, NAME, "pass the values in a buffer",
             "is a kernel, so it cannot take variable arguments");
  } else if (signature->element->kind != TYPE_VOID) {
    op_fault(checker, op, NAME, "write the result through a pointer parameter",
             "is a kernel, so it cannot return a value");
  } else if (signature->is_lowered && vendors & VENDOR_NVIDIA) {
    check_ptx_parameters(checker, op, signature);
  }
}

static void check_call(Checker *checker, const Op *op, Vendor vendors) {
  const Attr *name = op_attr(op, "callee");
  const Op *callee = name ? symbol_resolve(checker->doc, op, name) : NULL;
  if (callee && op_id(callee) == OP_LLVM_FUNC && is_kernel_for(callee, vendors))
    finding_note(op_fault(checker, op, NAME,
                          "move the shared code into an ordinary function, and call that from both",
                          "calls the kernel @%s, which can only be launched", name->name->text),
                 op_span(checker->doc, callee), "the kernel is here");
}

static void check_op(Checker *checker, Op *op) {
  Vendor vendors = device_vendors(checker);
  if (vendors)
    (op_id(op) == OP_LLVM_FUNC ? check_function : check_call)(checker, op, vendors);
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_FUNC, OP_LLVM_CALL);
}

const Rule rule_invalid_kernel = {PHASE_MEANING, applies_to, check_op, NULL};
