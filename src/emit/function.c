// Functions: all are declared first, and given their bodies later.
#include "emit/body.h"
#include "emit/debug/debug.h"
#include "emit/long_lists.h"
#include "emit/metadata.h"
#include "emit/symbols.h"

#include <llvm-c/Comdat.h>

static const char STUBS;

bool function_has_body(const Emitter *e, const Op *op) {
  return op_body(op) && !op_is_rejected(op) && !map_get(&e->memo, op, &STUBS);
}

static void attach_kernel_metadata(Emitter *e, const Op *op, LLVMValueRef function) {
  static const char *const SIZES[] = {"work_group_size_hint", "reqd_work_group_size"};
  const Attr *hint = op_attr(op, "vec_type_hint");
  if (hint) {
    LLVMValueRef sample = LLVMGetUndef(emit_sized_type(e, attr_field(hint, "hint")->type));
    int64_t is_signed = attr_int_or(attr_field(hint, "is_signed"), 0);
    md_attach(e, function, "vec_type_hint",
              MD_TUPLE(e, LLVMValueAsMetadata(sample), md_i32(e, is_signed)));
  }
  for (size_t i = 0; i < COUNT_OF(SIZES); i++)
    if (op_attr(op, SIZES[i]))
      md_attach(e, function, SIZES[i], md_i32_tuple(e, op_attr(op, SIZES[i])));
  const Attr *size = op_attr(op, "intel_reqd_sub_group_size");
  if (size)
    md_attach(e, function, "intel_reqd_sub_group_size", MD_TUPLE(e, md_i32(e, size->value)));
}

static void describe_function(Emitter *e, Op *op, LLVMValueRef function) {
  symbol_set_linkage(op, function, true);
  symbol_set_placement(e, op, function);
  LLVMSetFunctionCallConv(function, (unsigned)attr_int_or(op_attr(op, "CConv"), 0));
  const Name *collector = attr_text(op_attr(op, "garbageCollector"));
  if (collector &&
      strcspn(collector->text, "\"\\") != collector->length) // LLVM prints it unescaped
    emit_fail(e, "invalid-attribute", "name one of LLVM's collectors, such as \"shadow-stack\"",
              "the name of a garbage collector cannot hold a quote, a backslash or a NUL");
  if (collector)
    LLVMSetGC(function, collector->text);
  const Attr *count = op_attr(op, "function_entry_count");
  if (count)
    md_attach(e, function, "prof",
              MD_TUPLE(e, md_string(e, slice_of("function_entry_count")), md_i64(e, count->value)));
  attach_kernel_metadata(e, op, function);
  function_add_attributes(e, op, function);
}

void function_declare(Emitter *e, Op *op) {
  const Type *type = symbol_require_type(e, op, "function_type");
  if (type->kind != TYPE_LLVM_FUNCTION)
    emit_abandon(e);
  LLVMValueRef function = long_function(e, op);
  // A name that is given from the start brings the attributes of the intrinsic, if it is one.
  if (!function)
    function = LLVMAddFunction(e->module, symbol_name(op)->text, emit_type(e, type));
  symbol_enter(e, op, function);
  if (op_is_malformed(op))
    return;
  describe_function(e, op, function);
  if (name_starts_with(symbol_name(op), "llvm.") && !op_body(op) && !LLVMGetIntrinsicID(function))
    finding_help(op_warning(e->doc, op, "not-an-intrinsic",
                            "LLVM 22 has no intrinsic @%s, so this declares an ordinary function",
                            symbol_name(op)->text),
                 "check the spelling and the type suffixes; for an intrinsic that was retired, use "
                 "its successor");
  debug_declare_function(e, op, function);
}

void function_move_body(LLVMValueRef from, LLVMValueRef to) {
  for (LLVMBasicBlockRef block; (block = LLVMGetFirstBasicBlock(from));) {
    LLVMRemoveBasicBlockFromParent(block);
    LLVMAppendExistingBasicBlock(to, block);
  }
}

// Only the deletion of a whole function copes with instructions that use each other. Ending each
// block first gives debug records at its end an owner.
static void delete_body(Emitter *e, LLVMValueRef function) {
  for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
       block = LLVMGetNextBasicBlock(block)) {
    LLVMPositionBuilderAtEnd(e->builder, block);
    LLVMBuildUnreachable(e->builder);
  }
  LLVMValueRef bin = LLVMAddFunction(e->module, "", LLVMGlobalGetValueType(function));
  function_move_body(function, bin);
  LLVMDeleteFunction(bin);
}

void function_make_stub(Emitter *e, const Op *op, LLVMValueRef function) {
  if (!op_body(op))
    return;
  LLVMSetCurrentDebugLocation2(e->builder, NULL);
  delete_body(e, function);
  *map_slot(e->arena, &e->memo, op, &STUBS) = e;
  LLVMPositionBuilderAtEnd(e->builder, LLVMAppendBasicBlockInContext(e->context, function, ""));
  LLVMBuildUnreachable(e->builder);
  LLVMClearInsertionPosition(e->builder);
  if (!LLVMGetFirstGlobalAlias(e->module)) // which may not point to a weak symbol
    LLVMSetLinkage(function, LLVMWeakAnyLinkage);
}

static void build_function(Emitter *e, Op *op) {
  const Attr *personality = op_attr(op, "personality");
  if (personality)
    LLVMSetPersonalityFn(e->function, emit_symbol(e, personality->name));
  const Name *section = attr_text(op_attr(op, "section"));
  if (section)
    LLVMSetSection(e->function, section->text);
  function_add_body_attributes(e, op, e->function);
  debug_begin_function(e);
  body_build(e, op);
}

static bool try_body(Emitter *e, Op *op, LLVMValueRef function) {
  uint32_t origin_count = e->origins.count;
  e->function = function;
  emit_attempt(e, op, build_function);
  e->function = NULL;
  e->has_locations = false;
  LLVMSetCurrentDebugLocation2(e->builder, NULL);
  LLVMClearInsertionPosition(e->builder);
  if (e->has_failed)
    e->origins.count = origin_count;
  return !e->has_failed;
}

// When compiling for a device, OpenMP leaves out what is declared for the host alone.
void function_drop_if_for_host(Emitter *e, Op *op) {
  const Attr *target = op_attr(op, "omp.declare_target");
  LLVMValueRef function = emit_symbol(e, symbol_name(op));
  if (attr_has_kind(target, ATTR_OPAQUE) && strstr(target->name->text, "(host)") &&
      !LLVMGetFirstUse(function)) {
    *symbol_slot(e, symbol_name(op)) = NULL;
    LLVMDeleteFunction(function);
  }
}

void function_define(Emitter *e, Op *op) {
  if (symbol_in_table(e->doc, e->module_op, symbol_name(op)) != op)
    return;
  LLVMValueRef function = emit_symbol(e, symbol_name(op));
  if (!function_has_body(e, op) || !try_body(e, op, function))
    function_make_stub(e, op, function);
  if (!op_is_malformed(op))
    emit_dialect_attrs(e, op, &function, 1);
}
