// A project's own rules: the `patterns` of its configuration. An op is reported when every
// condition of a rule holds. Each type, attribute and name is matched once per document.
#include "driver/settings.h"

#include "base/pattern.h"
#include "dialect/fields.h"
#include "ir/print.h"
#include "ir/symbols.h"

enum { MAX_SUBJECT_BYTES = 4096 };

typedef enum Place { PLACE_HOST, PLACE_DEVICE, PLACE_KERNEL } Place;
static const char PLACES[] = "any host device kernel";

typedef struct Matcher {
  irgate_document *document;
  const YamlNode *source;
  Pattern *pattern;
  Map answers; // to YES or NO
} Matcher;

static const char YES[] = "yes", NO[] = "no";

static bool matches_text(Matcher *matcher, Slice text) {
  Match match = pattern_match(matcher->pattern, text);
  if (match == MATCH_GAVE_UP)
    document_fail(matcher->document,
                  "%s:%u:%u: this pattern reached the match limit; avoid nested repetition",
                  matcher->document->context->config_path, matcher->source->position.line,
                  matcher->source->position.column);
  return match == MATCH_FOUND;
}

static const void **answer_for(Matcher *matcher, const void *first, const void *second) {
  return (const void **)map_slot(&matcher->document->doc.arena, &matcher->answers, first, second);
}

static bool matches_name(Matcher *matcher, const Name *name) {
  const void **answer = answer_for(matcher, name, NULL);
  if (!*answer)
    *answer = name && matches_text(matcher, name_slice(name)) ? YES : NO;
  return *answer == YES;
}

// The type itself, or any type that it is made of.
static bool matches_type(Matcher *matcher, const Type *type) {
  const void **answer = answer_for(matcher, type, NULL);
  if (*answer || type->kind == TYPE_UNKNOWN)
    return *answer == YES;
  *answer = NO; // a struct may hold itself
  Text text = {.arena = &matcher->document->doc.arena};
  type_print(&text, type, MAX_SUBJECT_BYTES);
  bool is_match = matches_text(matcher, text_slice(&text)) ||
                  (type->element && matches_type(matcher, type->element));
  for (uint32_t i = 0; i < type->member_count && !is_match; i++)
    is_match = matches_type(matcher, type->members[i]);
  *answer = is_match ? YES : NO;
  return is_match;
}

// "name", or "name = value".
static bool matches_attribute(Matcher *matcher, NamedAttr attr) {
  const void **answer = answer_for(matcher, attr.name, attr.value);
  if (!*answer) {
    Text text = {.arena = &matcher->document->doc.arena};
    text_printf(&text, "%s = ", attr.name->text);
    attr_print(&text, attr.value, MAX_SUBJECT_BYTES);
    *answer =
        matches_name(matcher, attr.name) || matches_text(matcher, text_slice(&text)) ? YES : NO;
  }
  return *answer == YES;
}

static bool has_name(Matcher *matcher, const Op *op) {
  return matches_name(matcher, op->kind->name);
}

static bool names_type(Matcher *matcher, const Attr *attr) {
  if (attr->kind == ATTR_TYPE)
    return matches_type(matcher, attr->type);
  for (uint32_t i = 0; attr->kind == ATTR_ARRAY && i < attr->count; i++)
    if (attr->items[i]->kind == ATTR_TYPE && matches_type(matcher, attr->items[i]->type))
      return true;
  return false;
}

static bool has_type(Matcher *matcher, const Op *op) {
  bool is_match = false;
  for (uint32_t i = 0; i < op->result_count && !is_match; i++)
    is_match = matches_type(matcher, op->results[i].type);
  for (uint32_t i = 0; i < op->operand_count && !is_match; i++)
    is_match = matches_type(matcher, op->operands[i]->type);
  for (uint32_t i = 0; i < op->attr_count && !is_match; i++)
    is_match = names_type(matcher, op->attrs[i].value);
  return is_match;
}

static bool has_attribute(Matcher *matcher, const Op *op) {
  for (uint32_t i = 0; i < op->attr_count; i++)
    if (!name_is(op->attrs[i].name, MENTIONS_ATTR) && matches_attribute(matcher, op->attrs[i]))
      return true;
  return false;
}

static bool has_callee(Matcher *matcher, const Op *op) {
  const Attr *callee = op_attr(op, op_id(op) == OP_LLVM_CALL_INTRINSIC ? "intrin" : "callee");
  const Attr *mentions = op_attr(op, MENTIONS_ATTR);
  if (mentions && slice_ends_with(name_slice(op->kind->name), "call"))
    for (uint32_t i = 0; i < mentions->count && !attr_text(callee); i++)
      callee = mentions->items[i];
  return attr_text(callee) && matches_name(matcher, attr_text(callee));
}

static bool is_function(const Op *op) {
  return slice_ends_with(name_slice(op->kind->name), ".func");
}

static bool is_in_function(Matcher *matcher, const Op *op) {
  while (op && !is_function(op))
    op = op_parent(op);
  return op && matches_name(matcher, symbol_name(op));
}

static const struct {
  const char *key;
  bool (*holds)(Matcher *matcher, const Op *op);
} CONDITIONS[] = {{"op", has_name},
                  {"callee", has_callee},
                  {"function", is_in_function},
                  {"type", has_type},
                  {"attribute", has_attribute}};

static bool is_kernel(const Op *op) {
  const char *convention = op_id(op) == OP_LLVM_FUNC ? op_enum_spelling(op, "CConv") : NULL;
  return op_attr(op, "gpu.kernel") || op_attr(op, "nvvm.kernel") || op_attr(op, "rocdl.kernel") ||
         (convention && strstr(convention, "kernel"));
}

static Place place_of(const Op *op) {
  for (; op; op = op_parent(op)) {
    if (is_function(op) && is_kernel(op))
      return PLACE_KERNEL;
    if (op_id(op) == OP_GPU_MODULE || name_is(op->kind->name, "omp.target"))
      return PLACE_DEVICE;
  }
  return PLACE_HOST;
}

static bool is_in_place(const Op *op, const char *wanted) {
  if (!wanted || strcmp(wanted, "any") == 0)
    return true;
  Place place = place_of(op);
  if (strcmp(wanted, "kernel") == 0)
    return place == PLACE_KERNEL;
  return (place == PLACE_HOST) == (strcmp(wanted, "host") == 0);
}

void configure_own_rule(irgate_context *context, const YamlNode *rule) {
  config_expect_keys(context, rule,
                     "name message help severity in op callee function type attribute");
  for (uint32_t i = 1; i < rule->items.count; i += 2)
    if (!*config_text(context, rule->items.items[i]))
      context_fail(context, rule->items.items[i - 1], "'%s' has no value",
                   rule->items.items[i - 1]->text);
  if (!yaml_get(rule, "name") || !yaml_get(rule, "message"))
    context_fail(context, rule, "a rule needs a name and a message");
  define_own_rule(context, yaml_get(rule, "name"));
  if (yaml_get(rule, "severity"))
    config_choice(context, yaml_get(rule, "severity"), "warning error");
  if (yaml_get(rule, "in"))
    config_choice(context, yaml_get(rule, "in"), PLACES);
  bool has_condition = false;
  for (size_t i = 0; i < COUNT_OF(CONDITIONS); i++)
    if (yaml_get(rule, CONDITIONS[i].key)) {
      config_expect_pattern(context, yaml_get(rule, CONDITIONS[i].key));
      has_condition = true;
    }
  if (!has_condition)
    context_fail(context, rule, "a rule needs a pattern: op, callee, function, type or attribute");
}

// The op is not marked as faulty: the later gates still have to see it.
static void report(Document *doc, const YamlNode *rule, const Op *op) {
  const char *name = yaml_get_text(rule, "name");
  Finding *finding = op_warning(doc, op, name, "%s", yaml_get_text(rule, "message"));
  const char *severity = yaml_get_text(rule, "severity");
  if (!severity || strcmp(severity, "error") == 0)
    finding->severity = SEVERITY_ERROR;
  finding->help = yaml_get_text(rule, "help");
}

// A pattern holds the state of its match, so each document compiles its own.
static void run_rule(irgate_document *document, const YamlNode *rule) {
  Document *doc = &document->doc;
  Matcher matchers[COUNT_OF(CONDITIONS)];
  for (size_t i = 0; i < COUNT_OF(CONDITIONS); i++) {
    matchers[i] = (Matcher){.document = document, .source = yaml_get(rule, CONDITIONS[i].key)};
    const char *error = NULL;
    if (matchers[i].source)
      matchers[i].pattern = pattern_compile(&doc->arena, matchers[i].source->text, true, &error);
  }
  const char *place = yaml_get_text(rule, "in");
  for (const Op *op = doc->root; op; op = op_walk_next(op, doc->root)) {
    bool holds = !(op->flags & (OP_IMPLICIT | OP_DAMAGED));
    for (size_t i = 0; i < COUNT_OF(CONDITIONS) && holds; i++)
      holds = !matchers[i].pattern || CONDITIONS[i].holds(&matchers[i], op);
    if (holds && is_in_place(op, place))
      report(doc, rule, op);
  }
}

void run_own_rules(irgate_document *document) {
  const YamlNode *rules = yaml_get(document->context->config, "patterns");
  if (rules)
    VEC_FOR_EACH (rule, &rules->items)
      run_rule(document, *rule);
}
