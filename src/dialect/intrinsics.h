// What LLVM's own tables say about its intrinsics and attributes, and its C API does not.
#ifndef IRGATE_DIALECT_INTRINSICS_H
#define IRGATE_DIALECT_INTRINSICS_H

#include "base/name.h"

// `name` is "llvm.abs", without type suffixes. Bit i of `mask` is set when position i is part of
// the name; the `result_count` results come first, then the parameters. False, with both 0, for
// an intrinsic that is not overloaded or does not exist.
bool intrinsic_overloads(Slice name, uint32_t *mask, uint32_t *result_count);

// What an attribute that LLVM knows takes. Any other name is a string attribute.
typedef enum LlvmAttributeKind {
  LLVM_ATTRIBUTE_STRING,
  LLVM_ATTRIBUTE_FLAG,
  LLVM_ATTRIBUTE_INTEGER,
  LLVM_ATTRIBUTE_TYPE,
  LLVM_ATTRIBUTE_RANGE, // or a list of ranges
} LlvmAttributeKind;

LlvmAttributeKind llvm_attribute_kind(Slice name);
// Each of the attributes that LLVM knows, then NULL.
const char *llvm_attribute_name(size_t index);

// Those that the LLVM dialect can put on a parameter, as "llvm.align", separated by spaces.
extern const char PARAMETER_ATTRIBUTES[];
static inline bool is_parameter_attribute(Slice name) {
  return slice_is_one_of(name, PARAMETER_ATTRIBUTES);
}

#endif
