// Findings as diagnostics, pushed or pulled.
#include "lsp/server.h"

#include <stdlib.h>

enum { DIAGNOSTIC_ERROR = 1, DIAGNOSTIC_WARNING, DIAGNOSTIC_INFORMATION };
// More would only slow the editor down.
enum { MAX_DIAGNOSTICS = 1000, MAX_RELATED = 50 };

static void add_labelled(FILE *message, const char *prefix, const char *text) {
  fputs(prefix, message);
  put_safely(message, text);
}

static json_t *message_of(const Server *server, const irgate_finding *finding) {
  Bytes text = {0};
  FILE *message = allocated(open_memstream(&text.data, &text.length));
  add_labelled(message, "", finding->message);
  for (size_t i = 0;
       !server->client.has_related_information && i < finding->note_count && i < MAX_RELATED; i++) {
    fprintf(message, "\nline %zu", finding->notes[i].range.start.line);
    add_labelled(message, ": ", finding->notes[i].message);
  }
  if (finding->origin.name)
    add_labelled(message, "\nfrom: ", finding->origin.name);
  if (finding->origin.line)
    fprintf(message, ":%zu:%zu", finding->origin.line, finding->origin.column);
  if (finding->help)
    add_labelled(message, "\nhelp: ", finding->help);
  fclose(message);
  json_t *string = json_string(allocated(text.data));
  free(text.data);
  return string;
}

static json_t *related_to(const Server *server, File *file, const irgate_finding *finding) {
  json_t *related =
      server->client.has_related_information && finding->note_count ? json_array() : NULL;
  for (size_t i = 0; related && i < finding->note_count && i < MAX_RELATED; i++)
    json_array_append_new(related, json_pack("{s{ssso}so}", "location", "uri", file->uri, "range",
                                             buffer_range(&file->buffer, finding->notes[i].range),
                                             "message", safe_string(finding->notes[i].message)));
  return related;
}

json_t *diagnostic_of(const Server *server, File *file, const irgate_finding *finding) {
  return json_pack(
      "{sosisosssoso*}", "range", buffer_range(&file->buffer, finding->range), "severity",
      finding->severity == IRGATE_ERROR ? DIAGNOSTIC_ERROR : DIAGNOSTIC_WARNING, "code",
      safe_string(finding->rule), "source", "irgate", "message", message_of(server, finding),
      "relatedInformation", related_to(server, file, finding));
}

static json_t *remark_at_top(File *file, int severity, json_t *message) {
  return json_pack("{sosissso}", "range", buffer_range(&file->buffer, (irgate_range){0}),
                   "severity", severity, "source", "irgate", "message", message);
}

json_t *failure_diagnostic(File *file, const char *cause) {
  json_t *safe = safe_string(cause);
  json_t *message = json_sprintf("not all checks could run: %s", json_string_value(safe));
  json_decref(safe);
  return remark_at_top(file, DIAGNOSTIC_WARNING, message);
}

json_t *check_parts(const Server *server, File *file, irgate_depth depth) {
  json_t *diagnostics = allocated(json_array());
  size_t left_out = 0;
  for (size_t i = 0; i < file->part_count; i++) {
    irgate_document *part = file->parts[i].document;
    irgate_check(part, depth);
    size_t shown = 0;
    for (const irgate_finding *finding; json_array_size(diagnostics) < MAX_DIAGNOSTICS &&
                                        (finding = irgate_finding_at(part, shown));
         shown++)
      json_array_append_new(diagnostics, diagnostic_of(server, file, finding));
    left_out += irgate_finding_count(part) - shown;
    if (irgate_failure(part))
      json_array_append_new(diagnostics, failure_diagnostic(file, irgate_failure(part)));
  }
  if (left_out)
    json_array_append_new(diagnostics,
                          remark_at_top(file, DIAGNOSTIC_INFORMATION,
                                        json_sprintf("%zu more findings are not shown", left_out)));
  return diagnostics;
}

// A new version is published even if its diagnostics are the same, so that the client knows.
void set_diagnostics(Server *server, File *file, json_t *diagnostics) {
  bool has_changed = !json_equal(file->diagnostics, diagnostics);
  if (has_changed || file->progress != CHECKED_FULLY)
    file->is_published = false;
  if (has_changed)
    file->result_id = ++server->next_id;
  json_decref(file->diagnostics);
  file->diagnostics = allocated(diagnostics);
}

void publish_diagnostics(Server *server, File *file) {
  if (file->is_published)
    return;
  file->is_published = true;
  if (!server->client.pulls)
    notify(server, "textDocument/publishDiagnostics",
           json_pack("{sssIsO}", "uri", file->uri, "version", file->version, "diagnostics",
                     file->diagnostics));
  else if (server->client.refreshes && file->progress == CHECKED_FULLY)
    ask(server, "workspace/diagnostic/refresh", NULL);
}

static json_t *report_for(const File *file, const json_t *previous_id) {
  json_t *id = json_sprintf("%" JSON_INTEGER_FORMAT, file->result_id);
  if (json_equal(id, previous_id))
    return json_pack("{ssso}", "kind", "unchanged", "resultId", id);
  return json_pack("{sssosO}", "kind", "full", "resultId", id, "items", file->diagnostics);
}

// A client that cannot be told to ask again would never see what the later gates find, so its
// answer waits for them.
void pull_diagnostics(Server *server, File *file, const json_t *id, const json_t *params) {
  if (server->client.refreshes || file->progress == CHECKED_FULLY)
    respond(server, id, report_for(file, json_at(params, "previousResultId")));
  else
    json_array_append(file->held_requests, (json_t *)id);
}

void answer_held_requests(Server *server, File *file) {
  for (size_t i = 0; i < json_array_size(file->held_requests); i++)
    respond(server, json_array_get(file->held_requests, i), report_for(file, NULL));
  json_array_clear(file->held_requests);
}
