// Allocas, addresses, loads, stores and atomics.
#include "emit/memory.h"

#include "emit/attributes.h"
#include "emit/fold.h"
#include "emit/intrinsic.h"
#include "emit/metadata.h"
#include "emit/seed.h"
#include "emit/symbols.h"

enum { DYNAMIC_INDEX = INT32_MIN, FEW_INDICES = 8 };

// The C API can build neither inalloca nor an address space other than the layout's.
static bool needs_template(const Emitter *e, const Op *alloca) {
  return op_flag(alloca, "inalloca") || alloca->results[0].type->address_space != e->alloca_space;
}

static const void *template_key(const Op *alloca) {
  return op_flag(alloca, "inalloca") ? (const void *)alloca : alloca->results[0].type;
}

void alloca_seed(Emitter *e, Op *op) {
  if (!needs_template(e, op) || seed_has_template(e, op_attr(op, "elem_type"), template_key(op)))
    return;
  const Type *element = op_type_attr(op, "elem_type");
  if (!type_is_part(element))
    return;
  require_buildable(e, op->results[0].type, 0);
  Text type = {.arena = e->arena};
  seed_write_type(e, &type, element);
  text_printf(seed_new_template(e, op_attr(op, "elem_type"), template_key(op)),
              "alloca %s%s, align 1, addrspace(%u)", op_flag(op, "inalloca") ? "inalloca " : "",
              text_string(&type), op->results[0].type->address_space);
}

void emit_alloca(Emitter *e, Op *op) {
  const Attr *element = op_attr(op, "elem_type");
  LLVMTypeRef type = emit_sized_type(e, element->type);
  if (!type_is_part(element->type))
    emit_fail(e, "invalid-type", "allocate a vector of the same size",
              "'%s' cannot be kept in memory", type_text(e->doc, element->type));
  LLVMValueRef count = emit_operand(e, op, 0);
  LLVMValueRef alloca = needs_template(e, op)
                            ? seed_build(e, seed_template(e, element, template_key(op)), &count, 1)
                            : LLVMBuildArrayAlloca(e->builder, type, count, "");
  unsigned alignment = emit_alignment(e, op);
  LLVMSetAlignment(alloca, alignment ? alignment : LLVMPreferredAlignmentOfType(e->layout, type));
  emit_result(e, op, alloca);
}

// MLIR has inbounds, nusw and nuw in the bits where LLVM has them.
void emit_getelementptr(Emitter *e, Op *op) {
  const Attr *raw = op_attr(op, "rawConstantIndices");
  uint32_t count = (uint32_t)dense_length(raw);
  LLVMValueRef few[FEW_INDICES];
  LLVMValueRef *indices = count <= FEW_INDICES ? few : NEW_ARRAY(e->arena, LLVMValueRef, count);
  for (uint32_t i = 0, operand = 1; i < count; i++) {
    int64_t index = dense_integer(raw, i);
    indices[i] = index == DYNAMIC_INDEX ? emit_operand(e, op, operand++) : const_i32(e, index);
  }
  LLVMTypeRef element = emit_sized_type(e, op_type_attr(op, "elem_type"));
  LLVMGEPNoWrapFlags flags = (LLVMGEPNoWrapFlags)attr_int_or(op_attr(op, "noWrapFlags"), 0);
  emit_result(e, op, build_gep(e, element, emit_operand(e, op, 0), indices, count, flags));
}

static unsigned sync_scope(const Emitter *e, const Op *op) {
  const Name *scope = attr_text(op_attr(op, "syncscope"));
  return LLVMGetSyncScopeID(e->context, scope ? scope->text : "", scope ? scope->length : 0);
}

// The LLVM dialect has LLVM's numbers, which skip 3; the ptr dialect's leave no gap.
static LLVMAtomicOrdering ordering(const Op *op, const char *name) {
  int64_t number = attr_int_or(op_attr(op, name), 0);
  return (LLVMAtomicOrdering)(number + (number >= 3 && op_in_dialect(op, "ptr")));
}

static void decorate_access(Emitter *e, const Op *op, LLVMValueRef access) {
  unsigned alignment = emit_alignment(e, op);
  if (alignment)
    LLVMSetAlignment(access, alignment);
  if (op_flag(op, "volatile_"))
    LLVMSetVolatile(access, true);
  md_attach_memory(e, op, access);
}

// Applies alignment, volatile_, ordering, syncscope, nontemporal, invariant, invariantGroup,
// dereferenceable and the memory metadata.
static void memory_decorate(Emitter *e, const Op *op, LLVMValueRef access) {
  if (!op->attr_count)
    return;
  decorate_access(e, op, access);
  if (ordering(op, "ordering")) {
    LLVMSetOrdering(access, ordering(op, "ordering"));
    LLVMSetAtomicSyncScopeID(access, sync_scope(e, op));
  }
  if (op_flag(op, "nontemporal"))
    md_attach_nontemporal(e, access);
  if (op->result_count && op_flag(op, "invariant"))
    md_attach(e, access, "invariant.load", md_tuple(e, NULL, 0));
  if (op_flag(op, "invariantGroup"))
    md_attach(e, access, "invariant.group", md_tuple(e, NULL, 0));
  if (op->result_count)
    md_attach_dereferenceable(e, op, access);
}

void emit_load(Emitter *e, Op *op) {
  LLVMTypeRef type = emit_sized_type(e, op->results[0].type);
  LLVMValueRef load = LLVMBuildLoad2(e->builder, type, emit_operand(e, op, 0), "");
  memory_decorate(e, op, load);
  emit_result(e, op, load);
}

void emit_store(Emitter *e, Op *op) {
  emit_sized_type(e, op->operands[0]->type);
  memory_decorate(e, op,
                  LLVMBuildStore(e->builder, emit_operand(e, op, 0), emit_operand(e, op, 1)));
}

// The default alignment is the size, which LLVM takes unchecked.
static void require_atomic_size(Emitter *e, const Type *type) {
  uint64_t size =
      type->holds_scalable ? 0 : LLVMSizeOfTypeInBits(e->layout, emit_sized_type(e, type));
  if (size < 8 || size & (size - 1))
    emit_fail(e, "invalid-atomic", "widen the value, or split it into several accesses",
              "an atomic access needs a size in bytes that is a power of two, which '%s' lacks",
              type_text(e->doc, type));
}

// The kinds have the same numbers in MLIR and LLVM.
void emit_atomicrmw(Emitter *e, Op *op) {
  require_atomic_size(e, op->operands[1]->type);
  LLVMValueRef access = LLVMBuildAtomicRMWSyncScope(
      e->builder, (LLVMAtomicRMWBinOp)op_int(op, "bin_op"), emit_operand(e, op, 0),
      emit_operand(e, op, 1), ordering(op, "ordering"), sync_scope(e, op));
  decorate_access(e, op, access);
  emit_result(e, op, access);
}

void emit_cmpxchg(Emitter *e, Op *op) {
  require_atomic_size(e, op->operands[1]->type);
  LLVMValueRef access = LLVMBuildAtomicCmpXchgSyncScope(
      e->builder, emit_operand(e, op, 0), emit_operand(e, op, 1), emit_operand(e, op, 2),
      ordering(op, "success_ordering"), ordering(op, "failure_ordering"), sync_scope(e, op));
  LLVMSetWeak(access, op_flag(op, "weak"));
  decorate_access(e, op, access);
  emit_result(e, op, access);
}

void emit_fence(Emitter *e, Op *op) {
  LLVMBuildFenceSyncScope(e->builder, ordering(op, "ordering"), sync_scope(e, op), "");
}

void emit_va_arg(Emitter *e, Op *op) {
  LLVMTypeRef type = emit_sized_type(e, op->results[0].type);
  emit_result(e, op, LLVMBuildVAArg(e->builder, emit_operand(e, op, 0), type, ""));
}

LLVMValueRef build_masked(Emitter *e, const char *intrinsic, LLVMTypeRef type, LLVMValueRef address,
                          LLVMValueRef mask, LLVMValueRef data, uint64_t alignment) {
  bool stores = type == e->void_type;
  LLVMValueRef arguments[] = {data, address, mask, data ? data : LLVMGetPoison(type)};
  LLVMValueRef call = intrinsic_call(e, intrinsic, type, arguments + !stores, 3);
  if (alignment)
    attribute_add(call, 1 + stores, enum_attribute(e, "align", alignment));
  return call;
}
