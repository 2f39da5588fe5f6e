// invalid-target: the targets of a gpu.module. What needs LLVM to judge, such as a PTX version that
// is too old for the chip, gate 3 reports under the same name.
#include "check/gpu/device.h"

#include "base/nearest.h"

static const char NAME[] = "invalid-target";

static void report_unknown_chip(Checker *checker, const Op *op, const Target *target) {
  Nearest nearest = {.word = slice_of(target->chip)};
  for (Slice rest = slice_of(vendor_chips(target->vendor)); rest.length;)
    nearest_offer(&nearest, slice_split(&rest, ' '));
  const char *help =
      strchr(target->chip, ':') ? "write what follows the colon as features, such as +xnack"
      : nearest.best.text
          ? arena_printf(&checker->doc->arena, "did you mean %.*s?", (int)nearest.best.length,
                         nearest.best.text)
          : arena_printf(&checker->doc->arena, "llc -mtriple=%s -mcpu=help lists the chips",
                         target->triple);
  op_fault(checker, op, NAME, help, "targets '%s', which is no %s chip that LLVM 22 knows",
           target->chip, vendor_name(target->vendor));
}

// LLVM takes a feature without a sign as switched off.
static Slice unsigned_feature(const char *features) {
  for (Slice rest = slice_of(features); rest.length;) {
    Slice feature = slice_split(&rest, ',');
    if (feature.length && !strchr("+-", *feature.text))
      return feature;
  }
  return (Slice){0};
}

static void check_target(Checker *checker, const Op *op, const Target *target) {
  Slice feature = unsigned_feature(target->features);
  if (triple_vendor(target->triple) != target->vendor)
    op_fault(checker, op, NAME, "leave the triple out",
             "has the triple '%s' in a target for %s's chips", target->triple,
             vendor_name(target->vendor));
  else if (!slice_is_one_of(slice_of(target->chip), vendor_chips(target->vendor)))
    report_unknown_chip(checker, op, target);
  else if (feature.length)
    op_fault(checker, op, NAME, "start each feature with + or -, and separate them by commas alone",
             "has the feature '%.*s' without a sign", (int)feature.length, feature.text);
  else if (target->vendor == VENDOR_AMD && !chip_has_wave32(target->chip) &&
           strstr(target->features, "+wavefrontsize32"))
    op_fault(checker, op, NAME, "remove the feature, or target gfx10 or later",
             "asks for wavefronts of 32 lanes, but %s has only 64", target->chip);
}

static void check_op(Checker *checker, Op *op) {
  const Attr *targets = op_attr(op, "targets");
  if (targets && !targets->count)
    op_fault(checker, op, NAME, "list a target, or leave the brackets out",
             "has an empty list of targets");
  for (uint32_t i = 0; i < module_target_count(op) && !(op->flags & OP_FAULTY); i++) {
    Target target = module_target(checker->doc, op, i);
    if (target.vendor)
      check_target(checker, op, &target);
    else if (!attr_may_be_target(targets->items[i]))
      op_fault(checker, op, NAME, "write #nvvm.target or #rocdl.target",
               "lists %s, which is not a GPU target", attr_brief(checker->doc, targets->items[i]));
  }
}

static bool applies_to(const OpKind *kind) { return kind->id == OP_GPU_MODULE; }

const Rule rule_invalid_target = {PHASE_MEANING, applies_to, check_op, NULL};
