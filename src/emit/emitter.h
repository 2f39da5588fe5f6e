// The translator's state, and what every op's emitter needs: values, types and a way to give up.
//
// An emitter is a function listed in an ops.def. It may assume that its op passed gate 1, builds at
// the builder's position (there is none for an op at the top level of a module), and maps the op's
// results. When it meets a fault it reports it and leaves through emit_abandon; translation resumes
// at the next op, and the function ends up as a stub.
#ifndef IRGATE_EMIT_EMITTER_H
#define IRGATE_EMIT_EMITTER_H

#include "dialect/fields.h"
#include "ir/print.h"
#include "ir/symbols.h"

#include <llvm-c/Core.h>
#include <llvm-c/Target.h>

typedef struct Emitter Emitter;
typedef void OpEmitter(Emitter *e, Op *op);

// The instructions up to `last`, back to those of the op before, were built for `op`.
typedef struct Origin {
  Op *op;
  LLVMValueRef last;
} Origin;

// A table for the ids that occur in one module.
typedef struct IdRange {
  uint32_t first, count;
} IdRange;

// A cache by the id of an attribute or a name, each of which mostly has one use. It holds the value
// for the first key that is asked for; any other goes to the memo.
typedef struct SlotTable {
  struct FirstSlot {
    const void *key;
    void *value;
  } *slots;
  uint32_t count;
} SlotTable;

typedef VEC(Op *) OpList;

// The ops of the module's body, each list in file order.
typedef struct TopLevel {
  OpList comdats, functions, globals, aliases, ifuncs, structors, others;
} TopLevel;

struct Emitter {
  Document *doc;
  Arena *arena; // lives until emit_release; what a finding holds must be in the document's
  Op *module_op;
  TopLevel top;
  LLVMContextRef context;
  LLVMModuleRef module;
  LLVMBuilderRef builder;
  LLVMBuilderRef folder;            // has no position; see fold/operations.c
  const char *triple, *layout_text; // empty when the module has none
  LLVMTargetDataRef layout;
  unsigned alloca_space; // the layout's
  LLVMTypeRef void_type, i1, i8, i16, i32, i64, ptr;

  Op *op;                // being translated
  Op *symbol;            // the function, global or alias around it, or NULL
  LLVMValueRef function; // being filled, or NULL
  bool has_locations;    // set by debug/ while the ops of `function` need debug_locate
  bool has_failed;       // some op of `symbol` was abandoned
  jmp_buf *on_abandon;

  IdRange value_ids, block_ids;
  LLVMValueRef *values;
  LLVMBasicBlockRef *blocks;
  VEC(LLVMTypeRef) types; // by Type.id
  SlotTable by_attr, by_name;
  Map intrinsics; // (Name, LLVMTypeRef) to an LLVMValueRef
  Map memo;       // for any part's own cache: (key, the address of a static in that file)
  VEC(Origin) origins;
  size_t metadata_depth; // a bound, if it is more than any stack is sure to hold; else 0
  bool is_tagged;

  struct Seed *seed;
  struct DebugInfo *debug; // these two are the state of the folders of the same name
  struct Gpu *gpu;

  Arena own_arena;
  Slice text;         // the output, once it is printed
  char *message_text; // this and the next two hold output, and must be released
  Slice mapped_text;
  LLVMMemoryBufferRef bitcode;
};

#define EMIT(id, function) OpEmitter function;
#include "emit/ops.def"
#undef EMIT

static inline void **table_slot(Emitter *e, SlotTable table, uint32_t id, const void *owner,
                                const void *key) {
  struct FirstSlot *first = id < table.count ? &table.slots[id] : NULL;
  if (!first || (first->key && first->key != key))
    return map_slot(e->arena, &e->memo, owner, key);
  first->key = key;
  return &first->value;
}
// Where to keep what the attribute became for the use `key`, which is not NULL. It never moves.
static inline void **attr_slot(Emitter *e, const Attr *attr, const void *key) {
  return table_slot(e, e->by_attr, attr->id, attr, key);
}
// Holds the function, global, alias or ifunc of this name, or NULL.
static inline void **symbol_slot(Emitter *e, const Name *name) {
  return table_slot(e, e->by_name, name ? name->id : UINT32_MAX, name, &e->by_name);
}

// failure.c

// Leaves the current op. Report the fault first, unless it has been reported elsewhere.
_Noreturn void emit_abandon(Emitter *e);
// Reports at the current op and abandons it. `help` may be NULL.
_Noreturn void emit_fail(Emitter *e, const char *rule, const char *help, const char *format, ...)
    PRINTF_LIKE(4, 5);
// Runs `step` with `op` as the current op. False if it was abandoned.
bool emit_attempt(Emitter *e, Op *op, OpEmitter *step);
// The op's name; for llvm.call_intrinsic, the intrinsic's.
const char *op_title(const Op *op);
// As LLVM prints it, shortened for a message.
const char *llvm_type_text(Emitter *e, LLVMTypeRef type);
// Moves a string that LLVM allocated into e->arena.
const char *llvm_take_message(Emitter *e, char *message);

// types.c

LLVMTypeRef emit_new_type(Emitter *e, const Type *type);

static inline LLVMTypeRef emit_type(Emitter *e, const Type *type) {
  LLVMTypeRef known = type->id < e->types.capacity ? e->types.items[type->id] : NULL;
  return known ? known : emit_new_type(e, type);
}
// Void for an op without a result.
static inline LLVMTypeRef emit_result_type(Emitter *e, const Op *op) {
  return op->result_count ? emit_type(e, op->results[0].type) : e->void_type;
}

// Whether an aggregate, a global or an alloca can hold it.
bool type_is_part(const Type *type);
// Fails the op for a type that LLVM cannot make. Its parts are not looked at.
void require_buildable(Emitter *e, const Type *type, uint32_t depth);
// Fails the op unless values of the type can be kept in memory.
LLVMTypeRef emit_sized_type(Emitter *e, const Type *type);

// values.c

// Makes the tables by id.
void values_begin(Emitter *e);

// The one way into the value table. It checks that `value` has no mapping yet, and that `llvm` has
// the type that the input declares for it.
void emit_map(Emitter *e, const Value *value, LLVMValueRef llvm);
LLVMValueRef emit_value(Emitter *e, const Value *value);
// Maps the result of a constant insertion, which is made only if something else asks for it.
void emit_map_deferred(Emitter *e, const Value *value);
bool emit_is_deferred(const Emitter *e, const Value *value);
// In scratch memory, with room for `spare` more.
LLVMValueRef *emit_values(Emitter *e, ValueList values, uint32_t spare);

static inline LLVMBasicBlockRef emit_block(const Emitter *e, const Block *block) {
  return e->blocks[block->id - e->block_ids.first];
}
// Which uses of a value matter; all of them if `counts` is NULL.
typedef struct UseFilter {
  bool (*counts)(const Op *user, const Value *value);
} UseFilter;
// Walks the current function once for each filter, which must be static.
bool emit_has_use(Emitter *e, const Value *value, const UseFilter *filter);

// Maps the op's result, if it has one.
static inline void emit_result(Emitter *e, const Op *op, LLVMValueRef llvm) {
  if (op->result_count)
    emit_map(e, &op->results[0], llvm);
}
static inline LLVMValueRef emit_operand(Emitter *e, const Op *op, uint32_t index) {
  return emit_value(e, op->operands[index]);
}
// NULL when the op has no operand in the group of this name.
static inline LLVMValueRef emit_named_operand(Emitter *e, const Op *op, const char *name) {
  const Value *value = op_operand(op, name);
  return value ? emit_value(e, value) : NULL;
}

// linkage.c

// The function, global, alias or ifunc. Abandons the op quietly if it could not be declared.
LLVMValueRef emit_symbol(Emitter *e, const Name *name);
// The op that defines a function, global, alias or ifunc; NULL for one that we added.
Op *symbol_op_of(const Emitter *e, LLVMValueRef symbol);

// dispatch.c

// Translates one op, and its discardable attributes.
OpEmitter emit_op;
// Hands the op's discardable attributes to their dialects. `built` is what the op became.
void emit_dialect_attrs(Emitter *e, Op *op, const LLVMValueRef *built, uint32_t count);
// Attributes the instructions that are new at the builder's position to `op`.
void emit_note_origin(Emitter *e, Op *op);

static inline LLVMValueRef const_i1(const Emitter *e, bool value) {
  return LLVMConstInt(e->i1, value, false);
}
static inline LLVMValueRef const_i32(const Emitter *e, int64_t value) {
  return LLVMConstInt(e->i32, (uint32_t)value, false);
}
static inline LLVMValueRef const_i64(const Emitter *e, int64_t value) {
  return LLVMConstInt(e->i64, (uint64_t)value, false);
}

#endif
