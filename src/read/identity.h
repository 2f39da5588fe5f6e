// Bytecode before MLIR 22 holds each debug attribute as a text of its own, with its distinct ids
// numbered afresh, so nothing says that two texts mean one subprogram.
#ifndef IRGATE_READ_IDENTITY_H
#define IRGATE_READ_IDENTITY_H

#include "dialect/schema.h"

// Gives a compile unit or a subprogram an id that follows from its name and place instead.
// `values` is as for record_get.
void restore_identity(Document *doc, const RecordSchema *schema, const Attr **values);

#endif
