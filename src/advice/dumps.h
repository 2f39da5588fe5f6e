// Cuts the IR dumps out of a log of mlir-opt, line by line, keeping only the dump at hand.
#ifndef IRGATE_ADVICE_DUMPS_H
#define IRGATE_ADVICE_DUMPS_H

#include "base/text.h"

typedef struct Dump {
  Slice pass;     // "CSE (cse)"
  bool is_before; // it shows what the pass was given
  size_t line;    // of its header; the text starts on the next one
  Slice text;
} Dump;

typedef enum DumpState {
  DUMP_NONE,
  DUMP_ALIASES,
  DUMP_OP,
  DUMP_LOCATIONS,
  DUMP_GAP,
  DUMP_RESOURCES
} DumpState;

// The caller sets the first two fields and the arena of each text.
typedef struct DumpCutter {
  void (*take)(void *user, const Dump *dump);
  void *user;
  Text text, pass, partial_line;
  Dump dump;
  DumpState state;
  size_t line_count;
} DumpCutter;

void cutter_feed(DumpCutter *cutter, Slice bytes);
// Returns false if the log ends in the middle of a dump, which is then left out.
bool cutter_finish(DumpCutter *cutter);

#endif
