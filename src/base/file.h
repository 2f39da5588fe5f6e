// Reading files, and naming them. Paths are worked out from their text alone, so they need not
// exist.
#ifndef IRGATE_BASE_FILE_H
#define IRGATE_BASE_FILE_H

#include "base/text.h"

// Each leaves SOURCE_PADDING NULs after the content, and returns NULL or why it failed.
const char *content_from_memory(Arena *arena, Slice bytes, Slice *content);
const char *content_from_fd(Arena *arena, int fd, Slice *content);
const char *content_from_path(Arena *arena, const char *path, Slice *content);

// Without "." and "..", and without a slash at the end: the root is "".
const char *path_absolute(Arena *arena, const char *path);
// The absolute path of the folder that holds `path`.
const char *path_folder(Arena *arena, const char *path);
// The way from an absolute `folder` to `path`.
const char *path_relative(Arena *arena, const char *folder, const char *path);

#endif
