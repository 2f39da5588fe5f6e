// What the GPU rules share. Code is device code if its module is a gpu.module with a target, or has
// the triple of a GPU.
#ifndef IRGATE_CHECK_GPU_DEVICE_H
#define IRGATE_CHECK_GPU_DEVICE_H

#include "check/fault.h"
#include "dialect/gpu.h"

enum { DIMENSIONS = 3, MAX_BLOCK_THREADS = 1024, FIRST_SM_WITH_CLUSTERS = 90 };

// The numbers that both vendors agree on.
typedef enum Space {
  SPACE_GENERIC = 0,
  SPACE_GLOBAL = 1,
  SPACE_SHARED = 3,
  SPACE_CONSTANT = 4,
  SPACE_PRIVATE = 5,
} Space;

static inline Vendor device_vendors(const Checker *checker) {
  return checker->module ? module_vendors(checker->module) : VENDOR_NONE;
}

// As op_fault in device code. Elsewhere the code may never meet a GPU, so it is only a warning.
Finding *device_fault(Checker *checker, const Op *op, const char *rule, const char *help,
                      const char *format, ...) PRINTF_LIKE(5, 6) __attribute__((returns_nonnull));

// Whether the vendor's backend makes an entry point of this llvm.func.
bool is_kernel_for(const Op *function, Vendor vendors);
// The NVIDIA target of `module` with the oldest chip. Its vendor is VENDOR_NONE if there is none.
Target oldest_nvidia_target(Document *doc, const Op *module);

// Whether a target of `module` has `link`, so that its declarations may get bodies.
bool module_links_libraries(const Op *module);
// The shared memory that one block can have, static and dynamic.
uint64_t most_shared_bytes(const Target *target);

// Those of other dialects are kept as text.
static inline bool attr_may_be_target(const Attr *attr) {
  return attr_vendor(attr) ||
         (attr_has_kind(attr, ATTR_OPAQUE) && name_starts_with(attr->name, "#"));
}

// Sizes in x, y and z. Those that an attribute leaves out are 1.
typedef struct Sizes {
  int64_t of[DIMENSIONS];
} Sizes;

// False unless `op` has the attribute, as an array of integers.
bool sizes_in_attr(const Op *op, const char *name, Sizes *sizes);
// Saturates; a size below 1 counts as 1.
int64_t sizes_product(Sizes sizes);
const char *sizes_text(Document *doc, Sizes sizes);

// The threads that a block of an AMD kernel may have, and the attribute that says so.
typedef struct ThreadRange {
  int64_t least, most;
  const char *attribute; // NULL for the default
  bool is_malformed;
} ThreadRange;

ThreadRange flat_work_group_size(const Op *function);

// What can be seen of the kernel that a valid gpu.launch_func names.
typedef struct Launched {
  const Op *container; // a gpu.module or a gpu.binary
  const Op *function;  // NULL unless it is an llvm.func in a gpu.module
  const Attr *entry;   // NULL unless a binary's kernel table lists it
  Target target;       // the first, or that of the selected object
} Launched;

Launched launched_kernel(Checker *checker, const Op *launch);

static inline bool kind_is_launch(const OpKind *kind) { return kind->id == OP_GPU_LAUNCH_FUNC; }

#endif
