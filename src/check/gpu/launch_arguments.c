// launch-arguments: the runtime copies a launch's arguments byte for byte, so nothing else notices
// when they are not what the kernel takes.
#include "check/gpu/device.h"

static const char NAME[] = "launch-arguments";

typedef struct Signature {
  const Type *const *types;
  uint32_t count;
  const Attr *attrs; // of the parameters; may be NULL
} Signature;

// Host and device may disagree about an address space. Their structs may have other names.
static bool is_passed_alike(const Type *a, const Type *b) {
  if (a == b || !a->is_lowered || !b->is_lowered)
    return true;
  if (a->kind != b->kind || (a->kind == TYPE_STRUCT && a->is_packed != b->is_packed))
    return false;
  if (type_is_sequence(a))
    return a->shape[0] == b->shape[0] && is_passed_alike(a->element, b->element);
  bool is_alike =
      a->kind == TYPE_POINTER || (a->kind == TYPE_STRUCT && a->member_count == b->member_count);
  for (uint32_t i = 0; is_alike && i < a->member_count; i++)
    is_alike = is_passed_alike(a->members[i], b->members[i]);
  return is_alike;
}

// A parameter that points to its own copy is passed as that copy.
static const Type *passed_type(const Signature *signature, uint32_t index) {
  const Attr *attrs = parameter_attrs(signature->attrs, index);
  const Attr *copy = attr_field(attrs, "llvm.byval") ? attr_field(attrs, "llvm.byval")
                                                     : attr_field(attrs, "llvm.byref");
  return attr_has_kind(copy, ATTR_TYPE) ? copy->type : signature->types[index];
}

static uint32_t pointer_count(const Signature *list) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < list->count; i++)
    count += list->types[i]->kind == TYPE_POINTER;
  return count;
}

// A descriptor is two pointers, an offset, and a size and a stride for each dimension. Each adds a
// pointer and an odd number of integers to what the bare pointer would be.
static bool expands_into(const Signature *bare, const Signature *expanded) {
  uint32_t descriptors = 0;
  for (uint32_t i = 0; i + 2 < expanded->count; i++)
    descriptors += expanded->types[i]->kind == TYPE_POINTER &&
                   expanded->types[i + 1]->kind == TYPE_POINTER &&
                   expanded->types[i + 2]->kind == TYPE_INTEGER;
  return descriptors && pointer_count(expanded) == pointer_count(bare) + descriptors &&
         expanded->count >= bare->count + (2 * descriptors) &&
         (expanded->count - bare->count) % 2 == 0;
}

static Finding *report_count(Checker *checker, const Op *op, const Signature *given,
                             const Signature *taken) {
  if (expands_into(given, taken))
    return op_fault(checker, op, NAME,
                    "give use-bare-ptr-memref-call-conv to the kernel's conversion, or take "
                    "use-bare-pointers-for-kernels from gpu-to-llvm",
                    "passes bare pointers, but the kernel takes expanded memref descriptors (%u "
                    "argument%s against %u)",
                    given->count, plural(given->count), taken->count);
  if (expands_into(taken, given))
    return op_fault(checker, op, NAME,
                    "give use-bare-pointers-for-kernels to gpu-to-llvm, or take "
                    "use-bare-ptr-memref-call-conv from the kernel's conversion",
                    "passes expanded memref descriptors, but the kernel takes bare pointers (%u "
                    "arguments against %u)",
                    given->count, taken->count);
  return op_fault(checker, op, NAME, "pass what the kernel takes",
                  "passes %u argument%s, but the kernel takes %u", given->count,
                  plural(given->count), taken->count);
}

static Finding *compare(Checker *checker, const Op *op, const Signature *given,
                        const Signature *taken) {
  if (given->count != taken->count)
    return report_count(checker, op, given, taken);
  for (uint32_t i = 0; i < given->count; i++) {
    const Type *wanted = passed_type(taken, i);
    bool are_integers = wanted->kind == TYPE_INTEGER && given->types[i]->kind == TYPE_INTEGER;
    if (!is_passed_alike(given->types[i], wanted))
      return op_fault(
          checker, op, NAME,
          are_integers
              ? "pass what the kernel takes; for an index, use one index-bitwidth on both sides"
              : "pass what the kernel takes",
          "passes %s as argument %u, but the kernel takes %s",
          type_text(checker->doc, given->types[i]), i, type_text(checker->doc, wanted));
  }
  return NULL;
}

static void check_op(Checker *checker, Op *op) {
  Launched launched = launched_kernel(checker, op);
  const Attr *type = launched.function ? op_attr(launched.function, "function_type")
                                       : attr_field(launched.entry, "function_type");
  if (!attr_has_kind(type, ATTR_TYPE) || type->type->kind != TYPE_LLVM_FUNCTION ||
      !op_types_are_lowered(op))
    return;
  Signature taken = {type->type->members, type->type->member_count,
                     launched.function ? op_attr(launched.function, "arg_attrs")
                                       : attr_field(launched.entry, "arg_attrs")};
  ValueList operands = op_operands(op, "kernelOperands");
  const Type **types = NEW_ARRAY(&checker->doc->arena, const Type *, operands.count);
  for (uint32_t i = 0; i < operands.count; i++)
    types[i] = operands.items[i]->type;
  Finding *finding = compare(checker, op, &(Signature){types, operands.count, NULL}, &taken);
  if (finding)
    finding_note(finding,
                 op_span(checker->doc, launched.function ? launched.function : launched.container),
                 "the kernel is here");
}

const Rule rule_launch_arguments = {PHASE_MEANING, kind_is_launch, check_op, NULL};
