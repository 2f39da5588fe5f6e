// Most nodes of optimized code are lexical blocks and local variables. The C API builds those
// exactly, and much faster than the parser, so they are in the seed only if a node there needs
// them.
#include "emit/debug/state.h"

#include "emit/seed.h"

#include <llvm-c/DebugInfo.h>

enum { FILE_OPERAND = 1, TYPE_OPERAND = 2 };

static uint32_t number_in(const Node *node, const char *field) {
  return (uint32_t)attr_int_or(attr_field(node->attr, field), 0);
}

static bool can_be_built(const Node *node) {
  if (node->kind == DI_LOCAL_VARIABLE)
    return !number_in(node, "arg") || !number_in(node, "alignInBits");
  return node->kind == DI_LEXICAL_BLOCK && !node->is_uniqued_copy;
}

// Users come after their operands, except in a cycle, which only other kinds of node can close.
void nodes_choose_route(Emitter *e) {
  for (uint32_t i = e->debug->nodes.count; i > 0; i--) {
    Node *node = e->debug->nodes.items[i - 1];
    node->is_in_seed |= !can_be_built(node);
    for (uint32_t j = 0; node->is_in_seed && j < node->operand_count; j++)
      if (node->operands[j])
        node->operands[j]->is_in_seed = true;
  }
}

static LLVMMetadataRef operand_of(const Node *node, uint32_t index) {
  return node->operands[index] ? node_resolved(node->operands[index])->built : NULL;
}

static LLVMMetadataRef build_variable(LLVMDIBuilderRef builder, const Node *node) {
  const Name *name = attr_text(attr_field(node->attr, "name"));
  Slice text = name ? name_slice(name) : slice_of("");
  LLVMMetadataRef file = operand_of(node, FILE_OPERAND);
  LLVMMetadataRef type = operand_of(node, TYPE_OPERAND);
  LLVMDIFlags flags = (LLVMDIFlags)number_in(node, "flags");
  uint16_t argument = (uint16_t)number_in(node, "arg");
  if (argument)
    return LLVMDIBuilderCreateParameterVariable(builder, operand_of(node, 0), text.text,
                                                text.length, argument, file,
                                                number_in(node, "line"), type, false, flags);
  return LLVMDIBuilderCreateAutoVariable(builder, operand_of(node, 0), text.text, text.length, file,
                                         number_in(node, "line"), type, false, flags,
                                         number_in(node, "alignInBits"));
}

static LLVMMetadataRef build_block(LLVMDIBuilderRef builder, const Node *node) {
  return LLVMDIBuilderCreateLexicalBlock(builder, operand_of(node, 0),
                                         operand_of(node, FILE_OPERAND), number_in(node, "line"),
                                         number_in(node, "column"));
}

void nodes_build(Emitter *e) {
  DebugInfo *d = e->debug;
  d->builder = LLVMCreateDIBuilder(e->module);
  VEC_FOR_EACH (node, &d->nodes)
    if ((*node)->is_in_seed)
      (*node)->built = seed_node(e, (*node)->number);
  VEC_FOR_EACH (node, &d->nodes)
    if (!(*node)->is_in_seed)
      (*node)->built = (*node)->kind == DI_LEXICAL_BLOCK ? build_block(d->builder, *node)
                                                         : build_variable(d->builder, *node);
}
