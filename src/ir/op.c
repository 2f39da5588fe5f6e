#include "ir/op.h"

#include "ir/document.h"

void op_set_attr(Document *doc, Op *op, const Name *name, const Attr *value) {
  // A new array, because ops may share theirs with a dictionary.
  NamedAttr *attrs = NEW_ARRAY(&doc->arena, NamedAttr, op->attr_count + 1);
  uint32_t count = 0;
  for (uint32_t i = 0; i < op->attr_count; i++)
    if (op->attrs[i].name != name)
      attrs[count++] = op->attrs[i];
  if (value)
    attrs[count++] = (NamedAttr){name, value};
  op->attrs = attrs;
  op->attr_count = count;
  op->stencil = 0;
}

// The first op of `owner` at or after the given block of the given region.
static Op *first_op_from(const Op *owner, uint32_t region, uint32_t block) {
  for (; region < owner->region_count; region++, block = 0)
    for (; block < owner->regions[region].block_count; block++)
      if (owner->regions[region].blocks[block]->first)
        return owner->regions[region].blocks[block]->first;
  return NULL;
}

bool op_is_within(const Op *op, const Op *root) {
  while (op && op != root)
    op = op_parent(op);
  return op != NULL;
}

Op *op_walk_past(const Op *op, const Op *root) {
  for (; op != root; op = op_parent(op)) {
    if (op->next)
      return op->next;
    const Region *region = op->block->region;
    Op *next =
        first_op_from(region->op, (uint32_t)(region - region->op->regions), op->block->index + 1);
    if (next)
      return next;
  }
  return NULL;
}

Op *op_walk_next(const Op *op, const Op *root) {
  Op *inner = op->region_count ? first_op_from(op, 0, 0) : NULL;
  return inner ? inner : op_walk_past(op, root);
}
