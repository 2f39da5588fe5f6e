// Ops, values, blocks and regions. There are no use lists: what needs users builds them.
#ifndef IRGATE_IR_OP_H
#define IRGATE_IR_OP_H

#include "base/source.h"
#include "ir/attr.h"

typedef enum OpTrait {
  TRAIT_TERMINATOR = 1 << 0,
  TRAIT_ISOLATED = 1 << 1,     // its regions see no value from outside
  TRAIT_SYMBOL = 1 << 2,       // defines the symbol `sym_name`
  TRAIT_SYMBOL_TABLE = 1 << 3, // its one block holds symbols, and has no terminator
  TRAIT_PURE = 1 << 4,
  TRAIT_SEGMENTS = 1 << 5,     // operandSegmentSizes splits its operands into groups
  TRAIT_INLINE_PTX = 1 << 6,   // convert-nvvm-to-llvm can turn it into inline assembly
  TRAIT_OWN_DIALECT = 1 << 15, // the user's project translates it; set by the driver
} OpTrait;

// What all ops of one name share. dialect/ makes these.
typedef struct OpKind {
  const Name *name;    // "llvm.add"
  const Name *dialect; // "llvm"
  uint32_t id;         // an OpId of dialect/ids.h; 0 for an op that is in no table
  uint32_t traits;
  const struct OpSchema *schema; // NULL for an op that is in no table
} OpKind;

// A result has an op, a block argument has a block, and a value that was never defined has neither.
struct Value {
  const Type *type;
  Op *op;
  Block *block;         // set for results too
  const Attr *location; // of a block argument; NULL when none was written
  uint32_t id;          // counts from 0, for side tables
  uint32_t offset;      // of its name where it is defined
};

typedef struct ValueList {
  Value *const *items;
  uint32_t count;
} ValueList;

typedef enum OpFlag {
  OP_FAULTY = 1 << 0,   // has an error; other rules leave it alone
  OP_DAMAGED = 1 << 1,  // could not be read; it has results of unknown type, and little else
  OP_SKIMMED = 1 << 2,  // read without its grammar; see read/unknown.c for what can be trusted
  OP_REJECTED = 1 << 3, // it, or an op inside it, has an error; the translator leaves it out
  OP_IMPLICIT = 1 << 4, // the module that stands for a file without one
} OpFlag;

struct Op {
  const OpKind *kind;
  Op *next;
  Block *block; // NULL for the root
  Value **operands;
  Value *results;
  NamedAttr *attrs; // properties and discardable attributes alike; defaults are not filled in
  Block **successors;
  Region *regions;
  const uint32_t *segments; // the size of each operand group, for ops with TRAIT_SEGMENTS
  const Attr *location;     // NULL when none was written
  uint32_t id;              // counts from 0 in file order, for side tables
  uint32_t start, end;      // the whole text, with results, regions and location
  uint32_t offset;          // of the op's name
  uint32_t operand_count, result_count, successor_count, attr_count;
  uint16_t region_count, flags;
  // Ops with the same number here, other than 0, have the same kind, attributes, segments, types
  // and number of successors, and no regions. It counts from 1, for side tables.
  uint32_t stencil;
};

struct Block {
  Region *region;
  Op *first, *last;
  Value *arguments;
  uint32_t argument_count;
  uint32_t id;     // counts from 0 over the document, for side tables
  uint32_t index;  // in its region
  uint32_t offset; // of its label, or of what stands for it
};

struct Region {
  Op *op;
  Block **blocks;
  uint32_t block_count;
  struct Cfg *cfg; // see ir/cfg.h
};

// On an OP_SKIMMED op, this attribute lists the types and symbols that its text mentions.
#define MENTIONS_ATTR "(mentions)"

// Each operand has, after the array, the offset of its name.
static inline uint32_t *op_operand_offsets(const Op *op) {
  return (uint32_t *)(op->operands + op->operand_count);
}

// Replaces or adds; a NULL `value` removes.
void op_set_attr(Document *doc, Op *op, const Name *name, const Attr *value);

static inline const Attr *op_attr(const Op *op, const char *name) {
  return entries_find(op->attrs, op->attr_count, name);
}
// Whether a unit attribute is present, or a boolean one is true.
static inline bool op_flag(const Op *op, const char *name) {
  const Attr *attr = op_attr(op, name);
  return attr && (attr->kind != ATTR_INTEGER || attr->value);
}
static inline const Type *op_type_attr(const Op *op, const char *name) {
  const Attr *attr = op_attr(op, name);
  return attr_has_kind(attr, ATTR_TYPE) ? attr->type : NULL;
}

static inline const char *op_name(const Op *op) { return op->kind->name->text; }
static inline bool op_in_dialect(const Op *op, const char *dialect) {
  return name_is(op->kind->dialect, dialect);
}
static inline bool op_has_trait(const Op *op, OpTrait trait) {
  return (op->kind->traits & trait) != 0;
}
static inline Op *op_parent(const Op *op) { return op->block ? op->block->region->op : NULL; }
static inline ValueList op_all_operands(const Op *op) {
  return (ValueList){op->operands, op->operand_count};
}
// The entry block of the first region, or NULL.
static inline Block *op_body(const Op *op) {
  return op->region_count && op->regions[0].block_count ? op->regions[0].blocks[0] : NULL;
}

// Ops lie in the arena in file order, so a walk can ask for the memory of later ones early.
static inline void op_prefetch_ahead(const Op *op) {
  enum { DISTANCE = 2048, CACHE_LINE = 64, LINES_PER_OP = 4 };
  for (size_t i = 0; i < LINES_PER_OP; i++)
    __builtin_prefetch((const char *)op + DISTANCE + (i * CACHE_LINE));
}

// Whether `op` is `root`, or nested in it.
bool op_is_within(const Op *op, const Op *root);

// The op after `op` in file order, inside `root`; NULL at the end. The first enters op's regions.
Op *op_walk_next(const Op *op, const Op *root);
Op *op_walk_past(const Op *op, const Op *root);

// `block` may be NULL.
#define FOR_EACH_OP(op, block)                                                                     \
  for (Op *op = (block) ? (block)->first : NULL; (op); (op) = (op)->next)
#define FOR_EACH_BLOCK(block, region)                                                              \
  for (Block * block, **block##_place = (region)->blocks;                                          \
       block##_place && block##_place < (region)->blocks + (region)->block_count &&                \
       ((block) = *block##_place);                                                                 \
       block##_place++)
// Everything inside `root`, at any depth, in file order.
#define FOR_EACH_NESTED_OP(op, root)                                                               \
  for (Op *op = op_walk_next(root, root); (op); (op) = op_walk_next(op, root))

#endif
