// A project's own rules: the `patterns` of its configuration. An op is reported when every
// condition of a rule holds.
#include "driver/matcher.h"

#include "dialect/fields.h"

typedef enum Place { PLACE_HOST, PLACE_DEVICE, PLACE_KERNEL } Place;
static const char PLACES[] = "any host device kernel";

static const struct {
  const char *key;
  bool (*holds)(Matcher *matcher, const Op *op);
} CONDITIONS[] = {{"op", match_op_name},
                  {"callee", match_callee},
                  {"function", match_function},
                  {"type", match_types},
                  {"attribute", match_attributes}};

static bool is_kernel(const Op *op) {
  const char *convention = op_id(op) == OP_LLVM_FUNC ? op_enum_spelling(op, "CConv") : NULL;
  return op_attr(op, "gpu.kernel") || op_attr(op, "nvvm.kernel") || op_attr(op, "rocdl.kernel") ||
         (convention && strstr(convention, "kernel"));
}

static Place place_of(const Op *op) {
  for (; op; op = op_parent(op)) {
    if (is_any_function(op) && is_kernel(op))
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
