// Locations become places. What a location means depends on its context: the scope that a fused
// location around it names, and the call that it was inlined into. Locations chain to any length,
// so the walk keeps its own stack.
#include "emit/debug/state.h"

#include "ir/location.h"

#include <llvm-c/DebugInfo.h>

typedef struct Context {
  Node *scope;
  Place *inlined_at;
} Context;

typedef struct PlaceFrame {
  const Attr *location;
  Context context; // for its parts
  void **result;
  uint32_t parts_done;
  Place *so_far;
} PlaceFrame;

// Remembers that a location has no place.
static const Place NOWHERE;

void place_spend_step(Emitter *e) {
  DebugInfo *d = e->debug;
  if (d->steps_left) {
    d->steps_left--;
    return;
  }
  d->place_stack.count = 0;
  if (d->is_broken)
    emit_abandon(e);
  d->is_broken = true;
  emit_fail(e, "limit-exceeded", "run mlir-opt --strip-debuginfo",
            "the call sites and fused locations of this module expand to too many locations");
}

static bool same_place(const void *item, const void *key) {
  const Place *a = item;
  const Place *b = key;
  return a->line == b->line && a->column == b->column && a->scope == b->scope &&
         a->inlined_at == b->inlined_at;
}

Place *place_get(Emitter *e, uint32_t line, uint32_t column, Node *scope, Place *inlined_at) {
  Place key = {line, column > UINT16_MAX ? 0 : column, .scope = scope, .inlined_at = inlined_at};
  uint64_t hash =
      hash_pointer(hash_pointer(hash_mix(0, (uint64_t)line << 32 | key.column), scope), inlined_at);
  Place *place = (Place *)hash_set_find(&e->debug->places, hash, same_place, &key);
  if (place)
    return place;
  key.function = inlined_at ? inlined_at->function : node_subprogram(scope);
  key.depth = inlined_at ? inlined_at->depth + 1 : 0;
  if (key.depth > e->debug->deepest)
    e->debug->deepest = key.depth;
  place = arena_copy(&e->debug->arena, &key, sizeof key);
  hash_set_add(&e->debug->arena, &e->debug->places, hash, place);
  return place;
}

static void **result_slot(Emitter *e, const Attr *location, Context context) {
  DebugInfo *d = e->debug;
  const void *key = context.scope ? (const void *)context.scope : &NOWHERE;
  if (context.inlined_at)
    key = map_slot(&d->arena, &d->contexts, context.scope, context.inlined_at);
  return attr_slot(e, location, key);
}

static Context context_inside(Emitter *e, const Attr *location, Context context) {
  Node *scope = location->kind == ATTR_LOC_FUSED ? local_scope_of(e, location->inner) : NULL;
  if (scope)
    context.scope = scope;
  return context;
}

// False when the location has parts to translate; it is then on the stack.
static bool find_place(Emitter *e, const Attr *location, Context context, Place **place) {
  *place = NULL;
  place_spend_step(e);
  if (attr_has_kind(location, ATTR_LOC_FUSED) && location->count == 1 &&
      location->items[0]->kind == ATTR_LOC_FILE) {
    context = context_inside(e, location, context);
    location = location->items[0];
  }
  if (attr_has_kind(location, ATTR_LOC_FILE) && context.scope)
    *place = place_get(e, location_line(location), location_column(location), context.scope,
                       context.inlined_at);
  if (!location || location->kind == ATTR_LOC_FILE || location->kind == ATTR_LOC_UNKNOWN)
    return true;
  void **result = result_slot(e, location, context);
  if (*result) {
    *place = *result == &NOWHERE ? NULL : *result;
    return true;
  }
  PlaceFrame frame = {location, context_inside(e, location, context), .result = result};
  VEC_PUSH(&e->debug->arena, &e->debug->place_stack, frame);
  return false;
}

// The caller comes first. A callee that has no scope of its own counts as part of its caller.
static void take_part(Emitter *e, PlaceFrame *frame, Place *part) {
  bool is_first = frame->parts_done++ == 0;
  if (frame->location->kind != ATTR_LOC_CALLSITE)
    frame->so_far = is_first ? part : place_merge(e, frame->so_far, part);
  else if (part || is_first)
    frame->so_far = part ? part : frame->context.inlined_at;
}

static bool has_more_parts(const PlaceFrame *frame) {
  switch (frame->location->kind) {
  case ATTR_LOC_NAME: return !frame->parts_done;
  case ATTR_LOC_CALLSITE: return !frame->parts_done || (frame->parts_done == 1 && frame->so_far);
  default: return frame->parts_done < frame->location->count;
  }
}

static bool find_next_part(Emitter *e, PlaceFrame frame, Place **place) {
  if (frame.location->kind == ATTR_LOC_NAME)
    return find_place(e, frame.location->inner, frame.context, place);
  if (frame.location->kind == ATTR_LOC_FUSED)
    return find_place(e, frame.location->items[frame.parts_done], frame.context, place);
  if (!frame.parts_done)
    return find_place(e, frame.location->items[1], frame.context, place);
  return find_place(e, frame.location->items[0], (Context){NULL, frame.so_far}, place);
}

Place *place_of(Emitter *e, const Attr *location, Node *scope) {
  DebugInfo *d = e->debug;
  Place *place = NULL;
  bool is_ready = find_place(e, location, (Context){scope, NULL}, &place);
  while (d->place_stack.count) {
    PlaceFrame *frame = &VEC_LAST(&d->place_stack);
    if (is_ready)
      take_part(e, frame, place);
    if (has_more_parts(frame)) {
      is_ready = find_next_part(e, *frame, &place);
      continue;
    }
    place = frame->so_far;
    *frame->result = place ? place : (void *)&NOWHERE;
    d->place_stack.count--;
    is_ready = true;
  }
  return place;
}

LLVMMetadataRef place_metadata(Emitter *e, Place *place) {
  DebugInfo *d = e->debug;
  for (Place *at = place; at && !at->built; at = at->inlined_at)
    VEC_PUSH(&d->arena, &d->chain, at);
  while (d->chain.count) {
    Place *at = VEC_POP(&d->chain);
    at->built = LLVMDIBuilderCreateDebugLocation(e->context, at->line, at->column, at->scope->built,
                                                 at->inlined_at ? at->inlined_at->built : NULL);
  }
  return place ? place->built : NULL;
}
