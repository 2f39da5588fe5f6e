// What the parts of the advice share. An op that must be lowered is a Subject. The row that fits it
// makes it a Need, and the ops that the row's pass leaves behind are subjects in their turn.
#ifndef IRGATE_ADVICE_ADVISOR_H
#define IRGATE_ADVICE_ADVISOR_H

#include "advice/table.h"
#include "check/lowering/lowered.h"

typedef struct Place {
  Side side;
  const Name *base; // "host" or the vendor, then the kind of function: "nvvm gpu.func"
  const Name *path; // the same, then each other kind of op that lies around
} Place;

typedef struct Subject {
  const Name *name;
  Place place;
  const Op *op;             // NULL for one that a pass will leave
  const char *types, *text; // worked out from `op` when first wanted
} Subject;

typedef struct Need Need;
typedef VEC(Need *) Needs;

struct Need {
  const Name *name;
  const AdviceRow *row; // NULL if none fits
  Side side;
  Needs leaves;
  const char *help;
  bool is_pending, is_wanted;
};

// How the passes that did run were set up, as far as the module shows it.
typedef struct Settings {
  const char *vendor; // "nvvm" or "rocdl"
  const char *chip;   // a common one, if the module names none
  bool has_two_vendors, has_bare_kernels;
  bool holds[CONDITION_COUNT];     // for the conditions that are about the whole module
  uint32_t index_width[SIDE_BOTH]; // by side; 0 if unknown
} Settings;

typedef struct Advisor {
  Document *doc;
  AdviceTable *table;
  Settings settings;
  Map candidates; // (name, path) to the rows that may fit
  Map needs;
  Map used_symbols;
  bool knows_used_symbols;
} Advisor;

Settings settings_of(Document *doc);

const char *subject_types(Document *doc, Subject *subject);
const char *subject_text(Document *doc, Subject *subject);
bool subject_meets(Advisor *advisor, const Subject *subject, Condition condition);

Need *need_of(Advisor *advisor, Subject *subject);
static inline const Pass *need_pass(const Need *need) { return need->row ? need->row->pass : NULL; }

typedef struct Schedule {
  Words steps;         // each a pass with its options
  const Need *blocker; // the first that no pass meets, or NULL
  bool is_endless;     // the rows lead in a circle
} Schedule;

// Orders the passes for `needs` and for all that they leave.
Schedule schedule_passes(Advisor *advisor, const Needs *needs, bool reconciles);
// The pass as it stands in a pipeline for this module, with `options` too if not NULL.
const char *pass_spelling(Advisor *advisor, const Pass *pass, const Words *options);

#endif
