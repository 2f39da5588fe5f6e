// Guesses, from brackets and line structure alone, where an op or a region begins.
#ifndef IRGATE_READ_BOUNDARY_H
#define IRGATE_READ_BOUNDARY_H

#include "read/keys.h"

// `%a, %b:2 = name`
bool starts_results(const Reader *r, const char *at);
// The same with a name that has a dialect, which no syntax inside an op looks like.
bool starts_certain_op(const Reader *r, const char *at);
// An op, a block label, an alias definition or the file's metadata.
bool starts_statement(const Reader *r, const char *at);
// Whether the `{` at `brace` opens a region, not a dictionary or some other list.
bool starts_region(const Reader *r, const char *brace);

#endif
