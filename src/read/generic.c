// The generic form: "name"(operands)[successors] <{properties}> (regions) {attributes} : type.
#include "read/forms.h"

#include "dialect/fields.h"
#include "read/attrs.h"
#include "read/regions.h"

void read_properties(Reader *r) {
  if (!accept(r, '<'))
    return;
  const Attr *properties = read_attr(r);
  if (properties->kind == ATTR_DICTIONARY)
    draft_add_entries(r, properties);
  else
    draft_add_attr(r, "properties", properties);
  expect(r, '>');
}

void read_generic_form(Reader *r, Draft *draft) {
  for (bool more = open_list(r, '(', ')'); more; more = continue_list(r, ')'))
    push_use(r, read_use(r));
  draft_set_uses(r, draft, ALL_OPERANDS, draft->base.uses);
  for (bool more = *r->at == '[' && open_list(r, '[', ']'); more; more = continue_list(r, ']'))
    push_successor(r, read_successor(r));
  read_properties(r);
  for (bool more = *r->at == '(' && open_list(r, '(', ')'); more; more = continue_list(r, ')'))
    read_region(r, draft->op, (Range){0});
  read_optional_attrs(r);
  expect(r, ':');
  read_signature(r, draft);
}

// An optional property is written as a list: `alignment = []` or `alignment = [8]`.
static void unwrap_alignment(Document *doc, Op *op) {
  const Attr *list = op_attr(op, "alignment");
  if (attr_has_kind(list, ATTR_ARRAY) && list->count <= 1)
    op_set_attr(doc, op, intern_string(doc, "alignment"), list->count ? list->items[0] : NULL);
}

// Sizes that do not fit the op stay an attribute, and gate 1 finds the segments missing.
void adopt_properties(Document *doc, Op *op) {
  if (op->kind->schema && op_in_dialect(op, "ptr"))
    unwrap_alignment(doc, op);
  if (!op_has_trait(op, TRAIT_SEGMENTS))
    return;
  const char *name =
      op_attr(op, "operandSegmentSizes") ? "operandSegmentSizes" : "operand_segment_sizes";
  const Attr *sizes = op_attr(op, name);
  if (!attr_has_kind(sizes, ATTR_DENSE_ARRAY) || !type_is_integer(sizes->type, 32) ||
      dense_length(sizes) != op->kind->schema->operand_groups)
    return;
  op->segments = sizes->data;
  op_set_attr(doc, op, intern_string(doc, name), NULL);
}
