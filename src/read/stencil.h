// Most lines of a lowered module repeat an earlier one, but for their %names, ^labels and location.
// Such a line is not read by the grammar again: its op is stamped out from the earlier one.
#ifndef IRGATE_READ_STENCIL_H
#define IRGATE_READ_STENCIL_H

#include "read/scope.h"
#include "read/scout.h"

// Stamps out ops for as long as the cursor is on a plain line that repeats an earlier one.
void stamp_plain_lines(Reader *r);
// For other lines. The cursor is on the name of an op that begins at `start`, and names
// `result_count` results. Returns that op with all that its text says up to the location, and moves
// there; NULL if the op must be read by its grammar.
Op *stamp_op(Reader *r, uint32_t start, uint32_t result_count);
// For an op that was just read by its grammar. `end` is where its text ended, before any location.
void add_stencil(Reader *r, Op *op, const char *end);

#endif
