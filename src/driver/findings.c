// Decides which findings stand, and gives them the shape that irgate.h describes.
#include "driver/settings.h"

#include "report/report.h"

static bool is_in_scope(const irgate_document *document, const Finding *finding) {
  if (!document->scope || !finding->op || strcmp(finding->rule, "syntax") == 0)
    return true;
  const Op *op = finding->op;
  while (op && op != document->scope)
    op = op_parent(op);
  return op != NULL;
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

static irgate_position public_position(irgate_document *document, uint32_t offset) {
  Position position = source_position(&document->doc.arena, &document->doc.source, offset);
  return (irgate_position){(size_t)document->doc.source.bytes_before + offset, position.line,
                           position.column};
}

irgate_range public_range(irgate_document *document, Span span) {
  return (irgate_range){public_position(document, span.start), public_position(document, span.end)};
}

static const irgate_note *public_notes(irgate_document *document, const Finding *finding) {
  irgate_note *notes = NEW_ARRAY(&document->doc.arena, irgate_note, finding->notes.count);
  for (uint32_t i = 0; i < finding->notes.count; i++)
    notes[i] = (irgate_note){public_range(document, finding->notes.items[i].span),
                             finding->notes.items[i].message};
  return notes;
}

const irgate_edit *public_edits(irgate_document *document, const Edit *from, uint32_t count) {
  irgate_edit *edits = NEW_ARRAY(&document->doc.arena, irgate_edit, count);
  for (uint32_t i = 0; i < count; i++)
    edits[i] = (irgate_edit){public_range(document, from[i].span), from[i].replacement};
  return edits;
}

typedef struct Lookup {
  const Finding *finding;
  irgate_finding *result;
} Lookup;

static void publish(irgate_document *document, void *argument) {
  Lookup *lookup = argument;
  const Finding *finding = lookup->finding;
  Origin origin = finding_origin(finding);
  lookup->result = NEW(&document->doc.arena, irgate_finding);
  *lookup->result = (irgate_finding){
      .rule = finding->rule,
      .severity = public_severity(finding->severity),
      .range = public_range(document, finding->span),
      .message = finding->message,
      .help = finding->help,
      .origin = {origin.name ? origin.name->text : NULL, origin.line, origin.column},
      .notes = public_notes(document, finding),
      .note_count = finding->notes.count,
      .edits = public_edits(document, finding->edits.items, finding->edits.count),
      .edit_count = finding->edits.count};
}

size_t irgate_finding_count(const irgate_document *document) { return document->findings.count; }

const irgate_finding *irgate_finding_at(irgate_document *document, size_t index) {
  if (index >= document->findings.count)
    return NULL;
  Lookup lookup = {document->findings.items[index], NULL};
  return document_run(document, publish, &lookup) ? lookup.result : NULL;
}
