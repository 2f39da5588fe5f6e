#ifndef IRGATE_IR_LOWERED_TYPE_H
#define IRGATE_IR_LOWERED_TYPE_H

#include "ir/type.h"

// What upstream's passes make of the type under their default options; NULL if they have no rule
// for it.
const Type *type_default_lowering(Document *doc, const Type *type);

#endif
