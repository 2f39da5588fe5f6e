// Blocks are created in file order and filled in reverse postorder, so that definitions come before
// uses. Block arguments become phis. A phi cannot tell two edges from one block apart, so each
// repeated edge with arguments goes through a detour: a block of its own at the function's end.
#include "emit/body.h"

#include "emit/debug/debug.h"

typedef struct Detour {
  Op *branch;
  uint32_t index; // of the successor
  LLVMBasicBlockRef block;
} Detour;

// A block of the input, or else a detour.
typedef struct Stop {
  Block *block;
  Detour *detour;
  uint32_t next_successor;
} Stop;

typedef struct Body {
  Region *region;
  VEC(Detour *) detours;
  VEC(Stop) order;
  bool *is_visited; // by Block.index
} Body;

static const char DETOURS; // the memo's key for a branch's array of detours, by successor

static Detour *detour_of(const Emitter *e, const Op *branch, uint32_t index) {
  Detour *detours = branch->successor_count > 1 ? map_get(&e->memo, branch, &DETOURS) : NULL;
  return detours && detours[index].branch ? &detours[index] : NULL;
}

LLVMBasicBlockRef body_edge_target(const Emitter *e, const Op *branch, uint32_t index) {
  const Detour *detour = detour_of(e, branch, index);
  return detour ? detour->block : emit_block(e, branch->successors[index]);
}

void body_create_blocks(Emitter *e, const Op *op, LLVMValueRef function) {
  if (emit_block(e, op_body(op)))
    return;
  FOR_EACH_BLOCK (block, &op->regions[0])
    e->blocks[block->id - e->block_ids.first] =
        LLVMAppendBasicBlockInContext(e->context, function, "");
}

static void add_detour(Emitter *e, Body *body, Op *branch, uint32_t index) {
  void **slot = map_slot(e->arena, &e->memo, branch, &DETOURS);
  if (!*slot)
    *slot = NEW_ARRAY(e->arena, Detour, branch->successor_count);
  Detour *detour = (Detour *)*slot + index;
  *detour = (Detour){branch, index, LLVMAppendBasicBlockInContext(e->context, e->function, "")};
  VEC_PUSH(e->arena, &body->detours, detour);
}

// Detours to one block stay together. `first_edge`, by Block.index, is zero before and after.
static void plan_detours(Emitter *e, Body *body, Op *branch, uint32_t *first_edge) {
  uint32_t *next_edge = NEW_ARRAY(e->arena, uint32_t, branch->successor_count);
  for (uint32_t i = branch->successor_count; i > 0; i--) {
    uint32_t *first = &first_edge[branch->successors[i - 1]->index];
    next_edge[i - 1] = *first;
    *first = i;
  }
  for (uint32_t i = 0; i < branch->successor_count; i++) {
    const Block *target = branch->successors[i];
    if (first_edge[target->index] && target->argument_count)
      for (uint32_t edge = next_edge[i]; edge; edge = next_edge[edge - 1])
        add_detour(e, body, branch, edge - 1);
    first_edge[target->index] = 0;
  }
}

static Stop next_stop(const Emitter *e, Body *body, Stop *from) {
  while (from->block && from->next_successor < from->block->last->successor_count) {
    Op *branch = from->block->last;
    Detour *detour = body->detours.count ? detour_of(e, branch, from->next_successor) : NULL;
    Block *block = branch->successors[from->next_successor++];
    if (detour)
      return (Stop){.detour = detour};
    if (!body->is_visited[block->index]) {
      body->is_visited[block->index] = true;
      return (Stop){.block = block};
    }
  }
  return (Stop){0};
}

// Leaves in body->order the postorder of what `root` reaches first.
static void search_from(Emitter *e, Body *body, Block *root, Stop *stack) {
  uint32_t depth = 0;
  body->is_visited[root->index] = true;
  stack[depth++] = (Stop){.block = root};
  while (depth) {
    Stop next = next_stop(e, body, &stack[depth - 1]);
    if (next.block || next.detour)
      stack[depth++] = next;
    else
      VEC_PUSH(e->arena, &body->order, stack[--depth]);
  }
}

static void start_block(Emitter *e, LLVMBasicBlockRef block) {
  LLVMPositionBuilderAtEnd(e->builder, block);
  if (e->has_locations)
    LLVMSetCurrentDebugLocation2(e->builder, NULL);
}

static _Noreturn void fail_argument(Emitter *e, const Value *argument) {
  Finding *finding =
      op_error(e->doc, e->op, "wrong-type",
               "the block argument %s has the type '%s', which cannot flow between blocks",
               value_text(e->doc, argument), type_text(e->doc, argument->type));
  finding->span = value_span(e->doc, argument);
  finding_help(finding, "use the value directly, in a block that its definition dominates");
  emit_abandon(e);
}

static void build_phis(Emitter *e, Op *first) {
  const Block *block = first->block;
  for (uint32_t i = 0; i < block->argument_count; i++) {
    const Value *argument = &block->arguments[i];
    if (e->has_locations)
      debug_locate_argument(e, argument);
    if (!type_is_part(argument->type) && argument->type->kind != TYPE_X86_AMX)
      fail_argument(e, argument);
    emit_map(e, argument, LLVMBuildPhi(e->builder, emit_type(e, argument->type), ""));
  }
  emit_note_origin(e, first);
}

static void fill_block(Emitter *e, Block *block) {
  start_block(e, emit_block(e, block));
  if (block->index && block->argument_count)
    emit_attempt(e, block->first, build_phis);
  FOR_EACH_OP (op, block)
    emit_attempt(e, op, emit_op);
}

static void fill_detour(Emitter *e, const Detour *detour) {
  const Block *target = detour->branch->successors[detour->index];
  start_block(e, detour->block);
  for (uint32_t i = 0; i < target->argument_count; i++) {
    if (e->has_locations)
      debug_locate_argument(e, &target->arguments[i]);
    LLVMBuildPhi(e->builder, emit_type(e, target->arguments[i].type), "");
  }
  if (e->has_locations)
    debug_locate(e, detour->branch);
  LLVMBuildBr(e->builder, emit_block(e, target));
  emit_note_origin(e, detour->branch);
}

static void fill_blocks(Emitter *e, Body *body) {
  Stop *stack = NEW_ARRAY(e->arena, Stop, body->region->block_count + 1);
  FOR_EACH_BLOCK (root, body->region) {
    if (!body->is_visited[root->index])
      search_from(e, body, root, stack);
    while (body->order.count) {
      Stop stop = VEC_POP(&body->order);
      if (stop.block)
        fill_block(e, stop.block);
      else
        fill_detour(e, stop.detour);
    }
  }
}

static void connect_detour(Emitter *e, Detour *detour) {
  const Block *target = detour->branch->successors[detour->index];
  LLVMValueRef from = LLVMGetFirstInstruction(detour->block);
  LLVMValueRef to = LLVMGetFirstInstruction(emit_block(e, target));
  for (uint32_t i = 0; i < target->argument_count; i++) {
    LLVMAddIncoming(to, &from, &detour->block, 1);
    from = LLVMGetNextInstruction(from);
    to = LLVMGetNextInstruction(to);
  }
}

static void connect_edge(Emitter *e, const Op *branch, uint32_t index) {
  ValueList passed = op_successor_operands(branch, index);
  LLVMBasicBlockRef from = emit_block(e, branch->block);
  LLVMValueRef phi = LLVMGetFirstInstruction(body_edge_target(e, branch, index));
  for (uint32_t i = 0; i < passed.count; i++, phi = LLVMGetNextInstruction(phi)) {
    LLVMValueRef value = emit_value(e, passed.items[i]);
    LLVMAddIncoming(phi, &value, &from, 1);
  }
}

// A phi lists its edges from the newest to the oldest, as MLIR lists a block's predecessors.
static void connect_phis(Emitter *e, Body *body) {
  for (uint32_t i = body->detours.count; i > 0; i--)
    connect_detour(e, body->detours.items[i - 1]);
  for (uint32_t i = body->region->block_count; i > 0; i--) {
    Op *branch = e->op = body->region->blocks[i - 1]->last;
    for (uint32_t j = branch->successor_count; j > 0; j--)
      if (branch->successors[j - 1]->argument_count)
        connect_edge(e, branch, j - 1);
  }
}

void body_build(Emitter *e, Op *op) {
  Region *region = &op->regions[0];
  Body body = {region, .is_visited = NEW_ARRAY(e->arena, bool, region->block_count)};
  const Block *entry = op_body(op);
  for (uint32_t i = 0; i < entry->argument_count; i++)
    emit_map(e, &entry->arguments[i], LLVMGetParam(e->function, i));
  body_create_blocks(e, op, e->function);
  uint32_t *first_edge = NEW_ARRAY(e->arena, uint32_t, region->block_count);
  FOR_EACH_BLOCK (block, region)
    if (block->last->successor_count > 1)
      plan_detours(e, &body, block->last, first_edge);
  fill_blocks(e, &body);
  if (!e->has_failed)
    connect_phis(e, &body);
}
