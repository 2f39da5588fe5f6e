// ignored-attribute: MLIR lets any op carry any attribute, and the translation drops those that it
// does not know. This reports the ones that look meant. Each name is judged once for each kind of
// op.
#include "check/fault.h"
#include "check/silent/verdict.h"
#include "dialect/intrinsics.h"

static const char NAME[] = "ignored-attribute";

// These keep the judges apart in the memo; for judge_own, the kind of op does.
static const char AS_PARAMETER = 0, AS_LISTED = 1;

// NULL for an attribute that is fine.
static const Verdict *verdict_on(Checker *checker, const Op *op, const Name *name, Judge *judge,
                                 const void *context) {
  void **slot = rule_memo(checker, context, name);
  if (!*slot) {
    Verdict verdict = judge(checker->doc, op, name);
    *slot = arena_copy(&checker->doc->arena, &verdict, sizeof verdict);
  }
  return ((Verdict *)*slot)->help ? *slot : NULL;
}

static const Name *listed_key(const Attr *item) {
  return attr_text(item->kind == ATTR_ARRAY && item->count ? item->items[0] : item);
}

static bool is_false(const Attr *value) {
  return value->kind == ATTR_INTEGER && type_is_integer(value->type, 1) && !value->value;
}

// A front end may keep its own spelling beside the one that counts.
static bool is_said_elsewhere(const Op *op, NamedAttr attr, const Verdict *verdict) {
  const Attr *listed = op_attr(op, "passthrough");
  for (uint32_t i = 0; attr_has_kind(listed, ATTR_ARRAY) && i < listed->count; i++)
    if (listed_key(listed->items[i]) == attr.name)
      return true;
  const Attr *meant = verdict->meant ? op_attr(op, verdict->meant) : NULL;
  return is_false(attr.value) || (meant && !is_false(meant));
}

static void check_own(Checker *checker, const Op *op, NamedAttr attr) {
  const Verdict *verdict = verdict_on(checker, op, attr.name, judge_own, op->kind);
  if (verdict && !is_said_elsewhere(op, attr, verdict))
    op_doubt(checker, op, NAME, verdict->help, "has no attribute '%s', so it is dropped",
             attr.name->text);
}

static void check_parameters(Checker *checker, const Op *op, const Attr *list, bool is_result) {
  void **is_clean = rule_memo(checker, list, NULL);
  uint32_t count = checker->doc->findings.count;
  for (uint32_t i = 0; !*is_clean && i < list->count; i++)
    for (uint32_t j = 0; j < list->items[i]->count; j++) {
      const Name *name = list->items[i]->entries[j].name;
      const Verdict *verdict = verdict_on(checker, op, name, judge_parameter, &AS_PARAMETER);
      if (verdict)
        op_doubt(checker, op, NAME, verdict->help, "has '%s' on %s, which is dropped", name->text,
                 place_text(checker->doc, is_result, i));
    }
  *is_clean = count == checker->doc->findings.count ? checker->state : NULL;
}

static bool lacks_its_number(const Attr *item) {
  const char *value = item->kind == ATTR_ARRAY ? item->items[1]->name->text : "0";
  return llvm_attribute_kind(name_slice(listed_key(item))) == LLVM_ATTRIBUTE_INTEGER &&
         !(*value >= '0' && *value <= '9') && *value != '-';
}

static void check_listed(Checker *checker, const Op *op, const Attr *list) {
  void **is_clean = rule_memo(checker, list, &AS_LISTED);
  uint32_t count = checker->doc->findings.count;
  for (uint32_t i = 0; !*is_clean && i < list->count; i++) {
    const Name *key = listed_key(list->items[i]);
    const Verdict *verdict = verdict_on(checker, op, key, judge_listed, &AS_LISTED);
    if (verdict || lacks_its_number(list->items[i]))
      op_doubt(checker, op, NAME,
               verdict ? verdict->help : "give it a number, or use the op's own attribute",
               "passes %s through as a string, which LLVM ignores",
               attr_brief(checker->doc, list->items[i]));
  }
  *is_clean = count == checker->doc->findings.count ? checker->state : NULL;
}

static bool is_field(const OpSchema *schema, const Name *name) {
  for (uint32_t i = 0; i < schema->attr_count; i++)
    if (schema->attrs[i].name == name)
      return true;
  return false;
}

static void check_op(Checker *checker, Op *op) {
  for (uint32_t i = 0; i < op->attr_count; i++) {
    NamedAttr attr = op->attrs[i];
    if (!is_field(op->kind->schema, attr.name))
      check_own(checker, op, attr);
    else if (attr.value->kind != ATTR_ARRAY)
      continue;
    else if (name_is(attr.name, "arg_attrs") || name_is(attr.name, "res_attrs"))
      check_parameters(checker, op, attr.value, name_is(attr.name, "res_attrs"));
    else if (name_is(attr.name, "passthrough"))
      check_listed(checker, op, attr.value);
  }
}

static bool applies_to(const OpKind *kind) {
  return kind_is_translated(kind) || kind_is_module(kind);
}

const Rule rule_ignored_attribute = {PHASE_MEANING, applies_to, check_op, NULL};
