// One input and all that is known about it.
#ifndef IRGATE_IR_DOCUMENT_H
#define IRGATE_IR_DOCUMENT_H

#include "base/finding.h"
#include "ir/op.h"

// A second definition of an SSA name or a block label, which the reader set aside.
typedef struct Redefinition {
  Span first, second;
  Op *op; // that holds the second; may be NULL
} Redefinition;

// The definition of an attribute alias.
typedef struct Alias {
  const Attr *attr;
  uint32_t offset;
} Alias;

struct Document {
  Arena arena;
  Source source;
  Op *root;               // a builtin.module, OP_IMPLICIT if the input has none
  uint32_t bytecode_size; // of the input; 0 if it is text
  // For bytecode, until it has run: makes a source, and gives ops, blocks and values their offsets.
  void (*write_listing)(Document *doc);
  Findings findings;
  VEC(Redefinition) redefinitions;
  VEC(Alias) aliases; // only those of records
  Map alias_index;    // see finding_move_to_alias
  uint32_t op_count, block_count, value_count, stencil_count;
  bool has_unlowered_types; // anywhere, attributes included; when false, rules can skip a search

  // Whether the user lets an error pass. If so, its op must still meet the other rules. May be
  // NULL.
  bool (*tolerates)(Document *doc, const Finding *finding);
  const char *own_dialects; // that the project translates itself, between spaces; may be NULL

  NameTable names;
  HashSet interned_types, interned_attrs;
  VEC(const Type *) types;      // by id
  VEC(const Attr *) attrs;      // by id; each comes after its parts
  Map symbols;                  // see ir/symbols.h
  Map resources;                // (Name, NULL) to a Slice: the data of a dense_resource
  VEC(const OpKind *) op_kinds; // by Name.id; see dialect/schema.h
  VEC(const struct RecordSchema *) record_schemas; // likewise
  VEC(const struct Upgrade *) upgrades;            // likewise; see read/upgrade.h
  Map enum_attrs;                                  // what enum_attr has built
  VEC(uint64_t) cfg_scratch;                       // see cfg_of

  const Type *unknown_type, *pointer_type, *integer_types[129], *float_types[FLOAT_KIND_COUNT];
};

// `doc` must be zeroed, except for its arena.
void document_init(Document *doc, Source source);

static inline const Name *intern(Document *doc, Slice text) {
  return name_intern(&doc->arena, &doc->names, text);
}
static inline const Name *intern_string(Document *doc, const char *text) {
  return intern(doc, slice_of(text));
}

// What a name keeps: the attributes "name" and @name, and the first symbol that has it.
typedef enum NameSlot { SLOT_STRING, SLOT_REFERENCE, SLOT_SYMBOL } NameSlot;

static inline const void **name_slot(const Name *name, NameSlot slot) {
  return &((Name *)name)->slots[slot];
}

static inline Op *op_new(Document *doc, const OpKind *kind) {
  Op *op = NEW(&doc->arena, Op);
  op->kind = kind;
  op->id = doc->op_count++;
  return op;
}

static inline Block *block_new(Document *doc) {
  Block *block = NEW(&doc->arena, Block);
  block->id = doc->block_count++;
  return block;
}

// Values of unknown type, owned by `op` if that is not NULL.
static inline Value *values_new(Document *doc, uint32_t count, Op *op, Block *block) {
  Value *values = NEW_ARRAY(&doc->arena, Value, count);
  for (uint32_t i = 0; i < count; i++)
    values[i] =
        (Value){.type = doc->unknown_type, .op = op, .block = block, .id = doc->value_count++};
  return values;
}

static inline void block_append(Block *block, Op *op) {
  op->block = block;
  *(block->last ? &block->last->next : &block->first) = op;
  block->last = op;
}

static inline void op_allocate_operands(Document *doc, Op *op, uint32_t count) {
  op->operands = (Value **)arena_alloc(&doc->arena, count * (sizeof(Value *) + sizeof(uint32_t)));
  op->operand_count = count;
}

// The op's name, where its findings point.
Span op_span(const Document *doc, const Op *op);
// Where they are defined.
Span value_span(const Document *doc, const Value *value);
Span block_span(const Document *doc, const Block *block);
// The %name, ^label, @symbol or other word that starts at `offset`.
Span token_span(const Document *doc, uint32_t offset);
// "%name" as it is written at the definition, with "#1" for a later result of a group.
const char *value_text(Document *doc, const Value *value);

// An error marks the op OP_FAULTY.
Finding *op_error(Document *doc, const Op *op, const char *rule, const char *format, ...)
    PRINTF_LIKE(4, 5) __attribute__((returns_nonnull));
Finding *op_warning(Document *doc, const Op *op, const char *rule, const char *format, ...)
    PRINTF_LIKE(4, 5) __attribute__((returns_nonnull));
// If an alias defines `attr`, the finding points there, with a note on its op.
bool finding_move_to_alias(Document *doc, Finding *finding, const Attr *attr);
// Sets OP_REJECTED on the op and on all that hold it.
void op_reject(Op *op);

#endif
