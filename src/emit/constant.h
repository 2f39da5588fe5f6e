// Constants from attributes.
#ifndef IRGATE_EMIT_CONSTANT_H
#define IRGATE_EMIT_CONSTANT_H

#include "emit/emitter.h"

// The constant of `type` that `attr` describes. Fails the op if they do not go together.
LLVMValueRef constant_of(Emitter *e, const Attr *attr, const Type *type);
// An integer or a float in its own type; an enum's record as an i32.
LLVMValueRef constant_of_scalar(Emitter *e, const Attr *attr);
// From one element of dense data, whose type is `source`.
LLVMValueRef constant_of_bytes(Emitter *e, const uint8_t *bytes, const Type *source,
                               const Type *type);
// From dense, sparse or resource elements.
LLVMValueRef constant_of_elements(Emitter *e, const Attr *attr, const Type *type);
// Fails the op, saying that `attr` is no constant of `type` for this reason.
_Noreturn void constant_fail(Emitter *e, const Attr *attr, const Type *type, const char *reason);
// A fixed or scalable vector with `element` in every lane.
LLVMValueRef constant_splat(Emitter *e, LLVMTypeRef vector, LLVMValueRef element);

#endif
