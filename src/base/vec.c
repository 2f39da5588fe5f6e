#include "base/vec.h"

#include <string.h>

enum { MIN_CAPACITY = 4 };

void *vec_grow(Arena *arena, void *items, uint32_t *capacity, size_t needed, size_t item_size) {
  size_t larger = *capacity ? *capacity * arena_growth(*capacity * item_size) : MIN_CAPACITY;
  if (larger < needed)
    larger = needed;
  if (larger > UINT32_MAX)
    arena_exhausted(arena);
  void *moved = arena_alloc(arena, larger * item_size);
  if (items)
    memcpy(moved, items, *capacity * item_size);
  *capacity = (uint32_t)larger;
  return moved;
}
