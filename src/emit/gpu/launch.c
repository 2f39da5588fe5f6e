// A gpu.launch_func becomes calls into MLIR's GPU runtime. The arguments go into a struct on the
// stack, and the runtime gets an array of pointers to its fields. A launch without a stream makes
// one of its own and waits for it.
#include "emit/gpu/gpu.h"

#include "dialect/gpu.h"

enum { MAX_RUNTIME_ARGUMENTS = 14 };

static const char *const SIZES[] = {"clusterSizeX", "clusterSizeY", "clusterSizeZ",
                                    "gridSizeX",    "gridSizeY",    "gridSizeZ",
                                    "blockSizeX",   "blockSizeY",   "blockSizeZ"};

static LLVMTypeRef size_type(const Emitter *e) {
  return LLVMIntPtrTypeInContext(e->context, e->layout);
}

static void require_pointer_sized(Emitter *e, const Op *op) {
  LLVMTypeRef type = LLVMTypeOf(emit_named_operand(e, op, "gridSizeX"));
  const char *wanted = llvm_type_text(e, size_type(e));
  if (type != size_type(e))
    emit_fail(e, "invalid-launch",
              arena_printf(e->arena,
                           "convert the sizes to %s, or lower the host's index type to it", wanted),
              "the sizes of the launch are %s, but the GPU runtime takes %s, as wide as a pointer",
              llvm_type_text(e, type), wanted);
}

static LLVMValueRef pack_arguments(Emitter *e, ValueList operands) {
  LLVMValueRef *values = emit_values(e, operands, 0);
  LLVMTypeRef *types = NEW_ARRAY(e->arena, LLVMTypeRef, operands.count);
  for (uint32_t i = 0; i < operands.count; i++)
    types[i] = emit_sized_type(e, operands.items[i]->type);
  LLVMTypeRef record_type = LLVMStructCreateNamed(e->context, "");
  LLVMStructSetBody(record_type, types, operands.count, false);
  LLVMValueRef record = LLVMBuildAlloca(e->builder, record_type, "");
  LLVMValueRef length = LLVMConstInt(size_type(e), operands.count, false);
  LLVMValueRef array = LLVMBuildArrayAlloca(e->builder, e->ptr, length, "");
  for (uint32_t i = 0; i < operands.count; i++) {
    LLVMValueRef field = LLVMBuildStructGEP2(e->builder, record_type, record, i, "");
    LLVMBuildStore(e->builder, values[i], field);
    LLVMValueRef index = const_i32(e, i);
    LLVMBuildStore(e->builder, field, LLVMBuildGEP2(e->builder, e->ptr, array, &index, 1, ""));
  }
  return array;
}

static LLVMValueRef kernel_name(Emitter *e, const Attr *kernel) {
  void **slot = map_slot(e->arena, &e->memo, kernel, (const void *)SIZES);
  const char *name = kernel->inner->name->text;
  if (!*slot)
    *slot = LLVMBuildGlobalString(e->builder, name,
                                  arena_printf(e->arena, "%s_%s_name", kernel->name->text, name));
  return *slot;
}

static LLVMValueRef find_kernel(Emitter *e, const Op *op) {
  LLVMValueRef handle = binary_handle(e, launch_container(e->doc, op));
  LLVMValueRef module = LLVMBuildLoad2(e->builder, e->ptr, handle, "");
  return RUNTIME_CALL(e, "mgpuModuleGetFunction", e->ptr, module,
                      kernel_name(e, op_attr(op, "kernel")));
}

static void launch(Emitter *e, const Op *op, LLVMValueRef kernel, LLVMValueRef stream,
                   LLVMValueRef parameters) {
  LLVMValueRef arguments[MAX_RUNTIME_ARGUMENTS] = {kernel};
  uint32_t count = 1;
  for (size_t i = 0; i < COUNT_OF(SIZES); i++)
    if (op_operand(op, SIZES[i]))
      arguments[count++] = emit_named_operand(e, op, SIZES[i]);
  LLVMValueRef shared_bytes = emit_named_operand(e, op, "dynamicSharedMemorySize");
  arguments[count++] = shared_bytes ? shared_bytes : const_i32(e, 0);
  arguments[count++] = stream;
  arguments[count++] = parameters;
  arguments[count++] = LLVMConstNull(e->ptr);
  bool has_clusters = op_operand(op, "clusterSizeX") != NULL;
  if (!has_clusters)
    arguments[count++] = const_i64(e, op_operands(op, "kernelOperands").count);
  runtime_call(e, has_clusters ? "mgpuLaunchClusterKernel" : "mgpuLaunchKernel", e->void_type,
               arguments, count);
}

void emit_gpu_launch(Emitter *e, Op *op) {
  require_pointer_sized(e, op);
  LLVMValueRef parameters = pack_arguments(e, op_operands(op, "kernelOperands"));
  LLVMValueRef kernel = find_kernel(e, op);
  LLVMValueRef given = emit_named_operand(e, op, "asyncObject");
  LLVMValueRef stream = given ? given : runtime_call(e, "mgpuStreamCreate", e->ptr, NULL, 0);
  launch(e, op, kernel, stream, parameters);
  if (given)
    return;
  RUNTIME_CALL(e, "mgpuStreamSynchronize", e->void_type, stream);
  RUNTIME_CALL(e, "mgpuStreamDestroy", e->void_type, stream);
}
