// Follows findings from one IR dump to the next, and remembers after which pass each came to stay.
#ifndef IRGATE_ADVICE_BLAME_H
#define IRGATE_ADVICE_BLAME_H

#include "advice/dumps.h"
#include "ir/document.h"

typedef struct Culprit {
  const Name *pass;
  size_t line;        // of the header of the dump that first shows the finding
  bool is_first_view; // no earlier dump shows that code, so the finding may be older
  bool is_before;     // the dump is from before the pass
} Culprit;

typedef struct Sighting {
  size_t line, column; // in the last dump that shows it
  Culprit culprit;
} Sighting;

// The findings of one function that differ only in their place and in the names of values.
typedef struct Trail {
  const Name *rule, *message, *help, *symbol; // the last two may be NULL
  Severity severity;
  bool needs_module; // a dump of one function cannot tell whether it holds
  VEC(Sighting) sightings;
  uint32_t seen_now;
} Trail;

typedef VEC(Trail *) Trails;

// What is known since the last dump of a whole module.
typedef struct Era {
  Arena arena;
  NameTable names;
  Map scopes, containers, trail_by_key;
  Trails trails; // some may have no sighting left
} Era;

// A zeroed Blame is ready for use, once each arena knows where to go when memory runs out.
typedef struct Blame {
  Era now, past;
  bool has_seen_module;
  const Name *last_pass;
} Blame;

// `doc` holds the dump, and `findings` are those that stand in it.
void blame_dump(Blame *blame, const Dump *dump, Document *doc, const Findings *findings);
void blame_free(Blame *blame);

#endif
