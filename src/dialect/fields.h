// The parts of an op, by the names that its table row gives them. Nothing here reads out of
// bounds on a malformed op, but the answers mean something only for one that fits its row.
#ifndef IRGATE_DIALECT_FIELDS_H
#define IRGATE_DIALECT_FIELDS_H

#include "dialect/schema.h"

// Marks a lifetime marker of MLIR 21 or older, which may be on any pointer.
#define LIFETIME_SIZE_ATTR "older.lifetime_size"

static inline OpId op_id(const Op *op) { return (OpId)op->kind->id; }

// The operands of the group with this index in the schema.
ValueList op_operand_group(const Op *op, uint32_t group);
// Empty, or NULL, if the op has no such group or the group has no operand.
ValueList op_operands(const Op *op, const char *name);
Value *op_operand(const Op *op, const char *name);

// What the op passes to its successor number `index`. Constant time, also for a large switch.
ValueList op_successor_operands(const Op *op, uint32_t index);

// Whether the attribute is of the field's class. The readers hold each record's fields to this.
bool field_admits(const AttrField *field, const Attr *attr);

// The item of an llvm.inline_asm's operand_attrs that belongs to its first operand. mlir-translate
// is off by one when there is no result, so a list may start with an extra item to make up for it.
static inline uint32_t asm_first_operand_attr(const Op *op, const Attr *list) {
  return !op->result_count && list->count == op->operand_count + 1;
}

const AttrField *op_attr_field(const Op *op, const char *name);
// These fall back on the default in the table; then on NULL or 0.
const Attr *op_attr_or_default(const Op *op, const char *name);
int64_t op_int(const Op *op, const char *name);
const char *op_enum_spelling(const Op *op, const char *name);
const Attr *record_field_or_default(Document *doc, const Attr *record, const char *name);

#endif
