// gpu-immediate: a constant that does not fit its field in the instruction. The AMD backend keeps
// the low bits without a word, and NVIDIA's leaves it to ptxas, or to the chip.
#include "check/gpu/device.h"

#include <fnmatch.h>

typedef struct Field {
  const char *ops;  // as for fnmatch; or the intrinsics, for llvm.call_intrinsic
  const char *name; // of an attribute or an operand
  int64_t least, most, step;
  uint32_t from_end; // for an op with a plain list of operands: which one, counting back from 1
} Field;

enum { LEAST_16 = INT16_MIN, MOST_16 = UINT16_MAX };

static const Field FIELDS[] = {
    {"nvvm.barrier", "barrierId", 0, 15, 1, 0},
    {"nvvm.barrier", "numberOfThreads", 32, MAX_BLOCK_THREADS, 32, 0},
    {"llvm.nvvm.barrier.cta.s*.all", "barrierId", 0, 15, 1, 1},
    {"llvm.nvvm.barrier.cta.[as]*.count", "barrierId", 0, 15, 1, 2},
    {"llvm.nvvm.barrier.cta.[as]*.count", "numberOfThreads", 32, MAX_BLOCK_THREADS, 32, 1},
    {"llvm.nvvm.mbarrier.init*", "count", 1, (1 << 20) - 1, 1, 1},
    {"llvm.amdgcn.s.waitcnt", "bitfield", LEAST_16, MOST_16, 1, 1},
    {"llvm.amdgcn.s.sleep", "count", 0, MOST_16, 1, 1},
    {"llvm.amdgcn.s.setprio", "priority", 0, 3, 1, 1},
    {"llvm.amdgcn.ds.swizzle", "offset", LEAST_16, MOST_16, 1, 1},
    {"nvvm.cp.async.wait.group", "n", 0, INT32_MAX, 1, 0},
    {"nvvm.cp.async.bulk.[gps]*", "size", 0, INT32_MAX - 15, 16, 0},
    {"nvvm.cp.async.shared.global", "cpSize", 0, 16, 1, 0},
    {"nvvm.mbarrier.init", "count", 1, (1 << 20) - 1, 1, 0},
    {"nvvm.st.bulk", "size", 0, 1 << 24, 8, 0},
    {"nvvm.tcgen05.*alloc", "nCols", 32, 512, 32, 0},
    {"nvvm.pmevent", "maskedEventId", 0, INT16_MAX, 1, 0}, // LLVM prints the top bit as a sign
    {"rocdl.s.waitcnt", "bitfield", LEAST_16, MOST_16, 1, 0},
    {"rocdl.s.sleep", "count", 0, MOST_16, 1, 0},
    {"rocdl.s.setprio", "priority", 0, 3, 1, 0},
    {"rocdl.s.wait.dscnt", "count", 0, 63, 1, 0},
    {"rocdl.s.wait.loadcnt", "count", 0, 63, 1, 0},
    {"rocdl.s.wait.storecnt", "count", 0, 63, 1, 0},
    {"rocdl.s.wait.expcnt", "count", 0, 7, 1, 0},
    {"rocdl.ds_swizzle", "offset", LEAST_16, MOST_16, 1, 0},
    {"rocdl.update.dpp", "dppCtrl", 0, 511, 1, 0},
    {"rocdl.update.dpp", "rowMask", 0, 15, 1, 0},
    {"rocdl.update.dpp", "bankMask", 0, 15, 1, 0},
    {"rocdl.cvt.*", "byteSel", 0, 3, 1, 0},
    {"rocdl.cvt.*", "srcSelIndex", 0, 3, 1, 0},
    {"rocdl.cvt.*", "dstSelIndex", 0, 3, 1, 0},
    {"rocdl.iglp.opt", "variant", 0, 3, 1, 0},
    {"rocdl.mfma.[fi]*", "cbsz", 0, 7, 1, 3},
    {"rocdl.mfma.[fi]*", "abid", 0, 15, 1, 2},
    {"rocdl.mfma.[fi]*", "blgp", 0, 7, 1, 1},
    {"rocdl.smfmac.*", "cbsz", 0, 7, 1, 2},
    {"rocdl.smfmac.*", "abid", 0, 15, 1, 1},
};

typedef VEC(const Field *) Fields;

static bool is_for(const Field *field, const Name *name) {
  return fnmatch(field->ops, name->text, 0) == 0;
}

static const Fields *fields_of(Checker *checker, const Op *op) {
  const Name *name =
      op_id(op) == OP_LLVM_CALL_INTRINSIC ? op_attr(op, "intrin")->name : op->kind->name;
  void **slot = rule_memo(checker, name, NULL);
  if (!*slot) {
    Fields *fields = *slot = NEW(&checker->doc->arena, Fields);
    for (const Field *field = FIELDS; field < FIELDS + COUNT_OF(FIELDS); field++)
      if (is_for(field, name))
        VEC_PUSH(&checker->doc->arena, fields, field);
  }
  return *slot;
}

static const Attr *constant_in(const Op *op, const Field *field) {
  if (field->from_end) {
    ValueList values = op_operand_group(op, 0);
    uint32_t matrices = op_id(op) == OP_LLVM_CALL_INTRINSIC ? 0 : 3;
    return values.count >= matrices + field->from_end
               ? integer_constant(values.items[values.count - field->from_end])
               : NULL;
  }
  const Value *operand = op_operand(op, field->name);
  return operand ? integer_constant(operand) : op_attr(op, field->name);
}

static void check_op(Checker *checker, Op *op) {
  VEC_FOR_EACH (each, fields_of(checker, op)) {
    const Field *field = *each;
    const Attr *constant = constant_in(op, field);
    if (!attr_has_kind(constant, ATTR_INTEGER) ||
        (constant->value >= field->least && constant->value <= field->most &&
         constant->value % field->step == 0))
      continue;
    if (!is_first_time(checker, constant, checker->function))
      return;
    Arena *arena = &checker->doc->arena;
    const char *kind = field->step > 1
                           ? arena_printf(arena, "a multiple of %lld", (long long)field->step)
                           : "a value";
    device_fault(checker, op, "gpu-immediate",
                 arena_printf(arena, "use %s from %lld to %lld", kind,
                              (long long)(field->least < 0 ? 0 : field->least),
                              (long long)field->most),
                 "has %lld as its '%s', which the instruction cannot take",
                 (long long)constant->value, field->name);
    return;
  }
}

static bool applies_to(const OpKind *kind) {
  for (size_t i = 0; kind->schema && !name_is(kind->dialect, "llvm") && i < COUNT_OF(FIELDS); i++)
    if (is_for(&FIELDS[i], kind->name))
      return true;
  return kind->id == OP_LLVM_CALL_INTRINSIC;
}

const Rule rule_gpu_immediate = {PHASE_MEANING, applies_to, check_op, NULL};
