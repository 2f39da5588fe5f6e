// The unrealized casts of a document, and what reconcile-unrealized-casts would make of them.
#ifndef IRGATE_CHECK_LOWERING_CASTS_H
#define IRGATE_CHECK_LOWERING_CASTS_H

#include "dialect/fields.h"

typedef struct Cast {
  Op *op;
  TypeList from, to;
  Value **inputs;         // its operands, once the casts that cancel are gone
  struct Cast *parent;    // whose results, all and in order, are those inputs; or NULL
  struct Cast *undoes;    // the start of the chain that it cancels; it may be the cast itself
  struct Cast *group;     // see cast_group
  const Op *user;         // the first op that is no cast and still needs a result of it
  Finding *finding;       // that accounts for it
  bool is_needed;         // reconciling leaves it
  bool is_in_cycle;       // or fed by one; it cancels nothing
  bool is_seen, is_ready; // while the graph is built
} Cast;

typedef struct CastGraph {
  Document *doc;
  Cast **by_op;      // by Op.id
  VEC(Cast *) casts; // in file order
  VEC(Cast *) order; // each after those that it takes values from
  VEC(Op *) users;   // the other ops that take a result of a cast
} CastGraph;

// Further than this, a chain of casts that all differ is not searched.
enum { MAX_CHAIN_SEARCH = 256 };

static inline bool op_is_cast(const Op *op) {
  return op_id(op) == OP_BUILTIN_UNREALIZED_CONVERSION_CAST;
}

CastGraph *cast_graph_build(Document *doc);
// The cast that defines the value, or NULL.
Cast *cast_defining(const CastGraph *graph, const Value *value);
// What stands for the value once the casts that cancel are gone.
Value *cast_replacement(const CastGraph *graph, Value *value);
// Of casts that reconciling removes, those that feed each other have one group: the first of them.
Cast *cast_group(Cast *cast);

// Gives the finding of each such group the edits that remove it from the text.
void cast_add_edits(const CastGraph *graph);

#endif
