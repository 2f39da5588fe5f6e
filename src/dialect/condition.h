// Questions about an op, in a notation for table rows.
//
// A condition is a list of terms, separated by spaces, that must all hold:
//   name            the group has a value, or the attribute is present and not false
//   name=a/b        the attribute is one of these enum cases, numbers or types
//   name=1..5       the attribute is in this range
//   name=$other     the two attributes are equal
//   name.field=8    the same for a field of a record
//   name:ptr3/ptr7  the group's type meets this constraint (docs/tables.md)
//   #name=1..5      the number of values in the group
//   !term           the term does not hold
#ifndef IRGATE_DIALECT_CONDITION_H
#define IRGATE_DIALECT_CONDITION_H

#include "dialect/fields.h"

bool condition_holds(Document *doc, const Op *op, Slice condition);

// The attribute `name` or `name.field`, or its default; else NULL.
const Attr *op_attr_at(const Op *op, Slice path);
// The enum case or the float type that it holds; else NULL.
const char *op_word_at(const Op *op, Slice path);
// The type of the first value of the group with this index in the schema, or NULL.
const Type *op_group_type(const Op *op, uint32_t group);

// A key for caches. Ops that share it have the same name, attributes, groups and types.
const void *op_variant(Document *doc, const Op *op);

#endif
