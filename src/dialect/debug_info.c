#include "dialect/debug_info.h"

#define NAMED(text) {"llvm.di_" text, sizeof("llvm.di_" text) - 1}

static const Slice NAMES[DEBUG_KIND_COUNT] = {
    [DI_DERIVED_TYPE] = NAMED("derived_type"),
    [DI_LOCAL_VARIABLE] = NAMED("local_variable"),
    [DI_LEXICAL_BLOCK] = NAMED("lexical_block"),
    [DI_SUBPROGRAM] = NAMED("subprogram"),
    [DI_FILE] = NAMED("file"),
    [DI_COMPOSITE_TYPE] = NAMED("composite_type"),
    [DI_BASIC_TYPE] = NAMED("basic_type"),
    [DI_SUBROUTINE_TYPE] = NAMED("subroutine_type"),
    [DI_EXPRESSION] = NAMED("expression"),
    [DI_SUBRANGE] = NAMED("subrange"),
    [DI_NULL_TYPE] = NAMED("null_type"),
    [DI_COMPILE_UNIT] = NAMED("compile_unit"),
    [DI_NAMESPACE] = NAMED("namespace"),
    [DI_MODULE] = NAMED("module"),
    [DI_GLOBAL_VARIABLE] = NAMED("global_variable"),
    [DI_GLOBAL_VARIABLE_EXPRESSION] = NAMED("global_variable_expression"),
    [DI_LEXICAL_BLOCK_FILE] = NAMED("lexical_block_file"),
    [DI_LABEL] = NAMED("label"),
    [DI_IMPORTED_ENTITY] = NAMED("imported_entity"),
    [DI_STRING_TYPE] = NAMED("string_type"),
    [DI_GENERIC_SUBRANGE] = NAMED("generic_subrange"),
    [DI_COMMON_BLOCK] = NAMED("common_block"),
    [DI_ANNOTATION] = NAMED("annotation"),
};

DebugKind debug_kind(const Attr *attr) {
  if (!attr_has_kind(attr, ATTR_RECORD))
    return DI_NONE;
  for (DebugKind kind = DI_NONE + 1; kind < DEBUG_KIND_COUNT; kind++)
    if (attr->name->length == NAMES[kind].length &&
        memcmp(attr->name->text, NAMES[kind].text, NAMES[kind].length) == 0)
      return kind;
  return DI_NONE;
}

bool document_may_have_scopes(const Document *doc) {
  return name_find(&doc->names, NAMES[DI_SUBPROGRAM]) ||
         name_find(&doc->names, NAMES[DI_LEXICAL_BLOCK]) ||
         name_find(&doc->names, NAMES[DI_LEXICAL_BLOCK_FILE]);
}

void expression_words(Arena *arena, const Attr *expression, ExpressionWords *words) {
  const Attr *operations = attr_field(expression, "operations");
  bool follows_fragment = false;
  words->count = 0;
  for (uint32_t i = 0; operations && i < operations->count; i++) {
    uint64_t opcode = (uint64_t)attr_int_or(attr_field(operations->items[i], "opcode"), 0);
    const Attr *arguments = attr_field(operations->items[i], "arguments");
    bool is_fragment = opcode == DW_OP_LLVM_FRAGMENT && arguments && arguments->count == 2;
    if (is_fragment && follows_fragment) {
      words->items[words->count - 2] += (uint64_t)arguments->items[0]->value;
      continue;
    }
    follows_fragment = is_fragment;
    VEC_PUSH(arena, words, opcode);
    for (uint32_t j = 0; arguments && j < arguments->count; j++)
      VEC_PUSH(arena, words, (uint64_t)arguments->items[j]->value);
  }
}
