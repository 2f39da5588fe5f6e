// Hashing, and the one hash table: a set of pointers whose equality the caller decides.
#ifndef IRGATE_BASE_HASH_H
#define IRGATE_BASE_HASH_H

#include "base/arena.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define HASH_SALT 0x2d358dccaa6c78a5U
#define HASH_FACTOR 0x9e3779b97f4a7c15U

static inline uint64_t hash_fold(uint64_t a, uint64_t b) {
  __uint128_t product = (__uint128_t)a * b;
  return (uint64_t)product ^ (uint64_t)(product >> 64);
}

static inline uint64_t hash_mix(uint64_t hash, uint64_t word) {
  return hash_fold(hash ^ word ^ HASH_SALT, HASH_FACTOR);
}

static inline uint64_t hash_pointer(uint64_t hash, const void *pointer) {
  return hash_mix(hash, (uintptr_t)pointer);
}

static inline uint64_t load_bytes(const unsigned char *bytes, size_t size) {
  uint64_t word = 0;
  memcpy(&word, bytes, size);
  return word;
}

// Reads the tail with overlapping loads, to avoid a loop over single bytes.
static inline uint64_t hash_bytes(uint64_t hash, const void *data, size_t size) {
  const unsigned char *bytes = data;
  hash += size << 56;
  if (size >= 8) {
    size_t done = 0;
    for (; done + 16 < size; done += 16)
      hash = hash_fold(hash ^ load_bytes(bytes + done, 8) ^ HASH_SALT,
                       load_bytes(bytes + done + 8, 8) ^ HASH_FACTOR);
    if (done + 8 < size)
      hash = hash_mix(hash, load_bytes(bytes + done, 8));
    return hash_mix(hash, load_bytes(bytes + size - 8, 8));
  }
  if (size >= 4)
    return hash_mix(hash, load_bytes(bytes, 4) << 32 | load_bytes(bytes + size - 4, 4));
  return size ? hash_mix(hash, (uint64_t)bytes[0] << 16 | (uint64_t)bytes[size / 2] << 8 |
                                   bytes[size - 1])
              : hash;
}

// A zeroed HashSet is empty. The tags lie apart from the items, so that a search for a new key
// touches little memory.
typedef struct HashSet {
  uint32_t *tags;     // part of the item's hash; 0 in a free slot
  const void **items; // NULL in a free slot
  uint32_t count, capacity;
} HashSet;

typedef bool HashMatch(const void *item, const void *key);

static inline uint32_t hash_tag(uint64_t hash) { return (uint32_t)hash | 1U << 31; }

void hash_set_add(Arena *arena, HashSet *set, uint64_t hash, const void *item);

static inline void hash_set_prefetch(const HashSet *set, uint64_t hash) {
  if (!set->capacity)
    return;
  __builtin_prefetch(&set->tags[hash & (set->capacity - 1)]);
  __builtin_prefetch((const void *)&set->items[hash & (set->capacity - 1)]);
}

static inline const void *hash_set_find(const HashSet *set, uint64_t hash, HashMatch *matches,
                                        const void *key) {
  if (!set->capacity)
    return NULL;
  size_t mask = set->capacity - 1;
  for (size_t i = hash & mask; set->tags[i]; i = (i + 1) & mask)
    if (set->tags[i] == hash_tag(hash) && matches(set->items[i], key))
      return set->items[i];
  return NULL;
}

// A map from a pair of pointers, either of which may be NULL, to a pointer.
typedef struct Map {
  HashSet entries;
} Map;

void *map_get(const Map *map, const void *first, const void *second);
// The place of the value, which is NULL for a new key. It never moves.
void **map_slot(Arena *arena, Map *map, const void *first, const void *second);
// For a map that serves as a tally: counts the key once more, and returns its total.
uint32_t map_count(Arena *arena, Map *map, const void *first, const void *second);

#endif
