// Metadata: small constructors, and the attachments that ops share.
#ifndef IRGATE_EMIT_METADATA_H
#define IRGATE_EMIT_METADATA_H

#include "emit/emitter.h"

static inline unsigned md_kind(const Emitter *e, const char *name) {
  return LLVMGetMDKindIDInContext(e->context, name, (unsigned)strlen(name));
}
static inline LLVMMetadataRef md_string(const Emitter *e, Slice text) {
  return LLVMMDStringInContext2(e->context, text.text, text.length);
}
static inline LLVMMetadataRef md_i32(const Emitter *e, int64_t value) {
  return LLVMValueAsMetadata(const_i32(e, value));
}
static inline LLVMMetadataRef md_i64(const Emitter *e, int64_t value) {
  return LLVMValueAsMetadata(const_i64(e, value));
}
static inline LLVMMetadataRef md_tuple(const Emitter *e, LLVMMetadataRef *items, size_t count) {
  return LLVMMDNodeInContext2(e->context, items, count);
}
#define MD_TUPLE(e, ...)                                                                           \
  md_tuple(e, (LLVMMetadataRef[]){__VA_ARGS__}, COUNT_OF(((LLVMMetadataRef[]){__VA_ARGS__})))

// A distinct node whose first operand is itself; items[0] is overwritten.
LLVMMetadataRef md_self_tuple(Emitter *e, LLVMMetadataRef *items, size_t count);
LLVMMetadataRef md_empty_distinct(Emitter *e);
// Of the elements of a dense array.
LLVMMetadataRef md_i32_tuple(Emitter *e, const Attr *numbers);

// Fails the op if `depth` is beyond the limit.
void md_require_depth(Emitter *e, uint32_t depth);

// To an instruction, a function or a global.
void md_attach(Emitter *e, LLVMValueRef target, const char *kind, LLVMMetadataRef node);
// To the module's named metadata.
void md_append(Emitter *e, const char *name, LLVMMetadataRef node);
// `behaviour` is LLVM's number: 1 error, 2 warning, and so on.
void md_add_module_flag(Emitter *e, int64_t behaviour, Slice key, LLVMMetadataRef value);

// The op's access_groups, alias_scopes, noalias_scopes and tbaa.
void md_attach_memory(Emitter *e, const Op *op, LLVMValueRef instruction);
void md_attach_dereferenceable(Emitter *e, const Op *op, LLVMValueRef instruction);
void md_attach_nontemporal(Emitter *e, LLVMValueRef instruction);
// The op's loop_annotation and branch_weights.
void md_attach_branch(Emitter *e, const Op *op, LLVMValueRef instruction);
void md_attach_mmra(Emitter *e, const Attr *tags, LLVMValueRef instruction);

LLVMMetadataRef md_access_group(Emitter *e, const Attr *group);
LLVMMetadataRef md_alias_scope(Emitter *e, const Attr *scope);
// Puts the locations of a loop annotation into the seed.
void md_seed_loop(Emitter *e, const Attr *annotation);
LLVMMetadataRef md_loop(Emitter *e, const Attr *annotation);

typedef LLVMMetadataRef MetadataMaker(Emitter *e, const Attr *attr, uint32_t depth);
// Calls `make` once for each attribute. `depth` counts the attributes around this one.
LLVMMetadataRef md_cached(Emitter *e, const Attr *attr, MetadataMaker *make, uint32_t depth);
// For an attachment that many instructions share. `kind` must be static, and `make` must give the
// same node whenever it is called.
void md_attach_cached(Emitter *e, LLVMValueRef instruction, const char *kind, const Attr *attr,
                      MetadataMaker *make);

// llvm.ident, llvm.commandline and llvm.dependent_libraries.
OpEmitter md_describe_module;
// The flags that every module gets.
void md_add_default_flags(Emitter *e);

#endif
