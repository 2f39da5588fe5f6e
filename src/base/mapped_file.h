// A large file, mapped instead of copied. Copying it would take a fifth of a quick check.
#ifndef IRGATE_BASE_MAPPED_FILE_H
#define IRGATE_BASE_MAPPED_FILE_H

#include "base/name.h"

#include <sys/stat.h>

// A zeroed MappedFile holds nothing.
typedef struct MappedFile {
  Slice content; // SOURCE_PADDING NULs follow it
  const char *path;
  struct stat status;
} MappedFile;

// False unless `path` is a large regular file that can be mapped; then it must be read.
// The path is borrowed.
bool mapped_file_open(MappedFile *file, const char *path);
// If so, what was seen of the content may be a mixture.
bool mapped_file_has_changed(const MappedFile *file);
void mapped_file_close(MappedFile *file);

#endif
