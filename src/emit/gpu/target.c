// The triple and the data layout of a gpu.module. Like upstream's serializer, we set them once the
// module is built, so an access without an alignment gets the one that MLIR's own layout implies.
// Asking LLVM for a layout would take a linked backend, so the strings are here.
#include "emit/gpu/gpu.h"

#include "dialect/gpu.h"
#include "emit/metadata.h"

#define NVPTX_TYPES "i64:64-i128:128-i256:256-v16:16-v32:32-n16:32:64"

static const struct {
  const char *prefix, *layout;
} LAYOUTS[] = {
    {"nvptx64", "e-p6:32:32-" NVPTX_TYPES},
    {"nvptx", "e-p:32:32-p6:32:32-p7:32:32-" NVPTX_TYPES},
    {"amdgcn", "e-m:e-p:64:64-p1:64:64-p2:32:32-p3:32:32-p4:64:64-p5:32:32-p6:32:32-"
               "p7:160:256:256:32-p8:128:128:128:48-p9:192:256:256:32-i64:64-v16:16-v24:32-v32:32-"
               "v48:64-v96:128-v192:256-v256:256-v512:512-v1024:1024-v2048:2048-n32:64-S32-A5-G1-"
               "ni:7:8:9"},
};

const char *gpu_target_layout(Emitter *e) {
  if (!module_target_count(e->module_op))
    return NULL;
  Slice triple = slice_of(module_target(e->doc, e->module_op, 0).triple);
  for (size_t i = 0; i < COUNT_OF(LAYOUTS); i++)
    if (slice_starts_with(triple, LAYOUTS[i].prefix))
      return LAYOUTS[i].layout;
  return NULL;
}

void gpu_apply_target(Emitter *e) {
  enum { MUST_AGREE = 1 };
  const char *layout = gpu_target_layout(e);
  if (!layout)
    return;
  Target target = module_target(e->doc, e->module_op, 0);
  e->triple = target.triple;
  e->layout_text = layout;
  LLVMSetTarget(e->module, target.triple);
  LLVMSetDataLayout(e->module, layout);
  const Name *abi = attr_text(attr_field(target.attr, "abi")); // absent when it is LLVM's default
  Slice key = slice_of("amdhsa_code_object_version");
  if (abi && !LLVMGetModuleFlag(e->module, key.text, key.length))
    md_add_module_flag(e, MUST_AGREE, key, md_i32(e, slice_number(name_slice(abi))));
}
