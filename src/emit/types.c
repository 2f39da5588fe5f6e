// Types: each is made once, and kept by its id.
#include "base/limits.h"
#include "emit/emitter.h"
#include "emit/seed.h"
#include "emit/size.h"

enum { MAX_LLVM_INTEGER_WIDTH = 1 << 23, MAX_ADDRESS_SPACE = (1 << 24) - 1 };

static LLVMTypeRef (*const FLOAT_TYPES[])(LLVMContextRef) = {
    [FLOAT_F16] = LLVMHalfTypeInContext,           [FLOAT_BF16] = LLVMBFloatTypeInContext,
    [FLOAT_F32] = LLVMFloatTypeInContext,          [FLOAT_F64] = LLVMDoubleTypeInContext,
    [FLOAT_F80] = LLVMX86FP80TypeInContext,        [FLOAT_F128] = LLVMFP128TypeInContext,
    [FLOAT_PPC_FP128] = LLVMPPCFP128TypeInContext,
};

bool type_is_part(const Type *type) {
  return type->kind != TYPE_VOID && type->kind != TYPE_LLVM_FUNCTION && type->kind != TYPE_LABEL &&
         type->kind != TYPE_METADATA && type->kind != TYPE_TOKEN && type->kind != TYPE_X86_AMX;
}

static bool has_only_parts(const Type *aggregate) {
  for (uint32_t i = 0; i < aggregate->member_count; i++)
    if (!type_is_part(aggregate->members[i]))
      return false;
  return !aggregate->element || type_is_part(aggregate->element);
}

static bool has_only_values(const Type *function) {
  for (uint32_t i = 0; i < function->member_count; i++) {
    const Type *type = function->members[i];
    bool is_for_intrinsics =
        type->kind == TYPE_TOKEN || type->kind == TYPE_METADATA || type->kind == TYPE_X86_AMX;
    if ((!type_is_part(type) && !is_for_intrinsics) || type->is_opaque)
      return false;
  }
  return true;
}

static const char *why_unbuildable(const Type *type) {
  switch (type->kind) {
  case TYPE_INTEGER:
    return type->width && type->width <= MAX_LLVM_INTEGER_WIDTH ? NULL
                                                                : "integers have 1 to 2^23 bits";
  case TYPE_POINTER:
  case TYPE_PTR:
    return type->address_space <= MAX_ADDRESS_SPACE ? NULL : "address spaces have 24 bits";
  case TYPE_VECTOR:
    if (type->shape[0] < 1 || type->shape[0] > UINT32_MAX)
      return "vectors have 1 to 2^32-1 lanes";
    return type->element->kind != TYPE_VECTOR && !type_is_aggregate(type->element) &&
                   type_is_part(type->element)
               ? NULL
               : "lanes are integers, floats or pointers";
  case TYPE_ARRAY:
  case TYPE_STRUCT:
    if (type->name && strlen(type->name->text) != type->name->length)
      return "names cannot hold a NUL byte";
    return has_only_parts(type) ? NULL : "aggregates hold only what has a size";
  case TYPE_LLVM_FUNCTION:
    return has_only_values(type) ? NULL : "a parameter must be of a type that has values";
  default: return NULL;
  }
}

// LLVM knows the parameters of some of these, but only its parser checks them.
static const char *why_bad_extension(Emitter *e, const Type *type) {
  Text text = {.arena = e->arena};
  text_add(&text, "%t = type target(");
  text_add_quoted(&text, name_slice(type->name));
  for (uint32_t i = 0; i < type->member_count; i++)
    text_add(&text, ", <vscale x 8 x i8>");
  for (uint32_t i = 0; i < type->rank; i++)
    text_printf(&text, ", %u", (unsigned)type->shape[i]);
  text_add(&text, ")");
  const char *error = NULL;
  LLVMModuleRef module = parse_llvm_text(e, text_slice(&text), &error);
  if (module)
    LLVMDisposeModule(module);
  if (!error && name_is(type->name, "riscv.vector.tuple") && !type->members[0]->scalable_dims)
    return "its type parameter must be a scalable vector";
  return error;
}

void require_buildable(Emitter *e, const Type *type, uint32_t depth) {
  const char *reason = !type->is_lowered        ? "it is not lowered"
                       : depth > MAX_TYPE_DEPTH ? "it holds a struct that contains itself"
                       : type->kind == TYPE_TARGET_EXTENSION ? why_bad_extension(e, type)
                                                             : why_unbuildable(type);
  if (reason)
    emit_fail(e, "invalid-type", "use a type that LLVM IR has", "LLVM has no type '%s': %s",
              type_text(e->doc, type), reason);
  if (type->kind == TYPE_VECTOR) // LLVM folds them lane by lane
    limit_row(e, type);
}

static LLVMTypeRef nested_type(Emitter *e, const Type *type, uint32_t depth);

static LLVMTypeRef *member_types(Emitter *e, const Type *type, uint32_t depth) {
  LLVMTypeRef *members = NEW_ARRAY(e->arena, LLVMTypeRef, type->member_count);
  for (uint32_t i = 0; i < type->member_count; i++)
    members[i] = nested_type(e, type->members[i], depth + 1);
  return members;
}

static LLVMTypeRef make_struct(Emitter *e, const Type *type, LLVMTypeRef *members) {
  if (!type->name)
    return LLVMStructTypeInContext(e->context, members, type->member_count, type->is_packed);
  LLVMTypeRef named = LLVMStructCreateNamed(e->context, type->name->text);
  if (type->has_body && !type->is_opaque)
    LLVMStructSetBody(named, members, type->member_count, type->is_packed);
  return named;
}

static LLVMTypeRef make_extension(Emitter *e, const Type *type, LLVMTypeRef *members) {
  unsigned *numbers = NEW_ARRAY(e->arena, unsigned, type->rank);
  for (uint32_t i = 0; i < type->rank; i++)
    numbers[i] = (unsigned)type->shape[i];
  return LLVMTargetExtTypeInContext(e->context, type->name->text, members, type->member_count,
                                    numbers, type->rank);
}

static LLVMTypeRef make_type(Emitter *e, const Type *type, uint32_t depth) {
  LLVMTypeRef element = type->element ? nested_type(e, type->element, depth + 1) : NULL;
  LLVMTypeRef *members = member_types(e, type, depth);
  switch (type->kind) {
  case TYPE_INTEGER: return LLVMIntTypeInContext(e->context, type->width);
  case TYPE_FLOAT: return FLOAT_TYPES[type->float_kind](e->context);
  case TYPE_VECTOR:
    return (type->scalable_dims ? LLVMScalableVectorType
                                : LLVMVectorType)(element, (unsigned)type->shape[0]);
  case TYPE_POINTER:
  case TYPE_PTR: return LLVMPointerTypeInContext(e->context, type->address_space);
  case TYPE_ARRAY: return LLVMArrayType2(element, (uint64_t)type->shape[0]);
  case TYPE_STRUCT: return make_struct(e, type, members);
  case TYPE_LLVM_FUNCTION:
    return LLVMFunctionType(element, members, type->member_count, type->is_variadic);
  case TYPE_TOKEN: return LLVMTokenTypeInContext(e->context);
  case TYPE_LABEL: return LLVMLabelTypeInContext(e->context);
  case TYPE_METADATA: return LLVMMetadataTypeInContext(e->context);
  case TYPE_X86_AMX: return LLVMX86AMXTypeInContext(e->context);
  case TYPE_TARGET_EXTENSION: return make_extension(e, type, members);
  default: return e->void_type;
  }
}

static LLVMTypeRef nested_type(Emitter *e, const Type *type, uint32_t depth) {
  LLVMTypeRef known = *VEC_SLOT(e->arena, &e->types, type->id);
  if (known)
    return known;
  require_buildable(e, type, depth);
  LLVMTypeRef made = make_type(e, type, depth);
  return e->types.items[type->id] = made;
}

LLVMTypeRef emit_new_type(Emitter *e, const Type *type) { return nested_type(e, type, 0); }

LLVMTypeRef emit_sized_type(Emitter *e, const Type *type) {
  LLVMTypeRef llvm = emit_type(e, type);
  if (!LLVMTypeIsSized(llvm))
    emit_fail(e, "unsized-type",
              "give opaque structs a body, and do not mix scalable vectors with other members",
              "'%s' needs the size of '%s', which has none", op_name(e->op),
              type_text(e->doc, type));
  return llvm;
}
