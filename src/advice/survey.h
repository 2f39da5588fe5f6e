// One walk that finds what each op of a document needs.
#ifndef IRGATE_ADVICE_SURVEY_H
#define IRGATE_ADVICE_SURVEY_H

#include "advice/advisor.h"

typedef struct Tally {
  const Name *dialect;
  uint32_t count;
} Tally;

typedef struct Survey {
  Advisor *advisor;
  const bool *is_reported; // by Op.id
  Need **by_op;            // by Op.id
  Needs needs;             // each once, in file order
  VEC(Tally *) tallies;    // of unlowered ops, in order of appearance
  Map tally_by_dialect;
  uint32_t cast_count, llvm_op_count;
  bool has_unlowered_types, lacks_target;
} Survey;

// Only the ops with one of `findings` count, so that a project's own dialects can be left alone.
Survey survey_document(Advisor *advisor, const Findings *findings);

#endif
