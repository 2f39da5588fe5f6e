// Plans a module's debug info in the order in which mlir-translate meets it (the functions'
// subprograms, the globals, then each body in reverse postorder), and attaches it afterwards.
#include "emit/debug/debug.h"

#include "emit/debug/state.h"
#include "emit/metadata.h"
#include "emit/symbols.h"
#include "ir/cfg.h"
#include "ir/location.h"

#include <llvm-c/DebugInfo.h>

enum { FREE_STEPS = 1 << 21, STEPS_PER_PART = 64, HARMLESS_DEPTH = 500 };

static DebugInfo *state_of(Emitter *e) {
  if (!e->debug) {
    e->debug = NEW(e->arena, DebugInfo);
    e->debug->arena.on_exhaustion = e->arena->on_exhaustion;
    e->debug->first_op_id = op_body(e->module_op)->first->id;
    e->debug->steps_left =
        FREE_STEPS + (STEPS_PER_PART * ((uint64_t)e->doc->op_count + e->doc->attrs.count));
  }
  return e->debug;
}

static bool is_usable(const Emitter *e) { return e->debug && !e->debug->is_broken; }

void debug_seed_symbol(Emitter *e, Op *symbol) {
  if (op_id(symbol) != OP_LLVM_FUNC ? !op_attr(symbol, "dbg_exprs") || op_is_rejected(symbol)
                                    : !document_may_have_scopes(e->doc))
    return;
  DebugInfo *d = state_of(e);
  VEC_PUSH(&d->arena, &d->symbols, symbol);
}

void debug_seed_loop_location(Emitter *e, const Attr *location) {
  DebugInfo *d = state_of(e);
  VEC_PUSH(&d->arena, &d->loop_locations, location);
}

static Node *subprogram_of(Emitter *e, const Op *function) {
  return node_of(e, location_subprogram(function->location));
}

static void plan_signature(Emitter *e, Op *function) { subprogram_of(e, function); }

// The unit lists a variable that is scoped in it directly, or through Fortran's modules and common
// blocks, or through a subprogram.
static Node *unit_listing(const Node *variable) {
  Node *scope = node_resolved(variable->scope);
  if (scope && scope->kind == DI_MODULE) {
    scope = scope->scope;
  } else if (scope) {
    const Node *owner = scope->kind == DI_COMMON_BLOCK ? node_resolved(scope->scope) : scope;
    scope = owner && owner->kind == DI_SUBPROGRAM ? owner->unit : scope;
  }
  return scope && scope->kind == DI_COMPILE_UNIT ? scope : NULL;
}

static void plan_global(Emitter *e, Op *global) {
  const Attr *expressions = op_attr(global, "dbg_exprs");
  for (uint32_t i = 0; i < expressions->count; i++) {
    Node *expression = node_of(e, expressions->items[i]);
    Node *unit = unit_listing(expression->operands[0]);
    if (unit)
      VEC_PUSH(&e->debug->arena, &unit->globals, expression);
  }
}

// What has no location of its own is where it stands in the input.
static Place *place_or_position(Emitter *e, const Attr *location, uint32_t offset, Node *function) {
  if (location || !function)
    return place_of(e, location, function);
  Position position = source_position(&e->doc->arena, &e->doc->source, offset);
  return place_get(e, position.line, position.column, function, NULL);
}

static void plan_op(Emitter *e, Op *op, Node *function) {
  DebugInfo *d = e->debug;
  e->op = op;
  Place *place = place_or_position(e, op->location, op->offset, function);
  if (place)
    *VEC_SLOT(&d->arena, &d->op_places, op->id - d->first_op_id) = place;
  if (debug_subject(op))
    record_check(e, op, place, function);
}

static void plan_block(Emitter *e, const Block *block, Node *function) {
  for (uint32_t i = 0; block->index && i < block->argument_count; i++) {
    const Value *argument = &block->arguments[i];
    Place *place = place_or_position(e, argument->location, argument->offset, function);
    *map_slot(&e->debug->arena, &e->debug->other_places, argument, NULL) = place;
  }
  FOR_EACH_OP (op, block)
    plan_op(e, op, function);
}

static void plan_body(Emitter *e, Op *function) {
  if (!op_body(function) || op_is_rejected(function))
    return;
  Node *subprogram = subprogram_of(e, function);
  const Cfg *cfg = cfg_of(e->doc, &function->regions[0]);
  for (uint32_t i = 0; i < function->regions[0].block_count; i++)
    plan_block(e, cfg->order[i], subprogram);
}

static void plan_each(Emitter *e, OpId id, OpEmitter *plan) {
  VEC_FOR_EACH (symbol, &e->debug->symbols)
    if (op_id(*symbol) == id && !e->debug->is_broken) {
      e->symbol = *symbol;
      emit_attempt(e, *symbol, plan);
    }
  e->symbol = NULL;
}

static void plan_loops(Emitter *e, Op *module) {
  (void)module;
  VEC_FOR_EACH (location, &e->debug->loop_locations)
    if ((*location)->kind == ATTR_LOC_FUSED &&
        debug_kind_is_local_scope(debug_kind((*location)->inner))) {
      Place *place = place_of(e, *location, NULL);
      *map_slot(&e->debug->arena, &e->debug->other_places, *location, NULL) = place;
    }
}

void debug_seed_finish(Emitter *e) {
  if (!e->debug)
    return;
  if (e->module_op == e->doc->root)
    VEC_RESERVE(&e->debug->arena, &e->debug->op_places, e->doc->op_count);
  plan_each(e, OP_LLVM_FUNC, plan_signature);
  plan_each(e, OP_LLVM_MLIR_GLOBAL, plan_global);
  e->debug->early_units = e->debug->units.count;
  plan_each(e, OP_LLVM_FUNC, plan_body);
  if (is_usable(e))
    emit_attempt(e, e->module_op, plan_loops);
  if (is_usable(e))
    nodes_write(e);
  // A walk that enters a cycle elsewhere can find a longer path than ours did.
  if (e->debug->deepest > HARMLESS_DEPTH)
    e->metadata_depth = (size_t)e->debug->nodes.count + e->debug->places.count;
}

static void list_units(Emitter *e, uint32_t count) {
  for (DebugInfo *d = e->debug; d->listed_units < count; d->listed_units++)
    md_append(e, "llvm.dbg.cu", d->units.items[d->listed_units]->built);
}

void debug_begin(Emitter *e) {
  if (!is_usable(e))
    return;
  nodes_build(e);
  list_units(e, e->debug->early_units);
}

void debug_declare_function(Emitter *e, Op *op, LLVMValueRef function) {
  const Node *subprogram = is_usable(e) ? subprogram_of(e, op) : NULL;
  if (subprogram)
    LLVMSetSubprogram(function, subprogram->built);
}

void debug_declare_global(Emitter *e, Op *op, LLVMValueRef global) {
  const Attr *expressions = is_usable(e) ? op_attr(op, "dbg_exprs") : NULL;
  for (uint32_t i = 0; expressions && i < expressions->count; i++)
    LLVMGlobalAddDebugInfo(global, node_of(e, expressions->items[i])->built);
}

void debug_begin_function(Emitter *e) { e->has_locations = is_usable(e); }

Place *op_place(const Emitter *e, const Op *op) {
  uint32_t index = op->id - e->debug->first_op_id;
  return index < e->debug->op_places.capacity ? e->debug->op_places.items[index] : NULL;
}

void debug_locate(Emitter *e, const Op *op) {
  LLVMSetCurrentDebugLocation2(e->builder, place_metadata(e, op_place(e, op)));
}

void debug_locate_argument(Emitter *e, const Value *argument) {
  Place *place = map_get(&e->debug->other_places, argument, NULL);
  LLVMSetCurrentDebugLocation2(e->builder, place_metadata(e, place));
}

LLVMMetadataRef debug_loop_location(Emitter *e, const Attr *location) {
  return is_usable(e) ? place_metadata(e, map_get(&e->debug->other_places, location, NULL)) : NULL;
}

void debug_finish(Emitter *e) {
  if (is_usable(e))
    list_units(e, e->debug->units.count);
  debug_release(e);
}

void debug_release(Emitter *e) {
  if (!e->debug)
    return;
  if (e->debug->builder)
    LLVMDisposeDIBuilder(e->debug->builder);
  arena_free(&e->debug->arena);
  e->debug = NULL;
}
