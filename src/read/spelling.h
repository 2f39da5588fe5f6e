// A cache from bracketed text to what it was read as. Lowered code spells the same few struct
// types and attribute dictionaries thousands of times.
#ifndef IRGATE_READ_SPELLING_H
#define IRGATE_READ_SPELLING_H

#include "read/reader.h"

// Reads with `read` the text from the cursor to the bracket that closes `open`, unless that text
// was read before.
const void *read_cached(Reader *r, const char *open, const void *(*read)(Reader *r));

#endif
