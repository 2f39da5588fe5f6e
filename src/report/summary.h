// What ends a run in the text format: all that is left to lower, and the pipelines to run.
#ifndef IRGATE_REPORT_SUMMARY_H
#define IRGATE_REPORT_SUMMARY_H

#include "advice/advice.h"

// The modules for which the advice is the same.
typedef struct Cure {
  const char *text, *remark; // the second may be NULL
  bool is_pipeline;          // else the text says why there is none
  VEC(const char *) modules;
} Cure;

// A zeroed Summary is empty.
typedef struct Summary {
  Remainder remainder;
  size_t module_count;
  NameTable cure_keys;
  VEC(Cure) cures; // by the id of the key
  // For a run that has only this one.
  struct {
    const char *name;
    bool is_untouched;
    uint32_t blocked_line; // 0 if no finding stands in the way of a cure
  } first;
} Summary;

typedef struct SummaryLine {
  const char *label, *text;
} SummaryLine;

typedef VEC(SummaryLine) SummaryLines;

// The summary keeps nothing of the document's.
void summary_add(Arena *arena, Summary *summary, Document *doc, const Advice *advice);
// The headline comes first. There are no lines if nothing was added.
SummaryLines summary_lines(Arena *arena, const Summary *summary, bool shows_all);

#endif
