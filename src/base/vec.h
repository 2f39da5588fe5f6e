// Growable arrays in an arena. A zeroed VEC is empty. Growing moves the items.
#ifndef IRGATE_BASE_VEC_H
#define IRGATE_BASE_VEC_H

#include "base/arena.h"

#include <stdint.h>

#define VEC(Type)                                                                                  \
  struct {                                                                                         \
    Type *items;                                                                                   \
    uint32_t count, capacity;                                                                      \
  }

void *vec_grow(Arena *arena, void *items, uint32_t *capacity, size_t needed, size_t item_size)
    __attribute__((returns_nonnull));

#define VEC_RESERVE(arena, vec, needed)                                                            \
  ((needed) > (vec)->capacity || !(vec)->items                                                     \
       ? (void)((vec)->items = (__typeof__((vec)->items))vec_grow(                                 \
                    arena, (void *)(vec)->items, &(vec)->capacity, needed,                         \
                    sizeof(__typeof__(*(vec)->items))))                                            \
       : (void)0)

// The item must not come from a call that uses the same VEC.
#define VEC_PUSH(arena, vec, ...)                                                                  \
  (VEC_RESERVE(arena, vec, (size_t)(vec)->count + 1),                                              \
   (void)((vec)->items[(vec)->count++] = (__VA_ARGS__)))

// The address of an item of a VEC that serves as a sparse table: unused items are zero.
#define VEC_SLOT(arena, vec, index)                                                                \
  (VEC_RESERVE(arena, vec, (size_t)(index) + 1), &(vec)->items[index])

#define VEC_POP(vec) ((vec)->items[--(vec)->count])
#define VEC_LAST(vec) ((vec)->items[(vec)->count - 1])

// `item` points at each item in turn. The VEC must not grow meanwhile.
#define VEC_FOR_EACH(item, vec)                                                                    \
  for (__typeof__(*(vec)->items) *item = (vec)->items;                                             \
       (item) && (item) < (vec)->items + (vec)->count; (item)++)

#endif
