// dropped-content: what the translation leaves out, or passes on in a form that LLVM does not read:
// nested modules, all but one of several alternatives, and modes that LLVM does not know.
#include "check/fault.h"

static const char NAME[] = "dropped-content";

// A module of kernels is translated by itself.
static const Op *first_host_definition(const Op *module) {
  FOR_EACH_OP (op, op_body(module))
    if ((op_id(op) == OP_LLVM_FUNC || op_id(op) == OP_LLVM_MLIR_GLOBAL) &&
        symbol_has_contents(op) && symbol_name(op))
      return op;
  return NULL;
}

static bool is_under_modules_only(const Op *op) {
  while (op && kind_is_module(op->kind))
    op = op_parent(op);
  return !op;
}

static void check_nested_module(Checker *checker, const Op *module) {
  const Op *lost =
      op_parent(module) && is_under_modules_only(module) ? first_host_definition(module) : NULL;
  if (lost)
    finding_note(op_doubt(checker, module, NAME,
                          "move its contents to the outer module, or translate it by itself",
                          "is nested in another, so the translation leaves it out"),
                 op_span(checker->doc, lost), "@%s is lost with it", symbol_name(lost)->text);
}

static const char *const ALTERNATIVES[] = {
    "arm_streaming arm_locally_streaming arm_streaming_compatible",
    "arm_new_za arm_in_za arm_out_za arm_inout_za arm_preserves_za"};

static void check_alternatives(Checker *checker, const Op *function, const char *names) {
  const Name *first = NULL;
  for (uint32_t i = 0; i < function->attr_count; i++) {
    const Name *name = function->attrs[i].name;
    if (!name_starts_with(name, "arm_") || !slice_is_one_of(name_slice(name), names))
      continue;
    if (first)
      op_doubt(checker, function, NAME, "keep one of them",
               "has both '%s' and '%s', of which only one is translated", first->text, name->text);
    first = name;
  }
}

static const char DENORMAL_MODES[] = "ieee preserve-sign positive-zero dynamic";

static const struct {
  const char *name, *values;
} CHOICES[] = {{"denormal_fp_math", DENORMAL_MODES},
               {"denormal_fp_math_f32", DENORMAL_MODES},
               {"fp_contract", "on off fast"}};

static void check_work_group(Checker *checker, const Op *function) {
  const Attr *sizes = op_attr(function, "reqd_work_group_size");
  if (sizes && dense_length(sizes) != 3)
    op_doubt(checker, function, NAME, "give the sizes in x, y and z",
             "has a reqd_work_group_size that LLVM drops, as it is not three sizes");
}

static void check_function(Checker *checker, const Op *function) {
  check_work_group(checker, function);
  for (size_t i = 0; i < COUNT_OF(ALTERNATIVES); i++)
    check_alternatives(checker, function, ALTERNATIVES[i]);
  for (size_t i = 0; i < COUNT_OF(CHOICES); i++) {
    const Name *value = attr_text(op_attr(function, CHOICES[i].name));
    for (Slice rest = value ? name_slice(value) : (Slice){0}; rest.length;)
      if (!slice_is_one_of(slice_split(&rest, ','), CHOICES[i].values)) {
        op_doubt(checker, function, NAME,
                 arena_printf(&checker->doc->arena, "use one of: %s", CHOICES[i].values),
                 "has %s = \"%s\", which LLVM does not know", CHOICES[i].name, value->text);
        break;
      }
  }
}

static void check_access(Checker *checker, const Op *op) {
  const Attr *tags = op_attr(op, "tbaa");
  if (tags && tags->count > 1)
    op_doubt(checker, op, NAME, "give it one tag, of a type that covers them all",
             "has %u TBAA tags, which are all dropped, as an instruction takes only one",
             tags->count);
}

static void check_op(Checker *checker, Op *op) {
  switch (op_id(op)) {
  case OP_BUILTIN_MODULE: check_nested_module(checker, op); break;
  case OP_LLVM_FUNC: check_function(checker, op); break;
  default: check_access(checker, op);
  }
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_BUILTIN_MODULE, OP_LLVM_FUNC) || kind_has_attr(kind, "tbaa");
}

const Rule rule_dropped_content = {PHASE_MEANING, applies_to, check_op, NULL};
