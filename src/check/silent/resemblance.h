// Decides whether an attribute that nothing reads was meant to be one that something does. Front
// ends leave many attributes of their own behind, so a mere edit distance would cry wolf.
#ifndef IRGATE_CHECK_SILENT_RESEMBLANCE_H
#define IRGATE_CHECK_SILENT_RESEMBLANCE_H

#include "base/name.h"

typedef enum Likeness {
  UNLIKE,
  LIKE_PART,    // one starts or ends the other: align, alignment
  LIKE_TYPO,    // a letter or two apart
  LIKE_SPELLING // the same but for case and punctuation: noinline, no_inline
} Likeness;

// Start one as `Resemblance resemblance = {.word = word}`, then offer it each candidate.
typedef struct Resemblance {
  Slice word;
  Slice best;
  Likeness likeness;
} Resemblance;

void resemblance_offer(Resemblance *resemblance, Slice candidate);
// `words` are separated by spaces.
void resemblance_offer_all(Resemblance *resemblance, const char *words);

#endif
