// Chunks come straight from mmap, which zeroes them. They grow quickly to a size at which the
// kernel can use huge pages: on large inputs, page faults would otherwise cost more than reading.
// Under AddressSanitizer they are small and come from calloc, so that it sees leaks and late uses,
// and only the bytes that were asked for may be touched.
#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#if defined(__SANITIZE_ADDRESS__)
enum { FIRST_CHUNK_SIZE = 32 << 10, CHUNK_SIZE = FIRST_CHUNK_SIZE, HUGE_PAGE_SIZE = 4 << 10 };

static void *acquire(size_t size) { return calloc(1, size); }

static void release(void *memory, size_t size) {
  (void)size;
  free(memory);
}

static void populate(const char *page) { (void)page; }
#else
enum { FIRST_CHUNK_SIZE = 512 << 10, HUGE_PAGE_SIZE = 2 << 20, CHUNK_SIZE = 16 << 20 };

static void *acquire(size_t size) {
  void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED)
    return NULL;
#ifdef MADV_HUGEPAGE
  if (size >= HUGE_PAGE_SIZE)
    madvise(memory, size, MADV_HUGEPAGE);
#endif
  return memory;
}

static void release(void *memory, size_t size) { munmap(memory, size); }

static void populate(const char *page) {
  madvise((void *)page, HUGE_PAGE_SIZE, MADV_POPULATE_WRITE);
}
#endif

struct ArenaChunk {
  ArenaChunk *previous;
  size_t size;
};

_Noreturn void arena_exhausted(Arena *arena) {
  if (!arena->on_exhaustion)
    abort();
  longjmp(*arena->on_exhaustion, 1);
}

static ArenaChunk *add_chunk(Arena *arena, size_t size) {
  ArenaChunk *chunk = acquire(size);
  if (!chunk)
    arena_exhausted(arena);
  ASAN_POISON_MEMORY_REGION(chunk + 1, size - sizeof(ArenaChunk));
  *chunk = (ArenaChunk){arena->chunks, size};
  arena->chunks = chunk;
  return chunk;
}

void *arena_alloc_in_new_chunk(Arena *arena, size_t size) {
  if (size > SIZE_MAX / 2)
    arena_exhausted(arena);
  size_t needed = size + sizeof(ArenaChunk);
  bool starts_small = !arena->chunks && needed <= FIRST_CHUNK_SIZE / 4;
  size_t chunk_size = starts_small ? FIRST_CHUNK_SIZE
                      : needed < CHUNK_SIZE
                          ? CHUNK_SIZE
                          : (needed + HUGE_PAGE_SIZE - 1) & -(size_t)HUGE_PAGE_SIZE;
  char *memory = (char *)(add_chunk(arena, chunk_size) + 1);
  if (chunk_size - needed > arena->room) {
    arena->next = memory + size;
    arena->room = chunk_size - needed;
  }
  return memory;
}

void arena_prepare_pages(const char *next, size_t room) {
  size_t gap = -(uintptr_t)next & (HUGE_PAGE_SIZE - 1);
  if (room >= gap + HUGE_PAGE_SIZE)
    populate(next + gap);
}

void *arena_copy(Arena *arena, const void *data, size_t size) {
  void *copy = arena_alloc(arena, size);
  if (size)
    memcpy(copy, data, size);
  return copy;
}

char *arena_string(Arena *arena, const char *text, size_t length) {
  char *copy = arena_alloc(arena, length + 1);
  if (length)
    memcpy(copy, text, length);
  return copy;
}

void arena_free(Arena *arena) {
  for (ArenaChunk *chunk = arena->chunks, *previous; chunk; chunk = previous) {
    previous = chunk->previous;
    release(chunk, chunk->size);
  }
  *arena = (Arena){0};
}
