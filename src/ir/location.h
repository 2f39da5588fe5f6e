// Locations: where an op came from before it was lowered.
#ifndef IRGATE_IR_LOCATION_H
#define IRGATE_IR_LOCATION_H

#include "ir/attr.h"

const Attr *location_unknown(Document *doc);
const Attr *location_file(Document *doc, const Name *file, uint32_t line, uint32_t column);
const Attr *location_named(Document *doc, const Name *name, const Attr *child);
const Attr *location_callsite(Document *doc, const Attr *callee, const Attr *caller);
// Simplifies as MLIR does, so the result need not be fused. `metadata` may be NULL.
const Attr *location_fused(Document *doc, const Attr *const *parts, uint32_t count,
                           const Attr *metadata);

static inline uint32_t location_line(const Attr *file) {
  return (uint32_t)((uint64_t)file->value >> 32);
}
static inline uint32_t location_column(const Attr *file) { return (uint32_t)file->value; }

// The place that a person would look at: the first file location, else the first name, else NULL.
const Attr *location_origin(const Attr *location);
// The first #llvm.di_subprogram that it is fused with, or NULL.
const Attr *location_subprogram(const Attr *location);

#endif
