// Finds what a misspelt word was meant to be.
#ifndef IRGATE_BASE_NEAREST_H
#define IRGATE_BASE_NEAREST_H

#include "base/name.h"

// Start one as `Nearest nearest = {.word = word}`, then offer it each candidate.
typedef struct Nearest {
  Slice word;
  Slice best; // its text is NULL while no candidate is close enough
  size_t distance;
} Nearest;

void nearest_offer(Nearest *nearest, Slice candidate);

#endif
