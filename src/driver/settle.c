// Decides which findings stand and how severe they are, by the settings, comments and baseline.
#include "driver/settings.h"

static bool is_in_scope(const irgate_document *document, const Finding *finding) {
  if (!document->scope || !finding->op || strcmp(finding->rule, "syntax") == 0)
    return true;
  return op_is_within(finding->op, document->scope);
}

static irgate_severity severity_of(irgate_document *document, const Finding *finding) {
  if (finding->is_guard)
    return IRGATE_ERROR;
  if (comment_ignores(document, finding))
    return IRGATE_OFF;
  return configured_severity(document->context, slice_of(finding->rule), finding->severity);
}

bool driver_tolerates(Document *doc, const Finding *finding) {
  return severity_of((irgate_document *)doc, finding) != IRGATE_ERROR;
}

static void settle_each(irgate_document *document, const Findings *findings) {
  Arena *arena = &document->doc.arena;
  VEC_FOR_EACH (each, findings) {
    Finding *finding = *each;
    irgate_severity severity = severity_of(document, finding);
    if (severity == IRGATE_OFF || !is_in_scope(document, finding))
      continue;
    bool is_error = severity == IRGATE_ERROR || document->context->denies_warnings;
    if (is_error != (finding->severity == SEVERITY_ERROR)) {
      finding = arena_copy(arena, finding, sizeof(Finding));
      finding->severity = is_error ? SEVERITY_ERROR : SEVERITY_WARNING;
    }
    VEC_PUSH(arena, &document->findings, finding);
  }
}

void driver_settle(irgate_document *document) {
  if (mapped_file_has_changed(&document->mapped))
    document_fail(document, "the file changed while it was being read");
  document->findings = (Findings){0};
  settle_each(document, &document->doc.findings);
  if (document->depth >= IRGATE_KERNELS) {
    Findings unused = {0};
    report_unused_comments(document, &unused);
    settle_each(document, &unused);
  }
  findings_sort(&document->findings);
  if (document->doc.bytecode_size) // which has no text to edit
    VEC_FOR_EACH (finding, &document->findings)
      (*finding)->edits.count = 0;
  if (!document->translated)
    drop_baseline_findings(document);
  driver_advise(document);
}
