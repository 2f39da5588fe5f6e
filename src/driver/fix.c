// Fixes, as irgate.h offers them.
#include "driver/driver.h"

#include "advice/fix.h"
#include "read/read.h"

static Edits find_edits(irgate_document *document, size_t *fix_count) {
  driver_run_rules(document);
  driver_settle(document);
  return edits_of(&document->doc.arena, &document->doc.source, &document->findings, fix_count);
}

static void apply_edits(irgate_document *document, void *argument) {
  irgate_fixed *fixed = argument;
  Document *doc = &document->doc;
  if (is_bytecode(document->content))
    document_fail(document, "bytecode has no text to fix; run mlir-opt "
                            "--reconcile-unrealized-casts on it instead");
  Edits edits = find_edits(document, &fixed->count);
  Text text = {.arena = &doc->arena};
  Text diff = {.arena = &doc->arena};
  add_edited(&text, &doc->source, (Span){0, doc->source.length}, edits.items, edits.count);
  add_diff(&diff, &doc->source, &edits);
  fixed->text = public_bytes(text_slice(&text));
  fixed->diff = public_bytes(text_slice(&diff));
}

irgate_status irgate_fix(irgate_document *document, irgate_fixed *fixed) {
  *fixed = (irgate_fixed){0};
  document_run(document, apply_edits, fixed);
  return document_status(document);
}

typedef struct EditList {
  const irgate_edit *items;
  size_t count;
} EditList;

static void list_edits(irgate_document *document, void *list) {
  size_t fix_count = 0;
  Edits edits = find_edits(document, &fix_count);
  *(EditList *)list = (EditList){public_edits(document, edits.items, edits.count), edits.count};
}

size_t irgate_edits(irgate_document *document, const irgate_edit **edits) {
  EditList list = {0};
  document_run(document, list_edits, &list);
  *edits = list.items;
  return list.count;
}
