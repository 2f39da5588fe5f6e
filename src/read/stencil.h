// Most lines of a lowered module repeat an earlier one, but for their %names, ^labels and location.
// Such a line is not read by the grammar again: its op is stamped out from the earlier one.
#ifndef IRGATE_READ_STENCIL_H
#define IRGATE_READ_STENCIL_H

#include "read/scope.h"

enum { MAX_OUTLINE_LENGTH = 1 << 14, MAX_OUTLINE_NAMES = 32 };

// The rest of a line from an op's name on, with only the sigil of each name left.
typedef struct Outline {
  const char *end; // in the input, before any location; NULL if the line cannot be a stencil
  uint64_t hash;
  uint32_t length, use_count, label_count;
  Use uses[MAX_OUTLINE_NAMES];
  const char *labels[MAX_OUTLINE_NAMES];
  char text[MAX_OUTLINE_LENGTH + 16];
} Outline;

typedef struct Stencil Stencil;

// The cursor is on an op's name, and stays there. Fills in r->outline. NULL unless an earlier op
// has that outline, operands of the same types, and `result_count` results, where that is not 0.
const Stencil *find_stencil(Reader *r, uint32_t result_count);
const OpKind *stencil_kind(const Stencil *stencil);
// Gives the new op all that its text says up to the location, and moves there.
void stamp_op(Reader *r, const Stencil *stencil, Op *op);
// For an op that was just read by its grammar, after find_stencil found nothing. `end` is where
// its text ended, before any location.
void add_stencil(Reader *r, Op *op, const char *end);

#endif
