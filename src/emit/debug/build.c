// Builds nodes through the C API, which is several times as fast as the parser, wherever that gives
// exactly the same node. A node goes into the seed if the API cannot build it, or if a node there
// needs it.
//
// A distinct subprogram or type does not need its late operands: it is made without them, and gets
// them when all nodes exist. That keeps most of a program out of the seed, and opens its cycles.
#include "emit/debug/state.h"

#include "emit/metadata.h"
#include "emit/seed.h"

#include <llvm-c/DebugInfo.h>

enum { TAG_MEMBER = 0x0d, TAG_TYPEDEF = 0x16 };
enum { IS_LOCAL = 4, IS_DEFINITION = 8, IS_OPTIMIZED = 16 };

static inline uint64_t number_in(const Node *node, const char *field) {
  return (uint64_t)attr_int_or(attr_field(node->attr, field), 0);
}

static inline Slice text_in(const Node *node, const char *field) {
  const Name *name = attr_text(attr_field(node->attr, field));
  return name ? name_slice(name) : slice_of("");
}

static LLVMMetadataRef operand_of(const Node *node, uint32_t index) {
  return node->operands[index] ? node_resolved(node->operands[index])->built : NULL;
}

// Valid until the next call.
static LLVMMetadataRef *operands_of(DebugInfo *d, const Node *node) {
  VEC_RESERVE(&d->arena, &d->built_operands, node->operand_count);
  for (uint32_t i = 0; i < node->operand_count; i++)
    d->built_operands.items[i] = operand_of(node, i);
  return d->built_operands.items;
}

static bool can_build_variable(const Node *node) {
  return !number_in(node, "arg") || !number_in(node, "alignInBits");
}

static LLVMMetadataRef build_variable(DebugInfo *d, const Node *node) {
  Slice name = text_in(node, "name");
  LLVMMetadataRef scope = operand_of(node, SCOPE_OPERAND);
  LLVMMetadataRef file = operand_of(node, FILE_OPERAND);
  LLVMMetadataRef type = operand_of(node, TYPE_OPERAND);
  LLVMDIFlags flags = (LLVMDIFlags)number_in(node, "flags");
  unsigned line = (unsigned)number_in(node, "line");
  uint16_t argument = (uint16_t)number_in(node, "arg");
  if (argument)
    return LLVMDIBuilderCreateParameterVariable(d->builder, scope, name.text, name.length, argument,
                                                file, line, type, false, flags);
  return LLVMDIBuilderCreateAutoVariable(d->builder, scope, name.text, name.length, file, line,
                                         type, false, flags,
                                         (uint32_t)number_in(node, "alignInBits"));
}

static bool can_build_block(const Node *node) { return !node->is_uniqued_copy; }

static LLVMMetadataRef build_block(DebugInfo *d, const Node *node) {
  return LLVMDIBuilderCreateLexicalBlock(
      d->builder, operand_of(node, SCOPE_OPERAND), operand_of(node, FILE_OPERAND),
      (unsigned)number_in(node, "line"), (unsigned)number_in(node, "column"));
}

static bool can_build_signature(const Node *node) { return !number_in(node, "callingConvention"); }

static LLVMMetadataRef build_signature(DebugInfo *d, const Node *node) {
  return LLVMDIBuilderCreateSubroutineType(d->builder, NULL, operands_of(d, node),
                                           node->operand_count, LLVMDIFlagZero);
}

// A pointer built by the API would always have an address space.
static bool can_build_derived_type(const Node *node) {
  if (attr_field(node->attr, "dwarfAddressSpace") || attr_field(node->attr, "extraData"))
    return false;
  uint64_t tag = number_in(node, "tag");
  if (tag == TAG_MEMBER)
    return true;
  return !number_in(node, "sizeInBits") && !number_in(node, "offsetInBits") &&
         (tag == TAG_TYPEDEF || (!number_in(node, "alignInBits") && !text_in(node, "name").length));
}

static LLVMMetadataRef build_derived_type(DebugInfo *d, const Node *node) {
  Slice name = text_in(node, "name");
  LLVMMetadataRef base = operand_of(node, 0);
  uint32_t alignment = (uint32_t)number_in(node, "alignInBits");
  uint64_t tag = number_in(node, "tag");
  if (tag == TAG_MEMBER)
    return LLVMDIBuilderCreateMemberType(d->builder, NULL, name.text, name.length, NULL, 0,
                                         number_in(node, "sizeInBits"), alignment,
                                         number_in(node, "offsetInBits"), LLVMDIFlagZero, base);
  if (tag == TAG_TYPEDEF)
    return LLVMDIBuilderCreateTypedef(d->builder, base, name.text, name.length, NULL, 0, NULL,
                                      alignment);
  return LLVMDIBuilderCreateQualifiedType(d->builder, (uint16_t)tag, base);
}

// The API drops a scope that is a unit. A declaration with an id can be used before it is complete.
static bool can_build_subprogram(const Node *node) {
  if (number_in(node, "subprogramFlags") & ~(uint64_t)(IS_LOCAL | IS_DEFINITION | IS_OPTIMIZED) ||
      attr_field(node->attr, "annotations"))
    return false;
  return node_is_distinct(node) ||
         (node->operand_count == RETAINED_OPERAND && !node->unit &&
          (!node->scope || node->scope->kind != DI_COMPILE_UNIT) &&
          !attr_field(node->attr, "recId") && !attr_field(node->attr, "id"));
}

static LLVMMetadataRef build_subprogram(DebugInfo *d, const Node *node) {
  Slice name = text_in(node, "name");
  Slice linkage_name = text_in(node, "linkageName");
  uint64_t flags = number_in(node, "subprogramFlags");
  return LLVMDIBuilderCreateFunction(
      d->builder, operand_of(node, SCOPE_OPERAND), name.text, name.length, linkage_name.text,
      linkage_name.length, operand_of(node, FILE_OPERAND), (unsigned)number_in(node, "line"),
      operand_of(node, TYPE_OPERAND), (flags & IS_LOCAL) != 0, (flags & IS_DEFINITION) != 0,
      (unsigned)number_in(node, "scopeLine"), LLVMDIFlagZero, (flags & IS_OPTIMIZED) != 0);
}

static const struct {
  bool (*is_possible)(const Node *node);
  LLVMMetadataRef (*build)(DebugInfo *d, const Node *node);
} BUILDERS[DEBUG_KIND_COUNT] = {
    [DI_DERIVED_TYPE] = {can_build_derived_type, build_derived_type},
    [DI_LEXICAL_BLOCK] = {can_build_block, build_block},
    [DI_LOCAL_VARIABLE] = {can_build_variable, build_variable},
    [DI_SUBPROGRAM] = {can_build_subprogram, build_subprogram},
    [DI_SUBROUTINE_TYPE] = {can_build_signature, build_signature},
};

static void choose_late_operands(Node *node) {
  if (node->kind == DI_SUBPROGRAM && node_is_distinct(node)) {
    const Attr *retained = attr_field(node->attr, "retainedNodes");
    node->late_count = RETAINED_OPERAND + (retained ? retained->count : 0);
  } else if (node->kind == DI_COMPOSITE_TYPE && node_is_distinct(node)) {
    node->first_late = ELEMENTS_OPERAND;
    node->late_count = node->operand_count - ELEMENTS_OPERAND;
  }
}

static void put_in_seed(Emitter *e, Node *node) {
  if (!node || node->is_in_seed)
    return;
  node->is_in_seed = true;
  node->number = seed_new_node(e);
  VEC_PUSH(&e->debug->arena, &e->debug->seed_nodes, node);
}

void nodes_choose_route(Emitter *e) {
  DebugInfo *d = e->debug;
  VEC_FOR_EACH (node, &d->nodes) {
    choose_late_operands(*node);
    if (!BUILDERS[(*node)->kind].build || !BUILDERS[(*node)->kind].is_possible(*node))
      put_in_seed(e, *node);
  }
  for (uint32_t i = 0; i < d->seed_nodes.count; i++) {
    const Node *user = d->seed_nodes.items[i];
    for (uint32_t j = 0; j < user->operand_count; j++)
      if (!node_operand_is_late(user, j))
        put_in_seed(e, node_resolved(user->operands[j]));
  }
}

static void complete_subprogram(Emitter *e, const Node *node) {
  // Where LLVM keeps them.
  static const unsigned POSITIONS[] = {[SCOPE_OPERAND] = 1,
                                       [FILE_OPERAND] = 0,
                                       [TYPE_OPERAND] = 4,
                                       [UNIT_OPERAND] = 5,
                                       [RETAINED_OPERAND] = 7};
  LLVMValueRef subprogram = LLVMMetadataAsValue(e->context, node->built);
  LLVMMetadataRef *operands = operands_of(e->debug, node);
  for (uint32_t i = 0; i < RETAINED_OPERAND; i++)
    LLVMReplaceMDNodeOperandWith(subprogram, POSITIONS[i], operands[i]);
  if (node->late_count > RETAINED_OPERAND)
    LLVMReplaceMDNodeOperandWith(
        subprogram, POSITIONS[RETAINED_OPERAND],
        md_tuple(e, operands + RETAINED_OPERAND, node->late_count - RETAINED_OPERAND));
}

static void add_late_operands(Emitter *e, Node *node) {
  if (node->kind == DI_SUBPROGRAM)
    complete_subprogram(e, node);
  else
    LLVMReplaceArrays(e->debug->builder, &node->built,
                      operands_of(e->debug, node) + node->first_late, node->late_count);
}

// Users come after their operands, except in a cycle; and what closes one is made first.
void nodes_build(Emitter *e) {
  DebugInfo *d = e->debug;
  d->builder = LLVMCreateDIBuilder(e->module);
  VEC_FOR_EACH (node, &d->nodes)
    if ((*node)->is_in_seed)
      (*node)->built = seed_node(e, (*node)->number);
    else if ((*node)->late_count)
      (*node)->built = BUILDERS[(*node)->kind].build(d, *node);
  VEC_FOR_EACH (node, &d->nodes)
    if (!(*node)->built)
      (*node)->built = BUILDERS[(*node)->kind].build(d, *node);
  VEC_FOR_EACH (node, &d->nodes)
    if ((*node)->late_count)
      add_late_operands(e, *node);
}
