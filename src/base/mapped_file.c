// The file's last page is a copy, so that the padding stays zero even if the file grows.
#include "base/mapped_file.h"

#include "base/limits.h"
#include "base/source.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

enum { LEAST_SIZE = 512 << 10 };

static bool is_worth_mapping(const struct stat *status) {
  return S_ISREG(status->st_mode) && status->st_size >= LEAST_SIZE &&
         status->st_size <= MAX_INPUT_BYTES;
}

static char *map_with_padding(int fd, size_t size) {
  size_t tail = size % (size_t)getpagesize();
  char *text =
      mmap(NULL, size + SOURCE_PADDING, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (text == MAP_FAILED)
    return NULL;
  if (mmap(text, size - tail, PROT_READ, MAP_PRIVATE | MAP_FIXED, fd, 0) != MAP_FAILED &&
      pread(fd, text + size - tail, tail, (off_t)(size - tail)) == (ssize_t)tail)
    return text;
  munmap(text, size + SOURCE_PADDING);
  return NULL;
}

bool mapped_file_open(MappedFile *file, const char *path) {
  struct stat status;
  // Merely opening a named pipe would lose what it holds.
  int fd =
      stat(path, &status) == 0 && is_worth_mapping(&status) ? open(path, O_RDONLY | O_CLOEXEC) : -1;
  if (fd < 0)
    return false;
  const char *text = fstat(fd, &status) == 0 && is_worth_mapping(&status)
                         ? map_with_padding(fd, (size_t)status.st_size)
                         : NULL;
  close(fd);
  if (text)
    *file = (MappedFile){{text, (size_t)status.st_size}, path, status};
  return text != NULL;
}

// Another file that has taken its name does no harm.
bool mapped_file_has_changed(const MappedFile *file) {
  const struct stat *then = &file->status;
  struct stat now;
  return file->path && stat(file->path, &now) == 0 && now.st_dev == then->st_dev &&
         now.st_ino == then->st_ino &&
         (now.st_size != then->st_size || now.st_mtim.tv_sec != then->st_mtim.tv_sec ||
          now.st_mtim.tv_nsec != then->st_mtim.tv_nsec);
}

void mapped_file_close(MappedFile *file) {
  if (!file->content.text)
    return;
  munmap((void *)file->content.text, file->content.length + SOURCE_PADDING);

  *file = (MappedFile){0};
}
