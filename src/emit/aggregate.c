// Members of aggregates and lanes of vectors.
//
// LLVM keeps every constant for good, so inserting n members one by one would cost n squared. A
// constant insertion is therefore only noted. When something else uses its result, the whole
// chain is replayed on a tree of our own, and the constant is made once.
#include "emit/aggregate.h"

#include "emit/fold.h"
#include "emit/seed.h"
#include "emit/size.h"

enum { FEW_SCALARS = 64 };

static const char TREES; // the memo's key for the tree that holds a deferred value

// A constant, or, once something was inserted into it, its members.
typedef struct Part {
  LLVMValueRef constant;
  struct Part *members;
} Part;

static uint32_t member_count(const Type *aggregate) {
  return aggregate->kind == TYPE_STRUCT ? aggregate->member_count : (uint32_t)aggregate->shape[0];
}

static void open_part(Emitter *e, Part *part, const Type *type) {
  if (type->kind != TYPE_STRUCT)
    limit_row(e, type);
  part->members = NEW_ARRAY(e->arena, Part, member_count(type));
  for (uint32_t i = 0; i < member_count(type); i++)
    part->members[i].constant = LLVMGetAggregateElement(part->constant, i);
}

static Part *enter_part(Emitter *e, Part *part, const Type *type, uint64_t index) {
  if (!part->members)
    open_part(e, part, type);
  return &part->members[index];
}

// Changes `type` to the member's.
static Part *enter_position(Emitter *e, Part *part, const Type **type, const Attr *position) {
  for (uint64_t i = 0, count = dense_length(position); i < count; i++) {
    int64_t index = dense_integer(position, i);
    part = enter_part(e, part, *type, (uint64_t)index);
    *type = type_member(*type, index);
  }
  return part;
}

static void replay(Emitter *e, Part *part, const Op *insert) {
  const Type *type = insert->operands[0]->type;
  if (type->kind == TYPE_VECTOR)
    part = enter_part(e, part, type, LLVMConstIntGetZExtValue(emit_operand(e, insert, 2)));
  else
    part = enter_position(e, part, &type, op_attr(insert, "position"));
  *part = (Part){.constant = emit_operand(e, insert, 1)};
}

static LLVMValueRef close_part(Emitter *e, const Part *part, const Type *type) {
  if (!part->members)
    return part->constant;
  uint32_t count = member_count(type);
  LLVMValueRef *members = NEW_ARRAY(e->arena, LLVMValueRef, count);
  for (uint32_t i = 0; i < count; i++)
    members[i] = close_part(e, &part->members[i], type->element ? type->element : type->members[i]);
  if (type->kind == TYPE_VECTOR)
    return fold_again(e, LLVMConstVector(members, count));
  return type->kind == TYPE_ARRAY ? LLVMConstArray2(emit_type(e, type->element), members, count)
                                  : LLVMConstNamedStruct(emit_type(e, type), members, count);
}

// Takes over the tree that an extraction left with an earlier value of the chain, if there is one.
static Part *tree_of(Emitter *e, const Value *value) {
  VEC(const Op *) chain = {0};
  Part *tree = NULL;
  while (emit_is_deferred(e, value) && !(tree = map_get(&e->memo, value, &TREES))) {
    VEC_PUSH(e->arena, &chain, value->op);
    value = value->op->operands[0];
  }
  if (tree)
    *map_slot(e->arena, &e->memo, value, &TREES) = NULL;
  else
    tree = arena_copy(e->arena, &(Part){.constant = emit_value(e, value)}, sizeof(Part));
  while (chain.count)
    replay(e, tree, VEC_POP(&chain));
  return tree;
}

LLVMValueRef aggregate_make_deferred(Emitter *e, const Value *value) {
  return limit_aggregate(e, value->type, close_part(e, tree_of(e, value), value->type));
}

static bool is_read_from_tree(const Emitter *e, const Value *aggregate) {
  return aggregate->type->scalars > FEW_SCALARS && emit_is_deferred(e, aggregate);
}

// Makes only the member, and keeps the tree for the insertions that follow.
static LLVMValueRef extract_from_tree(Emitter *e, const Value *aggregate, const Attr *position) {
  Part *tree = tree_of(e, aggregate);
  *map_slot(e->arena, &e->memo, aggregate, &TREES) = tree;
  const Type *type = aggregate->type;
  const Part *member = enter_position(e, tree, &type, position);
  return limit_aggregate(e, type, close_part(e, member, type));
}

static const Type *member_at(const Type *type, const Attr *position) {
  for (uint64_t i = 0, count = dense_length(position); i < count; i++)
    type = type_member(type, dense_integer(position, i));
  return type;
}

// An extraction's template has the keys (type, position), an insertion's (position, type).
void aggregate_seed(Emitter *e, Op *op) {
  const Attr *position = op_attr(op, "position");
  const Type *type = op->operands[0]->type;
  bool inserts = op_id(op) == OP_LLVM_INSERTVALUE;
  const void *keys[] = {type, position};
  if (dense_length(position) < 2 || seed_has_template(e, keys[inserts], keys[!inserts]))
    return;
  Text text = {.arena = e->arena};
  text_add(&text, inserts ? "insertvalue " : "extractvalue ");
  seed_write_type(e, &text, type);
  text_add(&text, inserts ? " poison, " : "");
  if (inserts)
    seed_write_type(e, &text, member_at(type, position));
  text_add(&text, " poison");
  for (uint64_t i = 0; i < dense_length(position); i++)
    text_printf(&text, ", %u", (unsigned)dense_integer(position, i));
  text_add_slice(seed_new_template(e, keys[inserts], keys[!inserts]), text_slice(&text));
}

void emit_extractvalue(Emitter *e, Op *op) {
  const Attr *position = op_attr(op, "position");
  if (is_read_from_tree(e, op->operands[0])) {
    emit_result(e, op, extract_from_tree(e, op->operands[0], position));
    return;
  }
  uint64_t count = dense_length(position);
  LLVMValueRef value = emit_operand(e, op, 0);
  if (count > 1 && !LLVMIsConstant(value))
    value = seed_build(e, seed_template(e, op->operands[0]->type, position), &value, 1);
  else
    for (uint64_t i = 0; i < count; i++)
      value = LLVMBuildExtractValue(e->builder, value, (unsigned)dense_integer(position, i), "");
  emit_result(e, op, value);
}

static LLVMValueRef build_insertion(Emitter *e, const Op *op, LLVMValueRef member) {
  const Attr *position = op_attr(op, "position");
  LLVMValueRef operands[] = {emit_operand(e, op, 0), member};
  switch (dense_length(position)) {
  case 0: return member;
  case 1:
    return LLVMBuildInsertValue(e->builder, operands[0], member,
                                (unsigned)dense_integer(position, 0), "");
  default: return seed_build(e, seed_template(e, position, op->operands[0]->type), operands, 2);
  }
}

static bool can_defer(Emitter *e, const Op *insert) {
  if (!LLVMIsConstant(emit_operand(e, insert, 1)))
    return false;
  if (emit_is_deferred(e, insert->operands[0]))
    return true;
  LLVMValueRef container = emit_operand(e, insert, 0);
  return LLVMIsConstant(container) && !LLVMIsAConstantExpr(container);
}

void emit_insertvalue(Emitter *e, Op *op) {
  if (dense_length(op_attr(op, "position")) && can_defer(e, op))
    emit_map_deferred(e, &op->results[0]);
  else
    emit_result(e, op, build_insertion(e, op, emit_operand(e, op, 1)));
}

void emit_extractelement(Emitter *e, Op *op) {
  LLVMValueRef lane =
      LLVMBuildExtractElement(e->builder, emit_operand(e, op, 0), emit_operand(e, op, 1), "");
  emit_result(e, op, fold_again(e, lane));
}

static bool names_a_lane(Emitter *e, const Type *vector, const Value *index) {
  LLVMValueRef number = emit_value(e, index);
  return !vector->scalable_dims && LLVMIsAConstantInt(number) && index->type->width <= 64 &&
         LLVMConstIntGetZExtValue(number) < (uint64_t)vector->shape[0];
}

void emit_insertelement(Emitter *e, Op *op) {
  if (names_a_lane(e, op->operands[0]->type, op->operands[2]) && can_defer(e, op)) {
    emit_map_deferred(e, &op->results[0]);
    return;
  }
  LLVMValueRef vector = LLVMBuildInsertElement(e->builder, emit_operand(e, op, 0),
                                               emit_operand(e, op, 1), emit_operand(e, op, 2), "");
  emit_result(e, op, fold_again(e, vector));
}

static LLVMValueRef shuffle_lane(Emitter *e, const Type *source, int64_t lane) {
  if (lane < -1 || lane >= 2 * source->shape[0])
    emit_fail(e, "invalid-index", "use -1 for a lane whose value does not matter",
              "the mask picks lane %lld, but two vectors of type '%s' have lanes 0 to %lld",
              (long long)lane, type_text(e->doc, source), (long long)(2 * source->shape[0] - 1));
  return lane < 0 ? LLVMGetPoison(e->i32) : const_i32(e, lane);
}

static LLVMValueRef shuffle_mask(Emitter *e, const Attr *mask, const Type *source) {
  unsigned count = (unsigned)dense_length(mask);
  if (source->scalable_dims)
    return LLVMConstNull(LLVMScalableVectorType(e->i32, count));
  void **slot = map_slot(e->arena, &e->memo, source, mask);
  if (!*slot) {
    LLVMValueRef *lanes = NEW_ARRAY(e->arena, LLVMValueRef, count);
    for (unsigned i = 0; i < count; i++)
      lanes[i] = shuffle_lane(e, source, dense_integer(mask, i));
    *slot = LLVMConstVector(lanes, count);
  }
  return *slot;
}

void emit_shufflevector(Emitter *e, Op *op) {
  if (!dense_length(op_attr(op, "mask")))
    emit_fail(e, "invalid-index", "pick at least one lane", "the mask is empty");
  LLVMValueRef mask = shuffle_mask(e, op_attr(op, "mask"), op->operands[0]->type);
  LLVMValueRef vector =
      LLVMBuildShuffleVector(e->builder, emit_operand(e, op, 0), emit_operand(e, op, 1), mask, "");
  emit_result(e, op, fold_again(e, vector));
}
