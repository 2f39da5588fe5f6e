// What the rules share that find faults which MLIR's verifier accepts and LLVM's cannot see or
// place: values that would change, parts that would be dropped, and output that LLVM cannot read.
#ifndef IRGATE_CHECK_SILENT_SILENT_H
#define IRGATE_CHECK_SILENT_SILENT_H

#include "check/fault.h"

// A place in the running rule's own Map, which is its checker->state.
void **rule_memo(Checker *checker, const void *first, const void *second);

// The ATTR_INTEGER of the llvm.mlir.constant that defines `value`, or NULL.
const Attr *integer_constant(const Value *value);

// The bytes of a lowered type, without padding; at most 2^61. Uses rule_memo.
uint64_t least_size(Checker *checker, const Type *type);

// For the messages of rules that look at a function or a call: "parameter 2" or "the result".
const char *place_text(Document *doc, bool is_result, uint32_t index);

static inline bool kind_is_translated(const OpKind *kind) {
  return kind->schema && kind->id != OP_LLVM_MLIR_CAST &&
         !slice_is_one_of(name_slice(kind->dialect), "builtin func gpu");
}

static inline bool kind_is_module(const OpKind *kind) {
  return kind->id == OP_BUILTIN_MODULE || kind->id == OP_GPU_MODULE;
}

// Whether it has a body, an initializer or a value.
static inline bool symbol_has_contents(const Op *op) { return op_body(op) || op_attr(op, "value"); }

// Whether the number in these little-endian bytes, of type `source`, keeps its value in `width`
// bits, read as either signed or unsigned.
bool integer_fits(const uint8_t *bytes, const Type *source, uint32_t width);

#endif
