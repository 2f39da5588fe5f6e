// A fused location keeps what its parts agree on, by the rules of LLVM's own passes, for which the
// C API has no call. Two chains of inlined calls are joined at the innermost call that both are in,
// and followed inwards for as long as they stay in the same subprogram. At each step the result has
// the nearest scope around both, and the line and column only if they are the same.
#include "emit/debug/state.h"

// A scope on the way out from a place, and where in its file it starts.
typedef struct Level {
  Node *scope;
  uint32_t line, column;
} Level;

static const Attr *file_of(const Node *scope) { return attr_field(scope->attr, "file"); }

// A lexical block file has no position of its own, and keeps that of what is inside it.
static Level level_at(Emitter *e, Node *scope, Level inner) {
  place_spend_step(e);
  scope = node_resolved(scope);
  if (!scope || scope->kind == DI_LEXICAL_BLOCK_FILE)
    return (Level){scope, inner.line, inner.column};
  return (Level){scope, (uint32_t)attr_int_or(attr_field(scope->attr, "line"), 0),
                 (uint32_t)attr_int_or(attr_field(scope->attr, "column"), 0)};
}

static Level first_level(Emitter *e, const Place *place) {
  return level_at(e, place->scope, (Level){NULL, place->line, place->column});
}

static Level next_level(Emitter *e, Level level) {
  return level_at(e, level.scope->kind == DI_SUBPROGRAM ? NULL : level.scope->scope, level);
}

#define FOR_EACH_LEVEL(level, place)                                                               \
  for (Level level = first_level(e, place); (level).scope; (level) = next_level(e, level))

static uint32_t scope_depth(Emitter *e, const Place *place) {
  uint32_t depth = 0;
  FOR_EACH_LEVEL (level, place)
    depth++;
  return depth;
}

static Node *common_scope(Emitter *e, const Place *a, const Place *b) {
  Level from_a = first_level(e, a);
  Level from_b = first_level(e, b);
  int64_t lead = (int64_t)scope_depth(e, a) - scope_depth(e, b);
  while (from_a.scope != from_b.scope)
    if (lead > 0) {
      from_a = next_level(e, from_a);
      lead--;
    } else {
      from_b = next_level(e, from_b);
      lead++;
    }
  return from_a.scope;
}

static bool same_position(Level a, Level b) {
  return a.line == b.line && a.column == b.column && file_of(a.scope) == file_of(b.scope);
}

// The innermost position in a file that both have a scope at. There is one: the subprogram's.
static Level common_position(Emitter *e, const Place *a, const Place *b) {
  Level found = {0};
  for (Level of_b = first_level(e, b); !found.scope; of_b = next_level(e, of_b))
    FOR_EACH_LEVEL (of_a, a)
      if (same_position(of_a, of_b) && (!found.scope || of_a.scope == of_b.scope))
        found = of_a;
  return found;
}

static bool share_file(const Node *scope, const Place *a, const Place *b) {
  return file_of(scope) == file_of(a->scope) && file_of(scope) == file_of(b->scope);
}

static Place *merge_frames(Emitter *e, const Place *a, const Place *b, Place *inlined_at) {
  if (a == b)
    return place_get(e, a->line, a->column, a->scope, inlined_at);
  Node *scope = common_scope(e, a, b);
  if (!share_file(scope, a, b)) {
    Level common = common_position(e, a, b);
    bool must_move = common.scope->kind != DI_SUBPROGRAM && common.scope != scope;
    scope = must_move ? node_move_block(e, common.scope, scope) : common.scope;
    if (!share_file(scope, a, b))
      return place_get(e, common.line, common.column, scope, inlined_at);
  }
  bool same_line = a->line == b->line;
  return place_get(e, same_line ? a->line : 0, same_line && a->column == b->column ? a->column : 0,
                   scope, inlined_at);
}

static void push_chain(Emitter *e, Place *place) {
  for (; place; place = place->inlined_at) {
    place_spend_step(e);
    VEC_PUSH(&e->debug->arena, &e->debug->chain, place);
  }
}

Place *place_merge(Emitter *e, Place *a, Place *b) {
  if (a == b || !a || !b)
    return a == b ? a : NULL;
  DebugInfo *d = e->debug;
  push_chain(e, a);
  uint32_t b_start = d->chain.count;
  push_chain(e, b);
  // Where the chains are one, merging changes nothing, so it can start at their outer ends.
  Place *merged = NULL;
  for (uint32_t i = b_start, j = d->chain.count; i > 0 && j > b_start; i--, j--) {
    const Place *of_a = d->chain.items[i - 1];
    const Place *of_b = d->chain.items[j - 1];
    if (node_subprogram(of_a->scope) != node_subprogram(of_b->scope))
      break;
    merged = merge_frames(e, of_a, of_b, merged);
  }
  d->chain.count = 0;
  return merged ? merged : place_get(e, 0, 0, a->scope, NULL);
}
