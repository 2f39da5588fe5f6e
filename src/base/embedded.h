// The files of rules/, built into the library.
#ifndef IRGATE_BASE_EMBEDDED_H
#define IRGATE_BASE_EMBEDDED_H

#include <stddef.h>

typedef struct EmbeddedFile {
  const char *name; // within rules/
  const char *text; // NUL-terminated
  size_t length;
} EmbeddedFile;

// Sorted by name, and ended by an entry without one.
extern const EmbeddedFile embedded_files[];

// NULL when there is none.
const EmbeddedFile *embedded_file(const char *name);

#endif
