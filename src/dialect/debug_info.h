// The kinds of #llvm.di_* attribute, and what both the rules and the translator read from them.
#ifndef IRGATE_DIALECT_DEBUG_INFO_H
#define IRGATE_DIALECT_DEBUG_INFO_H

#include "dialect/fields.h"

typedef enum DebugKind {
  DI_NONE,
  DI_DERIVED_TYPE,
  DI_LOCAL_VARIABLE,
  DI_LEXICAL_BLOCK,
  DI_SUBPROGRAM,
  DI_FILE,
  DI_COMPOSITE_TYPE,
  DI_BASIC_TYPE,
  DI_SUBROUTINE_TYPE,
  DI_EXPRESSION,
  DI_SUBRANGE,
  DI_NULL_TYPE,
  DI_COMPILE_UNIT,
  DI_NAMESPACE,
  DI_MODULE,
  DI_GLOBAL_VARIABLE,
  DI_GLOBAL_VARIABLE_EXPRESSION,
  DI_LEXICAL_BLOCK_FILE,
  DI_LABEL,
  DI_IMPORTED_ENTITY,
  DI_STRING_TYPE,
  DI_GENERIC_SUBRANGE,
  DI_COMMON_BLOCK,
  DI_ANNOTATION,
  DEBUG_KIND_COUNT
} DebugKind;

enum { DW_OP_LLVM_FRAGMENT = 0x1000 };

// DI_NONE for any other attribute, and for NULL.
DebugKind debug_kind(const Attr *attr);
// False only if the document has no debug scope, so that no location can be translated.
bool document_may_have_scopes(const Document *doc);

static inline bool debug_kind_is_local_scope(DebugKind kind) {
  return kind == DI_SUBPROGRAM || kind == DI_LEXICAL_BLOCK || kind == DI_LEXICAL_BLOCK_FILE;
}
// Whether it stands for the type or subprogram around it that has the same recId.
static inline bool debug_is_self_reference(const Attr *attr) {
  return attr_int_or(attr_field(attr, "isRecSelf"), 0) && attr_field(attr, "recId");
}
static inline bool subprogram_is_definition(const Attr *subprogram) {
  enum { DEFINITION = 8 };
  return attr_int_or(attr_field(subprogram, "subprogramFlags"), 0) & DEFINITION;
}

// The variable or label of a debug intrinsic; NULL for any other op.
static inline const Attr *debug_subject(const Op *op) {
  switch (op_id(op)) {
  case OP_LLVM_INTR_DBG_DECLARE:
  case OP_LLVM_INTR_DBG_VALUE: return op_attr(op, "varInfo");
  case OP_LLVM_INTR_DBG_LABEL: return op_attr(op, "label");
  default: return NULL;
  }
}

typedef VEC(uint64_t) ExpressionWords;
// Replaces `words` with the opcodes and arguments of a #llvm.di_expression, which may be NULL.
// A fragment of a fragment becomes one.
void expression_words(Arena *arena, const Attr *expression, ExpressionWords *words);

#endif
