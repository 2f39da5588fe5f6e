// Supplies the reader with outlined lines, a batch at a time. For a large input a second thread
// makes the batches; they are the same either way.
#ifndef IRGATE_READ_SCOUT_H
#define IRGATE_READ_SCOUT_H

#include "read/outline.h"

// Supplies the lines from the cursor on.
void start_scout(Reader *r);
// Must be called, also after a jump, before the reader's arenas go. There need not be a scout.
void stop_scout(Reader *r);

// Moves r->line to the first line of the next batch.
void take_batch(Reader *r);

// The line whose first token is at `offset`; NULL if there is none, or a later one was asked for.
// It is valid until then.
static inline const Line *line_at(Reader *r, uint32_t offset) {
  while (r->line->start < offset) {
    r->line = line_after(r->line);
    if (r->line == r->batch_end)
      take_batch(r);
  }
  return r->line->start == offset ? r->line : NULL;
}

#endif
