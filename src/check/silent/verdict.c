#include "check/silent/verdict.h"

#include "check/silent/resemblance.h"
#include "dialect/fields.h"
#include "dialect/intrinsics.h"

static const char ON_MODULES[] =
    "llvm.data_layout llvm.target_triple llvm.target llvm.ident llvm.commandline "
    "llvm.module_asm llvm.dependent_libraries";
static const char ON_FUNCTIONS[] =
    "llvm.emit_c_interface nvvm.kernel nvvm.maxntid nvvm.reqntid nvvm.minctasm nvvm.maxnreg "
    "nvvm.cluster_dim nvvm.cluster_max_blocks nvvm.blocksareclusters rocdl.kernel "
    "rocdl.flat_work_group_size rocdl.max_flat_work_group_size rocdl.reqd_work_group_size "
    "rocdl.uniform_work_group_size rocdl.waves_per_eu rocdl.unsafe_fp_atomics";
static const char ON_INSTRUCTIONS[] = "llvm.mmra rocdl.last_use rocdl.no_remote_memory "
                                      "rocdl.no_fine_grained_memory rocdl.ignore_denormal_mode";
// They change what an access does, so that even an op that has no such field must not drop them.
static const char OF_ACCESSES[] = "alignment volatile_ ordering syncscope";
static const char STRING_ATTRIBUTES[] =
    "target-cpu target-features tune-cpu frame-pointer prefer-vector-width denormal-fp-math "
    "min-legal-vector-width probe-stack amdgpu-flat-work-group-size amdgpu-waves-per-eu";

// What other tools, or the op's own syntax, call an attribute.
static const struct {
  const char *words, *meant;
} SYNONYMS[] = {
    {"nsw nuw overflow", "overflowFlags"},
    {"inbounds nusw nuw", "noWrapFlags"},
    {"address_space addrspace memory_space", "addr_space"},
    {"llvm.loop", "loop_annotation"},
    {"calling_convention callingconv", "CConv"},
    {"tail musttail notail", "TailCallKind"},
    {"gc", "garbageCollector"},
    {"llvm.alignment alignment", "llvm.align"},
    {"llvm.sext", "llvm.signext"},
    {"llvm.zext", "llvm.zeroext"},
    {"llvm.restrict", "llvm.noalias"},
};

static Verdict misspelt(Document *doc, Slice meant) {
  const char *text = arena_string(&doc->arena, meant.text, meant.length);
  return (Verdict){arena_printf(&doc->arena, "did you mean '%s'?", text), text};
}

// `op` is NULL for a parameter.
static const char *synonym_of(Slice word, const Op *op) {
  for (size_t i = 0; i < COUNT_OF(SYNONYMS); i++)
    if (slice_is_one_of(word, SYNONYMS[i].words) &&
        (op ? op_attr_field(op, SYNONYMS[i].meant) != NULL
            : is_parameter_attribute(slice_of(SYNONYMS[i].meant))))
      return SYNONYMS[i].meant;
  return NULL;
}

static bool is_ours(Slice name) {
  return !memchr(name.text, '.', name.length) ||
         slice_is_one_of(slice_split(&name, '.'), "llvm nvvm rocdl");
}

static const char *names_for(const Op *op) {
  if (op_has_trait(op, TRAIT_SYMBOL_TABLE))
    return ON_MODULES;
  return op_id(op) == OP_LLVM_FUNC        ? ON_FUNCTIONS
         : op_has_trait(op, TRAIT_SYMBOL) ? ""
                                          : ON_INSTRUCTIONS;
}

static const char *proper_place(Slice name) {
  if (slice_is_one_of(name, ON_MODULES))
    return "move it to the module's attributes";
  if (slice_is_one_of(name, ON_FUNCTIONS) && !slice_is(name, "llvm.emit_c_interface"))
    return "move it to the attributes of an llvm.func";
  if (slice_is_one_of(name, ON_INSTRUCTIONS))
    return "move it to an instruction that accesses memory";
  return is_parameter_attribute(name) ? "move it to the attributes of a parameter, after its type"
                                      : NULL;
}

static bool accesses_memory(const Op *op) {
  return !op_has_trait(op, TRAIT_PURE | TRAIT_SYMBOL | TRAIT_SYMBOL_TABLE | TRAIT_TERMINATOR) &&
         op_id(op) != OP_LLVM_CALL;
}

static Verdict judge_unlike(Document *doc, const Op *op, Slice name) {
  Resemblance access = {.word = name};
  resemblance_offer_all(&access, OF_ACCESSES);
  if (access.likeness && accesses_memory(op))
    return (Verdict){
        op_attr_field(op, "arg_attrs") && slice_is(access.best, "alignment")
            ? "write arg_attrs = [{llvm.align = N}, ...], with an item for each operand"
            : "remove it, or use an op that has this attribute",
        NULL};
  if (synonym_of(name, op))
    return misspelt(doc, slice_of(synonym_of(name, op)));
  if (slice_is(name, "loop_annotation"))
    return (Verdict){"put it on the llvm.br or llvm.cond_br that closes the loop", NULL};
  if (slice_starts_with(name, "nvvm.") || slice_starts_with(name, "rocdl."))
    return (Verdict){"remove it, or give LLVM's own string attribute in passthrough", NULL};
  slice_take_prefix(&name, "llvm.");
  if (op_id(op) == OP_LLVM_FUNC && llvm_attribute_kind(name) == LLVM_ATTRIBUTE_FLAG)
    return (Verdict){arena_printf(&doc->arena, "write passthrough = [\"%s\"]", name.text), NULL};
  return (Verdict){0};
}

Verdict judge_own(Document *doc, const Op *op, const Name *name) {
  Slice word = name_slice(name);
  if (!is_ours(word) || slice_is_one_of(word, names_for(op)) ||
      slice_is_one_of(word, "sym_name sym_visibility operandSegmentSizes"))
    return (Verdict){0};
  Resemblance resemblance = {.word = word};
  for (uint32_t i = 0; i < op->kind->schema->attr_count; i++)
    resemblance_offer(&resemblance, name_slice(op->kind->schema->attrs[i].name));
  resemblance_offer_all(&resemblance, names_for(op));
  if (resemblance.likeness < LIKE_SPELLING && proper_place(word))
    return (Verdict){proper_place(word), NULL};
  return resemblance.likeness ? misspelt(doc, resemblance.best) : judge_unlike(doc, op, word);
}

Verdict judge_parameter(Document *doc, const Op *op, const Name *name) {
  (void)op;
  Slice word = name_slice(name);
  if (!is_ours(word) || is_parameter_attribute(word))
    return (Verdict){0};
  Resemblance resemblance = {.word = word};
  resemblance_offer_all(&resemblance, PARAMETER_ATTRIBUTES);
  if (resemblance.likeness)
    return misspelt(doc, resemblance.best);
  if (synonym_of(word, NULL))
    return misspelt(doc, slice_of(synonym_of(word, NULL)));
  bool is_llvms =
      slice_take_prefix(&word, "llvm.") && llvm_attribute_kind(word) != LLVM_ATTRIBUTE_STRING;
  return (Verdict){is_llvms ? "remove it: the LLVM dialect cannot put this attribute on a parameter"
                            : NULL,
                   NULL};
}

// Any string is a valid attribute, and those that LLVM reads have hyphens.
Verdict judge_listed(Document *doc, const Op *op, const Name *name) {
  (void)op;
  Slice word = name_slice(name);
  if (llvm_attribute_kind(word) != LLVM_ATTRIBUTE_STRING ||
      slice_is_one_of(word, STRING_ATTRIBUTES) || strchr(word.text, '.'))
    return (Verdict){0};
  Resemblance resemblance = {.word = word};
  for (size_t i = 0; llvm_attribute_name(i); i++)
    resemblance_offer(&resemblance, slice_of(llvm_attribute_name(i)));
  if (resemblance.likeness < (strchr(word.text, '-') ? LIKE_SPELLING : LIKE_TYPO))
    resemblance = (Resemblance){.word = word};
  resemblance_offer_all(&resemblance, STRING_ATTRIBUTES);
  return resemblance.likeness >= LIKE_TYPO ? misspelt(doc, resemblance.best) : (Verdict){0};
}
