// The ops that are calls of intrinsics: the one emitter for plain ones, and the few others.
#include "dialect/intrinsics.h"
#include "emit/attributes.h"
#include "emit/constant.h"
#include "emit/fold.h"
#include "emit/intrinsic.h"
#include "emit/memory.h"
#include "emit/metadata.h"
#include "emit/symbols.h"

#include <stdlib.h>

enum { MAX_ARGUMENTS_WITH_IMMEDIATES = 64 };

// An op's `intrinsic`, taken apart.
typedef struct Recipe {
  const char *name;
  uint64_t immediates;          // a bit for each position
  VEC(const char *) attributes; // by position
  bool has_overloaded_result;
} Recipe;

static const Recipe *recipe_of(Emitter *e, const Op *op) {
  static const char RECIPES;
  void **slot = map_slot(e->arena, &e->memo, op->kind, &RECIPES);
  if (*slot)
    return *slot;
  Recipe *recipe = *slot = NEW(e->arena, Recipe);
  Slice rest = slice_of(op->kind->schema->intrinsic ? op->kind->schema->intrinsic : "");
  Slice name = slice_split(&rest, ' ');
  recipe->name = arena_string(e->arena, name.text, name.length);
  uint32_t overloads = 0;
  uint32_t result_count = 0;
  intrinsic_overloads(name, &overloads, &result_count);
  recipe->has_overloaded_result = result_count == 1 && overloads & 1;
  while (rest.length) {
    Slice attribute = slice_split(&rest, ' ');
    unsigned long position = strtoul(slice_split(&attribute, '=').text, NULL, 10);
    const char *copy = arena_string(e->arena, attribute.text, attribute.length);
    *VEC_SLOT(e->arena, &recipe->attributes, position) = copy;
    recipe->attributes.count++;
    recipe->immediates |= (uint64_t)1 << position % MAX_ARGUMENTS_WITH_IMMEDIATES;
  }
  return recipe;
}

static LLVMValueRef immediate(Emitter *e, const Op *op, const char *name) {
  const Attr *attr = op_attr_or_default(op, name);
  if (!attr)
    emit_fail(e, "untranslatable", NULL, "'%s' needs the attribute '%s'", op_name(op), name);
  return constant_of_scalar(e, attr);
}

// Gives a call what the op's attributes ask for: fast-math flags, range, arg_attrs, res_attrs and
// memory metadata.
static void intrinsic_decorate(Emitter *e, const Op *op, LLVMValueRef call) {
  if (!op->attr_count)
    return;
  if (op_attr(op, "fastmathFlags") && op_attr_field(op, "fastmathFlags"))
    set_fast_math(op, call);
  if (attr_is_record(op_attr(op, "range"), "llvm.constant_range") && op_attr_field(op, "range"))
    attribute_add(call, LLVMAttributeReturnIndex, range_attribute(e, op_attr(op, "range")));
  if (op_attr_field(op, "arg_attrs"))
    attributes_add_to_call(e, op, call, recipe_of(e, op)->immediates);
  if (op_attr_field(op, "tbaa"))
    md_attach_memory(e, op, call);
}

void emit_plain_intrinsic(Emitter *e, Op *op) {
  const Recipe *recipe = recipe_of(e, op);
  uint32_t count = op->operand_count + recipe->attributes.count;
  LLVMValueRef *arguments = NEW_ARRAY(e->arena, LLVMValueRef, count);
  for (uint32_t i = 0, operand = 0; i < count; i++) {
    const char *attribute = i < recipe->attributes.capacity ? recipe->attributes.items[i] : NULL;
    if (!attribute && operand == op->operand_count)
      emit_fail(e, "intrinsic-signature", NULL, "'%s' has too few operands", op_name(op));
    arguments[i] = attribute ? immediate(e, op, attribute) : emit_operand(e, op, operand++);
  }
  // ROCDL's buffer atomics leave out the old value, which has the type of the new one.
  bool drops_result = recipe->has_overloaded_result && !op->kind->schema->result_groups && count;
  LLVMTypeRef result = drops_result ? LLVMTypeOf(arguments[0]) : emit_result_type(e, op);
  LLVMValueRef call = intrinsic_call(e, recipe->name, result, arguments, count);
  intrinsic_decorate(e, op, call);
  // llvm.intr.coro.end declares a result that the intrinsic has lost. Only a use of it is a fault.
  if (op_id(op) != OP_LLVM_INTR_CORO_END)
    emit_result(e, op, call);
}

void emit_vastart(Emitter *e, Op *op) {
  if (e->function && !LLVMIsFunctionVarArg(LLVMGlobalGetValueType(e->function)))
    emit_fail(e, "invalid-op-use", "end the function's parameters with '...'",
              "'%s' is in a function that takes no variable arguments", op_name(op));
  emit_plain_intrinsic(e, op);
}

static LLVMValueRef call_with_bundles(Emitter *e, const Op *op, Slice name) {
  ValueList operands = op_operand_group(op, 0);
  LLVMValueRef *arguments = emit_values(e, operands, 0);
  LLVMValueRef function =
      intrinsic_declare(e, name, emit_result_type(e, op), arguments, operands.count);
  return build_call(e, op, LLVMGlobalGetValueType(function), function, arguments, operands.count);
}

void emit_assume(Emitter *e, Op *op) { call_with_bundles(e, op, slice_of("llvm.assume")); }

void emit_call_intrinsic(Emitter *e, Op *op) {
  const Name *name = op_attr(op, "intrin")->name;
  LLVMValueRef call = call_with_bundles(e, op, name_slice(name));
  if (!op->result_count && LLVMTypeOf(call) != e->void_type)
    emit_fail(e, "result-type", "give the op a result, even if nothing uses it",
              "the op has no result, but '%s' returns '%s'", name->text,
              llvm_type_text(e, LLVMTypeOf(call)));
  intrinsic_decorate(e, op, call);
  emit_result(e, op, call);
}

// "llvm.intr.masked.load" is "llvm.masked.load".
static const char *name_without_intr(Emitter *e, const Op *op) {
  return arena_printf(e->arena, "llvm.%s", op_name(op) + strlen("llvm.intr."));
}

static LLVMValueRef mode_argument(Emitter *e, const Op *op, const char *prefix, const char *name) {
  const char *mode = arena_printf(e->arena, "%s.%s", prefix, op_enum_spelling(op, name));
  return LLVMMetadataAsValue(e->context, md_string(e, slice_of(mode)));
}

void emit_constrained(Emitter *e, Op *op) {
  LLVMValueRef arguments[3] = {emit_operand(e, op, 0)};
  uint32_t count = 1;
  if (op_attr_field(op, "roundingmode"))
    arguments[count++] = mode_argument(e, op, "round", "roundingmode");
  arguments[count++] = mode_argument(e, op, "fpexcept", "fpExceptionBehavior");
  LLVMValueRef call =
      intrinsic_call(e, name_without_intr(e, op), emit_result_type(e, op), arguments, count);
  attribute_add(call, LLVMAttributeFunctionIndex, enum_attribute(e, "strictfp", 0));
  emit_result(e, op, call);
}

void emit_scope_declaration(Emitter *e, Op *op) {
  LLVMValueRef scopes =
      LLVMMetadataAsValue(e->context, MD_TUPLE(e, md_alias_scope(e, op_attr(op, "scope"))));
  intrinsic_call(e, name_without_intr(e, op), e->void_type, &scopes, 1);
}

void emit_masked_load(Emitter *e, Op *op) {
  LLVMValueRef pass_through = op->operand_count > 2 ? emit_operand(e, op, 2) : NULL;
  LLVMValueRef call =
      build_masked(e, name_without_intr(e, op), emit_result_type(e, op), emit_operand(e, op, 0),
                   emit_operand(e, op, 1), pass_through, emit_alignment(e, op));
  if (op_id(op) == OP_LLVM_INTR_MASKED_LOAD && op_flag(op, "nontemporal"))
    md_attach_nontemporal(e, call);
  emit_result(e, op, call);
}

void emit_masked_store(Emitter *e, Op *op) {
  build_masked(e, name_without_intr(e, op), e->void_type, emit_operand(e, op, 1),
               emit_operand(e, op, 2), emit_operand(e, op, 0), emit_alignment(e, op));
}

// The operands, then the attributes of these names.
static LLVMValueRef call_matrix(Emitter *e, const Op *op, const char *const *names,
                                uint32_t count) {
  LLVMValueRef *arguments = emit_values(e, op_all_operands(op), count);
  for (uint32_t i = 0; i < count; i++)
    arguments[op->operand_count + i] = immediate(e, op, names[i]);
  LLVMValueRef call = intrinsic_call(e, name_without_intr(e, op), emit_result_type(e, op),
                                     arguments, op->operand_count + count);
  emit_result(e, op, call);
  return call;
}

void emit_matrix_access(Emitter *e, Op *op) {
  LLVMValueRef call = call_matrix(e, op, (const char *[]){"isVolatile", "rows", "columns"}, 3);
  const Type *matrix = op->result_count ? op->results[0].type : op->operands[0]->type;
  unsigned alignment = LLVMABIAlignmentOfType(e->layout, emit_type(e, matrix->element));
  attribute_add(call, op->result_count ? 1 : 2, enum_attribute(e, "align", alignment));
}

void emit_matrix_multiply(Emitter *e, Op *op) {
  call_matrix(e, op, (const char *[]){"lhs_rows", "lhs_columns", "rhs_columns"}, 3);
}

void emit_matrix_transpose(Emitter *e, Op *op) {
  call_matrix(e, op, (const char *[]){"rows", "columns"}, 2);
}
