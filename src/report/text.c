// Findings for a terminal: a headline, the source line with a caret, then notes, origin and help.
// Long runs of like findings are folded into a count, so that the rare one stays in sight.
#include "report/report.h"

#include "ir/location.h"
#include "report/escape.h"

enum {
  MAX_EXCERPT_BYTES = 140,
  BYTES_BEFORE_CARET = 50, // on a line that is cut
  MAX_LIKE_FINDINGS = 10,
  MAX_SHOWN_NOTES = 8,
};

static const char BOLD[] = "1", RED[] = "1;31", GREEN[] = "1;32", YELLOW[] = "1;33",
                  CYAN[] = "1;36", PLAIN[] = "0";
static const char ELLIPSIS[] = "...";

Origin finding_origin(const Finding *finding) {
  const Attr *origin = finding->op ? location_origin(finding->op->location) : NULL;
  if (!origin)
    return (Origin){0};
  if (origin->kind != ATTR_LOC_FILE)
    return (Origin){.name = origin->name};
  return (Origin){origin->name, location_line(origin), location_column(origin)};
}

static void set_color(Report *report, const char *color) {
  if (report->color)
    text_printf(&report->out, "\033[%sm", color);
}

static void add_label(Report *report, const char *color, const char *label) {
  set_color(report, color);
  text_printf(&report->out, "%s:", label);
  set_color(report, PLAIN);
  text_add_char(&report->out, ' ');
}

static void add_place(Report *report, Document *doc, Span span) {
  Position position = source_position(&doc->arena, &doc->source, span.start);
  set_color(report, BOLD);
  text_add_escaped(&report->out, slice_of(doc->source.name));
  text_printf(&report->out, ":%u:%u: ", position.line, position.column);
  set_color(report, PLAIN);
}

static void add_headline(Report *report, Document *doc, const Finding *finding) {
  add_place(report, doc, finding->span);
  add_label(report, finding->severity == SEVERITY_ERROR ? RED : YELLOW,
            severity_name(finding->severity));
  set_color(report, BOLD);
  text_add_escaped(&report->out, slice_of(finding->message));
  set_color(report, PLAIN);
  text_printf(&report->out, " [%s]\n", finding->rule);
}

static uint32_t clamp(uint32_t value, Span range) {
  if (value < range.start)
    return range.start;
  return value > range.end ? range.end : value;
}

// The part of `line` to show around `caret`, cut between characters.
static Span excerpt_window(const Source *source, Span line, uint32_t caret) {
  Span window = line;
  if (line.end - line.start <= MAX_EXCERPT_BYTES)
    return window;
  if (caret - line.start > BYTES_BEFORE_CARET + strlen(ELLIPSIS))
    window.start = caret - BYTES_BEFORE_CARET;
  window.end = clamp(window.start + MAX_EXCERPT_BYTES, line);
  while (window.start < caret && is_utf8_continuation(source->text[window.start]))
    window.start++;
  while (window.end > caret && is_utf8_continuation(source->text[window.end]))
    window.end--;
  return window;
}

static size_t add_source(Report *report, const Source *source, uint32_t start, uint32_t end) {
  return text_add_escaped(&report->out, source_slice(source, (Span){start, end}));
}

static void add_caret(Report *report, int gutter, size_t indent, size_t width) {
  text_printf(&report->out, "%*s | %*s", gutter, "", (int)indent, "");
  set_color(report, GREEN);
  text_add_char(&report->out, '^');
  for (size_t i = 1; i < width; i++)
    text_add_char(&report->out, '~');
  set_color(report, PLAIN);
  text_add_char(&report->out, '\n');
}

static void add_excerpt(Report *report, Document *doc, Span span) {
  Source *source = &doc->source;
  Span line = source_line(&doc->arena, source, span.start);
  if (line.start == line.end)
    return;
  uint32_t start = clamp(span.start, line);
  Span window = excerpt_window(source, line, start);
  uint32_t end = clamp(span.end, (Span){start, window.end});

  size_t length_before = report->out.length;
  text_printf(&report->out, "%5u", source_position(&doc->arena, source, start).line);
  int gutter = (int)(report->out.length - length_before);
  const char *lead = window.start > line.start ? ELLIPSIS : "";
  text_printf(&report->out, " | %s", lead);
  size_t indent = strlen(lead) + add_source(report, source, window.start, start);
  size_t width = add_source(report, source, start, end);
  add_source(report, source, end, window.end);
  text_printf(&report->out, "%s\n", window.end < line.end ? ELLIPSIS : "");
  add_caret(report, gutter, indent, width);
}

// Lines after the first are indented.
static void add_paragraph(Report *report, const char *paragraph) {
  for (Slice rest = slice_of(paragraph); rest.length;) {
    text_add_escaped(&report->out, slice_split(&rest, '\n'));
    text_add(&report->out, rest.length ? "\n        " : "\n");
  }
}

static void add_aside_label(Report *report, const char *label) {
  text_add(&report->out, "  ");
  add_label(report, CYAN, label);
}

static void add_notes(Report *report, Document *doc, const Finding *finding) {
  for (uint32_t i = 0; i < finding->notes.count; i++) {
    uint32_t left = finding->notes.count - i;
    if (i == MAX_SHOWN_NOTES && left > 1 && !report->shows_all) {
      add_aside_label(report, "note");
      text_printf(&report->out, "%u more notes; --all shows them\n", left);
      return;
    }
    const Note *note = &finding->notes.items[i];
    add_place(report, doc, note->span);
    add_label(report, CYAN, "note");
    add_paragraph(report, note->message);
    if (note->span.start != finding->span.start)
      add_excerpt(report, doc, note->span);
  }
}

static void add_origin(Report *report, Origin origin) {
  if (!origin.name)
    return;
  add_aside_label(report, "origin");
  text_add_escaped(&report->out, name_slice(origin.name));
  if (origin.line)
    text_printf(&report->out, ":%u:%u", origin.line, origin.column);
  text_add_char(&report->out, '\n');
}

static void add_finding(Report *report, Document *doc, const Finding *finding) {
  add_headline(report, doc, finding);
  if (!finding->is_about_file)
    add_excerpt(report, doc, finding->span);
  add_notes(report, doc, finding);
  add_origin(report, finding_origin(finding));
  if (finding->help) {
    add_aside_label(report, "help");
    add_paragraph(report, finding->help);
  }
}

// Findings are alike when they have one rule and one kind of op.
typedef struct Likeness {
  uint32_t total, seen;
} Likeness;

static Likeness *likeness_of(Document *doc, Map *likenesses, const Finding *finding) {
  void **slot = map_slot(&doc->arena, likenesses, intern_string(doc, finding->rule),
                         finding->op ? finding->op->kind : NULL);
  if (!*slot)
    *slot = NEW(&doc->arena, Likeness);
  return *slot;
}

static void add_fold(Report *report, const Finding *last_shown, uint32_t count) {
  add_aside_label(report, "more");
  text_printf(&report->out, "%u further %s finding%s", count, last_shown->rule, plural(count));
  if (last_shown->op) {
    text_add(&report->out, " at '");
    text_add_escaped(&report->out, name_slice(last_shown->op->kind->name));
    text_add_char(&report->out, '\'');
  }
  text_add(&report->out, "; --all shows them\n");
}

// Where nothing was lowered, every op has a finding, and the summary says it all.
static bool is_summed_up(const Report *report, const Findings *findings, const Finding *finding) {
  const Advice *advice = report->advice;
  return advice && advice->is_untouched && !report->shows_all &&
         findings->count > MAX_LIKE_FINDINGS && finding != findings->items[0] &&
         finding != advice->blocker && strcmp(finding->rule, "unlowered-op") == 0;
}

void report_text(Report *report, Document *doc, const Findings *findings) {
  Map likenesses = {0};
  VEC_FOR_EACH (finding, findings)
    likeness_of(doc, &likenesses, *finding)->total++;
  VEC_FOR_EACH (finding, findings) {
    if (is_summed_up(report, findings, *finding))
      continue;
    Likeness *likeness = likeness_of(doc, &likenesses, *finding);
    bool folds = !report->shows_all && likeness->total > 2 * MAX_LIKE_FINDINGS;
    if (++likeness->seen > MAX_LIKE_FINDINGS && folds)
      continue;
    add_finding(report, doc, *finding);
    if (likeness->seen == MAX_LIKE_FINDINGS && folds)
      add_fold(report, *finding, likeness->total - likeness->seen);
  }
  if (report->advice)
    summary_add(report->out.arena, &report->summary, doc, report->advice);
}

void finish_text(Report *report) {
  SummaryLines lines = summary_lines(report->out.arena, &report->summary, report->shows_all);
  VEC_FOR_EACH (line, &lines) {
    if (line == lines.items)
      add_label(report, BOLD, line->label);
    else
      add_aside_label(report, line->label);
    add_paragraph(report, line->text);
  }
}

void report_concise(Report *report, Document *doc, const Findings *findings) {
  VEC_FOR_EACH (finding, findings)
    add_headline(report, doc, *finding);
}
