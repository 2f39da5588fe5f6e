// A gpu.binary becomes its selected object as a constant, a global for the loaded module, and a
// pair of functions that load it at start-up and unload it at exit.
#include "emit/gpu/gpu.h"

#include "dialect/gpu.h"
#include "emit/intrinsic.h"
#include "emit/symbols.h"

enum { OBJECT_ALIGNMENT = 8, STRUCTOR_PRIORITY = 123 };

struct Gpu {
  Structors loaders, unloaders;
};

static _Noreturn void fail_redeclared(Emitter *e, const char *name, LLVMTypeRef type) {
  Op *own = symbol_in_table(e->doc, e->module_op, intern_string(e->doc, name));
  Op *user = e->op;
  if (own)
    e->op = own;
  op_reject(user);
  emit_fail(e, "invalid-launch", "remove the declaration, or give it that type",
            "@%s is a function of the GPU runtime, which '%s' calls as '%s'", name, op_name(user),
            llvm_type_text(e, type));
}

LLVMValueRef runtime_call(Emitter *e, const char *name, LLVMTypeRef result, LLVMValueRef *arguments,
                          uint32_t count) {
  LLVMTypeRef type = signature_of(e, result, arguments, count);
  LLVMValueRef callee = *symbol_slot(e, intern_string(e->doc, name));
  if (!callee)
    callee = LLVMGetNamedFunction(e->module, name);
  if (!callee)
    callee = LLVMAddFunction(e->module, name, type);
  if (LLVMGlobalGetValueType(callee) != type)
    fail_redeclared(e, name, type);
  return LLVMBuildCall2(e->builder, type, callee, arguments, count, "");
}

static const char *derived_name(Emitter *e, const Op *binary, const char *suffix) {
  return arena_printf(e->arena, "%s_%s", symbol_name(binary)->text, suffix);
}

LLVMValueRef binary_handle(Emitter *e, const Op *container) {
  static const char KEY;
  void **slot = map_slot(e->arena, &e->memo, container, &KEY);
  if (!*slot)
    *slot = global_add(e, derived_name(e, container, "module"), LLVMInternalLinkage,
                       LLVMConstNull(e->ptr), 0);
  return *slot;
}

// The runtime takes assembly as a C string.
static LLVMValueRef embed(Emitter *e, const Op *binary, const Attr *object) {
  const Name *bytes = attr_field(object, "object")->name;
  LLVMValueRef data = LLVMConstStringInContext2(e->context, bytes->text, bytes->length,
                                                !object_is_assembly(object));
  LLVMValueRef global =
      global_add(e, derived_name(e, binary, "binary"), LLVMInternalLinkage, data, 0);
  LLVMSetGlobalConstant(global, true);
  LLVMSetAlignment(global, OBJECT_ALIGNMENT);
  const Name *section = attr_text(attr_field(attr_field(object, "properties"), "section"));
  if (section)
    LLVMSetSection(global, section->text);
  return global;
}

static void begin_structor(Emitter *e, Structors *list, const char *name) {
  LLVMValueRef function =
      LLVMAddFunction(e->module, name, LLVMFunctionType(e->void_type, NULL, 0, false));
  LLVMSetLinkage(function, LLVMInternalLinkage);
  LLVMSetSection(function, ".text.startup");
  VEC_PUSH(e->arena, list, structor_entry(e, STRUCTOR_PRIORITY, function, NULL));
  LLVMPositionBuilderAtEnd(e->builder,
                           LLVMAppendBasicBlockInContext(e->context, function, "entry"));
  // The block is complete from the start, in case the op is abandoned.
  LLVMPositionBuilderBefore(e->builder, LLVMBuildRetVoid(e->builder));
}

static LLVMValueRef load_object(Emitter *e, const Attr *object, LLVMValueRef data) {
  if (!object_is_assembly(object))
    return RUNTIME_CALL(e, "mgpuModuleLoad", e->ptr, data,
                        const_i64(e, attr_field(object, "object")->name->length));
  const Attr *level = attr_field(attr_field(object, "properties"), "O");
  return RUNTIME_CALL(e, "mgpuModuleLoadJIT", e->ptr, data, const_i32(e, attr_int_or(level, 0)));
}

static void embed_and_load(Emitter *e, Op *op) {
  const Attr *object = binary_selected_object(op);
  LLVMValueRef data = embed(e, op, object);
  LLVMValueRef handle = binary_handle(e, op);
  begin_structor(e, &e->gpu->loaders, derived_name(e, op, "load"));
  LLVMBuildStore(e->builder, load_object(e, object, data), handle);
  begin_structor(e, &e->gpu->unloaders, derived_name(e, op, "unload"));
  RUNTIME_CALL(e, "mgpuModuleUnload", e->void_type, LLVMBuildLoad2(e->builder, e->ptr, handle, ""));
}

void emit_gpu_binary(Emitter *e, Op *op) {
  if (!e->gpu)
    e->gpu = NEW(e->arena, struct Gpu);
  emit_attempt(e, op, embed_and_load);
  LLVMClearInsertionPosition(e->builder);
}

void gpu_register_binaries(Emitter *e, Op *op) {
  (void)op;
  if (!e->gpu)
    return;
  structors_append(e, "llvm.global_ctors", &e->gpu->loaders);
  structors_append(e, "llvm.global_dtors", &e->gpu->unloaders);
}
