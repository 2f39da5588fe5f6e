// Says how to finish the lowering of a checked document.
#ifndef IRGATE_ADVICE_ADVICE_H
#define IRGATE_ADVICE_ADVICE_H

#include "advice/remainder.h"
#include "base/yaml.h"
#include "ir/document.h"

typedef struct Advice {
  const char *pipeline;    // "builtin.module(...)", or NULL if no passes can finish the lowering
  const char *obstacle;    // then why not
  const Finding *blocker;  // and the finding that stands for that, or NULL
  const char *remark;      // something to know about the pipeline, or NULL
  Remainder remainder;     // what is left to lower
  bool is_needed;          // false if the pipeline is empty
  bool is_untouched;       // the module has no LLVM op and no cast
  VEC(uint32_t) row_lines; // of the rows that it rests on
} Advice;

// The table takes longer to load than a small document to check, so it is loaded at its first use
// and may serve one document after another.
typedef struct AdviceSource {
  Arena *arena;
  const YamlNode *project_rows; // may be NULL; else advice_rows_are_valid must have accepted them
  struct AdviceTable *table;
} AdviceSource;

// Whether the finding is about something that lowering left behind.
bool finding_is_leftover(const Finding *finding);

// Also gives those of `findings` that are at an unlowered op the help that names its pass.
const Advice *advise(Document *doc, const Findings *findings, AdviceSource *source);

// Returns false after filling in `error`.
bool advice_rows_are_valid(Arena *arena, const YamlNode *project_rows, YamlError *error);

#endif
