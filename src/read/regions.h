// Regions, blocks, and the ops in them.
#ifndef IRGATE_READ_REGIONS_H
#define IRGATE_READ_REGIONS_H

#include "read/draft.h"

// Adds an empty region. The op's earlier regions may move.
Region *add_region(Reader *r, Op *op);
// Reads { ... }. `arguments` are definitions on the scratch stack, for the entry block.
void read_region(Reader *r, Op *op, Range arguments);
// Reads the whole input as the body of `module`.
void read_top_level(Reader *r, Op *module);

// Reads `%name: type`, and pushes the definition.
void read_argument(Reader *r);

// ops.c. If reading fails, `draft` tells recover_op how far it came.
void read_op(Reader *r, Draft *draft);
void recover_op(Reader *r, Draft *draft);

// top_level.c. Reads an alias definition or the file's metadata; false if neither is here.
bool read_file_statement(Reader *r);

#endif
