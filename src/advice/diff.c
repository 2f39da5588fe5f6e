// A unified diff, straight from the edits: they say which lines change, so nothing is compared.
#include "advice/fix.h"

enum { CONTEXT_LINES = 3 };

typedef struct Differ {
  Source *source;
  const Edit *next, *end;
  Text hunk, changed;
  uint32_t old_lines, new_lines; // of the hunk
} Differ;

static uint32_t line_start(const Source *source, uint32_t offset) {
  const char *end = memrchr(source->text, '\n', offset);
  return end ? (uint32_t)(end + 1 - source->text) : 0;
}

static uint32_t past_lines(const Source *source, uint32_t offset, unsigned count) {
  for (; count && offset < source->length; count--) {
    const char *end = memchr(source->text + offset, '\n', source->length - offset);
    offset = end ? (uint32_t)(end + 1 - source->text) : source->length;
  }
  return offset;
}

static uint32_t add_lines(Text *out, char mark, Slice lines) {
  bool lacks_line_end = lines.length && !slice_ends_with(lines, "\n");
  uint32_t count = 0;
  for (; lines.length; count++) {
    text_add_char(out, mark);
    text_add_slice(out, slice_split(&lines, '\n'));
    text_add_char(out, '\n');
  }
  text_add(out, lacks_line_end ? "\\ No newline at end of file\n" : "");
  return count;
}

static void add_context(Differ *differ, Span span) {
  uint32_t count = add_lines(&differ->hunk, ' ', source_slice(differ->source, span));
  differ->old_lines += count;
  differ->new_lines += count;
}

// Takes the edits on a run of lines that begins at `start`, and returns where it ends.
static uint32_t add_change(Differ *differ, uint32_t start) {
  const Source *source = differ->source;
  const Edit *first = differ->next;
  uint32_t end = past_lines(source, start, 1);
  for (uint32_t reach = end; differ->next < differ->end && differ->next->span.start <= reach;
       differ->next++) {
    Span span = differ->next->span;
    uint32_t last = span.end > span.start ? span.end - 1 : span.start;
    if (last >= end) {
      end = past_lines(source, last, 1);
      reach = past_lines(source, end, 1) - (end < source->length);
    }
  }
  text_truncate(&differ->changed, 0);
  add_edited(&differ->changed, source, (Span){start, end}, first, (size_t)(differ->next - first));
  differ->old_lines += add_lines(&differ->hunk, '-', source_slice(source, (Span){start, end}));
  differ->new_lines += add_lines(&differ->hunk, '+', text_slice(&differ->changed));
  return end;
}

// Returns where the hunk starts.
static uint32_t build_hunk(Differ *differ) {
  const Source *source = differ->source;
  uint32_t start = line_start(source, differ->next->span.start);
  for (unsigned i = 0; start && i < CONTEXT_LINES; i++)
    start = line_start(source, start - 1);
  uint32_t done = start;
  do {
    uint32_t change = line_start(source, differ->next->span.start);
    add_context(differ, (Span){done, change});
    done = add_change(differ, change);
  } while (differ->next < differ->end &&
           differ->next->span.start < past_lines(source, done, (2 * CONTEXT_LINES) + 1));
  add_context(differ, (Span){done, past_lines(source, done, CONTEXT_LINES)});
  return start;
}

void add_diff(Text *out, Source *source, const Edits *edits) {
  if (!edits->count)
    return;
  Differ differ = {.source = source,
                   .next = edits->items,
                   .end = edits->items + edits->count,
                   .hunk = {.arena = out->arena},
                   .changed = {.arena = out->arena}};
  text_printf(out, "--- %s\n+++ %s\n", source->name, source->name);
  for (uint32_t growth = 0; differ.next < differ.end;) {
    text_truncate(&differ.hunk, 0);
    differ.old_lines = differ.new_lines = 0;
    uint32_t line = source_position(out->arena, source, build_hunk(&differ)).line;
    text_printf(out, "@@ -%u,%u +%u,%u @@\n", line, differ.old_lines,
                line + growth - !differ.new_lines, differ.new_lines);
    text_add_slice(out, text_slice(&differ.hunk));
    growth += differ.new_lines - differ.old_lines;
  }
}
