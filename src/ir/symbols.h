// Symbol tables. Where a name is defined twice, the first definition is the one that is found.
#ifndef IRGATE_IR_SYMBOLS_H
#define IRGATE_IR_SYMBOLS_H

#include "ir/document.h"

// The `sym_name` of any op, or NULL.
static inline const Name *symbol_name(const Op *op) { return attr_text(op_attr(op, "sym_name")); }

// Enters the op in its parent's table, if it has a name. Readers call this for each op.
void symbol_define(Document *doc, Op *op);

// `op` if it is a symbol table, else the nearest one around it. An unknown op that holds symbols
// counts as one.
const Op *symbol_table_of(const Document *doc, const Op *op);
Op *symbol_in_table(const Document *doc, const Op *table, const Name *name);
// Resolves an ATTR_SYMBOL, nested ones too, from the table around `user`. NULL if there is none.
Op *symbol_resolve(const Document *doc, const Op *user, const Attr *reference);

#endif
