// What alias analysis reads from an access to memory: scopes, TBAA and access groups.
#include "emit/metadata.h"

// Its first item is the attribute's id if that is a string, and else the node itself.
static LLVMMetadataRef identified_tuple(Emitter *e, const Attr *attr, LLVMMetadataRef *items,
                                        size_t count) {
  const Name *id = attr_text(attr_field(attr, "id"));
  if (!id)
    return md_self_tuple(e, items, count);
  items[0] = md_string(e, name_slice(id));
  return md_tuple(e, items, count);
}

static LLVMMetadataRef make_access_group(Emitter *e, const Attr *group, uint32_t depth) {
  (void)group, (void)depth;
  return md_empty_distinct(e);
}

LLVMMetadataRef md_access_group(Emitter *e, const Attr *group) {
  return md_cached(e, group, make_access_group, 0);
}

// A scope or a domain: its id, a scope's domain, and perhaps a description.
static LLVMMetadataRef make_scope(Emitter *e, const Attr *scope, uint32_t depth) {
  LLVMMetadataRef items[3];
  size_t count = 1;
  const Attr *domain = attr_field(scope, "domain");
  if (domain)
    items[count++] = md_cached(e, domain, make_scope, depth + 1);
  const Name *description = attr_text(attr_field(scope, "description"));
  if (description)
    items[count++] = md_string(e, name_slice(description));
  return identified_tuple(e, scope, items, count);
}

LLVMMetadataRef md_alias_scope(Emitter *e, const Attr *scope) {
  return md_cached(e, scope, make_scope, 0);
}

static LLVMMetadataRef make_list(Emitter *e, const Attr *list, uint32_t depth) {
  LLVMMetadataRef *items = NEW_ARRAY(e->arena, LLVMMetadataRef, list->count);
  bool holds_groups = attr_is_record(list->items[0], "llvm.access_group");
  for (uint32_t i = 0; i < list->count; i++)
    items[i] =
        md_cached(e, list->items[i], holds_groups ? make_access_group : make_scope, depth + 1);
  return holds_groups && list->count == 1 ? items[0] : md_tuple(e, items, list->count);
}

static LLVMMetadataRef make_tbaa_type(Emitter *e, const Attr *type, uint32_t depth) {
  const Attr *members = attr_field(type, "members");
  size_t count = 1 + 2 * (size_t)(members ? members->count : 0);
  LLVMMetadataRef *items = NEW_ARRAY(e->arena, LLVMMetadataRef, count);
  for (uint32_t i = 0; members && i < members->count; i++) {
    const Attr *member = members->items[i];
    items[1 + 2 * i] = md_cached(e, attr_field(member, "typeDesc"), make_tbaa_type, depth + 1);
    items[2 + 2 * i] = md_i64(e, attr_int_or(attr_field(member, "offset"), 0));
  }
  return identified_tuple(e, type, items, count);
}

static LLVMMetadataRef make_tbaa_tag(Emitter *e, const Attr *tag, uint32_t depth) {
  LLVMMetadataRef items[] = {
      md_cached(e, attr_field(tag, "base_type"), make_tbaa_type, depth + 1),
      md_cached(e, attr_field(tag, "access_type"), make_tbaa_type, depth + 1),
      md_i64(e, attr_int_or(attr_field(tag, "offset"), 0)), md_i64(e, 1)};
  return md_tuple(e, items, attr_int_or(attr_field(tag, "constant"), 0) ? 4 : 3);
}

static void attach_list(Emitter *e, LLVMValueRef instruction, const char *kind, const Attr *list) {
  if (list && list->count)
    md_attach_cached(e, instruction, kind, list, make_list);
}

void md_attach_memory(Emitter *e, const Op *op, LLVMValueRef instruction) {
  attach_list(e, instruction, "llvm.access.group", op_attr(op, "access_groups"));
  attach_list(e, instruction, "alias.scope", op_attr(op, "alias_scopes"));
  attach_list(e, instruction, "noalias", op_attr(op, "noalias_scopes"));
  // LLVM has room for one tag. With none, it assumes less, which is safe.
  const Attr *tags = op_attr(op, "tbaa");
  if (tags && tags->count == 1)
    md_attach_cached(e, instruction, "tbaa", tags->items[0], make_tbaa_tag);
}
