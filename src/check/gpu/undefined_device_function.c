// undefined-device-function: a kernel calls something that neither its module nor the vendor's
// libraries define. It is a warning because more libraries can be named when the module is
// serialized.
#include "check/gpu/device.h"

#include <fnmatch.h>

static const struct {
  const char *pattern;
  Vendor vendors;
} PROVIDED[] = {
    {"llvm.*", VENDOR_NVIDIA | VENDOR_AMD},
    {"__nv_*", VENDOR_NVIDIA},
    {"__nvvm_*", VENDOR_NVIDIA},
    {"vprintf", VENDOR_NVIDIA},
    {"malloc", VENDOR_NVIDIA},
    {"free", VENDOR_NVIDIA},
    {"__assertfail", VENDOR_NVIDIA},
    {"cuda[A-Z]*", VENDOR_NVIDIA},
    {"__cuda*", VENDOR_NVIDIA},
    {"__oc[mk]l_*", VENDOR_AMD},
    {"printf", VENDOR_AMD},
    {"__printf_alloc", VENDOR_AMD},
    {"__atomic_work_item_fence", VENDOR_AMD},
};

static bool is_provided(const Op *module, const Name *name) {
  for (size_t i = 0; i < COUNT_OF(PROVIDED); i++)
    if (PROVIDED[i].vendors & module_vendors(module) &&
        fnmatch(PROVIDED[i].pattern, name->text, 0) == 0)
      return true;
  return module_links_libraries(module);
}

static void check_op(Checker *checker, Op *op) {
  const Op *module = checker->module;
  const Attr *name = module && module_target_count(module) && module_vendors(module)
                         ? op_attr(op, "callee")
                         : NULL;
  const Op *callee = name ? symbol_resolve(checker->doc, op, name) : NULL;
  if (!callee || op_id(callee) != OP_LLVM_FUNC || op_body(callee) ||
      (checker->function && checker->function->flags & OP_FAULTY))
    return;
  if (is_first_time(checker, callee, NULL) && !is_provided(module, name->name))
    op_doubt(checker, op, "undefined-device-function",
             "define it in the gpu.module, or name its bitcode in the target's link = [...]; for "
             "math, leave the op to the GPU conversion",
             "calls @%s, which is neither in this gpu.module nor in the vendor's device libraries",
             name->name->text);
}

const Rule rule_undefined_device_function = {PHASE_MEANING, kind_is_call, check_op, NULL};
