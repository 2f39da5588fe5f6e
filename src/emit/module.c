// Translates one module. The order of the steps is mlir-translate's, because it shows in the text.
#include "emit/body.h"
#include "emit/debug/debug.h"
#include "emit/emit.h"
#include "emit/gpu/gpu.h"
#include "emit/layout.h"
#include "emit/long_lists.h"
#include "emit/metadata.h"
#include "emit/seed.h"
#include "emit/stack.h"
#include "emit/symbols.h"
#include "emit/targets/openmp.h"
#include "emit/verify.h"

static void seed_body(Emitter *e, const Op *symbol) {
  FOR_EACH_NESTED_OP (op, symbol) {
    OpEmitter *seeder = seeder_of(op, op_id(symbol) == OP_LLVM_FUNC);
    if (seeder)
      emit_attempt(e, op, seeder);
  }
}

static void seed_symbol(Emitter *e, Op *op) {
  e->symbol = op;
  if (!op_is_rejected(op))
    seed_body(e, op);
  if (op_id(op) != OP_LLVM_MLIR_ALIAS && !op_is_malformed(op))
    debug_seed_symbol(e, op);
}

static void for_each(Emitter *e, OpId id, OpEmitter *step) {
  FOR_EACH_OP (op, op_body(e->module_op))
    if (op_id(op) == id) {
      e->symbol = op;
      e->has_failed = false;
      emit_attempt(e, op, step);
    }
  e->symbol = NULL;
}

static void write_seed(Emitter *e, Op *module) {
  seed_begin(e);
  FOR_EACH_OP (op, op_body(module))
    if (op_id(op) == OP_LLVM_FUNC || op_id(op) == OP_LLVM_MLIR_GLOBAL ||
        op_id(op) == OP_LLVM_MLIR_ALIAS)
      emit_attempt(e, op, seed_symbol);
  e->symbol = NULL;
  globals_seed(e, module);
  aliases_seed(e, module);
  for_each(e, OP_LLVM_FUNC, long_function_seed);
  debug_seed_finish(e);
}

static void add_assembly(Emitter *e, const Attr *lines) {
  bool is_list = lines->kind == ATTR_ARRAY;
  for (uint32_t i = 0; is_list && i < lines->count; i++) {
    is_list = lines->items[i]->kind == ATTR_STRING;
    if (is_list)
      LLVMAppendModuleInlineAsm(e->module, lines->items[i]->name->text,
                                lines->items[i]->name->length);
  }
  if (!is_list)
    emit_fail(e, "invalid-attribute", "write [\"line\", \"line\"]",
              "llvm.module_asm is %s, not a list of strings", attr_brief(e->doc, lines));
}

static void describe_module(Emitter *e, Op *module) {
  LLVMSetTarget(e->module, e->triple);
  if (op_attr(module, "llvm.module_asm"))
    add_assembly(e, op_attr(module, "llvm.module_asm"));
  emit_dialect_attrs(e, module, NULL, 0);
}

static bool has_own_step(const Op *op) {
  switch (op_id(op)) {
  case OP_LLVM_FUNC:
  case OP_LLVM_MLIR_GLOBAL:
  case OP_LLVM_MLIR_ALIAS:
  case OP_LLVM_MLIR_IFUNC:
  case OP_LLVM_MLIR_GLOBAL_CTORS:
  case OP_LLVM_MLIR_GLOBAL_DTORS:
  case OP_LLVM_COMDAT: return true;
  default: return false;
  }
}

static bool is_left_out(const Op *op) {
  return op_is_rejected(op) || op_id(op) == OP_FUNC_FUNC || op_id(op) == OP_BUILTIN_MODULE ||
         op_id(op) == OP_GPU_MODULE || name_is(op->kind->name, "gpu.module_end");
}

static void emit_top_level_op(Emitter *e, Op *op) {
  OpId id = op_id(op);
  if (id == OP_LLVM_MODULE_FLAGS || id == OP_LLVM_LINKER_OPTIONS || id == OP_GPU_BINARY)
    emit_op(e, op);
  else if (!op_has_trait(op, TRAIT_PURE))
    emit_fail(e, "untranslatable", "move it into an llvm.func",
              "'%s' is outside any function, where LLVM IR has no instructions", op_name(op));
}

static void declare_symbols(Emitter *e, Op *module) {
  for_each(e, OP_LLVM_COMDAT, comdat_declare);
  for_each(e, OP_LLVM_FUNC, function_declare);
  for_each(e, OP_LLVM_MLIR_GLOBAL, global_declare);
  for_each(e, OP_LLVM_MLIR_ALIAS, alias_declare);
  for_each(e, OP_LLVM_MLIR_IFUNC, ifunc_define);
  equivalents_resolve(e);
  for_each(e, OP_LLVM_MLIR_GLOBAL, global_define);
  structors_define(e, module);
  for_each(e, OP_LLVM_MLIR_ALIAS, alias_define);
  for_each(e, OP_LLVM_MLIR_ALIAS, alias_limit_chain);
}

static void fill_module(Emitter *e, Op *module) {
  emit_attempt(e, module, openmp_add_flags);
  debug_begin(e);
  emit_attempt(e, module, describe_module);
  declare_symbols(e, module);
  emit_attempt(e, module, openmp_add_pointers);
  emit_attempt(e, module, md_describe_module);
  FOR_EACH_OP (op, op_body(module))
    if (!has_own_step(op) && !is_left_out(op))
      emit_attempt(e, op, emit_top_level_op);
  emit_attempt(e, module, gpu_register_binaries);
  for_each(e, OP_LLVM_FUNC, function_define);
  debug_finish(e);
}

static Emitter *new_emitter(Document *doc, Op *module, Translation *translation) {
  Emitter *e = translation->emitter = NEW(&doc->arena, Emitter);
  if (!translation->context)
    translation->context = LLVMContextCreate();
  LLVMContextRef context = translation->context;
  *e = (Emitter){.doc = doc,
                 .arena = &e->own_arena,
                 .own_arena.on_exhaustion = doc->arena.on_exhaustion,
                 .module_op = module,
                 .context = context,
                 .builder = LLVMCreateBuilderInContext(context),
                 .folder = LLVMCreateBuilderInContext(context),
                 .void_type = LLVMVoidTypeInContext(context),
                 .i1 = LLVMInt1TypeInContext(context),
                 .i8 = LLVMInt8TypeInContext(context),
                 .i16 = LLVMInt16TypeInContext(context),
                 .i32 = LLVMInt32TypeInContext(context),
                 .i64 = LLVMInt64TypeInContext(context),
                 .ptr = LLVMPointerTypeInContext(context, 0)};
  return e;
}

static void parse_seed(Emitter *e, void *is_parsed) { *(bool *)is_parsed = seed_parse(e); }

// OpenMP's device code loses its host functions afterwards.
static void verify(Emitter *e, void *argument) {
  Translation *translation = argument;
  bool is_final = !op_flag(e->module_op, "omp.is_target_device");
  translation->is_valid =
      (translation->may_fork_to_print && is_final && verify_while_printing(e)) || verify_module(e);
}

void emit_module(Document *doc, Op *module, Translation *translation) {
  Emitter *e = new_emitter(doc, module, translation);
  values_begin(e);
  if (!emit_attempt(e, module, layout_choose)) {
    e->triple = e->layout_text = "";
    e->layout = LLVMCreateTargetData("");
  }
  bool is_parsed = false;
  if (emit_attempt(e, module, write_seed))
    run_with_enough_stack(e, parse_seed, &is_parsed);
  if (!is_parsed)
    return;
  translation->module = e->module;
  emit_attempt(e, module, fill_module);
  md_add_default_flags(e);
  emit_attempt(e, module, openmp_add_entries);
  seed_finish(e);
  gpu_apply_target(e);
  run_with_enough_stack(e, verify, translation);
  if (op_flag(module, "omp.is_target_device")) {
    e->origins.count = 0;
    for_each(e, OP_LLVM_FUNC, function_drop_if_for_host);
  }
}
