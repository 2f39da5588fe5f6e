// In a valid op the text settles the types of the operands, so one stencil for each outline will
// do.
#include "read/stencil.h"

#include "read/attrs.h"

typedef struct Slot {
  const Type *type;
  uint32_t mention; // operands are in the order of the schema, not of the text
} Slot;

// It repeats what its first op has, so that stamping touches one place.
typedef struct Stencil {
  const OpKind *kind;
  NamedAttr *attrs;
  const uint32_t *segments;
  uint32_t attr_count, result_count, number;
  Slot slots[]; // the operands, then the results
} Stencil;

// These two leave the cursor anywhere.
static inline Value *value_of(Reader *r, Mention mention) {
  if (mention.key != NO_KEY)
    return (Value *)binding_of(r, with_binding(r, mention.key))->target;
  r->at = r->text + mention.offset;
  return read_use(r).value;
}

static Block *block_of(Reader *r, Mention mention) {
  if (mention.key != NO_KEY)
    return block_named(r, with_binding(r, mention.key), mention.offset);
  r->at = r->text + mention.offset;
  return read_successor(r);
}

static inline Stencil **stencil_of(Reader *r, const Line *line) {
  return VEC_SLOT(r->passing_arena, &r->stencils, line->outline);
}

// Leaves the cursor where it is.
static inline bool find_operands(Reader *r, const Line *line, const Stencil *stencil,
                                 Value **operands) {
  const char *at = r->at;
  const char *token_end = r->token_end;
  bool all_fit = true;
  for (uint32_t i = 0; i < line->use_count; i++) {
    operands[i] = value_of(r, line->mentions[stencil->slots[i].mention]);
    all_fit &= operands[i] && operands[i]->type == stencil->slots[i].type;
  }
  r->at = at;
  r->token_end = token_end;
  return all_fit;
}

static void stamp_successors(Reader *r, const Line *line, Op *op) {
  op->successor_count = line->label_count;
  op->successors = NEW_ARRAY(r->arena, Block *, op->successor_count);
  for (uint32_t i = 0; i < op->successor_count; i++)
    op->successors[i] = block_of(r, line->mentions[line->use_count + i]);
}

static inline __attribute__((always_inline)) Op *stamp(Reader *r, const Line *line,
                                                       uint32_t result_count) {
  const Stencil *stencil = *stencil_of(r, line);
  Value *operands[MAX_MENTIONS];
  if (!stencil || (result_count && result_count != stencil->result_count) ||
      !find_operands(r, line, stencil, operands))
    return NULL;
  Op *op = append_op(r, stencil->kind, (Span){line->start, line->name});
  op->stencil = stencil->number;
  op->attrs = stencil->attrs;
  op->attr_count = stencil->attr_count;
  op->segments = stencil->segments;
  op->result_count = stencil->result_count;
  op->results = values_new(r->doc, op->result_count, op, op->block);
  for (uint32_t i = 0; i < op->result_count; i++) {
    op->results[i].type = stencil->slots[line->use_count + i].type;
    op->results[i].offset = op->offset;
  }
  op_allocate_operands(r->doc, op, line->use_count);
  for (uint32_t i = 0; i < line->use_count; i++) {
    op->operands[i] = operands[i];
    op_operand_offsets(op)[i] = line->mentions[stencil->slots[i].mention].offset;
  }
  if (line->label_count)
    stamp_successors(r, line, op);
  return op;
}

// What the scout's processor read last is far from this one.
static inline void prefetch_ahead(const Reader *r, const Line *line) {
  enum { DISTANCE = 512 };
  __builtin_prefetch((const char *)line + DISTANCE);
  __builtin_prefetch(r->text + line->next_token);
  const Line *next = line_after(line);
  if (next != r->batch_end && next->outline < r->stencils.capacity)
    __builtin_prefetch(r->stencils.items[next->outline]);
}

void stamp_plain_lines(Reader *r) {
  for (const Line *line; (line = line_at(r, here(r))) && line->is_plain;) {
    prefetch_ahead(r, line);
    Op *op = stamp(r, line, line->result != NO_KEY);
    if (!op)
      return;
    op->end = line->whole_end;
    if (line->location.key != NO_KEY)
      await_location(r, op, with_binding(r, line->location.key), line->location.offset);
    if (line->result != NO_KEY)
      define_values(r, &(Definition){with_binding(r, line->result), 1, line->start, NULL},
                    op->results, op);
    r->token_end = r->text + line->whole_end;
    r->at = r->text + line->next_token;
  }
}

Op *stamp_op(Reader *r, uint32_t start, uint32_t result_count) {
  const Line *line = line_at(r, start);
  Op *op = line && line->ends_op && line->name == here(r) ? stamp(r, line, result_count) : NULL;
  if (op) {
    op->end = line->end;
    move_to(r, r->text + line->end);
  }
  return op;
}

// A type that is unknown may be settled by a later use.
static bool can_be_model(const Op *op, const Line *line) {
  if (op->flags || !op->kind->schema || op_has_trait(op, TRAIT_SYMBOL) ||
      op->operand_count != line->use_count || op->successor_count != line->label_count)
    return false;
  for (uint32_t i = 0; i < op->operand_count; i++)
    if (op->operands[i]->type->kind == TYPE_UNKNOWN)
      return false;
  for (uint32_t i = 0; i < op->result_count; i++)
    if (op->results[i].type->kind == TYPE_UNKNOWN)
      return false;
  return true;
}

static Stencil *new_stencil(Reader *r, const Op *op, const Line *line) {
  Stencil *stencil = arena_alloc(
      r->passing_arena, sizeof(Stencil) + ((op->operand_count + op->result_count) * sizeof(Slot)));
  *stencil = (Stencil){op->kind, op->attrs, op->segments, op->attr_count, op->result_count, 0};
  for (uint32_t i = 0; i < op->operand_count; i++) {
    stencil->slots[i].type = op->operands[i]->type;
    for (uint32_t use = 0; use < op->operand_count; use++)
      if (line->mentions[use].offset == op_operand_offsets(op)[i])
        stencil->slots[i].mention = use;
  }
  for (uint32_t i = 0; i < op->result_count; i++)
    stencil->slots[op->operand_count + i].type = op->results[i].type;
  return stencil;
}

void add_stencil(Reader *r, Op *op, const char *end) {
  const Line *line = op->region_count ? NULL : line_at(r, op->start);
  if (!line || line->name != op->offset || line->end != offset_of(r, end) ||
      !can_be_model(op, line) || *stencil_of(r, line))
    return;
  Stencil *stencil = new_stencil(r, op, line);
  // The grammar reads more into a mention than the outline does, if blanks come before a `#1`.
  Value *operands[MAX_MENTIONS];
  if (!find_operands(r, line, stencil, operands) ||
      memcmp((void *)operands, (void *)op->operands, op->operand_count * sizeof(Value *)) != 0)
    return;
  op->stencil = stencil->number = ++r->doc->stencil_count;
  *stencil_of(r, line) = stencil;
}
