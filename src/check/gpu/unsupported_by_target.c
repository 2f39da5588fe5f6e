// unsupported-by-target, as far as the op tables can tell: an NVVM op whose row names the chips
// that have it. Gate 3 reports the rest under the same name.
#include "check/gpu/device.h"

static const char NAME[] = "unsupported-by-target";

// Neither MLIR nor LLVM looks at the chip for these, but ptxas does.
static const struct {
  OpId id;
  uint32_t sm;
} UNLISTED[] = {{OP_NVVM_CONVERT_F32X2_TO_BF16X2, 80},
                {OP_NVVM_CONVERT_F32X2_TO_F16X2, 80},
                {OP_NVVM_CP_ASYNC_BULK_TENSOR_REDUCE, 90}};

// 0 if any chip may do.
static uint32_t least_sm(const OpKind *kind) {
  for (size_t i = 0; i < COUNT_OF(UNLISTED); i++)
    if (kind->id == UNLISTED[i].id)
      return UNLISTED[i].sm;
  Slice number;
  return schema_has_trait(kind->schema, "sm", &number) ? slice_number(number) : 0;
}

static bool is_listed(const char *chip, Slice numbers) {
  while (numbers.length)
    if (slice_number(slice_split(&numbers, ',')) == sm_number(chip))
      return slice_ends_with(slice_of(chip), "a");
  return false;
}

static const char *listed_text(Document *doc, Slice numbers) {
  Text text = {.arena = &doc->arena};
  while (numbers.length) {
    uint32_t number = slice_number(slice_split(&numbers, ','));
    text_printf(&text, "%ssm_%ua", !text.length ? "" : numbers.length ? ", " : " or ", number);
  }
  return text_string(&text);
}

// NULL if the chip will do.
static const char *needed_chips(Document *doc, const OpKind *kind, const char *chip) {
  Slice numbers;
  if (schema_has_trait(kind->schema, "sma", &numbers))
    return is_listed(chip, numbers) ? NULL : listed_text(doc, numbers);
  return sm_number(chip) >= least_sm(kind)
             ? NULL
             : arena_printf(&doc->arena, "sm_%u or later", least_sm(kind));
}

// Only sm_90 both has the op and goes with an earlier version.
static bool needs_ptx_80(const Op *op, const Target *target) {
  enum { LEAST_PTX = 80 };
  return op_id(op) == OP_NVVM_CP_ASYNC_BULK_TENSOR_REDUCE && strcmp(target->chip, "sm_90") == 0 &&
         ptx_version(target->features) < LEAST_PTX;
}

static void check_op(Checker *checker, Op *op) {
  const Op *module = checker->module;
  for (uint32_t i = 0; module && !(module->flags & OP_FAULTY) && i < module_target_count(module);
       i++) {
    Target target = module_target(checker->doc, module, i);
    bool is_verified =
        target.vendor == VENDOR_NVIDIA && attr_int_or(attr_field(target.attr, "verifyTarget"), 1);
    const char *needed = is_verified ? needed_chips(checker->doc, op->kind, target.chip) : NULL;
    if (is_verified && needs_ptx_80(op, &target))
      needed = "+ptx80 or later";
    if (needed && !(op->flags & OP_FAULTY))
      op_fault(checker, op, NAME, "change the target, or do without the op",
               "needs %s, but the target is %s", needed, target.chip);
  }
}

static bool applies_to(const OpKind *kind) {
  return kind->schema && (least_sm(kind) || schema_has_trait(kind->schema, "sma", NULL));
}

const Rule rule_unsupported_by_target = {PHASE_MEANING, applies_to, check_op, NULL};
