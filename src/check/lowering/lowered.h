// What counts as lowered, and what the standard lowering makes of the types that are not.
#ifndef IRGATE_CHECK_LOWERING_LOWERED_H
#define IRGATE_CHECK_LOWERING_LOWERED_H

#include "dialect/fields.h"

// A missed pass leaves an op that is not lowered. A cast or a misspelt LLVM op is not of this sort.
bool op_is_unlowered(const Op *op);
// Whether it is an NVVM op that has no intrinsic as it stands.
bool op_needs_inline_ptx(const Op *op);
// It ends a region of an unlowered op, as scf.yield does, and will be lowered with that op.
bool op_goes_with_holder(const Op *op);
// In no table, though its dialect is one that we know in full.
bool op_is_misnamed(const Op *op);

// Whether the type is known, and has no place in a module that is ready for translation.
bool type_is_unlowered(const Type *type);
// The innermost part of such a type that makes it so.
const Type *type_unlowered_part(const Type *type);
// An unlowered type among the op's results, entry block arguments and attributes, or NULL.
const Type *op_declared_unlowered_type(const Op *op);
// The first operand of such a type, or NULL.
const Value *op_unlowered_operand(const Op *op);

// Whether upstream's conversions could leave a cast between these. In doubt, they could.
bool types_are_related(TypeList a, TypeList b);
// Whether part of it belongs to a dialect that we do not know.
bool type_is_downstream(const Type *type);

#endif
