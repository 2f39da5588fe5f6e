// An arena starts with small chunks from calloc, which one document hands on to the next. Later
// chunks come straight from mmap, on huge pages: on large inputs, page faults would otherwise cost
// more than reading. Under AddressSanitizer all come from calloc, so that it sees leaks and late
// uses, and only the bytes that were asked for may be touched.
#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { SMALL_CHUNK_SIZE = 16 << 10, HUGE_PAGE_SIZE = 2 << 20, LARGE_CHUNK_SIZE = 16 << 20 };

// What an arena may hold in chunks from calloc.
#if defined(__SANITIZE_ADDRESS__)
static const size_t SMALL_TOTAL = SIZE_MAX;
#else
static const size_t SMALL_TOTAL = 384 << 10;
#endif

struct ArenaChunk {
  ArenaChunk *previous;
  size_t size;
  size_t total; // with those before it
};

static bool is_mapped(const ArenaChunk *chunk) { return chunk->total > SMALL_TOTAL; }

static void *map_huge_pages(size_t size) {
  void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED)
    return NULL;
  madvise(memory, size, MADV_HUGEPAGE);
  return memory;
}

_Noreturn void arena_exhausted(Arena *arena) {
  if (!arena->on_exhaustion)
    abort();
  longjmp(*arena->on_exhaustion, 1);
}

static ArenaChunk *add_chunk(Arena *arena, size_t needed) {
  size_t before = arena->chunks ? arena->chunks->total : 0;
  size_t size = needed < SMALL_CHUNK_SIZE ? SMALL_CHUNK_SIZE : needed;
  bool is_small = before + size <= SMALL_TOTAL;
  if (!is_small)
    size = size < LARGE_CHUNK_SIZE ? LARGE_CHUNK_SIZE
                                   : (size + HUGE_PAGE_SIZE - 1) & -(size_t)HUGE_PAGE_SIZE;
  ArenaChunk *chunk = is_small ? calloc(1, size) : map_huge_pages(size);
  if (!chunk)
    arena_exhausted(arena);
  ASAN_POISON_MEMORY_REGION(chunk + 1, size - sizeof(ArenaChunk));
  *chunk = (ArenaChunk){arena->chunks, size, before + size};
  return arena->chunks = chunk;
}

void *arena_alloc_in_new_chunk(Arena *arena, size_t size) {
  if (size > SIZE_MAX / 2)
    arena_exhausted(arena);
  ArenaChunk *chunk = add_chunk(arena, sizeof(ArenaChunk) + size);
  size_t room = chunk->size - sizeof(ArenaChunk) - size;
  if (room > arena->room) {
    arena->next = (char *)(chunk + 1) + size;
    arena->room = room;
  }
  return chunk + 1;
}

void arena_expect_much(Arena *arena) {
  if (SMALL_TOTAL < LARGE_CHUNK_SIZE && !(arena->chunks && is_mapped(arena->chunks))) {
    ArenaChunk *chunk = add_chunk(arena, SMALL_TOTAL + 1);
    arena->next = (char *)(chunk + 1);
    arena->room = chunk->size - sizeof(ArenaChunk);
  }
}

void arena_lend(Arena *lender, Arena *empty, size_t size) {
  empty->next = arena_alloc(lender, size);
  empty->room = size;
}

void arena_prepare_pages(const char *next, size_t room) {
  size_t gap = -(uintptr_t)next & (HUGE_PAGE_SIZE - 1);
  if (room >= gap + HUGE_PAGE_SIZE)
    madvise((void *)(next + gap), HUGE_PAGE_SIZE, MADV_POPULATE_WRITE);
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
    if (is_mapped(chunk))
      munmap(chunk, chunk->size);
    else
      free(chunk);
  }
  *arena = (Arena){0};
}
