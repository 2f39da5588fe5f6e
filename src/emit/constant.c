// Constants from scalars, strings and array attributes; elements.c has the shaped ones.
#include "emit/constant.h"

#include "base/limits.h"
#include "emit/size.h"

void constant_fail(Emitter *e, const Attr *attr, const Type *type, const char *reason) {
  emit_fail(e, "invalid-constant", "make the value and the type agree",
            "%s is not a constant of type '%s': %s", attr_brief(e->doc, attr),
            type_text(e->doc, type), reason);
}

// An unsigned integer or an i1 is widened with zeros, any other with its sign.
static LLVMValueRef integer_of_words(Emitter *e, const uint64_t *words, const Type *source,
                                     const Type *type) {
  unsigned width = scalar_width(source);
  LLVMValueRef value = LLVMConstIntOfArbitraryPrecision(LLVMIntTypeInContext(e->context, width),
                                                        scalar_word_count(source), words);
  if (width == type->width)
    return value;
  bool is_signed = width > 1 && source->signedness != UNSIGNED;
  return LLVMBuildIntCast2(e->folder, value, emit_type(e, type), is_signed, "");
}

// NULL if the types do not go together. A float may stand for the integer of its bits.
static LLVMValueRef scalar_of_words(Emitter *e, const uint64_t *words, const Type *source,
                                    const Type *type) {
  LLVMTypeRef llvm = emit_type(e, type);
  if (source->kind == TYPE_FLOAT && source == type)
    return LLVMConstFPFromBits(llvm, words);
  if (type->kind != TYPE_INTEGER || (source->kind == TYPE_FLOAT && source->width != type->width))
    return NULL;
  LLVMValueRef value =
      scalar_width(source) ? integer_of_words(e, words, source, type) : LLVMConstNull(llvm);
  if (type->width > MAX_CONSTANT_WIDTH)
    limit_wide_integer(e, type, value);
  return value;
}

static LLVMValueRef complex_of_bytes(Emitter *e, const uint8_t *bytes, const Type *source,
                                     const Type *type) {
  if (type->kind != TYPE_STRUCT || type->member_count != 2)
    constant_fail(e, attr_of_type(e->doc, source), type, "a complex number needs a struct of two");
  LLVMValueRef parts[2];
  for (size_t i = 0; i < 2; i++)
    parts[i] = constant_of_bytes(e, bytes + i * element_size(source->element), source->element,
                                 type->members[i]);
  return LLVMConstNamedStruct(emit_type(e, type), parts, 2);
}

LLVMValueRef constant_of_bytes(Emitter *e, const uint8_t *bytes, const Type *source,
                               const Type *type) {
  if (source->kind == TYPE_COMPLEX)
    return complex_of_bytes(e, bytes, source, type);
  uint64_t few[2] = {0, 0};
  uint32_t count = scalar_word_count(source);
  uint64_t *words = count <= COUNT_OF(few) ? few : NEW_ARRAY(e->arena, uint64_t, count);
  memcpy(words, bytes, element_size(source));
  LLVMValueRef value = scalar_of_words(e, words, source, type);
  if (!value)
    constant_fail(e, attr_scalar(e->doc, source, words), type, "the types of the elements differ");
  return value;
}

LLVMValueRef constant_of_scalar(Emitter *e, const Attr *attr) {
  if (attr->kind != ATTR_INTEGER && attr->kind != ATTR_FLOAT)
    return const_i32(e, attr->value);
  return constant_of(e, attr,
                     attr->type->kind == TYPE_INDEX ? type_integer(e->doc, 64) : attr->type);
}

LLVMValueRef constant_splat(Emitter *e, LLVMTypeRef vector, LLVMValueRef element) {
  unsigned count = LLVMGetVectorSize(vector);
  if (LLVMIsNull(element))
    return LLVMConstNull(vector);
  if (LLVMGetTypeKind(vector) == LLVMScalableVectorTypeKind) {
    LLVMValueRef poison = LLVMGetPoison(vector);
    return LLVMConstShuffleVector(LLVMConstInsertElement(poison, element, const_i64(e, 0)), poison,
                                  LLVMConstNull(LLVMScalableVectorType(e->i32, count)));
  }
  LLVMValueRef *lanes = NEW_ARRAY(e->arena, LLVMValueRef, count);
  for (unsigned i = 0; i < count; i++)
    lanes[i] = element;
  return LLVMConstVector(lanes, count);
}

static LLVMTypeRef type_with_constants(Emitter *e, const Type *type) {
  if ((!type_is_part(type) && type->kind != TYPE_TOKEN) || type->is_opaque)
    emit_fail(e, "invalid-constant", "use a type that has values",
              "there are no constants of type '%s'", type_text(e->doc, type));
  return emit_type(e, type);
}

static LLVMValueRef aggregate_of(Emitter *e, const Attr *attr, const Type *type) {
  if (!type_is_aggregate(type))
    constant_fail(e, attr, type, "a list needs a struct or an array");
  if (attr->count != (type->kind == TYPE_ARRAY ? type->shape[0] : type->member_count))
    constant_fail(e, attr, type, "the number of members differs");
  LLVMValueRef *members = NEW_ARRAY(e->arena, LLVMValueRef, attr->count);
  for (uint32_t i = 0; i < attr->count; i++)
    members[i] = constant_of(e, attr->items[i], type_member(type, i));
  return type->kind == TYPE_ARRAY
             ? LLVMConstArray2(emit_type(e, type->element), members, attr->count)
             : LLVMConstNamedStruct(emit_type(e, type), members, attr->count);
}

// NULL, or a constant of another type, if the two do not go together.
static LLVMValueRef make_constant(Emitter *e, const Attr *attr, const Type *type) {
  LLVMTypeRef llvm = type_with_constants(e, type);
  switch (attr->kind) {
  case ATTR_INTEGER:
  case ATTR_FLOAT: return scalar_of_words(e, attr_words(attr), attr->type, type);
  case ATTR_STRING:
    return LLVMConstStringInContext2(e->context, attr->name->text, attr->name->length, true);
  case ATTR_SYMBOL: return emit_symbol(e, attr->name);
  case ATTR_ARRAY: return limit_aggregate(e, type, aggregate_of(e, attr, type));
  case ATTR_DENSE:
  case ATTR_DENSE_STRINGS:
  case ATTR_SPARSE:
  case ATTR_RESOURCE: return constant_of_elements(e, attr, type);
  default:
    return attr_is_record(attr, "llvm.zero")     ? LLVMConstNull(llvm)
           : attr_is_record(attr, "llvm.undef")  ? LLVMGetUndef(llvm)
           : attr_is_record(attr, "llvm.poison") ? LLVMGetPoison(llvm)
                                                 : NULL;
  }
}

LLVMValueRef constant_of(Emitter *e, const Attr *attr, const Type *type) {
  void **slot = attr_slot(e, attr, type);
  if (*slot)
    return *slot;
  LLVMValueRef value = make_constant(e, attr, type);
  if (!value || LLVMTypeOf(value) != emit_type(e, type))
    constant_fail(e, attr, type,
                  value ? "the sizes or types differ" : "it is another kind of value");
  return *slot = value;
}

void emit_constant(Emitter *e, Op *op) {
  emit_result(e, op, constant_of(e, op_attr(op, "value"), op->results[0].type));
}

void emit_filler(Emitter *e, Op *op) {
  LLVMTypeRef type = type_with_constants(e, op->results[0].type);
  emit_result(e, op,
              op_id(op) == OP_LLVM_MLIR_UNDEF    ? LLVMGetUndef(type)
              : op_id(op) == OP_LLVM_MLIR_POISON ? LLVMGetPoison(type)
                                                 : LLVMConstNull(type));
}
