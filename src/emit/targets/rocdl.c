// The ROCDL ops that are not one intrinsic: the barrier, and the queries for sizes.
//
// A size comes from the device library as an i64, though convert-gpu-to-rocdl declares it as i32
// and extends that. A cast therefore takes the library's value directly, as in mlir-translate, and
// the narrow value is built only if another op needs it.
#include "emit/attributes.h"
#include "emit/fold.h"
#include "emit/intrinsic.h"
#include "emit/targets/targets.h"

static const char WIDE_VALUE; // a key for e->memo

static void build_workgroup_fence(Emitter *e, LLVMAtomicOrdering ordering) {
  static const char SCOPE[] = "workgroup";
  LLVMBuildFenceSyncScope(e->builder, ordering,
                          LLVMGetSyncScopeID(e->context, SCOPE, strlen(SCOPE)), "");
}

void emit_rocdl_barrier(Emitter *e, Op *op) {
  (void)op;
  build_workgroup_fence(e, LLVMAtomicOrderingRelease);
  intrinsic_call(e, "llvm.amdgcn.s.barrier", e->void_type, NULL, 0);
  build_workgroup_fence(e, LLVMAtomicOrderingAcquire);
}

static bool is_size(const Value *value) {
  OpId id = value->op ? op_id(value->op) : OP_UNKNOWN;
  return (id >= OP_ROCDL_GRID_DIM_X && id <= OP_ROCDL_GRID_DIM_Z) ||
         (id >= OP_ROCDL_WORKGROUP_DIM_X && id <= OP_ROCDL_WORKGROUP_DIM_Z);
}

// A size is small and positive, so these casts give the same from either width.
static bool takes_wide_value(const Op *user) {
  switch (op_id(user)) {
  case OP_LLVM_SEXT:
  case OP_LLVM_ZEXT: return user->results[0].type->width >= 64;
  case OP_LLVM_TRUNC:
  case OP_LLVM_SITOFP:
  case OP_LLVM_UITOFP:
  case OP_LLVM_INTTOPTR: return true;
  default: return false;
  }
}

LLVMValueRef targets_cast_operand(Emitter *e, const Op *cast) {
  const Value *operand = cast->operands[0];
  LLVMValueRef wide =
      is_size(operand) && takes_wide_value(cast) ? map_get(&e->memo, operand, &WIDE_VALUE) : NULL;
  return wide ? wide : emit_value(e, operand);
}

static bool is_narrow_use(const Op *user, const Value *value) {
  return is_size(value) && !takes_wide_value(user);
}

static const UseFilter NARROW_USE = {is_narrow_use};

static LLVMValueRef call_library(Emitter *e, const char *name, int dimension) {
  LLVMTypeRef type = LLVMFunctionType(e->i64, &e->i32, 1, false);
  LLVMValueRef function = LLVMGetNamedFunction(e->module, name);
  if (function ? LLVMGlobalGetValueType(function) != type
               : symbol_in_table(e->doc, e->module_op, intern_string(e->doc, name)) != NULL)
    emit_fail(
        e, "invalid-linkage", "remove that symbol, or declare it as a function from i32 to i64",
        "'%s' calls '@%s', which this module declares with another type", op_name(e->op), name);
  LLVMValueRef argument = const_i32(e, dimension);
  return LLVMBuildCall2(e->builder, type,
                        function ? function : LLVMAddFunction(e->module, name, type), &argument, 1,
                        "");
}

static NamedAttr widened_bound(Document *doc, const Attr *range, const char *name) {
  const Attr *bound = attr_field(range, name);
  uint32_t width = scalar_width(bound->type);
  uint64_t bits = attr_words(bound)[0] & (width && width < 64 ? (1ULL << width) - 1 : UINT64_MAX);
  return (NamedAttr){intern_string(doc, name),
                     attr_integer(doc, type_integer(doc, 64), (int64_t)bits)};
}

static void add_range(Emitter *e, LLVMValueRef call, const Attr *range) {
  if (!range || !range_attribute(e, range))
    return;
  NamedAttr bounds[] = {widened_bound(e->doc, range, "lower"),
                        widened_bound(e->doc, range, "upper")};
  attribute_add(call, LLVMAttributeReturnIndex,
                range_attribute(e, attr_dictionary(e->doc, bounds, COUNT_OF(bounds))));
}

void emit_rocdl_size(Emitter *e, Op *op) {
  bool is_grid = op_id(op) <= OP_ROCDL_GRID_DIM_Z;
  int dimension = (int)op_id(op) - (is_grid ? OP_ROCDL_GRID_DIM_X : OP_ROCDL_WORKGROUP_DIM_X);
  LLVMValueRef size =
      call_library(e, is_grid ? "__ockl_get_num_groups" : "__ockl_get_local_size", dimension);
  add_range(e, size, op_attr(op, "range"));
  const Value *result = &op->results[0];
  if (type_is_integer(result->type, 32)) {
    *map_slot(e->arena, &e->memo, result, &WIDE_VALUE) = size;
    if (!emit_has_use(e, result, &NARROW_USE))
      return;
    size = build_cast(e, LLVMTrunc, size, e->i32);
  }
  emit_result(e, op, size);
}
