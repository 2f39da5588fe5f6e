// What a module says about the machine that it is for, and which object a gpu.binary stands for.
#ifndef IRGATE_DIALECT_GPU_H
#define IRGATE_DIALECT_GPU_H

#include "dialect/fields.h"

// One bit each, since a gpu.module may have targets of both.
typedef enum Vendor { VENDOR_NONE = 0, VENDOR_NVIDIA = 1, VENDOR_AMD = 2 } Vendor;

enum { NO_LEVEL = -1 };

typedef struct Target {
  Vendor vendor;
  const char *triple, *chip, *features; // each may be empty
  int level;                            // of optimization, or NO_LEVEL
  const Attr *attr;                     // the #nvvm.target or #rocdl.target; else NULL
} Target;

Vendor triple_vendor(const char *triple);
// VENDOR_NONE for anything but an #nvvm.target or a #rocdl.target.
Vendor attr_vendor(const Attr *attr);
const char *vendor_name(Vendor vendor);
Target target_of_attr(Document *doc, const Attr *attr);

// The number of targets that a gpu.module lists; 0 for any other op.
uint32_t module_target_count(const Op *module);
// For a module that lists none, number 0 is what its llvm.target_triple or llvm.target says.
Target module_target(Document *doc, const Op *module, uint32_t index);
// The union over its targets.
Vendor module_vendors(const Op *module);

// The chips that LLVM 22 knows, oldest first and separated by spaces.
const char *vendor_chips(Vendor vendor);
// 90 for sm_90a; 0 for a name of another form.
uint32_t sm_number(const char *chip);
// Of an AMD chip: whether it can run wavefronts of 32 lanes.
static inline bool chip_has_wave32(const char *chip) {
  return slice_starts_with(slice_of(chip), "gfx1");
}
// The highest +ptxNN among the features, or 0.
uint32_t ptx_version(const char *features);

// The #gpu.object that the binary's handler selects, or NULL.
const Attr *binary_selected_object(const Op *binary);
bool object_is_assembly(const Attr *object);
// The gpu.module or gpu.binary, or whatever else has the name, that a launch refers to; or NULL.
Op *launch_container(const Document *doc, const Op *launch);

// The list of an #llvm.target_features as LLVM writes it: "+a,-b". Empty for NULL.
const char *joined_features(Document *doc, const Attr *features);

#endif
