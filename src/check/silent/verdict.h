// Whether an attribute that the translation drops looks meant: misspelt, or in the wrong place.
#ifndef IRGATE_CHECK_SILENT_VERDICT_H
#define IRGATE_CHECK_SILENT_VERDICT_H

#include "ir/document.h"

// Why an attribute is dropped, and what to do. One that is fine has no `help`.
typedef struct Verdict {
  const char *help;
  const char *meant; // the name of the attribute that it resembles, or NULL
} Verdict;

typedef Verdict Judge(Document *doc, const Op *op, const Name *name);

Judge judge_own;       // of the op, and not in its row
Judge judge_parameter; // in its arg_attrs or res_attrs
Judge judge_listed;    // in its passthrough

#endif
