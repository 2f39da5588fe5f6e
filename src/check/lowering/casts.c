// Builds the graph in time linear in the document. A cast cancels when some cast up its chain
// starts from the types that it ends with; it is needed when, with those gone, an op still takes
// its result.
#include "check/lowering/casts.h"

Cast *cast_defining(const CastGraph *graph, const Value *value) {
  return value->op && op_is_cast(value->op) ? graph->by_op[value->op->id] : NULL;
}

Value *cast_replacement(const CastGraph *graph, Value *value) {
  const Cast *cast = cast_defining(graph, value);
  return cast && cast->undoes ? cast->undoes->inputs[value - cast->op->results] : value;
}

static void add_cast(CastGraph *graph, Op *op) {
  Arena *arena = &graph->doc->arena;
  const Type **types = NEW_ARRAY(arena, const Type *, op->operand_count + op->result_count);
  for (uint32_t i = 0; i < op->operand_count; i++)
    types[i] = op->operands[i]->type;
  for (uint32_t i = 0; i < op->result_count; i++)
    types[op->operand_count + i] = op->results[i].type;
  Cast *cast = NEW(arena, Cast);
  *cast = (Cast){.op = op,
                 .from = {types, op->operand_count},
                 .to = {types + op->operand_count, op->result_count},
                 .inputs = NEW_ARRAY(arena, Value *, op->operand_count),
                 .group = cast};
  graph->by_op[op->id] = cast;
  VEC_PUSH(arena, &graph->casts, cast);
}

static bool takes_cast(const Op *op) {
  for (uint32_t i = 0; i < op->operand_count; i++)
    if (op->operands[i]->op && op_is_cast(op->operands[i]->op))
      return true;
  return false;
}

static bool same_types(TypeList a, TypeList b) {
  for (uint32_t i = 0; a.count == b.count && i < a.count; i++)
    if (a.items[i] != b.items[i] || a.items[i]->kind == TYPE_UNKNOWN)
      return false;
  return a.count == b.count;
}

static Cast *find_parent(const CastGraph *graph, const Cast *cast) {
  Cast *parent = cast->from.count ? cast_defining(graph, cast->inputs[0]) : NULL;
  if (!parent || !parent->is_ready || parent->to.count != cast->from.count)
    return NULL;
  for (uint32_t i = 0; i < cast->from.count; i++)
    if (cast->inputs[i] != &parent->op->results[i])
      return NULL;
  return parent;
}

static void resolve(CastGraph *graph, Cast *cast) {
  for (uint32_t i = 0; i < cast->from.count; i++) {
    const Cast *source = cast_defining(graph, cast->op->operands[i]);
    cast->is_in_cycle |= source && (!source->is_ready || source->is_in_cycle);
    cast->inputs[i] = cast_replacement(graph, cast->op->operands[i]);
  }
  cast->parent = find_parent(graph, cast);
  Cast *start = cast->is_in_cycle || !cast->to.count ? NULL : cast;
  for (unsigned steps = 0; start && !same_types(start->from, cast->to); steps++)
    start = steps < MAX_CHAIN_SEARCH ? start->parent : NULL;
  cast->undoes = start;
  cast->is_ready = true;
  VEC_PUSH(&graph->doc->arena, &graph->order, cast);
}

// A use may come before its definition in the text, so this is a depth-first search.
static void resolve_all(CastGraph *graph) {
  Arena *arena = &graph->doc->arena;
  VEC(Cast *) stack = {0};
  for (uint32_t i = graph->casts.count; i--;)
    VEC_PUSH(arena, &stack, graph->casts.items[i]);
  while (stack.count) {
    Cast *cast = VEC_LAST(&stack);
    if (cast->is_seen) {
      stack.count--;
      if (!cast->is_ready)
        resolve(graph, cast);
      continue;
    }
    cast->is_seen = true;
    for (uint32_t i = 0; i < cast->from.count; i++) {
      Cast *source = cast_defining(graph, cast->op->operands[i]);
      if (source && !source->is_seen)
        VEC_PUSH(arena, &stack, source);
    }
  }
}

static void mark_needed(CastGraph *graph) {
  Arena *arena = &graph->doc->arena;
  VEC(Cast *) pending = {0};
  VEC_FOR_EACH (user, &graph->users)
    for (uint32_t i = 0; i < (*user)->operand_count; i++) {
      Cast *cast = cast_defining(graph, cast_replacement(graph, (*user)->operands[i]));
      if (cast && !cast->user) {
        cast->user = *user;
        VEC_PUSH(arena, &pending, cast);
      }
    }
  while (pending.count) {
    Cast *cast = VEC_POP(&pending);
    for (uint32_t i = 0; !cast->is_needed && i < cast->from.count; i++) {
      Cast *source = cast_defining(graph, cast->inputs[i]);
      if (source)
        VEC_PUSH(arena, &pending, source);
    }
    cast->is_needed = true;
  }
}

Cast *cast_group(Cast *cast) {
  for (; cast->group != cast; cast = cast->group)
    cast->group = cast->group->group;
  return cast;
}

static void join_groups(Cast *a, Cast *b) {
  a = cast_group(a);
  b = cast_group(b);
  a->group = b->group = a->op->id < b->op->id ? a : b;
}

static void form_groups(const CastGraph *graph) {
  VEC_FOR_EACH (cast, &graph->casts)
    for (uint32_t i = 0; !(*cast)->is_needed && i < (*cast)->from.count; i++) {
      Cast *source = cast_defining(graph, (*cast)->op->operands[i]);
      if (source && !source->is_needed)
        join_groups(source, *cast);
    }
}

CastGraph *cast_graph_build(Document *doc) {
  CastGraph *graph = NEW(&doc->arena, CastGraph);
  *graph = (CastGraph){.doc = doc, .by_op = NEW_ARRAY(&doc->arena, Cast *, doc->op_count)};
  FOR_EACH_NESTED_OP (op, doc->root)
    if (op_is_cast(op))
      add_cast(graph, op);
    else if (takes_cast(op))
      VEC_PUSH(&doc->arena, &graph->users, op);
  resolve_all(graph);
  mark_needed(graph);
  form_groups(graph);
  return graph;
}
