// A launch of a kernel that is not compiled yet is fine for a check, but cannot be translated.
#include "driver/codegen.h"

#include "ir/symbols.h"

void require_binaries(irgate_document *document, Op *module) {
  Document *doc = &document->doc;
  FOR_EACH_NESTED_OP (op, module) {
    const Op *container = op_id(op) == OP_GPU_LAUNCH_FUNC ? launch_container(doc, op) : NULL;
    if (!container || op_id(container) != OP_GPU_MODULE || op_parent(container) != module ||
        (op->flags | container->flags) & OP_FAULTY)
      continue;
    Finding *finding =
        op_error(doc, op, "invalid-launch",
                 "the kernel is still in gpu.module @%s, so the host has no binary to load",
                 symbol_name(container)->text);
    finding_help(
        finding,
        "run gpu-module-to-binary first; --gpu-module=%s translates the kernels themselves",
        symbol_name(container)->text);
  }
}
