// Ops, blocks and regions. Values are numbered: a region reserves a number for each of its own,
// after those of the regions around it, and an isolated region starts again from 0. A use before
// the definition waits in a list.
#include "read/bytecode/file.h"

#include "base/limits.h"
#include "ir/location.h"
#include "ir/symbols.h"
#include "read/attrs.h"
#include "read/upgrade.h"

enum {
  HAS_ATTRS = 1 << 0,
  HAS_RESULTS = 1 << 1,
  HAS_OPERANDS = 1 << 2,
  HAS_SUCCESSORS = 1 << 3,
  HAS_REGIONS = 1 << 4,
  HAS_USE_LIST_ORDERS = 1 << 5,
  HAS_PROPERTIES = 1 << 6,
};

typedef struct Waiting {
  Value **operand;
  struct Waiting *next;
} Waiting;

typedef struct Numbered {
  Value *value;
  Waiting *waiting;
} Numbered;

// The fields other than the first two describe the open region, and index `values`.
typedef struct Body {
  File *f;
  VEC(Numbered) *values;
  uint32_t zero;    // what the number 0 means
  uint32_t visible; // the first that the region may use
  uint32_t next;    // to be defined
  uint32_t depth;
} Body;

static void read_block(Body *body, Cursor *c, Block *block);

static void define(Body *body, const Cursor *c, Value *value) {
  Numbered *numbered = &body->values->items[checked_index(c, body->next++, body->values->count)];
  numbered->value = value;
  for (const Waiting *use = numbered->waiting; use; use = use->next)
    *use->operand = value;
}

static void read_operands(const Body *body, Cursor *c, Op *op) {
  op_allocate_operands(body->f->doc, op, take_count(c));
  for (uint32_t i = 0; i < op->operand_count; i++) {
    uint32_t index = body->zero + take_index(c, body->values->count - body->zero);
    Numbered *numbered = &body->values->items[index];
    if (index < body->visible)
      fail_damaged(c, "an isolated op uses a value from outside");
    op->operands[i] = numbered->value;
    if (!numbered->value)
      numbered->waiting = arena_copy(
          c->r->passing_arena, &(Waiting){&op->operands[i], numbered->waiting}, sizeof(Waiting));
  }
}

static void read_results(File *f, Cursor *c, Op *op) {
  op->result_count = take_count(c);
  op->results = values_new(f->doc, op->result_count, op, op->block);
  for (uint32_t i = 0; i < op->result_count; i++)
    op->results[i].type = type_at(f, c, take_number(c));
}

static void read_successors(Cursor *c, Op *op) {
  const Region *region = op->block->region;
  op->successor_count = take_count(c);
  op->successors = NEW_ARRAY(c->r->arena, Block *, op->successor_count);
  for (uint32_t i = 0; i < op->successor_count; i++)
    op->successors[i] = region->blocks[take_index(c, region->block_count)];
}

// The order of a value's uses does not show in LLVM IR.
static void skip_use_list_orders(Cursor *c, uint32_t value_count) {
  for (uint32_t orders = value_count > 1 ? take_count(c) : 1; orders; orders--) {
    if (value_count > 1)
      take_index(c, value_count);
    for (uint64_t count = take_flagged(c).number; count; count--)
      take_number(c);
  }
}

static const Attr *take_location(File *f, Cursor *c) {
  return as_location(f, c, attr_at(f, c, take_number(c)));
}

static void read_attrs(File *f, Cursor *c, Op *op) {
  const Attr *dictionary = attr_at(f, c, take_number(c));
  if (dictionary->kind != ATTR_DICTIONARY)
    fail_damaged(c, "the attributes of an op are no dictionary");
  op->attrs = (NamedAttr *)dictionary->entries;
  op->attr_count = dictionary->count;
}

// Nested regions could each claim all the bytes that are left, so the sum is checked too.
static uint32_t take_count_beside(Cursor *c, uint32_t so_far) {
  uint32_t count = take_count(c);
  checked_index(c, (uint64_t)so_far + count, c->r->doc->source.length);
  return count;
}

static void create_blocks(Document *doc, Region *region) {
  region->blocks = NEW_ARRAY(&doc->arena, Block *, region->block_count);
  for (uint32_t i = 0; i < region->block_count; i++) {
    region->blocks[i] = block_new(doc);
    region->blocks[i]->region = region;
    region->blocks[i]->index = i;
  }
}

static void read_region(Body body, Cursor *c, Region *region) {
  region->block_count = take_count_beside(c, body.f->doc->block_count);
  if (!region->block_count)
    return;
  create_blocks(body.f->doc, region);
  uint32_t first = body.next = body.values->count;
  for (uint32_t count = take_count_beside(c, first); count; count--)
    VEC_PUSH(c->r->passing_arena, body.values, (Numbered){0});
  FOR_EACH_BLOCK (block, region)
    read_block(&body, c, block);
  if (body.next != body.values->count)
    fail_damaged(c, "a region does not define all of its values");
  body.values->count = first;
}

static void read_regions(Body body, Cursor *c, Op *op) {
  Flagged regions = take_flagged(c);
  if (++body.depth > MAX_REGION_DEPTH)
    fail_as(c->r, "limit-exceeded", c->at, "regions are nested more than %d deep",
            MAX_REGION_DEPTH);
  if (regions.number > UINT16_MAX)
    fail_as(c->r, "limit-exceeded", c->at, "an op has more than %d regions", UINT16_MAX);
  op->region_count = (uint16_t)checked_index(c, regions.number, bytes_left(c) + 1);
  op->regions = NEW_ARRAY(c->r->arena, Region, op->region_count);
  body.zero = regions.flag ? body.values->count : body.zero;
  body.visible = op_has_trait(op, TRAIT_ISOLATED) ? body.values->count : body.visible;
  bool has_section = regions.flag && regions.number && body.f->format >= FORMAT_NESTED_SECTIONS;
  Cursor section = has_section ? take_section(c, &(uint8_t){0}) : *c;
  for (uint32_t i = 0; i < op->region_count; i++) {
    op->regions[i].op = op;
    read_region(body, has_section ? &section : c, &op->regions[i]);
  }
}

static void read_parts(Body *body, Cursor *c, OpName *name, Op *op) {
  uint8_t parts = take_byte(c);
  op->location = take_location(body->f, c);
  if (parts & HAS_ATTRS)
    read_attrs(body->f, c, op);
  if (parts & HAS_PROPERTIES)
    take_properties(body->f, c, name, op);
  if (parts & HAS_RESULTS)
    read_results(body->f, c, op);
  if (parts & HAS_OPERANDS)
    read_operands(body, c, op);
  if (parts & HAS_SUCCESSORS)
    read_successors(c, op);
  if (parts & HAS_USE_LIST_ORDERS)
    skip_use_list_orders(c, op->result_count);
  for (uint32_t i = 0; body->depth && i < op->result_count; i++)
    define(body, c, &op->results[i]);
  if (parts & HAS_REGIONS)
    read_regions(*body, c, op);
}

// Their attributes and segments come from caches, so pointers tell whether those are the same.
static bool has_same_stencil(const void *item, const void *key) {
  const Op *a = item;
  const Op *b = key;
  if (a->kind != b->kind || a->attrs != b->attrs || a->attr_count != b->attr_count ||
      a->segments != b->segments || a->operand_count != b->operand_count ||
      a->result_count != b->result_count || a->successor_count != b->successor_count)
    return false;
  for (uint32_t i = 0; i < a->operand_count; i++)
    if (a->operands[i]->type != b->operands[i]->type)
      return false;
  return !a->result_count || a->results[0].type == b->results[0].type;
}

static void assign_stencil(File *f, Op *op) {
  if (op->region_count || op->result_count > 1)
    return;
  uint64_t hash = hash_pointer((uintptr_t)op->kind << 16, op->attrs);
  for (uint32_t i = 0; i < op->operand_count; i++) {
    if (!op->operands[i])
      return;
    hash = hash_pointer(hash, op->operands[i]->type);
  }
  hash = hash_pointer(hash + op->successor_count, op->result_count ? op->results[0].type : NULL);
  const Op *model = hash_set_find(&f->stencils, hash, has_same_stencil, op);
  op->stencil = model ? model->stencil : ++f->doc->stencil_count;
  if (!model)
    hash_set_add(f->r->passing_arena, &f->stencils, hash, op);
}

static void read_op(Body *body, Cursor *c, Block *block) {
  File *f = body->f;
  OpName *name = &f->op_names.items[take_index(c, f->op_names.count)];
  const Upgrade *upgrade = upgrade_for(f->doc, name->kind);
  Op *op = op_new(f->doc, upgrade->kind);
  block_append(block, op);
  read_parts(body, c, name, op);
  if (!op->segments)
    adopt_properties(f->doc, op);
  if (upgrade->changes && !(f->names_its_version && f->mlir_version == NEWEST_MLIR))
    upgrade_apply(f->doc, op, upgrade);
  if (op_has_trait(op, TRAIT_SYMBOL) || !op->kind->schema)
    symbol_define(f->doc, op);
  else
    assign_stencil(f, op);
}

static void read_arguments(Body *body, Cursor *c, Block *block) {
  File *f = body->f;
  block->argument_count = take_count(c);
  block->arguments = values_new(f->doc, block->argument_count, NULL, block);
  for (Value *value = block->arguments; value < block->arguments + block->argument_count; value++) {
    Flagged type =
        f->format >= FORMAT_OPTIONAL_LOCATIONS ? take_flagged(c) : (Flagged){take_number(c), true};
    value->type = type_at(f, c, type.number);
    value->location = type.flag ? take_location(f, c) : location_unknown(f->doc);
    define(body, c, value);
  }
  if (f->format >= FORMAT_USE_LIST_ORDERS && take_byte(c))
    skip_use_list_orders(c, block->argument_count);
}

static void read_block(Body *body, Cursor *c, Block *block) {
  Flagged header = take_flagged(c);
  if (header.flag)
    read_arguments(body, c, block);
  for (uint64_t i = 0; i < header.number; i++)
    read_op(body, c, block);
}

void read_ops(File *f, Cursor *c, Op *module) {
  Body body = {.f = f};
  body.values = arena_alloc(c->r->arena, sizeof *body.values);
  read_block(&body, c, op_body(module));
}
