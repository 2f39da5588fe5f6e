// Applies the edits of findings to the text.
#ifndef IRGATE_ADVICE_FIX_H
#define IRGATE_ADVICE_FIX_H

#include "base/finding.h"

typedef VEC(Edit) Edits;

// In file order. Of two findings whose edits overlap, the later is left out whole.
Edits edits_of(Arena *arena, const Source *source, const Findings *findings, size_t *fix_count);
// Adds the text of `span` with those edits made, which must all lie inside it.
void add_edited(Text *out, const Source *source, Span span, const Edit *edits, size_t count);
// Adds a unified diff, or nothing if there is no edit.
void add_diff(Text *out, Source *source, const Edits *edits);

#endif
