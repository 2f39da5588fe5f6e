// What a finding is known by when lines move and values are renumbered. Baselines store this, so
// it must stay the same from release to release; that is why the message is no part of it.
#ifndef IRGATE_REPORT_IDENTITY_H
#define IRGATE_REPORT_IDENTITY_H

#include "ir/document.h"

typedef struct Identity {
  const char *file, *rule;
  const char *symbol; // the symbols around the op: "@kernels::@scale"
  const char *text;   // the op's first line, without names of values and blocks, or its location
} Identity;

// `file` is the name to go by. The strings are valid UTF-8.
Identity finding_identity(Document *doc, const Finding *finding, const char *file);
// One string for the whole identity.
Slice identity_key(Arena *arena, Identity identity);

#endif
