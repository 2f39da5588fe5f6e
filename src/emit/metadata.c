// Building and attaching metadata, and the small attachments.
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
  unsigned id = md_kind(e, kind);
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
  void **slot = attr_slot(e, attr, &NODES);
  if (!*slot) {
    md_require_depth(e, depth);
    *slot = make(e, attr, depth);
  }
  return *slot;
}

void md_attach_cached(Emitter *e, LLVMValueRef instruction, const char *kind, const Attr *attr,
                      MetadataMaker *make) {
  typedef struct Attachment {
    unsigned kind;
    LLVMValueRef node;
  } Attachment;
  void **slot = attr_slot(e, attr, kind);
  if (!*slot) {
    LLVMValueRef node = LLVMMetadataAsValue(e->context, make(e, attr, 0));
    *slot = arena_copy(e->arena, &(Attachment){md_kind(e, kind), node}, sizeof(Attachment));
  }
  const Attachment *attachment = *slot;
  LLVMSetMetadata(instruction, attachment->kind, attachment->node);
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
    md_attach_cached(e, instruction, "prof", weights, make_weights);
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
