#include "advice/fix.h"

#include <stdlib.h>

static int compare_edits(const void *left, const void *right) {
  const Edit *a = left;
  const Edit *b = right;
  return (a->span.start > b->span.start) - (a->span.start < b->span.start);
}

static bool is_free(const bool *taken, const Finding *finding) {
  VEC_FOR_EACH (edit, &finding->edits)
    if (memchr(taken + edit->span.start, true, edit->span.end - edit->span.start))
      return false;
  return true;
}

Edits edits_of(Arena *arena, const Source *source, const Findings *findings, size_t *fix_count) {
  Edits edits = {0};
  bool *taken = NEW_ARRAY(arena, bool, source->length);
  *fix_count = 0;
  VEC_FOR_EACH (finding, findings) {
    if (!(*finding)->edits.count || !is_free(taken, *finding))
      continue;
    ++*fix_count;
    VEC_FOR_EACH (edit, &(*finding)->edits) {
      memset(taken + edit->span.start, true, edit->span.end - edit->span.start);
      VEC_PUSH(arena, &edits, *edit);
    }
  }
  if (edits.count)
    qsort(edits.items, edits.count, sizeof(Edit), compare_edits);
  return edits;
}

void add_edited(Text *out, const Source *source, Span span, const Edit *edits, size_t count) {
  for (size_t i = 0; i < count; i++) {
    text_add_slice(out, source_slice(source, (Span){span.start, edits[i].span.start}));
    text_add(out, edits[i].replacement);
    span.start = edits[i].span.end;
  }
  text_add_slice(out, source_slice(source, span));
}
