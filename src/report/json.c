// irgate's own JSON, which docs/formats.md describes. Fields may be added within a version;
// anything else needs a new one.
#include "report/machine.h"

static const char OPENING[] = "{\"version\":1,\"findings\":[";

static json_t *position_json(Rendering *rendering, uint32_t offset) {
  Position position = character_position(rendering, offset);
  return json_pack("{sIsIsI}", "line", (json_int_t)position.line, "column",
                   (json_int_t)position.column, "offset",
                   (json_int_t)rendering->doc->source.bytes_before + offset);
}

static json_t *range_json(Rendering *rendering, Span span) {
  return json_pack("{soso}", "start", position_json(rendering, span.start), "end",
                   position_json(rendering, span.end));
}

static json_t *text_at_range(Rendering *rendering, Span span, const char *key, const char *text) {
  return json_pack("{soso}", "range", range_json(rendering, span), key, json_text(rendering, text));
}

static json_t *origin_json(Rendering *rendering, Origin origin) {
  if (!origin.name)
    return json_null();
  json_t *name = json_text(rendering, origin.name->text);
  if (!origin.line)
    return json_pack("{so}", "name", name);
  return json_pack("{sosIsI}", "file", name, "line", (json_int_t)origin.line, "column",
                   (json_int_t)origin.column);
}

static json_t *finding_json(Rendering *rendering, const Finding *finding) {
  json_t *notes = json_array();
  VEC_FOR_EACH (note, &finding->notes)
    append_json(rendering->report, notes,
                text_at_range(rendering, note->span, "message", note->message));
  json_t *edits = json_array();
  VEC_FOR_EACH (edit, &finding->edits)
    append_json(rendering->report, edits,
                text_at_range(rendering, edit->span, "replacement", edit->replacement));
  return json_pack("{so ss ss so so so so so so}",                            //
                   "file", json_text(rendering, rendering->doc->source.name), //
                   "rule", finding->rule,                                     //
                   "severity", severity_name(finding->severity),              //
                   "message", json_text(rendering, finding->message),         //
                   "range", range_json(rendering, finding->span),             //
                   "notes", notes,                                            //
                   "origin", origin_json(rendering, finding_origin(finding)), //
                   "help", json_text(rendering, finding->help),               //
                   "edits", edits);
}

void report_json(Report *report, Document *doc, const Findings *findings) {
  Rendering rendering = {.report = report, .doc = doc};
  VEC_FOR_EACH (finding, findings)
    add_item(report, OPENING, finding_json(&rendering, *finding));
}

void finish_json(Report *report) {
  close_items(report, OPENING);
  text_add(&report->out, "}\n");
}
