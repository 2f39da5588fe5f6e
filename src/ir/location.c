#include "ir/location.h"

#include "ir/document.h"

// Locations share parts, so a full search could take exponential time.
enum { MAX_SEARCHED_LOCATIONS = 256, FEW_PARTS = 16 };

const Attr *location_unknown(Document *doc) {
  return attr_get(doc, &(Attr){.kind = ATTR_LOC_UNKNOWN});
}

const Attr *location_file(Document *doc, const Name *file, uint32_t line, uint32_t column) {
  return attr_new(doc, &(Attr){.kind = ATTR_LOC_FILE,
                               .name = file,
                               .value = (int64_t)((uint64_t)line << 32 | column)});
}

const Attr *location_named(Document *doc, const Name *name, const Attr *child) {
  return attr_new(doc, &(Attr){.kind = ATTR_LOC_NAME,
                               .name = name,
                               .inner = attr_has_kind(child, ATTR_LOC_UNKNOWN) ? NULL : child});
}

const Attr *location_callsite(Document *doc, const Attr *callee, const Attr *caller) {
  const Attr *parts[] = {callee, caller};
  return attr_new(doc, &(Attr){.kind = ATTR_LOC_CALLSITE, .items = parts, .count = 2});
}

typedef struct Fusion {
  VEC(const Attr *) parts;
  Map seen; // only past FEW_PARTS
} Fusion;

// Only the parts of a real fusion are interned, to be compared.
static void add_part_once(Document *doc, Fusion *fusion, const Attr *part) {
  if (fusion->parts.count == 1)
    fusion->parts.items[0] = attr_get(doc, fusion->parts.items[0]);
  if (fusion->parts.count)
    part = attr_get(doc, part);
  for (uint32_t i = 0; i < fusion->parts.count && i < FEW_PARTS; i++)
    if (fusion->parts.items[i] == part)
      return;
  if (fusion->parts.count >= FEW_PARTS) {
    void **seen = map_slot(&doc->arena, &fusion->seen, part, NULL);
    if (*seen)
      return;
    *seen = fusion;
  }
  VEC_PUSH(&doc->arena, &fusion->parts, part);
}

const Attr *location_fused(Document *doc, const Attr *const *parts, uint32_t count,
                           const Attr *metadata) {
  const Attr *first_parts[FEW_PARTS];
  Fusion fusion = {.parts = {first_parts, 0, FEW_PARTS}};
  for (uint32_t i = 0; i < count; i++) {
    if (parts[i]->kind == ATTR_LOC_FUSED && parts[i]->inner == metadata)
      for (uint32_t j = 0; j < parts[i]->count; j++)
        add_part_once(doc, &fusion, parts[i]->items[j]);
    else if (parts[i]->kind != ATTR_LOC_UNKNOWN)
      add_part_once(doc, &fusion, parts[i]);
  }
  if (!fusion.parts.count)
    add_part_once(doc, &fusion, location_unknown(doc));
  if (fusion.parts.count == 1 && !metadata)
    return fusion.parts.items[0];
  return attr_new(doc, &(Attr){.kind = ATTR_LOC_FUSED,
                               .items = fusion.parts.items,
                               .count = fusion.parts.count,
                               .inner = metadata});
}

typedef bool LocationTest(const Attr *location);

static const Attr *search(const Attr *location, LocationTest *is_wanted, unsigned *budget) {
  if (!location || !*budget)
    return NULL;
  --*budget;
  if (is_wanted(location))
    return location;
  if (location->kind == ATTR_LOC_NAME)
    return search(location->inner, is_wanted, budget);
  const Attr *found = NULL;
  for (uint32_t i = 0; i < location->count && !found && *budget; i++)
    found = search(location->items[i], is_wanted, budget);
  return found;
}

static const Attr *find_first(const Attr *location, LocationTest *is_wanted) {
  unsigned budget = MAX_SEARCHED_LOCATIONS;
  return search(location, is_wanted, &budget);
}

static bool is_file(const Attr *location) { return location->kind == ATTR_LOC_FILE; }
static bool is_name(const Attr *location) { return location->kind == ATTR_LOC_NAME; }
static bool has_subprogram(const Attr *location) {
  return location->kind == ATTR_LOC_FUSED && attr_is_record(location->inner, "llvm.di_subprogram");
}

const Attr *location_origin(const Attr *location) {
  const Attr *file = find_first(location, is_file);
  return file ? file : find_first(location, is_name);
}

const Attr *location_subprogram(const Attr *location) {
  const Attr *fused = find_first(location, has_subprogram);
  return fused ? fused->inner : NULL;
}
