// Makes bytes from the input safe to show.
#ifndef IRGATE_REPORT_ESCAPE_H
#define IRGATE_REPORT_ESCAPE_H

#include "base/text.h"

// For a terminal or a CI log: controls, invalid UTF-8, overrides of the writing direction and
// workflow commands become \xNN, and a tab becomes spaces. Returns the columns that it takes.
size_t text_add_escaped(Text *out, Slice raw);
// For JSON, which has its own escapes: only invalid UTF-8 is replaced.
const char *as_utf8(Arena *arena, const char *text);

#endif
