// The text of one input. Places in it are 32-bit byte offsets; lines are worked out on demand.
#ifndef IRGATE_BASE_SOURCE_H
#define IRGATE_BASE_SOURCE_H

#include "base/name.h"
#include "base/vec.h"

// So many NUL bytes follow the text, which lets scanners look ahead without a bounds check.
enum { SOURCE_PADDING = 64 };

typedef struct Span {
  uint32_t start, end; // the end is exclusive
} Span;

// Both count from 1; the column counts bytes.
typedef struct Position {
  uint32_t line, column;
} Position;

typedef struct Source {
  const char *name;
  const char *text;
  uint32_t length;
  uint32_t lines_before, bytes_before; // when the text is one chunk of a larger file
  VEC(uint32_t) line_starts;
} Source;

Position source_position(Arena *arena, Source *source, uint32_t offset);
// The line that holds `offset`, without its line end.
Span source_line(Arena *arena, Source *source, uint32_t offset);

// Of UTF-8's byte order mark, if the text starts with one. It takes no column.
static inline uint32_t bom_length(Slice text) {
  return slice_starts_with(text, "\xef\xbb\xbf") ? 3 : 0;
}

static inline Slice source_slice(const Source *source, Span span) {
  return (Slice){source->text + span.start, span.end - span.start};
}

#endif
