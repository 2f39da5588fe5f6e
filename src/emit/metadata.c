// Attachments, and the nodes of alias analysis: scopes, TBAA and access groups.
#include "emit/metadata.h"

#include "base/limits.h"
#include "emit/seed.h"

#include <llvm-c/DebugInfo.h>

static const char NODES, SPARE_GROUPS;

LLVMMetadataRef md_self_tuple(Emitter *e, LLVMMetadataRef *items, size_t count) {
  items[0] = LLVMTemporaryMDNode(e->context, NULL, 0);
  LLVMMetadataRef node = md_tuple(e, items, count);
  LLVMMetadataReplaceAllUsesWith(items[0], node);
  return node;
}

LLVMMetadataRef md_i32_tuple(Emitter *e, const Attr *numbers) {
  size_t count = dense_length(numbers);
  LLVMMetadataRef *items = NEW_ARRAY(e->arena, LLVMMetadataRef, count);
  for (size_t i = 0; i < count; i++)
    items[i] = md_i32(e, dense_integer(numbers, i));
  return md_tuple(e, items, count);
}

void md_attach(Emitter *e, LLVMValueRef target, const char *kind, LLVMMetadataRef node) {
  unsigned id = LLVMGetMDKindIDInContext(e->context, kind, (unsigned)strlen(kind));
  if (LLVMIsAInstruction(target))
    LLVMSetMetadata(target, id, LLVMMetadataAsValue(e->context, node));
  else
    LLVMGlobalSetMetadata(target, id, node);
}

void md_append(Emitter *e, const char *name, LLVMMetadataRef node) {
  LLVMAddNamedMetadataOperand(e->module, name, LLVMMetadataAsValue(e->context, node));
}

void md_require_depth(Emitter *e, uint32_t depth) {
  if (depth > MAX_METADATA_DEPTH)
    emit_fail(e, "limit-exceeded", "flatten them",
              "attributes that become metadata are nested more than %d deep", MAX_METADATA_DEPTH);
}

LLVMMetadataRef md_cached(Emitter *e, const Attr *attr, MetadataMaker *make, uint32_t depth) {
  void **slot = map_slot(e->arena, &e->metadata, attr, &NODES);
  if (!*slot) {
    md_require_depth(e, depth);
    *slot = make(e, attr, depth);
  }
  return *slot;
}

// Only the parser makes an empty distinct node, so they are parsed in batches.
LLVMMetadataRef md_empty_distinct(Emitter *e) {
  enum { BATCH = 8 };
  static const char TEXT[] = "!n = !{!0, !1, !2, !3, !4, !5, !6, !7}\n"
                             "!0 = distinct !{} !1 = distinct !{} !2 = distinct !{}\n"
                             "!3 = distinct !{} !4 = distinct !{} !5 = distinct !{}\n"
                             "!6 = distinct !{} !7 = distinct !{}\n";
  typedef struct Spares {
    LLVMValueRef nodes[BATCH];
    uint32_t count;
  } Spares;
  void **slot = map_slot(e->arena, &e->memo, NULL, &SPARE_GROUPS);
  Spares *spares = *slot = *slot ? *slot : NEW(e->arena, Spares);
  if (!spares->count) {
    const char *error = NULL;
    LLVMModuleRef module = parse_llvm_text(e, slice_of(TEXT), &error);
    LLVMGetNamedMetadataOperands(module, "n", spares->nodes);
    LLVMDisposeModule(module);
    spares->count = BATCH;
  }
  return LLVMValueAsMetadata(spares->nodes[--spares->count]);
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
  const Name *id = attr_text(attr_field(scope, "id"));
  if (!id)
    return md_self_tuple(e, items, count);
  items[0] = md_string(e, name_slice(id));
  return md_tuple(e, items, count);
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
  const Name *id = attr_text(attr_field(type, "id"));
  if (!id)
    return md_self_tuple(e, items, count);
  items[0] = md_string(e, name_slice(id));
  return md_tuple(e, items, count);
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
    md_attach(e, instruction, kind, md_cached(e, list, make_list, 0));
}

void md_attach_memory(Emitter *e, const Op *op, LLVMValueRef instruction) {
  attach_list(e, instruction, "llvm.access.group", op_attr(op, "access_groups"));
  attach_list(e, instruction, "alias.scope", op_attr(op, "alias_scopes"));
  attach_list(e, instruction, "noalias", op_attr(op, "noalias_scopes"));
  // LLVM has room for one tag. With none, it assumes less, which is safe.
  const Attr *tags = op_attr(op, "tbaa");
  if (tags && tags->count == 1)
    md_attach(e, instruction, "tbaa", md_cached(e, tags->items[0], make_tbaa_tag, 0));
}

void md_attach_dereferenceable(Emitter *e, const Op *op, LLVMValueRef instruction) {
  const Attr *attr = op_attr(op, "dereferenceable");
  if (!attr_is_record(attr, "llvm.dereferenceable"))
    return;
  bool may_be_null = attr_int_or(attr_field(attr, "mayBeNull"), 0);
  md_attach(e, instruction, may_be_null ? "dereferenceable_or_null" : "dereferenceable",
            MD_TUPLE(e, md_i64(e, attr_int_or(attr_field(attr, "bytes"), 0))));
}

void md_attach_nontemporal(Emitter *e, LLVMValueRef instruction) {
  md_attach(e, instruction, "nontemporal", MD_TUPLE(e, md_i32(e, 1)));
}

static LLVMMetadataRef make_weights(Emitter *e, const Attr *weights, uint32_t depth) {
  (void)depth;
  size_t count = dense_length(weights);
  LLVMMetadataRef *items = NEW_ARRAY(e->arena, LLVMMetadataRef, count + 1);
  items[0] = md_string(e, slice_of("branch_weights"));
  for (size_t i = 0; i < count; i++)
    items[i + 1] = md_i32(e, dense_integer(weights, i));
  return md_tuple(e, items, count + 1);
}

void md_attach_branch(Emitter *e, const Op *op, LLVMValueRef instruction) {
  const Attr *loop = op_attr(op, "loop_annotation");
  if (loop && op_attr_field(op, "loop_annotation"))
    md_attach(e, instruction, "llvm.loop", md_loop(e, loop));
  const Attr *weights = op_attr(op, "branch_weights");
  if (weights && op_attr_field(op, "branch_weights") && dense_length(weights))
    md_attach(e, instruction, "prof", md_cached(e, weights, make_weights, 0));
}

static LLVMMetadataRef mmra_tag(Emitter *e, const Attr *tag) {
  if (!attr_is_record(tag, "llvm.mmra_tag"))
    emit_fail(e, "invalid-attribute",
              "write #llvm.mmra_tag<\"prefix\":\"suffix\">, or a list of them",
              "llvm.mmra holds %s, which is no tag", attr_brief(e->doc, tag));
  return MD_TUPLE(e, md_string(e, name_slice(attr_field(tag, "prefix")->name)),
                  md_string(e, name_slice(attr_field(tag, "suffix")->name)));
}

void md_attach_mmra(Emitter *e, const Attr *tags, LLVMValueRef instruction) {
  uint32_t count = tags->kind == ATTR_ARRAY ? tags->count : 1;
  LLVMMetadataRef *items = NEW_ARRAY(e->arena, LLVMMetadataRef, count);
  for (uint32_t i = 0; i < count; i++)
    items[i] = mmra_tag(e, tags->kind == ATTR_ARRAY ? tags->items[i] : tags);
  if (count)
    md_attach(e, instruction, "mmra", count == 1 ? items[0] : md_tuple(e, items, count));
}
