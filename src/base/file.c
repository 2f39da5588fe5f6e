#include "base/file.h"

#include "base/limits.h"
#include "base/source.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { FIRST_PIPE_CAPACITY = 64 << 10, PIPE_GROWTH = 4, MAX_ERRNO_TEXT = 128, MAX_PATH = 4096 };

static const char TOO_LARGE[] = "the input is larger than the limit of 2 GiB";

static const char *read_failure(Arena *arena) {
  char cause[MAX_ERRNO_TEXT];
  return arena_printf(arena, "cannot read: %s", strerror_r(errno, cause, sizeof cause));
}

static char *padded_copy(Arena *arena, Slice bytes, size_t capacity) {
  char *copy = arena_alloc(arena, capacity + SOURCE_PADDING);
  if (bytes.length)
    memcpy(copy, bytes.text, bytes.length);
  return copy;
}

const char *content_from_memory(Arena *arena, Slice bytes, Slice *content) {
  if (bytes.length > MAX_INPUT_BYTES)
    return TOO_LARGE;
  *content = (Slice){padded_copy(arena, bytes, bytes.length), bytes.length};
  return NULL;
}

// 0 for anything but a regular file.
static size_t file_size(int fd) {
  struct stat status;
  return fstat(fd, &status) == 0 && S_ISREG(status.st_mode) ? (size_t)status.st_size : 0;
}

const char *content_from_fd(Arena *arena, int fd, Slice *content) {
  size_t size = file_size(fd);
  if (size > MAX_INPUT_BYTES)
    return TOO_LARGE;
  size_t capacity = size ? size + 1 : FIRST_PIPE_CAPACITY;
  char *text = padded_copy(arena, (Slice){0}, capacity);
  size_t length = 0;
  for (ssize_t count; (count = read(fd, text + length, capacity - length));) {
    if (count < 0 && errno != EINTR)
      return read_failure(arena);
    length += count > 0 ? (size_t)count : 0;
    if (length > MAX_INPUT_BYTES)
      return TOO_LARGE;
    if (length < capacity)
      continue;
    capacity =
        length < MAX_INPUT_BYTES / PIPE_GROWTH ? length * PIPE_GROWTH : (size_t)MAX_INPUT_BYTES + 1;
    text = padded_copy(arena, (Slice){text, length}, capacity);
  }
  if (length < size && file_size(fd) < size)
    return "the file shrank while it was being read";
  *content = (Slice){text, length};
  return NULL;
}

static const char *content_or_exhaustion(Arena *arena, int fd, Slice *content) {
  jmp_buf escape;
  arena->on_exhaustion = &escape;
  if (setjmp(escape))
    return "out of memory";
  return content_from_fd(arena, fd, content);
}

const char *content_from_path(Arena *arena, const char *path, Slice *content) {
  int fd = open(path, O_RDONLY | O_CLOEXEC);
  if (fd < 0)
    return read_failure(arena);
  jmp_buf *outer = arena->on_exhaustion; // a jump there would leave the file open
  const char *failure = content_or_exhaustion(arena, fd, content);
  arena->on_exhaustion = outer;
  close(fd);
  return failure;
}

static void drop_last_component(Text *path) {
  const char *slash = strrchr(text_string(path), '/');
  text_truncate(path, slash ? (size_t)(slash - path->data) : 0);
}

static void add_components(Text *path, const char *components) {
  for (Slice rest = slice_of(components); rest.length;) {
    Slice component = slice_split(&rest, '/');
    if (slice_is(component, "..")) {
      drop_last_component(path);
    } else if (component.length && !slice_is(component, ".")) {
      text_add_char(path, '/');
      text_add_slice(path, component);
    }
  }
}

const char *path_absolute(Arena *arena, const char *path) {
  Text absolute = {.arena = arena};
  char current[MAX_PATH];
  if (path[0] != '/' && getcwd(current, sizeof current))
    add_components(&absolute, current);
  add_components(&absolute, path);
  return text_string(&absolute);
}

const char *path_folder(Arena *arena, const char *path) {
  return path_absolute(arena, arena_printf(arena, "%s/..", path));
}

static bool is_inside(const char *path, Slice folder) {
  return strncmp(path, folder.text, folder.length) == 0 && path[folder.length] == '/';
}

const char *path_relative(Arena *arena, const char *folder, const char *path) {
  path = path_absolute(arena, path);
  Text common = {.arena = arena};
  Text relative = {.arena = arena};
  for (text_add(&common, folder); common.length && !is_inside(path, text_slice(&common));) {
    drop_last_component(&common);
    text_add(&relative, "../");
  }
  text_add(&relative, path + common.length + (*path != '\0'));
  return text_string(&relative);
}
