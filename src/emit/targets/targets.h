// Discardable attributes of the target dialects. Each hook sees every attribute with a dot in its
// name that is not the LLVM dialect's, in the order of their names, and ignores those of others.
#ifndef IRGATE_EMIT_TARGETS_TARGETS_H
#define IRGATE_EMIT_TARGETS_TARGETS_H

#include "emit/emitter.h"

// After the op is translated; for a function, after its body; for the module, before all else.
// `built` is the function or global, or the instructions that were built for the op.
void targets_amend(Emitter *e, NamedAttr attr, const LLVMValueRef *built, uint32_t count);
// For an entry of a function's arg_attrs, when the function is declared. `position` counts from 0.
void targets_amend_parameter(Emitter *e, LLVMValueRef function, uint32_t position, NamedAttr attr);

// The operand of a cast. For a ROCDL size query that is declared narrower than the device library
// returns it, this is the library's own value.
LLVMValueRef targets_cast_operand(Emitter *e, const Op *cast);

static inline bool is_list_of(const Attr *list, AttrKind kind) {
  bool fits = list->kind == ATTR_ARRAY;
  for (uint32_t i = 0; fits && i < list->count; i++)
    fits = list->items[i]->kind == kind;
  return fits;
}

#endif
