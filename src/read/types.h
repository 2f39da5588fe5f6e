// Types, as text.
#ifndef IRGATE_READ_TYPES_H
#define IRGATE_READ_TYPES_H

#include "read/reader.h"

bool at_type(const Reader *r);
const Type *read_type(Reader *r);

// These push what they read on the type stack.
void read_types(Reader *r);                // a, b
void read_types_in_parentheses(Reader *r); // (a, b)
void read_result_types(Reader *r);         // either of those after `->`, but just one if bare

// Interns a type whose members and shape are on the stacks above `marks`, and pops them.
const Type *finish_type(Reader *r, Type prototype, Marks marks);

// The text from `start` through the name at the cursor and the <...> that touches it.
const Name *read_opaque(Reader *r, const char *start);

// What follows `!llvm.`, or stands inside an LLVM type. NULL if the word names no such type.
const Type *read_llvm_type(Reader *r);
// The `<...>` after `!llvm.struct`, `!llvm.ptr` and `!ptr.ptr`.
const Type *read_struct_parameters(Reader *r);
const Type *read_pointer_parameters(Reader *r);
const Type *read_ptr_parameters(Reader *r);

#endif
