// What irgate has to say about an input. Messages are plain text that may quote the input;
// whoever prints them escapes them.
#ifndef IRGATE_BASE_FINDING_H
#define IRGATE_BASE_FINDING_H

#include "base/source.h"
#include "base/text.h"

typedef enum Severity { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct Note {
  Span span;
  const char *message;
} Note;

typedef struct Edit {
  Span span;
  const char *replacement;
} Edit;

typedef struct Finding {
  const char *rule; // names a page in rules/
  Severity severity;
  uint32_t order; // of creation; keeps the sort stable
  Span span;
  bool is_guard;      // whatever its rule: no setting may weaken it
  bool is_about_file; // as a whole, so there is no source line to show
  bool is_removable;  // the ops that it is about can go, with no change of meaning
  const char *message;
  const char *help; // may be NULL
  struct Op *op;    // may be NULL
  VEC(Note) notes;
  VEC(Edit) edits; // together, one safe fix
  Arena *arena;
} Finding;

typedef VEC(Finding *) Findings;

Finding *finding_add(Arena *arena, Findings *findings, Severity severity, const char *rule,
                     Span span, const char *message) __attribute__((returns_nonnull));
void finding_note(Finding *finding, Span span, const char *format, ...) PRINTF_LIKE(3, 4);
void finding_help(Finding *finding, const char *format, ...) PRINTF_LIKE(2, 3);
void finding_edit(Finding *finding, Span span, const char *replacement);

// Into file order.
void findings_sort(Findings *findings);
bool findings_have_error(const Findings *findings);

#endif
