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

static bool is_left_out(const Op *op) {
  return op_id(op) == OP_FUNC_FUNC || op_id(op) == OP_BUILTIN_MODULE ||
         op_id(op) == OP_GPU_MODULE || name_is(op->kind->name, "gpu.module_end");
}

static OpList *list_for(TopLevel *top, const Op *op) {
  switch (op_id(op)) {
  case OP_LLVM_COMDAT: return &top->comdats;
  case OP_LLVM_FUNC: return &top->functions;
  case OP_LLVM_MLIR_GLOBAL: return &top->globals;
  case OP_LLVM_MLIR_ALIAS: return &top->aliases;
  case OP_LLVM_MLIR_IFUNC: return &top->ifuncs;
  case OP_LLVM_MLIR_GLOBAL_CTORS:
  case OP_LLVM_MLIR_GLOBAL_DTORS: return &top->structors;
  default: return &top->others;
  }
}

static void list_top_level(Emitter *e) {
  FOR_EACH_OP (op, op_body(e->module_op)) {
    OpList *list = list_for(&e->top, op);
    VEC_PUSH(e->arena, list, op);
  }
}

static void for_each(Emitter *e, const OpList *symbols, OpEmitter *step) {
  VEC_FOR_EACH (symbol, symbols) {
    e->symbol = *symbol;
    e->has_failed = false;
    emit_attempt(e, *symbol, step);
  }
  e->symbol = NULL;
}

static void seed_symbol(Emitter *e, Op *symbol) {
  if (!op_is_rejected(symbol))
    FOR_EACH_NESTED_OP (op, symbol) {
      OpEmitter *seeder = seeder_of(op, op_id(symbol) == OP_LLVM_FUNC);
      if (seeder)
        emit_attempt(e, op, seeder);
    }
  if (op_id(symbol) != OP_LLVM_MLIR_ALIAS && !op_is_malformed(symbol))
    debug_seed_symbol(e, symbol);
}

static void write_seed(Emitter *e, Op *module) {
  (void)module;
  seed_begin(e);
  for_each(e, &e->top.functions, seed_symbol);
  for_each(e, &e->top.globals, seed_symbol);
  for_each(e, &e->top.aliases, seed_symbol);
  globals_seed(e);
  aliases_seed(e, equivalents_last_alias(e));
  for_each(e, &e->top.functions, long_function_seed);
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

static void emit_top_level_op(Emitter *e, Op *op) {
  OpId id = op_id(op);
  if (id == OP_LLVM_MODULE_FLAGS || id == OP_LLVM_LINKER_OPTIONS || id == OP_GPU_BINARY)
    emit_op(e, op);
  else if (!op_has_trait(op, TRAIT_PURE))
    emit_fail(e, "untranslatable", "move it into an llvm.func",
              "'%s' is outside any function, where LLVM IR has no instructions", op_name(op));
}

static void declare_symbols(Emitter *e) {
  for_each(e, &e->top.comdats, comdat_declare);
  for_each(e, &e->top.functions, function_declare);
  for_each(e, &e->top.globals, global_declare);
  for_each(e, &e->top.aliases, alias_declare);
  for_each(e, &e->top.ifuncs, ifunc_define);
  equivalents_resolve(e);
  for_each(e, &e->top.globals, global_define);
  structors_define(e);
  for_each(e, &e->top.aliases, alias_define);
  for_each(e, &e->top.aliases, alias_limit_chain);
}

static void fill_module(Emitter *e, Op *module) {
  emit_attempt(e, module, openmp_add_flags);
  debug_begin(e);
  emit_attempt(e, module, describe_module);
  declare_symbols(e);
  emit_attempt(e, module, openmp_add_pointers);
  emit_attempt(e, module, md_describe_module);
  VEC_FOR_EACH (op, &e->top.others)
    if (!op_is_rejected(*op) && !is_left_out(*op))
      emit_attempt(e, *op, emit_top_level_op);
  emit_attempt(e, module, gpu_register_binaries);
  for_each(e, &e->top.functions, function_define);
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
  list_top_level(e);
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
    for_each(e, &e->top.functions, function_drop_if_for_host);
  }
}

bool emit_reuse(Translation *translation, const Op *module) {
  Emitter *e = translation->emitter;
  if (!translation->is_valid || translation->is_tagged || e->module_op != module ||
      findings_have_error(&e->doc->findings))
    return false;
  e->own_arena.on_exhaustion = e->doc->arena.on_exhaustion;
  return true;
}
