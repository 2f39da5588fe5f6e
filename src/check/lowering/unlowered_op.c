// unlowered-op and unknown-op: ops that have no translation.
#include "base/nearest.h"
#include "check/lowering/leftovers.h"

// The search for the nearest name is slow, and no one reads this many suggestions.
enum { MAX_SEARCHED_NAMES = 1000 };

Finding *report_unlowered_op(Leftovers *leftovers, Op *op) {
  Finding *cause = op_goes_with_holder(op) ? leftovers->op_causes[op_parent(op)->id] : NULL;
  if (cause)
    return cause;
  const char *reason = "it has no LLVM translation";
  if (op_needs_inline_ptx(op))
    reason = op_operand(op, "predicate") ? "only inline PTX can honour its predicate"
                                         : "it exists only as inline PTX";
  return op_error(leftovers->doc, op, "unlowered-op", "'%s' was not lowered, and %s", op_name(op),
                  reason);
}

void report_downstream_target(Document *doc, Op *module) {
  const Attr *targets = op_attr(module, "targets");
  for (uint32_t i = 0; attr_has_kind(targets, ATTR_ARRAY) && i < targets->count; i++) {
    const Attr *target = targets->items[i];
    if (target->kind != ATTR_OPAQUE || target->name->text[0] != '#')
      continue;
    Slice dialect = {target->name->text + 1, strcspn(target->name->text + 1, ".<")};
    if (slice_is_one_of(dialect, "nvvm rocdl spirv xevm") ||
        (doc->own_dialects && slice_is_one_of(dialect, doc->own_dialects)))
      continue;
    Finding *finding = finding_add(
        &doc->arena, &doc->findings, SEVERITY_ERROR, "unlowered-op", op_span(doc, module),
        arena_printf(&doc->arena,
                     "'gpu.module' has a target of the '%.*s' dialect, which has no "
                     "LLVM translation",
                     (int)dialect.length, dialect.text));
    finding->op = module;
    finding->help =
        "give it a #nvvm.target or a #rocdl.target; if your project serializes it, list "
        "the dialect under 'dialects' in .irgate.yaml";
    return;
  }
}

static const char *advice_on_name(Document *doc, const OpKind *kind) {
  static const char *const NAMES[] = {
#define OP(id, name, ...) name,
#include "dialect/tables/ops.def"
#undef OP
  };
  size_t prefix = kind->dialect->length + 1;
  const char *name = kind->name->text;
  Nearest nearest = {.word = name_slice(kind->name)};
  for (size_t i = 0; i < COUNT_OF(NAMES); i++)
    if (strncmp(NAMES[i], name, prefix) == 0)
      nearest_offer(&nearest, slice_of(NAMES[i]));
  if (nearest.best.text)
    return arena_printf(&doc->arena, "did you mean '%s'?", nearest.best.text);
  return "irgate knows the ops of MLIR 19 to 22; call an intrinsic that has no op there with "
         "'llvm.call_intrinsic'";
}

Finding *report_misnamed_op(Leftovers *leftovers, Op *op) {
  Document *doc = leftovers->doc;
  void **advice = map_slot(&doc->arena, &leftovers->name_advice, op->kind, NULL);
  if (!*advice && leftovers->name_advice.entries.count <= MAX_SEARCHED_NAMES)
    *advice = (void *)advice_on_name(doc, op->kind);
  Finding *finding = op_error(doc, op, "unknown-op", "the %s dialect has no op '%s'",
                              op->kind->dialect->text, op_name(op));
  finding->help = *advice;
  return finding;
}
