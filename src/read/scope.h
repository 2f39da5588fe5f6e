// The values and blocks that names stand for, region by region.
#ifndef IRGATE_READ_SCOPE_H
#define IRGATE_READ_SCOPE_H

#include "read/keys.h"

// One open region.
typedef struct Scope {
  struct Scope *outer;
  Region *region;
  Block *block; // the one being filled; NULL before the first
  uint32_t depth;
  uint32_t shadow_floor; // names from above this depth may be defined again
  uint32_t first_shadowed, first_early_use, first_block;
  uint32_t missing_blocks; // named by a branch, but not seen yet
} Scope;

void scope_open(Reader *r, Scope *scope, Region *region);
void scope_close(Reader *r);
// Reports the uses whose definition never came.
void report_undefined_values(Reader *r);

// %name or %name#1.
Use read_use(Reader *r);
// Makes `use` the operand number `index`, and holds it to `written`, which may be NULL.
void set_operand_slowly(Reader *r, Op *op, uint32_t index, const Use *use, const Type *written);

static inline void set_operand(Reader *r, Op *op, uint32_t index, const Use *use,
                               const Type *written) {
  op->operands[index] = use->value;
  op_operand_offsets(op)[index] = use->offset;
  if (!use->value || (written && written != use->value->type))
    set_operand_slowly(r, op, index, use, written);
}

// Binds the name to `values`. `op` is what a second definition is blamed on.
void define_values(Reader *r, const Definition *name, Value *values, Op *op);
// Binds it so that a later definition simply replaces it.
void define_value_weakly(Reader *r, const Definition *name, Value *value);

// The block that a branch at `offset` means by the label.
Block *block_named(Reader *r, Key key, uint32_t offset);
// The block that the ^label at the cursor refers to.
Block *read_successor(Reader *r);
// These make a block the current one: that of the ^label at the cursor, or one without a label.
Block *start_labelled_block(Reader *r);
Block *start_unlabelled_block(Reader *r);

// A new op at the end of the current block. `head` runs from its start to its name.
static inline Op *append_op(Reader *r, const OpKind *kind, Span head) {
  Op *op = op_new(r->doc, kind);
  op->start = head.start;
  op->offset = head.end;
  block_append(r->scope->block ? r->scope->block : start_unlabelled_block(r), op);
  return op;
}

#endif
