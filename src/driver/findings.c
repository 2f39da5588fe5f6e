// Gives findings the shape that irgate.h describes.
#include "driver/driver.h"

#include "report/report.h"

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
