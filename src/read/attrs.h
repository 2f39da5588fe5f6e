// Attributes and locations, as text.
#ifndef IRGATE_READ_ATTRS_H
#define IRGATE_READ_ATTRS_H

#include "read/reader.h"

const Attr *read_attr(Reader *r);
// An alias or an attribute of a dialect, without the `: type` that may follow.
const Attr *read_hash_attr(Reader *r);
const Attr *read_dictionary(Reader *r);
const Attr *read_symbol_reference(Reader *r);
// A number, true or false, of the given type; with NULL, of the type that follows it.
const Attr *read_scalar(Reader *r, const Type *type);
// Interns the items above `mark` as an array, and pops them.
const Attr *finish_array(Reader *r, uint32_t mark);
// A name that two of the entries have, or NULL.
const Name *find_repeated_name(Reader *r, const NamedAttr *entries, uint32_t count);

// generic.c. Converts the attributes that stand for native properties, such as the segment sizes.
void adopt_properties(Document *doc, Op *op);

// dense.c. The first four start after their keyword.
const Attr *read_dense(Reader *r);
const Attr *read_sparse(Reader *r);
const Attr *read_dense_resource(Reader *r);
const Attr *read_dense_array(Reader *r);
// The parts must have sizes that fit `type`. A fault is reported at `start`.
const Attr *finish_sparse(Reader *r, const char *start, const Type *type, const Attr *indices,
                          const Attr *values);
// What the type of dense elements, their element as a number, and that of a dense array may be.
bool type_can_hold_elements(const Type *type);
bool type_is_numeric(const Type *element);
bool type_can_be_in_array(const Type *element);
// [1, 2], as an ATTR_DENSE_ARRAY.
const Attr *read_bracketed_array(Reader *r, const Type *element);
// Interns the numbers above `mark` as an array of i32, and pops them.
const Attr *finish_i32_array(Reader *r, uint32_t mark);

// locations.c
const void *read_bracketed_location(Reader *r); // what follows `loc`; an Attr
// Reads a loc(...) if there is one, and gives it to `op`, which may be NULL.
void read_trailing_location(Reader *r, Op *op);
// The same for a loc(#alias) at `offset`.
void await_location(Reader *r, Op *op, Key alias, uint32_t offset);
void read_argument_location(Reader *r, Block *block, uint32_t argument);
void resolve_late_locations(Reader *r);

// dlti.c. Starts after the name; NULL if it is not one that translation needs.
const Attr *read_dlti_attr(Reader *r, const Name *name);

#endif
