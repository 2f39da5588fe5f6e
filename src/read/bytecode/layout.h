// How an op's properties are stored. Bytecode has only their values, in an order that each version
// of MLIR fixes for each op.
#ifndef IRGATE_READ_BYTECODE_LAYOUT_H
#define IRGATE_READ_BYTECODE_LAYOUT_H

#include "read/bytecode/file.h"

// The letters are those of layouts.def.
typedef enum Storage {
  STORED_ATTR,
  STORED_OPTIONAL_ATTR = '?',
  STORED_BOOL = 'b',
  STORED_ENUM = 'e',
  STORED_OPTIONAL_NUMBER = 'n',
  STORED_SEGMENTS = '#',
  STORED_UNKNOWN = 'x',
} Storage;

typedef struct Slot {
  const Name *name;
  Storage storage;
  uint32_t segment_count;
  const AttrField *field; // today's; may be NULL
} Slot;

typedef struct Layout {
  VEC(Slot) slots;
} Layout;

// Empty if the op is not known to have properties in that version.
const Layout *layout_of(File *f, OpName *name, int mlir_version);

#endif
