// Renders findings for people and for programs.
#ifndef IRGATE_REPORT_REPORT_H
#define IRGATE_REPORT_REPORT_H

#include "report/pages.h"
#include "report/summary.h"

typedef struct Report {
  Text out; // what is ready to be printed
  bool color, shows_all;
  const char *baseline_path;
  size_t item_count;    // written so far, in the formats that are JSON
  NameTable rule_names; // SARIF lists the rules that it used
  VEC(RulePage) rules;  // by the id of the name
  const Advice *advice; // for the document at hand; may be NULL
  Summary summary;
} Report;

// What an op's loc(...) says. `name` is a file if there is a line; it is NULL without an origin.
typedef struct Origin {
  const Name *name;
  uint32_t line, column;
} Origin;

Origin finding_origin(const Finding *finding);

static inline const char *severity_name(Severity severity) {
  return severity == SEVERITY_ERROR ? "error" : "warning";
}

// `findings` are those of `doc` that stand, in file order.
void report_text(Report *report, Document *doc, const Findings *findings);
void report_concise(Report *report, Document *doc, const Findings *findings);
void report_json(Report *report, Document *doc, const Findings *findings);
void report_sarif(Report *report, Document *doc, const Findings *findings);
void report_github(Report *report, Document *doc, const Findings *findings);
void report_baseline(Report *report, Document *doc, const Findings *findings);

// After the last document.
void finish_text(Report *report);
void finish_json(Report *report);
void finish_sarif(Report *report);
void finish_baseline(Report *report);

#endif
