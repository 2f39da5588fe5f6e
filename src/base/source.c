#include "base/source.h"

static void index_lines(Arena *arena, Source *source) {
  const char *end = source->text + source->length;
  VEC_PUSH(arena, &source->line_starts, bom_length((Slice){source->text, source->length}));
  for (const char *at = source->text; (at = memchr(at, '\n', (size_t)(end - at)));)
    VEC_PUSH(arena, &source->line_starts, (uint32_t)(++at - source->text));
}

static uint32_t line_index(Arena *arena, Source *source, uint32_t offset) {
  if (!source->line_starts.count)
    index_lines(arena, source);
  uint32_t low = 0;
  uint32_t high = source->line_starts.count;
  while (high - low > 1) {
    uint32_t middle = low + (high - low) / 2;
    if (source->line_starts.items[middle] <= offset)
      low = middle;
    else
      high = middle;
  }
  return low;
}

Position source_position(Arena *arena, Source *source, uint32_t offset) {
  uint32_t index = line_index(arena, source, offset);
  uint32_t start = source->line_starts.items[index];
  return (Position){source->lines_before + index + 1, offset > start ? offset - start + 1 : 1};
}

Span source_line(Arena *arena, Source *source, uint32_t offset) {
  uint32_t index = line_index(arena, source, offset);
  bool is_last = index + 1 == source->line_starts.count;
  Span line = {source->line_starts.items[index],
               is_last ? source->length : source->line_starts.items[index + 1] - 1};
  if (line.end > line.start && source->text[line.end - 1] == '\r')
    line.end--;
  return line;
}
