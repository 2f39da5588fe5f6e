#include "check/lowering/lowered.h"

static bool in_dialects(const Op *op, const char *dialects) {
  return op->kind->dialect && slice_is_one_of(name_slice(op->kind->dialect), dialects);
}

bool op_needs_inline_ptx(const Op *op) {
  return op_has_trait(op, TRAIT_INLINE_PTX) &&
         (op_operand(op, "predicate") ||
          slice_is_one_of(name_slice(op->kind->name),
                          "nvvm.barrier.arrive nvvm.inline_ptx nvvm.mbarrier.try_wait.parity "
                          "nvvm.mbarrier.try_wait.parity.shared nvvm.wgmma.mma_async"));
}

bool op_is_misnamed(const Op *op) {
  return !op->kind->schema && in_dialects(op, "llvm nvvm rocdl");
}

bool op_is_unlowered(const Op *op) {
  if (op_has_trait(op, TRAIT_OWN_DIALECT))
    return false;
  if (op->kind->schema)
    return op_id(op) == OP_FUNC_FUNC || op_needs_inline_ptx(op);
  return !in_dialects(op, "llvm nvvm rocdl omp acc") && !name_is(op->kind->name, "gpu.module_end");
}

bool op_goes_with_holder(const Op *op) {
  static const char *const ENDINGS[] = {"yield",  "return",      "terminator", "condition",
                                        "reduce", "in_parallel", "_end"};
  const Op *holder = op_parent(op);
  if (!holder || op->next || op->result_count || holder->kind->dialect != op->kind->dialect)
    return false;
  for (size_t i = 0; i < COUNT_OF(ENDINGS); i++)
    if (slice_ends_with(name_slice(op->kind->name), ENDINGS[i]))
      return op_is_unlowered(holder);
  return false;
}

bool type_is_unlowered(const Type *type) {
  if (type->is_lowered || type->kind == TYPE_UNKNOWN || type_unlowered_part(type)->is_own_dialect)
    return false;
  return type->kind != TYPE_OPAQUE ||
         !(name_starts_with(type->name, "!omp.") || name_starts_with(type->name, "!acc."));
}

static const Type *unlowered_member(const Type *type) {
  if (type->element && !type->element->is_lowered)
    return type->element;
  for (uint32_t i = 0; i < type->member_count; i++)
    if (!type->members[i]->is_lowered && type->members[i] != type)
      return type->members[i];
  return NULL;
}

const Type *type_unlowered_part(const Type *type) {
  for (uint32_t depth = type->depth; depth && type->kind >= TYPE_VOID; depth--) { // LLVM's kinds
    const Type *member = unlowered_member(type);
    type = member ? member : type;
  }
  return type;
}

static const Type *among_values(const Value *values, uint32_t count) {
  for (uint32_t i = 0; i < count; i++)
    if (type_is_unlowered(values[i].type))
      return values[i].type;
  return NULL;
}

static const Type *held_by(const Attr *attr) {
  // In text that was only skimmed, `none` is more likely a keyword than a type.
  bool is_type = attr->kind == ATTR_TYPE && attr->type->kind != TYPE_NONE;
  return is_type && type_is_unlowered(attr->type) ? attr->type : NULL;
}

// An item of a list: a type, or the attributes of an argument, such as `llvm.byval`.
static const Type *in_item(const Attr *item) {
  for (uint32_t i = 0; item->kind == ATTR_DICTIONARY && i < item->count; i++)
    if (held_by(item->entries[i].value) && name_starts_with(item->entries[i].name, "llvm."))
      return item->entries[i].value->type;
  return held_by(item);
}

static const Type *in_attribute(const Attr *attr) {
  const Type *found = held_by(attr);
  for (uint32_t i = 0; !found && attr->kind == ATTR_ARRAY && i < attr->count; i++)
    found = in_item(attr->items[i]);
  return found;
}

// A discardable attribute may hold any type. GPU intrinsics name their small floats by a type.
static bool is_translated_as_type(const Op *op, const Name *attribute) {
  if (!op->kind->schema)
    return !memchr(attribute->text, '.', attribute->length);
  return op_attr_field(op, attribute->text) && !in_dialects(op, "nvvm rocdl");
}

// A launch without a stream waits for its kernel, so its tokens need no translation.
static bool is_blocking_launch(const Op *op) {
  return op_id(op) == OP_GPU_LAUNCH_FUNC && !op_operand(op, "asyncObject");
}

const Type *op_declared_unlowered_type(const Op *op) {
  const Type *found = is_blocking_launch(op) ? NULL : among_values(op->results, op->result_count);
  for (uint32_t i = 0; !found && i < op->attr_count; i++) {
    found = in_attribute(op->attrs[i].value);
    if (found && !is_translated_as_type(op, op->attrs[i].name))
      found = NULL;
  }
  for (uint32_t i = 0; !found && i < op->region_count; i++)
    if (op->regions[i].block_count)
      found = among_values(op->regions[i].blocks[0]->arguments,
                           op->regions[i].blocks[0]->argument_count);
  return found;
}

const Value *op_unlowered_operand(const Op *op) {
  uint32_t tokens = is_blocking_launch(op) ? op_operands(op, "asyncDependencies").count : 0;
  for (uint32_t i = tokens; i < op->operand_count; i++)
    if (type_is_unlowered(op->operands[i]->type))
      return op->operands[i];
  return NULL;
}
