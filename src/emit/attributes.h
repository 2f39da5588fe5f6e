// LLVM's attributes, on a function or a call. An index is LLVMAttributeFunctionIndex,
// LLVMAttributeReturnIndex, or a parameter's position plus one.
#ifndef IRGATE_EMIT_ATTRIBUTES_H
#define IRGATE_EMIT_ATTRIBUTES_H

#include "emit/emitter.h"

typedef VEC(LLVMAttributeRef) AttributeList;

// `name` must be one that LLVM knows; `value` is 0 for one that takes none.
LLVMAttributeRef enum_attribute(Emitter *e, const char *name, uint64_t value);
// The same for a value from the input, which may fail the op.
LLVMAttributeRef integer_attribute(Emitter *e, const char *name, uint64_t value);
LLVMAttributeRef string_attribute(Emitter *e, Slice key, Slice value);
LLVMAttributeRef type_attribute(Emitter *e, const char *name, LLVMTypeRef type);
// From an #llvm.constant_range; NULL for the full range, which attribute_add ignores.
LLVMAttributeRef range_attribute(Emitter *e, const Attr *range);

void attribute_add(LLVMValueRef function_or_call, LLVMAttributeIndex index,
                   LLVMAttributeRef attribute);
void attributes_add_list(LLVMValueRef function_or_call, LLVMAttributeIndex index,
                         const AttributeList *list);
// One dictionary of arg_attrs or res_attrs.
void attributes_add_parameter(Emitter *e, LLVMValueRef function_or_call, LLVMAttributeIndex index,
                              const Attr *dictionary);
// The op's convergent, no_unwind, will_return, inlining hints and memory_effects.
void attributes_add_behaviour(Emitter *e, const Op *op, LLVMValueRef function_or_call);
// The op's arg_attrs and res_attrs. A bit of `immediates` marks an argument that is no operand.
void attributes_add_to_call(Emitter *e, const Op *op, LLVMValueRef call, uint64_t immediates);

// listed_attributes.c

// A list like `passthrough`, of names and ["name", "value"] pairs; it may be NULL.
void attributes_add_listed(Emitter *e, LLVMValueRef function, const Attr *list);
// The same as text for the seed.
void attributes_write_listed(Emitter *e, Text *out, const Attr *list);
// Only its string attributes.
void attributes_write_listed_strings(Emitter *e, Text *out, const Attr *list);

#endif
