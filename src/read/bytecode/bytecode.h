// Reads MLIR bytecode into the same IR as the text reader.
#ifndef IRGATE_READ_BYTECODE_BYTECODE_H
#define IRGATE_READ_BYTECODE_BYTECODE_H

#include "read/reader.h"

// Fills the body of `module`. A fault of the file is one finding, and leaves the body empty.
// Afterwards the document's source is a listing of the ops, written when it is first needed.
void read_bytecode(Reader *r, Op *module);

#endif
