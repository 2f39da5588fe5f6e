// The state of the text reader.
//
// There is no token stream: `at` always rests on the first byte of the next token, and each
// function looks at the bytes that it cares about. A fault leaves by longjmp to the nearest
// `attempt`. Lists are gathered on scratch stacks and copied once their length is known.
#ifndef IRGATE_READ_READER_H
#define IRGATE_READ_READER_H

#include "dialect/schema.h"

#include <locale.h>

// A %value, ^block, #alias or !alias name: a table in the low bits, an index above them.
typedef uint32_t Key;
enum { KEY_TABLE_BITS = 4, KEY_TABLE_COUNT = 1 << KEY_TABLE_BITS };

// From this size on, huge pages and a second thread pay.
enum { LARGE_INPUT = 256 << 10 };

// What a name stands for at the moment.
typedef struct Binding {
  const void *target; // Value, Block, Attr or Type; NULL when the name is free
  uint32_t count;     // of values under the name
  uint32_t depth;     // of the region that bound it
  uint32_t offset;
  uint32_t waiting; // the last use that waits for it, as an index + 1 into Reader.early_uses
} Binding;

typedef struct Use {
  Value *value; // NULL when the name is not defined yet
  Key key;
  uint32_t number; // after `#`
  uint32_t offset;
} Use;

// A name that is about to be defined.
typedef struct Definition {
  Key key;
  uint32_t count, offset;
  const Type *type; // of an argument; may be NULL
} Definition;

typedef struct Failure {
  const char *rule;
  const char *message; // NULL when the cause has been reported already
  Span span;
} Failure;

typedef struct Scratch {
  VEC(Use) uses;
  VEC(Definition) definitions;
  VEC(const Type *) types;
  VEC(const Attr *) items;
  VEC(NamedAttr) entries;
  VEC(Block *) successors;
  VEC(int64_t) numbers;
} Scratch;

// The heights of the scratch stacks.
typedef struct Marks {
  uint32_t uses, definitions, types, items, entries, successors, numbers;
} Marks;

typedef struct Reader {
  Document *doc;
  Arena *arena;         // the document's
  Arena *passing_arena; // for what is not needed once the document is read
  const char *text, *end;
  const char *at;
  const char *token_end; // of the token before `at`
  jmp_buf *on_failure;
  Failure failure;
  unsigned nesting;  // of types, attributes and locations
  bool has_given_up; // the rest of the input is lost, so what is missing is no news
  bool has_bare_ops; // it comes from an MLIR that wrote `func` and `addi` without a dialect
  locale_t c_locale;
  bool has_lost_identities; // see identity.h
  uint64_t distinct_base;   // added to the number of a distinct attribute

  Scratch scratch;
  Text buffer;                    // for one string or literal at a time
  HashSet spellings;              // see spelling.h
  VEC(struct Stencil *) stencils; // by Line.outline; see stencil.h
  struct Scout *scout;            // see scout.h
  const struct Line *line, *batch_end;
  const struct OpenStruct *open_structs;

  struct Scope *scope; // see scope.h
  VEC(Binding) bindings[KEY_TABLE_COUNT];
  Slice families[KEY_TABLE_COUNT]; // see keys.h
  VEC(struct Shadowed) shadowed;
  VEC(struct EarlyUse) early_uses;
  VEC(struct LateLocation) late_locations;
  VEC(struct ArgumentLocation) argument_locations;
  VEC(Block *) blocks; // of the open regions
} Reader;

static inline uint32_t offset_of(const Reader *r, const char *place) {
  return (uint32_t)(place - r->text);
}
static inline uint32_t here(const Reader *r) { return offset_of(r, r->at); }

static inline Marks scratch_marks(const Reader *r) {
  const Scratch *s = &r->scratch;
  return (Marks){s->uses.count,    s->definitions.count, s->types.count,  s->items.count,
                 s->entries.count, s->successors.count,  s->numbers.count};
}

static inline void scratch_restore(Reader *r, Marks marks) {
  Scratch *s = &r->scratch;
  s->uses.count = marks.uses;
  s->definitions.count = marks.definitions;
  s->types.count = marks.types;
  s->items.count = marks.items;
  s->entries.count = marks.entries;
  s->successors.count = marks.successors;
  s->numbers.count = marks.numbers;
}

// As functions, so that the item may come from a call that uses the same stack.
static inline void push_use(Reader *r, Use use) { VEC_PUSH(r->arena, &r->scratch.uses, use); }
static inline void push_definition(Reader *r, Definition name) {
  VEC_PUSH(r->arena, &r->scratch.definitions, name);
}
static inline void push_type(Reader *r, const Type *type) {
  VEC_PUSH(r->arena, &r->scratch.types, type);
}
static inline void push_item(Reader *r, const Attr *item) {
  VEC_PUSH(r->arena, &r->scratch.items, item);
}
static inline void push_entry(Reader *r, const Name *name, const Attr *value) {
  VEC_PUSH(r->arena, &r->scratch.entries, (NamedAttr){name, value});
}
static inline void push_successor(Reader *r, Block *block) {
  VEC_PUSH(r->arena, &r->scratch.successors, block);
}
static inline void push_number(Reader *r, int64_t number) {
  VEC_PUSH(r->arena, &r->scratch.numbers, number);
}

#endif
