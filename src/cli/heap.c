// LLVM allocates each instruction by malloc. With small pages, the faults on a growing heap take a
// fifth of the time of a large module.
#include "cli/cli.h"

#include <malloc.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

// The first megabyte stays in small pages, since a small module needs no more.
enum { MEBIBYTE = 1 << 20, HEAP_SIZE = 256 * MEBIBYTE, LARGEST_HEAP_BLOCK = 32 * MEBIBYTE };

// What any module needs is cleared in one go, which takes about half as long as page by page.
enum { READY_BYTES = 224 << 10 };

void prepare_heap(void) {
#ifdef M_TOP_PAD
  struct rlimit address_space;
  if (getrlimit(RLIMIT_AS, &address_space) != 0 || address_space.rlim_cur != RLIM_INFINITY)
    return; // room that is set aside here could be missing elsewhere
  char *start = sbrk(0);
  mallopt(M_MMAP_THRESHOLD, LARGEST_HEAP_BLOCK);
  mallopt(M_TRIM_THRESHOLD, 2 * HEAP_SIZE);
  mallopt(M_TOP_PAD, HEAP_SIZE);
  char *block = malloc(MEBIBYTE); // makes the heap grow; untouched, that costs nothing
  if (block)
    madvise(block - (uintptr_t)block % (uintptr_t)getpagesize(), READY_BYTES, MADV_POPULATE_WRITE);
  free(block);
  mallopt(M_TOP_PAD, MEBIBYTE);

  start += 2 * MEBIBYTE - (uintptr_t)start % MEBIBYTE;
  char *end = sbrk(0);
  if (end > start)
    madvise(start, (size_t)(end - start), MADV_HUGEPAGE);
#endif
}
