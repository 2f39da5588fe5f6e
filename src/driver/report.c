// Reports, as irgate.h offers them.
#include "driver/driver.h"

#include "report/report.h"

#include <stdlib.h>

typedef struct Format {
  void (*add)(Report *report, Document *doc, const Findings *findings);
  void (*finish)(Report *report); // may be NULL
} Format;

static const Format FORMATS[] = {
    [IRGATE_FORMAT_TEXT] = {report_text, finish_text},
    [IRGATE_FORMAT_CONCISE] = {report_concise, NULL},
    [IRGATE_FORMAT_JSON] = {report_json, finish_json},
    [IRGATE_FORMAT_SARIF] = {report_sarif, finish_sarif},
    [IRGATE_FORMAT_GITHUB] = {report_github, NULL},
    [IRGATE_FORMAT_BASELINE] = {report_baseline, finish_baseline},
};

struct irgate_report {
  Arena arena;
  const Format *format;
  Report report;
};

irgate_report *irgate_report_new(const irgate_report_options *options) {
  irgate_report *report = calloc(1, sizeof(irgate_report));
  if (!report)
    return NULL;
  report->format = &FORMATS[options->format];
  report->report =
      (Report){.out = {.arena = &report->arena},
               .color = options->color,
               .shows_all = options->all,
               .baseline_path = options->baseline_path ? options->baseline_path : "baseline"};
  return report;
}

static void add_document(irgate_document *document, void *argument) {
  irgate_report *report = argument;
  report->arena.on_exhaustion = document->doc.arena.on_exhaustion;
  text_truncate(&report->report.out, 0);
  report->report.advice = document->advice;
  report->format->add(&report->report, &document->doc, &document->findings);
}

bool irgate_report_add(irgate_report *report, irgate_document *document, irgate_bytes *piece) {
  *piece = (irgate_bytes){"", 0};
  if (!document->findings.count || document->failure)
    return true;
  if (!document_run(document, add_document, report))
    return false;
  *piece = public_bytes(text_slice(&report->report.out));
  return true;
}

bool irgate_report_finish(irgate_report *report, irgate_bytes *piece) {
  *piece = (irgate_bytes){"", 0};
  if (!report->format->finish)
    return true;
  jmp_buf escape;
  report->arena.on_exhaustion = &escape;
  if (setjmp(escape))
    return false;
  text_truncate(&report->report.out, 0);
  report->format->finish(&report->report);
  *piece = public_bytes(text_slice(&report->report.out));
  return true;
}

void irgate_report_free(irgate_report *report) {
  if (report)
    arena_free(&report->arena);
  free(report);
}
