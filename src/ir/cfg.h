// The control-flow graph of a region: predecessors, an order for translation, and dominance.
#ifndef IRGATE_IR_CFG_H
#define IRGATE_IR_CFG_H

#include "ir/document.h"

// The successor number `index` of `branch`.
typedef struct Edge {
  Op *branch;
  uint32_t index;
} Edge;

typedef struct CfgNode {
  Edge *predecessors; // in file order
  uint32_t predecessor_count;
  uint32_t enter, leave; // its interval in the dominator tree; 0 when it is unreachable
} CfgNode;

typedef struct Cfg {
  CfgNode *nodes; // by Block.index
  // Reverse postorder from the entry, then from each block not reached so far. A reachable block
  // comes after those that dominate it.
  Block **order;
} Cfg;

// Built at the first call, then kept in the region.
const Cfg *cfg_of(Document *doc, Region *region);

static inline bool cfg_is_reachable(const Cfg *cfg, const Block *block) {
  return cfg->nodes[block->index].enter != 0;
}

// A block dominates itself, and every block dominates an unreachable one.
static inline bool cfg_dominates(const Cfg *cfg, const Block *above, const Block *below) {
  const CfgNode *a = &cfg->nodes[above->index];
  const CfgNode *b = &cfg->nodes[below->index];
  return !b->enter || (a->enter && a->enter <= b->enter && b->leave <= a->leave);
}

#endif
