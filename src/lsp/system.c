#include "lsp/system.h"

#include "irgate.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

_Noreturn void exit_saying(const char *line) {
  write_all(STDERR_FILENO, line, strlen(line));
  _exit(IRGATE_FAILED);
}

_Noreturn void out_of_memory(void) { exit_saying("irgate: out of memory\n"); }

void *allocated(void *memory) {
  if (!memory)
    out_of_memory();
  return memory;
}

// The room doubles whenever the count reaches a power of two.
void *grown(void *items, size_t count, size_t item_size) {
  return allocated(count & (count - 1) ? items : reallocarray(items, (2 * count) + 1, item_size));
}

bool write_all(int fd, const char *data, size_t length) {
  for (size_t done = 0; done < length;) {
    ssize_t count = write(fd, data + done, length - done);
    if (count >= 0)
      done += (size_t)count;
    else if (errno != EINTR)
      return false;
  }
  return true;
}

int64_t now_ms(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return ((int64_t)now.tv_sec * 1000) + (now.tv_nsec / 1000000);
}
