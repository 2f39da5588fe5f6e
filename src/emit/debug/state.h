// Debug info is worked out in full before the seed is parsed, as a graph of our own: a Node for
// each metadata node and a Place for each DILocation. Nodes reach LLVM through the C API or as text
// (see build.c); places go through the API when an instruction needs one.
#ifndef IRGATE_EMIT_DEBUG_STATE_H
#define IRGATE_EMIT_DEBUG_STATE_H

#include "dialect/debug_info.h"
#include "emit/emitter.h"

enum { MAX_NODE_FIELDS = 14 };

typedef enum FieldForm {
  FORM_NODE,          // another node, or in a subrange a number; left out when absent
  FORM_NODE_OR_NULL,  // the same, but LLVM's parser insists on the field
  FORM_LIST,          // left out when empty
  FORM_LIST_OR_EMPTY, // always written
  FORM_STRING,        // left out when empty
  FORM_STRING_OR_EMPTY,
  FORM_BOOL,
  FORM_U16, // cut to so many bits, and left out when 0
  FORM_U32,
  FORM_U64,
  FORM_COLUMN,
  FORM_OPTIONAL_U32, // left out when absent
  FORM_REQUIRED_U32,
  FORM_REQUIRED_U64,
  FORM_EXPRESSION,
  FORM_EXPRESSION_OR_EMPTY,
} FieldForm;

typedef struct NodeField {
  const char *name; // in MLIR
  FieldForm form;
  const char *label; // in LLVM, if it is another
} NodeField;

// The fields that hold nodes are in the order in which they are translated.
typedef struct NodeLayout {
  const char *name;
  NodeField fields[MAX_NODE_FIELDS + 1];
} NodeLayout;

extern const NodeLayout NODE_LAYOUTS[DEBUG_KIND_COUNT];

// Of a subprogram. A local variable and a lexical block start alike.
enum { SCOPE_OPERAND, FILE_OPERAND, TYPE_OPERAND, UNIT_OPERAND, RETAINED_OPERAND };
// Of a composite type.
enum { ELEMENTS_OPERAND = 3 };

typedef struct Node Node;
struct Node {
  const Attr *attr;
  DebugKind kind;
  bool is_uniqued_copy; // of a lexical block, which is otherwise distinct
  bool is_in_seed;      // else the C API builds it
  uint8_t first_late;
  uint32_t number; // in the seed
  uint32_t operand_count;
  uint32_t late_count; // of the operands from first_late, which are set after the node is made
  uint32_t depth;      // of the longest chain of operands
  Node *same_as;       // for a subprogram whose id turned out to have a node already
  Node *scope;         // may be NULL
  Node *subprogram;    // around a local scope; a subprogram's is itself
  Node *unit;          // of a subprogram
  Node **operands;     // of each field that holds nodes, in order; some may be NULL
  VEC(Node *) globals; // of a compile unit
  LLVMMetadataRef built;
};

typedef struct Place Place;
struct Place {
  uint32_t line, column;
  uint32_t depth; // of inlining
  Node *scope;
  Place *inlined_at;
  Node *function; // the subprogram at the end of the chain of calls
  LLVMMetadataRef built;
};

typedef struct DebugInfo {
  Arena arena; // of all that is here; it is freed before the module is verified and printed
  VEC(Op *) symbols;
  VEC(const Attr *) loop_locations;
  uint32_t deepest; // of all nodes and places
  bool is_broken;   // a fault was reported, and nothing is attached

  const Name *field_names[DEBUG_KIND_COUNT][MAX_NODE_FIELDS];
  VEC(Node *) nodes; // operands before their users, cycles aside
  VEC(Node *) units;
  uint32_t early_units;  // met before any body; they put llvm.dbg.cu before other named metadata
  uint32_t listed_units; // in llvm.dbg.cu so far
  VEC(Node *) seed_nodes;
  Map subprograms_by_id, open_recursions;
  VEC(struct NodeFrame) node_stack;
  VEC(const Attr *) children; // of the nodes on the stack
  VEC(LLVMMetadataRef) built_operands;

  HashSet places;
  Map contexts;
  VEC(struct PlaceFrame) place_stack;
  VEC(Place *) chain;
  uint64_t steps_left;
  uint32_t first_op_id;
  VEC(Place *) op_places; // by Op.id, from first_op_id
  Map other_places;       // of block arguments and loop locations

  Map arguments; // (function, number) to the first variable that claims it
  ExpressionWords words;
  LLVMDIBuilderRef builder;
} DebugInfo;

static inline Node *node_resolved(Node *node) {
  return node && node->same_as ? node->same_as : node;
}
static inline bool node_operand_is_late(const Node *node, uint32_t index) {
  return index >= node->first_late && index - node->first_late < node->late_count;
}
static inline Node *node_subprogram(const Node *scope) { return node_resolved(scope->subprogram); }

// nodes.c

// NULL for the null type, and for what is no node.
Node *node_of(Emitter *e, const Attr *attr);
// NULL unless it is a subprogram or a lexical block.
Node *local_scope_of(Emitter *e, const Attr *attr);
// A copy of a lexical block, inside another scope.
Node *node_move_block(Emitter *e, const Node *block, Node *scope);
bool node_is_distinct(const Node *node);
// NULL when the field is absent.
const Attr *node_field(Emitter *e, const Node *node, uint32_t index);
static inline bool form_is_node(FieldForm form) { return form <= FORM_NODE_OR_NULL; }
static inline bool form_is_list(FieldForm form) {
  return form == FORM_LIST || form == FORM_LIST_OR_EMPTY;
}
static inline uint32_t form_operand_count(FieldForm form, const Attr *value) {
  return form_is_list(form) && value ? value->count : form_is_node(form);
}

// build.c

// Sets is_in_seed and `number`, and chooses the late operands.
void nodes_choose_route(Emitter *e);
// After the seed is parsed. Sets `built`.
void nodes_build(Emitter *e);

// write.c

// Puts those nodes into the seed that belong there.
void nodes_write(Emitter *e);

// places.c

Place *place_get(Emitter *e, uint32_t line, uint32_t column, Node *scope, Place *inlined_at);
// NULL when LLVM cannot express the location. `scope` may be NULL.
Place *place_of(Emitter *e, const Attr *location, Node *scope);
// NULL for NULL.
LLVMMetadataRef place_metadata(Emitter *e, Place *place);
// Counts work, which locations that share parts can make exponential.
void place_spend_step(Emitter *e);

// merge.c

// The place for an instruction that stands for two.
Place *place_merge(Emitter *e, Place *a, Place *b);

// records.c

// Reports what LLVM's verifier could not place, and what it would not see.
void record_check(Emitter *e, Op *op, const Place *place, const Node *function);

// debug.c

Place *op_place(const Emitter *e, const Op *op);

#endif
