#include "base/finding.h"

#include <stdlib.h>

Finding *finding_add(Arena *arena, Findings *findings, Severity severity, const char *rule,
                     Span span, const char *message) {
  Finding *finding = NEW(arena, Finding);
  *finding = (Finding){.rule = rule,
                       .severity = severity,
                       .order = findings->count,
                       .span = span,
                       .message = message,
                       .arena = arena};
  VEC_PUSH(arena, findings, finding);
  return finding;
}

void finding_note(Finding *finding, Span span, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  Note note = {span, arena_vprintf(finding->arena, format, arguments)};
  va_end(arguments);
  VEC_PUSH(finding->arena, &finding->notes, note);
}

void finding_help(Finding *finding, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  finding->help = arena_vprintf(finding->arena, format, arguments);
  va_end(arguments);
}

void finding_edit(Finding *finding, Span span, const char *replacement) {
  VEC_PUSH(finding->arena, &finding->edits, (Edit){span, replacement});
}

static int compare_places(const void *left, const void *right) {
  const Finding *a = *(Finding *const *)left;
  const Finding *b = *(Finding *const *)right;
  if (a->span.start != b->span.start)
    return a->span.start < b->span.start ? -1 : 1;
  return (a->order > b->order) - (a->order < b->order);
}

void findings_sort(Findings *findings) {
  if (findings->count)
    qsort((void *)findings->items, findings->count, sizeof(Finding *), compare_places);
}

bool findings_have_error(const Findings *findings) {
  VEC_FOR_EACH (finding, findings)
    if ((*finding)->severity == SEVERITY_ERROR)
      return true;
  return false;
}
