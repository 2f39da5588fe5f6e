// PCRE2 patterns that live in an arena and run under a match limit.
#ifndef IRGATE_BASE_PATTERN_H
#define IRGATE_BASE_PATTERN_H

#include "base/name.h"

typedef struct Pattern Pattern;

typedef enum Match { MATCH_NONE, MATCH_FOUND, MATCH_GAVE_UP } Match;

// With `whole`, it must match all of a subject. Returns NULL after setting `error`.
Pattern *pattern_compile(Arena *arena, const char *source, bool whole, const char **error);
Match pattern_match(Pattern *pattern, Slice subject);
// A group of the last match; empty if it took no part.
Slice pattern_group(const Pattern *pattern, unsigned number);
// Fills in a template: $1 to $9 are the groups of the last match. `words` holds pairs of another
// placeholder, such as "$op", and its text, and ends with NULL.
const char *pattern_expand(Arena *arena, const Pattern *pattern, const char *template,
                           const char *const *words);

#endif
