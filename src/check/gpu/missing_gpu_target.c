// missing-gpu-target: a lowered kernel is launched, but its module can never become a binary.
#include "check/gpu/device.h"

static void check_op(Checker *checker, Op *op) {
  Launched launched = launched_kernel(checker, op);
  if (!launched.function || op_attr(launched.container, "targets") ||
      !is_first_time(checker, launched.container, NULL))
    return;
  const char *pass = is_kernel_for(launched.function, VENDOR_AMD)
                         ? "rocdl-attach-target{chip=gfx942}"
                         : "nvvm-attach-target{chip=sm_80}";
  Finding *finding =
      op_fault(checker, launched.container, "missing-gpu-target",
               arena_printf(&checker->doc->arena,
                            "run %s, with your own chip, and then gpu-module-to-binary", pass),
               "@%s is launched, but has no target to be compiled for",
               symbol_name(launched.container)->text);
  finding_note(finding, op_span(checker->doc, op), "it is launched here");
}

const Rule rule_missing_gpu_target = {PHASE_MEANING, kind_is_launch, check_op, NULL};
