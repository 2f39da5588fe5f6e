// Takes lines of ops apart by their bytes alone, without the grammar. It needs no Document, so it
// can run ahead of the reader on another thread.
//
// A line's outline is its text from the op's name up to any location, with only the sigil of each
// %name and ^label left.
#ifndef IRGATE_READ_OUTLINE_H
#define IRGATE_READ_OUTLINE_H

#include "read/reader.h"

enum { MAX_OUTLINE_LENGTH = 1 << 14, MAX_MENTIONS = 32 };

// The key is NO_KEY unless a number is all there is to the name, as in %7.
typedef struct Mention {
  Key key;
  uint32_t offset;
} Mention;

typedef struct Line {
  uint32_t start;     // of its first token
  uint32_t name, end; // of the outline's text
  uint32_t outline;   // counts from 0; lines with one outline have one number
  uint8_t use_count, label_count;
  bool ends_op; // what follows cannot be a further part of the op
  // It ends its op, has at most one result and one location, and the rest tells all about those.
  bool is_plain;
  Key result;
  Mention location;
  uint32_t whole_end, next_token;
  Mention mentions[]; // the uses, then the labels
} Line;

enum { MAX_LINE_SIZE = sizeof(Line) + (MAX_MENTIONS * sizeof(Mention)) };

static inline Line *line_after(const Line *line) {
  return (Line *)(line->mentions + line->use_count + line->label_count);
}

typedef struct Outliner {
  Reader cursor; // only its text, end, at and arena are used
  HashSet outlines;

} Outliner;

// Describes, one after another from `first`, the next lines that may be whole ops. It stops at the
// end of the input, or after a line that ends past `last`, and returns where the next would go.
Line *outline_lines(Outliner *outliner, Line *first, const char *last);

#endif
