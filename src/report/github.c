// Findings as annotations for GitHub Actions: one workflow command to a line.
#include "report/escape.h"
#include "report/machine.h"

enum { MAX_ANNOTATED_NOTES = 10 };

static void add_encoded(Text *out, const char *text, const char *reserved) {
  for (; *text; text++)
    if (strchr(reserved, *text))
      text_printf(out, "%%%02X", (unsigned char)*text);
    else
      text_add_char(out, *text);
}

static void add_lines(Text *out, const char *label, const char *text) {
  text_add(out, label);
  for (Slice rest = slice_of(text); rest.length;) {
    text_add_escaped(out, slice_split(&rest, '\n'));
    text_add(out, rest.length ? "\n" : "");
  }
}

// It repeats the place, because the log shows only the message.
static const char *message_of(Document *doc, const Finding *finding, const char *file,
                              Position start) {
  Text text = {.arena = &doc->arena};
  text_printf(&text, "%s:%u:%u: ", file, start.line, start.column);
  add_lines(&text, "", finding->message);
  for (uint32_t i = 0; i < finding->notes.count && i < MAX_ANNOTATED_NOTES; i++) {
    const Note *note = &finding->notes.items[i];
    text_printf(&text, "\nline %u",
                source_position(&doc->arena, &doc->source, note->span.start).line);
    add_lines(&text, ": ", note->message);
  }
  Origin origin = finding_origin(finding);
  if (origin.name)
    add_lines(&text, "\norigin: ", origin.name->text);
  if (origin.line)
    text_printf(&text, ":%u:%u", origin.line, origin.column);
  if (finding->help)
    add_lines(&text, "\nhelp: ", finding->help);
  return text_string(&text);
}

void report_github(Report *report, Document *doc, const Findings *findings) {
  Rendering rendering = {.report = report, .doc = doc};
  Text *out = &report->out;
  Text file = {.arena = &doc->arena};
  text_add_escaped(&file, slice_of(doc->source.name));
  VEC_FOR_EACH (each, findings) {
    const Finding *finding = *each;
    Position start = character_position(&rendering, finding->span.start);
    Position end = character_position(&rendering, finding->span.end);
    text_printf(out, "::%s title=irgate (%s),file=", severity_name(finding->severity),
                finding->rule);
    add_encoded(out, text_string(&file), "%:,");
    text_printf(out, ",line=%u,endLine=%u", start.line, end.line);
    if (start.line == end.line)
      text_printf(out, ",col=%u,endColumn=%u", start.column, end.column);
    text_add(out, "::");
    add_encoded(out, message_of(doc, finding, text_string(&file), start), "%\n");
    text_add_char(out, '\n');
  }
}
