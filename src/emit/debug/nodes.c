// Attributes become nodes in a depth-first walk with a stack of its own, since aliases chain them
// to any length. An attribute is translated once. One that refers to an enclosing type or
// subprogram stays bound to the first that it was met in, so the order of the walk shows in the
// output.
#include "emit/debug/state.h"

enum { TAG_CLASS = 0x02, TAG_ENUMERATION = 0x04, TAG_STRUCTURE = 0x13, TAG_UNION = 0x17 };

static const char NODES; // the key of an attribute's node

typedef struct NodeFrame {
  Node *node;
  uint32_t first_child, next;
} NodeFrame;

const Attr *node_field(Emitter *e, const Node *node, uint32_t index) {
  const Name **name = &e->debug->field_names[node->kind][index];
  if (!*name)
    *name = intern_string(e->doc, NODE_LAYOUTS[node->kind].fields[index].name);
  for (uint32_t i = 0; i < node->attr->count; i++)
    if (node->attr->entries[i].name == *name)
      return node->attr->entries[i].value;
  return NULL;
}

bool node_is_distinct(const Node *node) {
  switch (node->kind) {
  case DI_COMPILE_UNIT:
  case DI_GLOBAL_VARIABLE: return true;
  case DI_LEXICAL_BLOCK:
  case DI_LEXICAL_BLOCK_FILE: return !node->is_uniqued_copy;
  case DI_SUBPROGRAM: return subprogram_is_definition(node->attr);
  case DI_COMPOSITE_TYPE: {
    int64_t tag = attr_int_or(attr_field(node->attr, "tag"), 0);
    return tag == TAG_CLASS || tag == TAG_ENUMERATION || tag == TAG_STRUCTURE || tag == TAG_UNION;
  }
  default: return false;
  }
}

// Pushes the attributes of the node's operands.
static void list_children(Emitter *e, NodeFrame *frame) {
  DebugInfo *d = e->debug;
  const NodeField *fields = NODE_LAYOUTS[frame->node->kind].fields;
  for (uint32_t i = 0; fields[i].name; i++) {
    if (!form_is_node(fields[i].form) && !form_is_list(fields[i].form))
      continue;
    const Attr *value = node_field(e, frame->node, i);
    for (uint32_t j = 0; j < form_operand_count(fields[i].form, value); j++)
      VEC_PUSH(&d->arena, &d->children, form_is_node(fields[i].form) ? value : value->items[j]);
  }
  frame->node->operand_count = d->children.count - frame->first_child;
}

static const Attr *child_at(const DebugInfo *d, const NodeFrame *frame, uint32_t index) {
  return d->children.items[frame->first_child + index];
}

static void report_unbound(Emitter *e, const Attr *attr) {
  DebugInfo *d = e->debug;
  if (d->is_broken)
    return;
  d->is_broken = true;
  Finding *finding = op_error(
      e->doc, e->op, "invalid-debug-info",
      "a #%s with isRecSelf is used outside the definition that has its recId", attr->name->text);
  finding_help(finding, "refer to the full definition here; only its own parts may use isRecSelf");
  uint32_t user = d->node_stack.count;
  while (user && !finding_move_to_alias(e->doc, finding, d->node_stack.items[user - 1].node->attr))
    user--;
}

static const Attr *recursion_id(const Attr *attr, DebugKind kind) {
  return kind == DI_COMPOSITE_TYPE || kind == DI_SUBPROGRAM ? attr_field(attr, "recId") : NULL;
}

static Node *subprogram_with_id(const DebugInfo *d, const Attr *attr, DebugKind kind) {
  const Attr *id = kind == DI_SUBPROGRAM ? attr_field(attr, "id") : NULL;
  return id ? map_get(&d->subprograms_by_id, id, NULL) : NULL;
}

static void open_node(Emitter *e, const Attr *attr, DebugKind kind) {
  DebugInfo *d = e->debug;
  NodeFrame frame = {NEW(&d->arena, Node), d->children.count, 0};
  *frame.node = (Node){attr, kind, .subprogram = kind == DI_SUBPROGRAM ? frame.node : NULL};
  list_children(e, &frame);
  frame.node->operands = NEW_ARRAY(&d->arena, Node *, frame.node->operand_count);
  if (recursion_id(attr, kind))
    *map_slot(&d->arena, &d->open_recursions, recursion_id(attr, kind), attr->name) = frame.node;
  VEC_PUSH(&d->arena, &d->node_stack, frame);
}

static Node *known_node(Emitter *e, const Attr *attr) {
  return attr_has_kind(attr, ATTR_RECORD) ? *attr_slot(e, attr, &NODES) : NULL;
}

// False when the attribute needs a new node, which is then on the stack.
static bool find_node(Emitter *e, const Attr *attr, Node **node) {
  DebugInfo *d = e->debug;
  *node = known_node(e, attr);
  DebugKind kind = *node ? DI_NONE : debug_kind(attr);
  if (kind == DI_NONE || kind == DI_NULL_TYPE || kind == DI_EXPRESSION)
    return true;
  const Attr *id = recursion_id(attr, kind);
  if (id && (*node = map_get(&d->open_recursions, id, attr->name)))
    return true;
  if (id && debug_is_self_reference(attr))
    report_unbound(e, attr);
  if ((*node = subprogram_with_id(d, attr, kind)))
    *attr_slot(e, attr, &NODES) = *node;
  else
    open_node(e, attr, kind);
  return *node != NULL;
}

static void link_node(Emitter *e, const NodeFrame *frame) {
  DebugInfo *d = e->debug;
  Node *node = frame->node;
  const Attr *scope = attr_field(node->attr, "scope");
  for (uint32_t i = 0; scope && i < node->operand_count && !node->scope; i++)
    if (child_at(d, frame, i) == scope)
      node->scope = node->operands[i];
  if (node->kind == DI_COMPILE_UNIT)
    VEC_PUSH(&d->arena, &d->units, node);
  if (node->kind != DI_SUBPROGRAM) {
    node->subprogram = node->scope ? node->scope->subprogram : NULL;
    return;
  }
  node->unit = node->operands[UNIT_OPERAND];
  const Attr *id = attr_field(node->attr, "id");
  if (id && !subprogram_with_id(d, node->attr, node->kind))
    *map_slot(&d->arena, &d->subprograms_by_id, id, NULL) = node;
}

static void measure_depth(DebugInfo *d, Node *node) {
  for (uint32_t i = 0; i < node->operand_count; i++)
    if (node->operands[i] && node->operands[i]->depth >= node->depth)
      node->depth = node->operands[i]->depth + 1;
  if (node->depth > d->deepest)
    d->deepest = node->depth;
}

static Node *close_node(Emitter *e) {
  DebugInfo *d = e->debug;
  NodeFrame frame = VEC_POP(&d->node_stack);
  Node *node = frame.node;
  const Attr *id = recursion_id(node->attr, node->kind);
  if (id)
    *map_slot(&d->arena, &d->open_recursions, id, node->attr->name) = NULL;
  if (!node->same_as) {
    link_node(e, &frame);
    measure_depth(d, node);
    VEC_PUSH(&d->arena, &d->nodes, node);
  }
  d->children.count = frame.first_child;
  return *attr_slot(e, node->attr, &NODES) = node_resolved(node);
}

Node *node_of(Emitter *e, const Attr *attr) {
  DebugInfo *d = e->debug;
  Node *node = NULL;
  bool is_ready = find_node(e, attr, &node);
  while (d->node_stack.count) {
    NodeFrame *frame = &VEC_LAST(&d->node_stack);
    if (is_ready)
      frame->node->operands[frame->next++] = node;
    // A subprogram looks for its id a second time: its type may have led to it.
    if (frame->next == RETAINED_OPERAND)
      frame->node->same_as = subprogram_with_id(d, frame->node->attr, frame->node->kind);
    is_ready = frame->next == frame->node->operand_count || frame->node->same_as;
    if (is_ready)
      node = close_node(e);
    else
      is_ready = find_node(e, child_at(d, frame, frame->next), &node);
  }
  return node;
}

Node *node_move_block(Emitter *e, const Node *block, Node *scope) {
  void **known = attr_slot(e, block->attr, scope);
  if (*known)
    return *known;
  Node *copy = *known = arena_copy(&e->debug->arena, block, sizeof *block);
  copy->operands = arena_copy(&e->debug->arena, (Node *[]){scope, block->operands[FILE_OPERAND]},
                              2 * sizeof(Node *));
  copy->scope = scope;
  copy->is_uniqued_copy = true;
  VEC_PUSH(&e->debug->arena, &e->debug->nodes, copy);
  return copy;
}

Node *local_scope_of(Emitter *e, const Attr *attr) {
  Node *known = known_node(e, attr);
  if (!debug_kind_is_local_scope(known ? known->kind : debug_kind(attr)))
    return NULL;
  return known ? known : node_of(e, attr);
}
