// Dominators come from the Semi-NCA algorithm. Nothing here recurses, since a function may be a
// chain of 100,000 blocks.
#include "ir/cfg.h"

// A reachable block, by its preorder number. The links are preorder numbers too.
typedef struct Vertex {
  Block *block;
  uint32_t ancestor, semi, label, dominator;
  uint32_t tree_size, next_free;
} Vertex;

typedef struct Visit {
  Block *block;
  uint32_t next_successor;
} Visit;

typedef struct Search {
  Cfg *cfg;
  Vertex *vertices;  // from 1
  uint32_t *numbers; // by Block.index; 0 until visited
  Visit *stack;
  uint32_t *path;
  uint32_t visited, finished;
} Search;

static uint32_t successor_count(const Block *block) {
  return block->last ? block->last->successor_count : 0;
}

static void find_predecessors(Document *doc, Region *region, CfgNode *nodes) {
  size_t edge_count = 0;
  FOR_EACH_BLOCK (block, region)
    for (uint32_t i = 0; i < successor_count(block); i++, edge_count++)
      nodes[block->last->successors[i]->index].predecessor_count++;
  Edge *edges = NEW_ARRAY(&doc->arena, Edge, edge_count);
  for (uint32_t i = 0; i < region->block_count; i++) {
    nodes[i].predecessors = edges;
    edges += nodes[i].predecessor_count;
    nodes[i].predecessor_count = 0;
  }
  FOR_EACH_BLOCK (block, region)
    for (uint32_t i = 0; i < successor_count(block); i++) {
      CfgNode *node = &nodes[block->last->successors[i]->index];
      node->predecessors[node->predecessor_count++] = (Edge){block->last, i};
    }
}

static void visit(Search *search, Block *block, uint32_t parent) {
  uint32_t number = ++search->visited;
  search->numbers[block->index] = number;
  search->vertices[number] = (Vertex){block, parent, number, number, parent, 1, 0};
}

static void reverse(Block **blocks, uint32_t count) {
  for (uint32_t i = 0; i < count / 2; i++) {
    Block *swapped = blocks[i];
    blocks[i] = blocks[count - 1 - i];
    blocks[count - 1 - i] = swapped;
  }
}

static void search_from(Search *search, Block *root) {
  uint32_t first = search->finished;
  uint32_t depth = 0;
  visit(search, root, 0);
  search->stack[depth++] = (Visit){root, 0};
  while (depth) {
    Visit *top = &search->stack[depth - 1];
    if (top->next_successor == successor_count(top->block)) {
      search->cfg->order[search->finished++] = top->block;
      depth--;
      continue;
    }
    Block *successor = top->block->last->successors[top->next_successor++];
    if (!search->numbers[successor->index]) {
      visit(search, successor, search->numbers[top->block->index]);
      search->stack[depth++] = (Visit){successor, 0};
    }
  }
  reverse(search->cfg->order + first, search->finished - first);
}

// The least semidominator on the path up from `number`, among vertices after `current`.
static uint32_t least_semi(Search *search, uint32_t number, uint32_t current) {
  Vertex *vertices = search->vertices;
  uint32_t length = 0;
  for (uint32_t at = number; vertices[at].ancestor > current; at = vertices[at].ancestor)
    search->path[length++] = at;
  while (length) {
    Vertex *vertex = &vertices[search->path[--length]];
    const Vertex *above = &vertices[vertex->ancestor];
    if (vertices[above->label].semi < vertices[vertex->label].semi)
      vertex->label = above->label;
    vertex->ancestor = above->ancestor;
  }
  return vertices[vertices[number].label].semi;
}

static void find_dominators(Search *search) {
  Vertex *vertices = search->vertices;
  for (uint32_t number = search->visited; number > 1; number--) {
    const CfgNode *node = &search->cfg->nodes[vertices[number].block->index];
    for (uint32_t i = 0; i < node->predecessor_count; i++) {
      uint32_t from = search->numbers[node->predecessors[i].branch->block->index];
      uint32_t semi = from > number ? least_semi(search, from, number) : from;
      if (from && semi < vertices[number].semi)
        vertices[number].semi = semi;
    }
  }
  for (uint32_t number = 2; number <= search->visited; number++)
    while (vertices[number].dominator > vertices[number].semi)
      vertices[number].dominator = vertices[vertices[number].dominator].dominator;
}

// A dominator has a lower number than what it dominates, so two sweeps lay out the tree.
static void number_tree(Search *search) {
  Vertex *vertices = search->vertices;
  for (uint32_t number = search->visited; number > 1; number--)
    vertices[vertices[number].dominator].tree_size += vertices[number].tree_size;
  vertices[0].next_free = 1;
  for (uint32_t number = 1; number <= search->visited; number++) {
    Vertex *vertex = &vertices[number];
    CfgNode *node = &search->cfg->nodes[vertex->block->index];
    node->enter = vertices[vertex->dominator].next_free;
    node->leave = vertices[vertex->dominator].next_free += vertex->tree_size;
    vertex->next_free = node->enter + 1;
  }
}

// One region after another searches in the same memory.
static Search new_search(Document *doc, Cfg *cfg, size_t count) {
  size_t size = (count * (sizeof(Visit) + sizeof(Vertex) + 2 * sizeof(uint32_t))) + sizeof(Vertex);
  VEC_RESERVE(&doc->arena, &doc->cfg_scratch, size / sizeof(uint64_t) + 1);
  Search search = {.cfg = cfg, .stack = memset(doc->cfg_scratch.items, 0, size)};
  search.vertices = (Vertex *)(search.stack + count);
  search.numbers = (uint32_t *)(search.vertices + count + 1);
  search.path = search.numbers + count;
  return search;
}

const Cfg *cfg_of(Document *doc, Region *region) {
  if (region->cfg)
    return region->cfg;
  Arena *arena = &doc->arena;
  uint32_t count = region->block_count;
  Cfg *cfg = NEW(arena, Cfg);
  *cfg = (Cfg){NEW_ARRAY(arena, CfgNode, count), NEW_ARRAY(arena, Block *, count)};
  Search search = new_search(doc, cfg, count);
  find_predecessors(doc, region, cfg->nodes);
  FOR_EACH_BLOCK (block, region) {
    if (!search.numbers[block->index])
      search_from(&search, block);
    if (block->index == 0) {
      find_dominators(&search);
      number_tree(&search);
    }
  }
  return region->cfg = cfg;
}
