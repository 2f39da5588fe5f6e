// Text made safe to print, for callers that have no arena.
#include "irgate.h"

#include "report/escape.h"

enum { FIRST_CHUNK_SIZE = 4096 };

static char *escape_in(Arena *arena, const char *text) {
  jmp_buf escape;
  arena->on_exhaustion = &escape;
  if (setjmp(escape))
    return NULL;
  Text escaped = {.arena = arena};
  text_add_escaped(&escaped, slice_of(text));
  return strdup(text_string(&escaped));
}

// An empty arena would map and unmap a chunk for each line, at ten times the cost of the rest.
char *irgate_escape(const char *text) {
  _Alignas(ARENA_ALIGNMENT) char first_chunk[FIRST_CHUNK_SIZE] = {0};
  Arena arena = {.next = first_chunk, .room = sizeof first_chunk};
  char *copy = escape_in(&arena, text);
  arena_free(&arena);
  return copy;
}
