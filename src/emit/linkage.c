// What all kinds of symbol have in common.
#include "emit/symbols.h"

#include <llvm-c/Comdat.h>

// By MLIR's numbers.
static const LLVMLinkage LINKAGES[] = {LLVMExternalLinkage,    LLVMAvailableExternallyLinkage,
                                       LLVMLinkOnceAnyLinkage, LLVMLinkOnceODRLinkage,
                                       LLVMWeakAnyLinkage,     LLVMWeakODRLinkage,
                                       LLVMAppendingLinkage,   LLVMInternalLinkage,
                                       LLVMPrivateLinkage,     LLVMExternalWeakLinkage,
                                       LLVMCommonLinkage};

void symbol_enter(Emitter *e, const Op *op, LLVMValueRef value) {
  const Name *name = symbol_name(op);
  LLVMSetValueName2(value, name->text, name->length);
  *symbol_slot(e, name) = value;
}

LLVMValueRef emit_symbol(Emitter *e, const Name *name) {
  LLVMValueRef symbol = *symbol_slot(e, name);
  if (symbol)
    return symbol;
  if (symbol_in_table(e->doc, e->module_op, name))
    emit_abandon(e);
  emit_fail(e, "untranslatable", "declare it in this module",
            "'@%s' is not a symbol of the module that is being translated", name ? name->text : "");
}

Op *symbol_op_of(const Emitter *e, LLVMValueRef symbol) {
  Slice name = {NULL, 0};
  name.text = LLVMGetValueName2(symbol, &name.length);
  return symbol_in_table(e->doc, e->module_op, name_find(&e->doc->names, name));
}

const Type *symbol_require_type(Emitter *e, const Op *op, const char *name) {
  const Type *type = op_type_attr(op, name);
  if (!type || !type->is_lowered || symbol_in_table(e->doc, e->module_op, symbol_name(op)) != op) {
    if (op_is_rejected(op))
      emit_abandon(e);
    emit_fail(e, "untranslatable", "give it a name of its own and a type of the LLVM dialect",
              "this '%s' cannot be declared in LLVM IR", op_name(op));
  }
  const Name *symbol = symbol_name(op);
  if (symbol && memchr(symbol->text, '\0', symbol->length))
    emit_fail(e, "invalid-global", "rename it",
              "the name holds a NUL byte, which LLVM's names cannot");
  return type;
}

void symbol_set_linkage(const Op *op, LLVMValueRef value, bool keeps_dso_local) {
  // There is no setter for dso_local, but internal linkage implies it and the bit stays.
  if (keeps_dso_local && op_flag(op, "dso_local"))
    LLVMSetLinkage(value, LLVMInternalLinkage);
  LLVMSetLinkage(value,
                 LINKAGES[(uint64_t)attr_int_or(op_attr(op, "linkage"), 0) % COUNT_OF(LINKAGES)]);
  LLVMSetVisibility(value, (LLVMVisibility)attr_int_or(op_attr(op, "visibility_"), 0));
  LLVMSetUnnamedAddress(value, (LLVMUnnamedAddr)attr_int_or(op_attr(op, "unnamed_addr"), 0));
}

unsigned emit_alignment(Emitter *e, const Op *op) {
  uint64_t alignment = (uint64_t)attr_int_or(op_attr(op, "alignment"), 0);
  if (alignment > UINT32_MAX || alignment & (alignment - 1))
    emit_fail(e, "invalid-attribute", "use a power of two up to 2^31",
              "the alignment %lld is not a power of two that can be translated",
              (long long)alignment);
  return (unsigned)alignment;
}

void symbol_set_placement(Emitter *e, const Op *op, LLVMValueRef object) {
  LLVMSetAlignment(object, emit_alignment(e, op));
  const Op *selector = symbol_resolve(e->doc, op, op_attr(op, "comdat"));
  LLVMComdatRef comdat = selector ? map_get(&e->memo, symbol_name(selector), LINKAGES) : NULL;
  if (comdat)
    LLVMSetComdat(object, comdat);
}

static void declare_selector(Emitter *e, Op *op) {
  const Name *name = symbol_name(op);
  void **slot = map_slot(e->arena, &e->memo, name, LINKAGES);
  if (*slot)
    emit_fail(e, "invalid-global", "rename one of them, or keep all selectors in one llvm.comdat",
              "another llvm.comdat has a selector '@%s' too, and LLVM has one name space for both",
              name->text);
  *slot = LLVMGetOrInsertComdat(e->module, name->text);
  LLVMSetComdatSelectionKind(*slot, (LLVMComdatSelectionKind)op_int(op, "comdat"));
}

void comdat_declare(Emitter *e, Op *op) {
  FOR_EACH_OP (selector, op_body(op))
    if (op_id(selector) == OP_LLVM_COMDAT_SELECTOR && !op_is_rejected(selector))
      emit_attempt(e, selector, declare_selector);
}
