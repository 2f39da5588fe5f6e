// One walk that finds what each op of a document needs.
#ifndef IRGATE_ADVICE_SURVEY_H
#define IRGATE_ADVICE_SURVEY_H

#include "advice/advisor.h"
#include "advice/remainder.h"

typedef struct Survey {
  Advisor *advisor;
  const bool *is_reported; // by Op.id
  Need **by_op;            // by Op.id
  Needs needs;             // each once, in file order
  Remainder remainder;
  uint32_t llvm_op_count;
  bool has_unlowered_types, lacks_target;
} Survey;

// Only the ops with one of `findings` count, so that a project's own dialects can be left alone.
Survey survey_document(Advisor *advisor, const Findings *findings);

#endif
