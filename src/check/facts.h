// Questions that several rules ask about kinds of op, ops, types and constants.
#ifndef IRGATE_CHECK_FACTS_H
#define IRGATE_CHECK_FACTS_H

#include "dialect/fields.h"

// `ids` ends with OP_UNKNOWN.
bool kind_is_among(const OpKind *kind, const OpId *ids);
#define KIND_IS_ONE_OF(kind, ...) kind_is_among(kind, (const OpId[]){__VA_ARGS__, OP_UNKNOWN})

static inline bool kind_has_schema(const OpKind *kind) { return kind->schema != NULL; }

// Whether its table row lists the attribute.
static inline bool kind_has_attr(const OpKind *kind, const char *name) {
  const OpSchema *schema = kind->schema;
  return schema && attr_field_index(schema->attrs, schema->attr_count, slice_of(name)) >= 0;
}

static inline bool kind_is_translated(const OpKind *kind) {
  return kind->schema && kind->id != OP_LLVM_MLIR_CAST &&
         !slice_is_one_of(name_slice(kind->dialect), "builtin func gpu");
}

static inline bool kind_is_module(const OpKind *kind) {
  return kind->id == OP_BUILTIN_MODULE || kind->id == OP_GPU_MODULE;
}

static inline bool kind_is_function(const OpKind *kind) { return kind->id == OP_LLVM_FUNC; }

static inline bool kind_is_call(const OpKind *kind) {
  return kind->id == OP_LLVM_CALL || kind->id == OP_LLVM_INVOKE;
}

static inline bool kind_is_function_or_global(const OpKind *kind) {
  return kind->id == OP_LLVM_FUNC || kind->id == OP_LLVM_MLIR_GLOBAL;
}

// Whether the op was read in full, by a grammar that we have.
static inline bool op_is_understood(const Op *op) {
  return op->kind->schema && !(op->flags & (OP_DAMAGED | OP_SKIMMED));
}

// If so, each type also meets its constraint. Other types are left to unlowered-type.
static inline bool op_types_are_lowered(const Op *op) {
  for (uint32_t i = 0; i < op->operand_count; i++)
    if (!op->operands[i]->type->is_lowered)
      return false;
  for (uint32_t i = 0; i < op->result_count; i++)
    if (!op->results[i].type->is_lowered)
      return false;
  return true;
}

static inline bool op_enum_is(const Op *op, const char *name, const char *spellings) {
  const char *spelling = op_enum_spelling(op, name);
  return spelling && slice_is_one_of(slice_of(spelling), spellings);
}

// Whether it has a body, an initializer or a value.
static inline bool symbol_has_contents(const Op *op) { return op_body(op) || op_attr(op, "value"); }

static inline bool symbol_is_local(const Op *op) {
  return op_enum_is(op, "linkage", "private internal");
}

// The LLVM function type of an llvm.func or llvm.mlir.ifunc; NULL if it has none.
const Type *llvm_signature(const Op *function);
// What the initializer region of a global or an alias returns, or NULL.
const Value *initializer_result(const Op *symbol);
// The pointer, or vector of pointers, through which a store, an atomic or an intrinsic writes; NULL
// for any other op.
const Value *written_pointer(const Op *op);
bool kind_writes_pointer(const OpKind *kind);

// The dictionary of one parameter or result in an arg_attrs or res_attrs. Both may be NULL.
static inline const Attr *parameter_attrs(const Attr *list, uint32_t index) {
  return attr_has_kind(list, ATTR_ARRAY) && index < list->count ? list->items[index] : NULL;
}

// Whether memory, an aggregate or a block argument can have it.
static inline bool type_is_storable(const Type *type) {
  return type->kind != TYPE_VOID && type->kind != TYPE_LLVM_FUNCTION && type->kind != TYPE_LABEL &&
         type->kind != TYPE_METADATA && type->kind != TYPE_TOKEN;
}

// Such a target type has no zero, and cannot be a global's.
static inline bool type_is_register_only(const Type *type) {
  return type->kind == TYPE_TARGET_EXTENSION && !name_starts_with(type->name, "spirv.");
}

static inline bool type_holds_string(const Type *type, const Name *string) {
  return type->kind == TYPE_ARRAY && type_is_integer(type->element, 8) &&
         type->shape[0] == string->length;
}

static inline bool is_power_of_two(uint64_t number) { return number && !(number & (number - 1)); }

// The ATTR_INTEGER of the llvm.mlir.constant that defines `value`, or NULL. `value` may be NULL.
const Attr *integer_constant(const Value *value);
// Whether the number in these little-endian bytes, of type `source`, keeps its value in `width`
// bits, read as either signed or unsigned.
bool integer_fits(const uint8_t *bytes, const Type *source, uint32_t width);
// Lists are followed to `depth`, which is that of the type that they fill.
bool attr_is_all_zero(const Attr *value, uint32_t depth);

static inline bool attr_is_i32_array(const Attr *attr) {
  return attr_has_kind(attr, ATTR_DENSE_ARRAY) && type_is_integer(attr->type, 32);
}

#endif
