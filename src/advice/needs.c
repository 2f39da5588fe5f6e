// Finds the row for a subject, and the needs that follow from it. Ops of one name in one kind of
// place share their list of candidate rows, and those that the same row fits share one Need.
#include "advice/advisor.h"

typedef VEC(AdviceRow *) Rows;

static bool matches(Pattern *pattern, const char *subject) {
  return pattern_match(pattern, slice_of(subject)) == MATCH_FOUND;
}

static const Rows *candidates_for(Advisor *advisor, const Subject *subject) {
  Arena *arena = &advisor->doc->arena;
  void **slot = map_slot(arena, &advisor->candidates, subject->name, subject->place.path);
  if (*slot)
    return *slot;
  Rows *rows = *slot = NEW(arena, Rows);
  VEC_FOR_EACH (row, &advisor->table->rows)
    if (matches(row->op, subject->name->text) &&
        (!row->in || matches(row->in, subject->place.path->text)))
      VEC_PUSH(arena, rows, row);
  return rows;
}

static const AdviceRow *row_for(Advisor *advisor, Subject *subject) {
  const Rows *rows = candidates_for(advisor, subject);
  VEC_FOR_EACH (item, rows) {
    AdviceRow *row = *item;
    if ((!row->types || matches(row->types, subject_types(advisor->doc, subject))) &&
        (!row->text || matches(row->text, subject_text(advisor->doc, subject))) &&
        subject_meets(advisor, subject, row->when)) {
      row->is_used = true;
      return row;
    }
  }
  return NULL;
}

// Both words have six letters, so one can be written over the other.
static const char *with_memrefs_for_tensors(Arena *arena, const char *text) {
  static const char TENSOR[] = "tensor<";
  char *copy = arena_string(arena, text, strlen(text));
  for (char *found = copy; (found = strstr(found, TENSOR));)
    memcpy(found, "memref<", sizeof TENSOR - 1);
  return copy;
}

static Subject leaf_subject(Advisor *advisor, Subject *origin, const char *leaf) {
  Place place = {origin->place.side, origin->place.base, origin->place.base};
  Subject subject = {.name = origin->name, .place = place};
  if (strcmp(leaf, "bufferized") == 0) {
    subject.types =
        with_memrefs_for_tensors(&advisor->doc->arena, subject_types(advisor->doc, origin));
    subject.text = subject_text(advisor->doc, origin);
  } else if (strcmp(leaf, "scalar") != 0) {
    Slice rest = slice_of(leaf);
    subject.name = intern(advisor->doc, slice_split(&rest, ' '));
    subject.types = rest.text;
  }
  return subject;
}

// What such a row leaves depends on the op's types, so that is part of the need's identity.
static const AdviceRow *row_after_bufferizing(Advisor *advisor, Subject *subject,
                                              const AdviceRow *row) {
  if (!row || !words_have(&row->leaves, "bufferized"))
    return NULL;
  Subject bufferized = leaf_subject(advisor, subject, "bufferized");
  return row_for(advisor, &bufferized);
}

static void **need_slot(Advisor *advisor, Subject *subject, const AdviceRow *row) {
  Arena *arena = &advisor->doc->arena;
  const void *rows =
      map_slot(arena, &advisor->needs, row, row_after_bufferizing(advisor, subject, row));
  const void *where = map_slot(arena, &advisor->needs, subject->name, subject->place.base);
  return map_slot(arena, &advisor->needs, rows, where);
}

// The depth is bounded by the number of leaves in the table, since each need is made once.
Need *need_of(Advisor *advisor, Subject *subject) {
  Arena *arena = &advisor->doc->arena;
  const AdviceRow *row = row_for(advisor, subject);
  void **slot = need_slot(advisor, subject, row);
  if (*slot)
    return *slot;
  Need *need = *slot = NEW(arena, Need);
  *need = (Need){.name = subject->name, .row = row, .side = subject->place.side};
  for (uint32_t i = 0; row && row->pass && i < row->leaves.count; i++) {
    Subject leaf = leaf_subject(advisor, subject, row->leaves.items[i]);
    Need *next = need_of(advisor, &leaf);
    VEC_PUSH(arena, &need->leaves, next);
  }
  return need;
}
