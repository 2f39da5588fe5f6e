// A bump allocator. Everything that belongs to one document lives in one arena and is freed with
// it, so code may leave by longjmp without leaking. Allocation never returns NULL: when memory runs
// out it jumps to `on_exhaustion`.
#ifndef IRGATE_BASE_ARENA_H
#define IRGATE_BASE_ARENA_H

#include <setjmp.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_index, first_argument)                                                  \
  __attribute__((format(printf, format_index, first_argument)))

#if defined(__SANITIZE_ADDRESS__)
#include <sanitizer/asan_interface.h>
enum { ARENA_RED_ZONE = 32 }; // unusable bytes after each allocation
#else
#define ASAN_POISON_MEMORY_REGION(memory, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(memory, size) ((void)0)
enum { ARENA_RED_ZONE = 0 };
#endif

enum { ARENA_ALIGNMENT = 8 };

typedef struct ArenaChunk ArenaChunk;

// A zeroed Arena is empty and ready for use.
typedef struct Arena {
  char *next;
  size_t room;
  ArenaChunk *chunks;
  jmp_buf *on_exhaustion; // NULL aborts
} Arena;

void *arena_alloc_in_new_chunk(Arena *arena, size_t size) __attribute__((returns_nonnull));
void *arena_copy(Arena *arena, const void *data, size_t size) __attribute__((returns_nonnull));
char *arena_string(Arena *arena, const char *text, size_t length) __attribute__((returns_nonnull));
// For an arena that is sure to grow large: skips the small chunks, whose pages are slow to get.
void arena_expect_much(Arena *arena);
// Lets an empty arena start in the memory of one that outlives it, and so share a huge page.
void arena_lend(Arena *lender, Arena *empty, size_t size);
void arena_free(Arena *arena);
// Has the kernel clear the memory that an arena with this `next` and `room` will soon need. It is
// meant for another thread than the one that allocates.
void arena_prepare_pages(const char *next, size_t room);
_Noreturn void arena_exhausted(Arena *arena);

// How many times as large a full block of `size` bytes should become. An outgrown block stays in
// the arena, whereas the unused pages of a large one cost nothing.
static inline size_t arena_growth(size_t size) {
  return size >= (1 << 20) && size < (1 << 27) ? 4 : 2;
}

// Returns zeroed memory.
static inline __attribute__((returns_nonnull)) void *arena_alloc(Arena *arena, size_t size) {
  size_t taken = (size + ARENA_RED_ZONE + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1);
  char *memory = arena->next;
  if (taken >= arena->room) {
    memory = arena_alloc_in_new_chunk(arena, taken);
  } else {
    arena->next += taken;
    arena->room -= taken;
  }
  ASAN_UNPOISON_MEMORY_REGION(memory, size);
  return memory;
}

#define NEW(arena, Type) ((Type *)arena_alloc(arena, sizeof(Type)))
#define NEW_ARRAY(arena, Type, count) ((Type *)arena_alloc(arena, sizeof(Type) * (size_t)(count)))

#endif
