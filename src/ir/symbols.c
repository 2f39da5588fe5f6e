// The first symbol of a name is kept with the name; only namesakes in other tables are hashed.
#include "ir/symbols.h"

void symbol_define(Document *doc, Op *op) {
  const Name *name = symbol_name(op);
  Op *table = op_parent(op);
  if (!name || !table)
    return;
  if (!*name_slot(name, SLOT_SYMBOL))
    *name_slot(name, SLOT_SYMBOL) = op;
  else if (!symbol_in_table(doc, table, name))
    *map_slot(&doc->arena, &doc->symbols, table, name) = op;
  if (!table->kind->schema)
    *map_slot(&doc->arena, &doc->symbols, table, NULL) = table;
}

const Op *symbol_table_of(const Document *doc, const Op *op) {
  while (op && !op_has_trait(op, TRAIT_SYMBOL_TABLE) &&
         (op->kind->schema || !map_get(&doc->symbols, op, NULL)))
    op = op_parent(op);
  return op;
}

Op *symbol_in_table(const Document *doc, const Op *table, const Name *name) {
  Op *first = name ? (Op *)*name_slot(name, SLOT_SYMBOL) : NULL;
  return !first || op_parent(first) == table ? first : map_get(&doc->symbols, table, name);
}

Op *symbol_resolve(const Document *doc, const Op *user, const Attr *reference) {
  if (!attr_has_kind(reference, ATTR_SYMBOL))
    return NULL;
  const Op *table = symbol_table_of(doc, op_parent(user));
  Op *found = symbol_in_table(doc, table, reference->name);
  // An unknown op may only look like a table.
  while (!found && table && !table->kind->schema) {
    table = symbol_table_of(doc, op_parent(table));
    found = symbol_in_table(doc, table, reference->name);
  }
  for (reference = reference->inner; found && reference; reference = reference->inner)
    found = symbol_in_table(doc, found, reference->name);
  return found;
}
