#include "base/hash.h"

// An outgrown table stays in the arena, so a table grows in big steps until it is large.
enum { MIN_CAPACITY = 64, LARGE_CAPACITY = 1 << 14 };

static void place(HashSet *set, uint32_t tag, const void *item) {
  size_t mask = set->capacity - 1;
  size_t i = tag & mask;
  while (set->tags[i])
    i = (i + 1) & mask;
  set->tags[i] = tag;
  set->items[i] = item;
}

static void grow(Arena *arena, HashSet *set) {
  HashSet old = *set;
  if (old.capacity > UINT32_MAX / 2)
    arena_exhausted(arena);
  uint32_t capacity =
      !old.capacity ? MIN_CAPACITY : old.capacity * (old.capacity < LARGE_CAPACITY ? 4 : 2);
  *set = (HashSet){NEW_ARRAY(arena, uint32_t, capacity), NEW_ARRAY(arena, const void *, capacity),
                   old.count, capacity};
  for (uint32_t i = 0; i < old.capacity; i++)
    if (old.tags[i])
      place(set, old.tags[i], old.items[i]);
}

void hash_set_add(Arena *arena, HashSet *set, uint64_t hash, const void *item) {
  if (set->count >= set->capacity / 4 * 3)
    grow(arena, set);
  place(set, hash_tag(hash), item);
  set->count++;
}

typedef struct MapEntry {
  const void *first, *second;
  void *value;
} MapEntry;

static bool same_key(const void *item, const void *key) {
  const MapEntry *a = item;
  const MapEntry *b = key;
  return a->first == b->first && a->second == b->second;
}

static uint64_t hash_key(const MapEntry *key) {
  return hash_pointer(hash_pointer(0, key->first), key->second);
}

void *map_get(const Map *map, const void *first, const void *second) {
  MapEntry key = {first, second, NULL};
  const MapEntry *entry = hash_set_find(&map->entries, hash_key(&key), same_key, &key);
  return entry ? entry->value : NULL;
}

void **map_slot(Arena *arena, Map *map, const void *first, const void *second) {
  MapEntry key = {first, second, NULL};
  uint64_t hash = hash_key(&key);
  MapEntry *entry = (MapEntry *)hash_set_find(&map->entries, hash, same_key, &key);
  if (!entry) {
    entry = arena_copy(arena, &key, sizeof key);
    hash_set_add(arena, &map->entries, hash, entry);
  }
  return &entry->value;
}

uint32_t map_count(Arena *arena, Map *map, const void *first, const void *second) {
  void **slot = map_slot(arena, map, first, second);
  if (!*slot)
    *slot = NEW(arena, uint32_t);
  return ++*(uint32_t *)*slot;
}
