// Calls, invokes and inline assembly.
#include "emit/attributes.h"
#include "emit/body.h"
#include "emit/fold.h"
#include "emit/intrinsic.h"
#include "emit/long_lists.h"
#include "emit/metadata.h"
#include "emit/seed.h"

typedef struct Bundles {
  LLVMOperandBundleRef *items;
  uint32_t count;
} Bundles;

typedef struct Callee {
  LLVMValueRef value;
  LLVMTypeRef type;
  LLVMValueRef *arguments; // with room for the successors and the callee
  uint32_t count;
} Callee;

static uint32_t bundle_count(const Op *op) {
  const Attr *tags = op_attr(op, "op_bundle_tags");
  return tags ? tags->count : 0;
}

// Nothing may fail between this and free_bundles.
static Bundles make_bundles(Emitter *e, const Op *op) {
  if (!bundle_count(op))
    return (Bundles){0};
  const Attr *tags = op_attr(op, "op_bundle_tags");
  const Attr *sizes = op_attr(op, "op_bundle_sizes");
  LLVMValueRef *values = emit_values(e, op_operands(op, "op_bundle_operands"), 0);
  Bundles bundles = {NEW_ARRAY(e->arena, LLVMOperandBundleRef, tags->count), tags->count};
  for (uint32_t i = 0; i < tags->count; i++) {
    const Name *tag = tags->items[i]->name;
    unsigned size = (unsigned)dense_integer(sizes, i);
    bundles.items[i] = LLVMCreateOperandBundle(tag->text, tag->length, values, size);
    values += size;
  }
  return bundles;
}

static void free_bundles(Bundles bundles) {
  for (uint32_t i = 0; i < bundles.count; i++)
    LLVMDisposeOperandBundle(bundles.items[i]);
}

LLVMValueRef build_call(Emitter *e, const Op *op, LLVMTypeRef type, LLVMValueRef callee,
                        LLVMValueRef *arguments, uint32_t count) {
  Bundles bundles = make_bundles(e, op);
  LLVMValueRef call = LLVMBuildCallWithOperandBundles(e->builder, type, callee, arguments, count,
                                                      bundles.items, bundles.count, "");
  free_bundles(bundles);
  return call;
}

static LLVMTypeRef type_of_call(Emitter *e, const Op *op, const LLVMValueRef *arguments,
                                uint32_t count) {
  const Type *variadic = op_type_attr(op, "var_callee_type");
  return variadic ? emit_type(e, variadic)
                  : signature_of(e, emit_result_type(e, op), arguments, count);
}

static Callee callee_of(Emitter *e, const Op *op) {
  ValueList operands = op_operand_group(op, 0);
  LLVMValueRef *values = emit_values(e, operands, op->successor_count + 1);
  const Attr *symbol = op_attr(op, "callee");
  Callee callee = symbol ? (Callee){emit_symbol(e, symbol->name), NULL, values, operands.count}
                         : (Callee){values[0], NULL, values + 1, operands.count - 1};
  callee.type = symbol && LLVMIsAFunction(callee.value)
                    ? LLVMGlobalGetValueType(callee.value)
                    : type_of_call(e, op, callee.arguments, callee.count);
  return callee;
}

static LLVMValueRef build_invoke(Emitter *e, const Op *op, Callee callee) {
  Bundles bundles = make_bundles(e, op);
  LLVMValueRef invoke = LLVMBuildInvokeWithOperandBundles(
      e->builder, callee.type, callee.value, callee.arguments, callee.count,
      body_edge_target(e, op, 0), body_edge_target(e, op, 1), bundles.items, bundles.count, "");
  free_bundles(bundles);
  return invoke;
}

// LLVM's operands are the arguments, the successors, and then the callee.
static LLVMValueRef build_from(Emitter *e, const Op *op, Callee callee, LLVMValueRef template) {
  for (uint32_t i = 0; i < op->successor_count; i++)
    callee.arguments[callee.count++] = LLVMBasicBlockAsValue(body_edge_target(e, op, i));
  callee.arguments[callee.count++] = callee.value;
  return seed_build(e, template, callee.arguments, callee.count);
}

static LLVMValueRef build_anew(Emitter *e, const Op *op, Callee callee) {
  LLVMValueRef template = long_call_template(e, op);
  LLVMValueRef call = template              ? build_from(e, op, callee, template)
                      : op->successor_count ? build_invoke(e, op, callee)
                                            : build_call(e, op, callee.type, callee.value,
                                                         callee.arguments, callee.count);
  attributes_add_to_call(e, op, call, 0);
  if (op_id(op) == OP_LLVM_CALL)
    attributes_add_behaviour(e, op, call);
  return call;
}

static bool may_become_attribute(NamedAttr attr) {
  return attr.value->kind == ATTR_UNIT || name_is(attr.name, "arg_attrs") ||
         name_is(attr.name, "res_attrs") || name_is(attr.name, "memory_effects");
}

// The same for calls to one type of function that can be copies of each other. NULL if a copy would
// save nothing, or would have the wrong bundles.
static const void *shape_of(Emitter *e, const Op *op, Callee callee) {
  enum { FIXED_WORDS = 2, MAX_WORDS = 32 };
  uint32_t words[MAX_WORDS] = {op_id(op), callee.count};
  uint32_t count = FIXED_WORDS;
  for (uint32_t i = 0; i < op->attr_count; i++) {
    if (count == MAX_WORDS)
      return NULL;
    if (may_become_attribute(op->attrs[i])) {
      words[count++] = op->attrs[i].name->id;
      words[count++] = op->attrs[i].value->id;
    }
  }
  return count == FIXED_WORDS || bundle_count(op)
             ? NULL
             : intern(e->doc, (Slice){(const char *)words, count * sizeof(uint32_t)});
}

// Adding one attribute costs LLVM more than copying a whole call.
static LLVMValueRef build_with_attributes(Emitter *e, const Op *op) {
  Callee callee = callee_of(e, op);
  const void *shape = shape_of(e, op, callee);
  bool is_known = shape && seed_has_template(e, shape, callee.type);
  LLVMValueRef call = is_known ? build_from(e, op, callee, seed_template(e, shape, callee.type))
                               : build_anew(e, op, callee);
  if (shape && !is_known)
    seed_keep_template(e, shape, callee.type, call);
  LLVMSetInstructionCallConv(call, (unsigned)attr_int_or(op_attr(op, "CConv"), 0));
  return call;
}

// The tail call kinds have the same numbers in MLIR and LLVM.
void emit_call(Emitter *e, Op *op) {
  LLVMValueRef call = build_with_attributes(e, op);
  LLVMSetTailCallKind(call, (LLVMTailCallKind)attr_int_or(op_attr(op, "TailCallKind"), 0));
  set_fast_math(op, call);
  md_attach_memory(e, op, call);
  emit_result(e, op, call);
}

void emit_invoke(Emitter *e, Op *op) {
  LLVMValueRef invoke = build_with_attributes(e, op);
  md_attach_branch(e, op, invoke);
  emit_result(e, op, invoke);
}

static void add_element_types(Emitter *e, const Op *op, LLVMValueRef call) {
  const Attr *list = op_attr(op, "operand_attrs");
  uint32_t first = list ? asm_first_operand_attr(op, list) : 0;
  for (uint32_t i = 0; list && first + i < list->count; i++) {
    const Attr *entry = list->items[first + i];
    const Attr *element = attr_field(entry, "elementtype");
    if (attr_has_kind(element, ATTR_TYPE) && i < op->operand_count)
      attribute_add(call, i + 1, type_attribute(e, "elementtype", emit_type(e, element->type)));
    else if (entry->kind != ATTR_DICTIONARY || entry->count)
      emit_fail(e, "invalid-attribute", "give each operand either {} or {elementtype = TYPE}",
                "entry %u of operand_attrs is not the element type of an operand", i);
  }
}

void emit_inline_asm(Emitter *e, Op *op) {
  LLVMValueRef *arguments = emit_values(e, op_all_operands(op), 0);
  LLVMTypeRef type = signature_of(e, emit_result_type(e, op), arguments, op->operand_count);
  const Name *text = op_attr(op, "asm_string")->name;
  const Name *constraints = op_attr(op, "constraints")->name;
  LLVMValueRef assembly =
      LLVMGetInlineAsm(type, text->text, text->length, constraints->text, constraints->length,
                       op_flag(op, "has_side_effects"), op_flag(op, "is_align_stack"),
                       (LLVMInlineAsmDialect)op_int(op, "asm_dialect"), false);
  LLVMValueRef call = LLVMBuildCall2(e->builder, type, assembly, arguments, op->operand_count, "");
  LLVMSetTailCallKind(call, (LLVMTailCallKind)op_int(op, "tail_call_kind"));
  add_element_types(e, op, call);
  emit_result(e, op, call);
}
