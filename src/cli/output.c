// Writing results. A regular file is written beside its place and then renamed, with signals held
// back meanwhile, so that it is always either the old file or the whole new one.
#include "cli/cli.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NEW_FILE_MODE = 0666, PERMISSION_BITS = 0777 };

typedef enum Worth { REPRODUCIBLE, IRREPLACEABLE } Worth;

void write_stream(FILE *stream, irgate_bytes bytes) {
  if (bytes.length &&
      (fwrite(bytes.data, 1, bytes.length, stream) < bytes.length || fflush(stream)))
    die("cannot write to standard %s: %s", stream == stdout ? "output" : "error", strerror(errno));
}

// These return 0, or the errno of what failed.
static int write_and_close(int fd, irgate_bytes bytes) {
  if (fd < 0)
    return errno;
  int error = write_all(fd, bytes.data, bytes.length) ? 0 : errno;
  return close(fd) == 0 || error ? error : errno;
}

// ext4 flushes a file that is renamed over another, but not one that changes places with it. The
// flush protects a source against a power cut, but can take longer than making an output again.
static bool exchange(const char *one, const char *other) {
  return renameat2(AT_FDCWD, one, AT_FDCWD, other, RENAME_EXCHANGE) == 0;
}

static int write_then_rename(char *temporary, const char *path, mode_t mode, irgate_bytes bytes,
                             Worth worth) {
  int fd = mkostemp(temporary, O_CLOEXEC);
  if (fd < 0)
    return errno;
  fchmod(fd, mode); // some file systems have no modes
  int error = write_and_close(fd, bytes);
  bool has_old_file = !error && worth == REPRODUCIBLE && exchange(temporary, path);
  if (!error && !has_old_file && rename(temporary, path) != 0)
    error = errno;
  if (error || has_old_file)
    unlink(temporary);
  return error;
}

static int replace_file(const char *path, mode_t mode, irgate_bytes bytes, Worth worth) {
  const char *slash = strrchr(path, '/');
  char *temporary = format_string("%.*s.irgate-XXXXXX", slash ? (int)(slash + 1 - path) : 0, path);
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  sigprocmask(SIG_BLOCK, &all, &before);
  int error = write_then_rename(temporary, path, mode, bytes, worth);
  sigprocmask(SIG_SETMASK, &before, NULL);
  free(temporary);
  return error;
}

static mode_t new_file_mode(void) {
  mode_t mask = umask(0);
  umask(mask);
  return NEW_FILE_MODE & ~mask;
}

static bool names_descriptor(const char *path) {
  static const char *const PREFIXES[] = {"/dev/std", "/dev/fd/", "/proc/self/fd/"};
  for (size_t i = 0; i < COUNT_OF(PREFIXES); i++)
    if (strncmp(path, PREFIXES[i], strlen(PREFIXES[i])) == 0)
      return true;
  return false;
}

static int write_file(const char *path, irgate_bytes bytes, Worth worth) {
  struct stat file;
  if (lstat(path, &file) != 0)
    return replace_file(path, new_file_mode(), bytes, worth);
  // A device, a pipe, a descriptor, or a link to a file that does not exist yet.
  if (stat(path, &file) != 0 || !S_ISREG(file.st_mode) || names_descriptor(path))
    return write_and_close(open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, NEW_FILE_MODE),
                           bytes);
  char *target = access(path, W_OK) == 0 ? realpath(path, NULL) : NULL;
  int error = target ? replace_file(target, file.st_mode & PERMISSION_BITS, bytes, worth) : errno;
  free(target);
  return error;
}

bool is_standard_output(const char *path) { return !path || strcmp(path, "-") == 0; }

static irgate_status write_as(const char *path, irgate_bytes bytes, Worth worth) {
  if (is_standard_output(path)) {
    write_stream(stdout, bytes);
    return IRGATE_OK;
  }
  int error = write_file(path, bytes, worth);
  return error ? complain("%s: cannot write: %s", path, strerror(error)) : IRGATE_OK;
}

irgate_status write_output(const char *path, irgate_bytes bytes) {
  return write_as(path, bytes, REPRODUCIBLE);
}
irgate_status write_source(const char *path, irgate_bytes bytes) {
  return write_as(path, bytes, IRREPLACEABLE);
}
