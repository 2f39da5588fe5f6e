// Which rules exist and apply, and how severe each is. A guard can only be made stricter.
#include "driver/settings.h"

#include "base/nearest.h"
#include "report/pages.h"

static RuleSetting setting_of(const irgate_context *context, Slice rule) {
  const Name *name = name_find(&context->rule_names, rule);
  return name ? context->rules.items[name->id] : (RuleSetting){0};
}

bool rule_exists(const irgate_context *context, Slice rule) {
  return setting_of(context, rule).is_own || rule_page_named(rule, &(RulePage){0});
}

bool rule_is_guard(Slice rule) {
  RulePage page;
  return rule_page_named(rule, &page) && page.is_guard;
}

const char *suggest_rule(Arena *arena, const irgate_context *context, Slice rule) {
  Nearest nearest = {.word = rule};
  RulePage page;
  for (size_t i = 0; rule_page_at(i, &page); i++)
    nearest_offer(&nearest, page.name);
  const YamlNode *own = yaml_get(context->config, "patterns");
  for (uint32_t i = 0; own && i < own->items.count; i++)
    nearest_offer(&nearest, slice_of(yaml_get_text(own->items.items[i], "name")));
  if (!nearest.best.text)
    return "";
  return arena_printf(arena, "; did you mean '%.*s'?", (int)nearest.best.length, nearest.best.text);
}

irgate_severity configured_severity(const irgate_context *context, Slice rule, Severity found) {
  RuleSetting setting = setting_of(context, rule);
  if (setting.is_off || (context->has_selection && !setting.is_selected && !rule_is_guard(rule)))
    return IRGATE_OFF;
  return public_severity(setting.has_severity ? setting.severity : found);
}

static RuleSetting *setting_slot(irgate_context *context, Slice rule) {
  uint32_t id = name_intern(&context->arena, &context->rule_names, rule)->id;
  return VEC_SLOT(&context->arena, &context->rules, id);
}

static RuleSetting *known_rule(irgate_context *context, const YamlNode *at, Slice rule) {
  if (!rule_exists(context, rule))
    context_fail(context, at, "there is no rule '%.*s'%s", (int)rule.length, rule.text,
                 suggest_rule(&context->arena, context, rule));
  return setting_slot(context, rule);
}

void set_rule_severity(irgate_context *context, const YamlNode *at, Slice rule,
                       irgate_severity severity) {
  RuleSetting *setting = known_rule(context, at, rule);
  if (severity != IRGATE_ERROR && rule_is_guard(rule))
    context_fail(context, at, "'%.*s' is a guard: translation depends on it, so it cannot be %s",
                 (int)rule.length, rule.text,
                 severity == IRGATE_OFF ? "switched off" : "made a warning");
  setting->is_off = severity == IRGATE_OFF;
  setting->has_severity = setting->is_selected = !setting->is_off;
  setting->severity = severity == IRGATE_ERROR ? SEVERITY_ERROR : SEVERITY_WARNING;
}

void select_rule(irgate_context *context, const YamlNode *at, Slice rule) {
  RuleSetting *setting = known_rule(context, at, rule);
  setting->is_selected = true;
  setting->is_off = false;
}

void define_own_rule(irgate_context *context, const YamlNode *name) {
  Slice rule = slice_of(config_text(context, name));
  if (!rule.length || strspn(rule.text, "abcdefghijklmnopqrstuvwxyz0123456789-") != rule.length)
    context_fail(context, name, "a rule's name takes small letters, digits and dashes");
  if (rule_exists(context, rule))
    context_fail(context, name, "there is a rule '%s' already", rule.text);
  setting_slot(context, rule)->is_own = true;
}

typedef struct RuleList {
  const char *rules;
  irgate_severity severity;
} RuleList;

// Empty at the end of the list.
static Slice next_rule(const char **list) {
  *list += strspn(*list, ", ");
  Slice rule = {*list, strcspn(*list, ", ")};
  *list += rule.length;
  return rule;
}

static void set_severities(irgate_context *context, const void *argument) {
  RuleList list = *(const RuleList *)argument;
  for (Slice rule; (rule = next_rule(&list.rules)).length;)
    set_rule_severity(context, NULL, rule, list.severity);
}

bool irgate_set_severity(irgate_context *context, const char *rules, irgate_severity severity) {
  return context_run(context, set_severities, &(RuleList){rules, severity});
}

static void select_only(irgate_context *context, const void *argument) {
  context->has_selection = true;
  for (uint32_t i = 0; i < context->rules.capacity; i++)
    context->rules.items[i].is_selected = false;
  const char *list = argument;
  for (Slice rule; (rule = next_rule(&list)).length;)
    select_rule(context, NULL, rule);
}

bool irgate_select(irgate_context *context, const char *rules) {
  return context_run(context, select_only, rules);
}

void irgate_deny_warnings(irgate_context *context) { context->denies_warnings = true; }
