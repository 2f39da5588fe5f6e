// .irgate.yaml, which irgate.yaml(5) describes. All of it is checked when it is read, so that
// nothing is silently passed over. A file that one release accepts must work in all later ones.
#include "driver/settings.h"

#include "advice/advice.h"
#include "base/file.h"
#include "base/nearest.h"
#include "base/pattern.h"

static const char KNOWN_DIALECTS[] = "builtin llvm nvvm rocdl";

static const char *list_for_people(Arena *arena, const char *words) {
  Text list = {.arena = arena};
  for (Slice rest = slice_of(words); rest.length;) {
    text_add_slice(&list, slice_split(&rest, ' '));
    if (rest.length)
      text_add(&list, memchr(rest.text, ' ', rest.length) ? ", " : " or ");
  }
  return text_string(&list);
}

const char *config_text(irgate_context *context, const YamlNode *node) {
  if (node->kind != YAML_SCALAR)
    context_fail(context, node, "expected a single value; quote one that starts with '[' or '{'");
  return node->text;
}

int config_choice(irgate_context *context, const YamlNode *node, const char *choices) {
  const char *text = config_text(context, node);
  Nearest nearest = {.word = slice_of(text)};
  int index = 0;
  for (Slice rest = slice_of(choices); rest.length; index++) {
    Slice choice = slice_split(&rest, ' ');
    if (slice_is(choice, text))
      return index;
    nearest_offer(&nearest, choice);
  }
  if (nearest.best.text)
    context_fail(context, node, "'%s' is not known here; did you mean '%.*s'?", text,
                 (int)nearest.best.length, nearest.best.text);
  context_fail(context, node, "'%s' is not known here; expected %s", text,
               list_for_people(&context->arena, choices));
}

// A key with nothing after it stands for an empty list or map.
static bool is_blank(const YamlNode *node) { return node->kind == YAML_SCALAR && !*node->text; }

static void expect_map(irgate_context *context, const YamlNode *node) {
  if (node->kind != YAML_MAP && !is_blank(node))
    context_fail(context, node, "expected 'key: value' pairs");
  NameTable keys = {0};
  for (uint32_t i = 0; i < node->items.count; i += 2) {
    const YamlNode *key = node->items.items[i];
    if (name_intern(&context->arena, &keys, slice_of(config_text(context, key)))->id != i / 2)
      context_fail(context, key, "'%s' is given twice", key->text);
  }
}

void config_expect_keys(irgate_context *context, const YamlNode *node, const char *keys) {
  expect_map(context, node);
  for (uint32_t i = 0; i < node->items.count; i += 2)
    config_choice(context, node->items.items[i], keys);
}

void config_expect_pattern(irgate_context *context, const YamlNode *node) {
  const char *error = NULL;
  if (!pattern_compile(&context->arena, config_text(context, node), true, &error))
    context_fail(context, node, "invalid pattern: %s", error);
}

static void configure_selected(irgate_context *context, const YamlNode *rule) {
  select_rule(context, rule, slice_of(config_text(context, rule)));
}

static void configure_ignored(irgate_context *context, const YamlNode *rule) {
  set_rule_severity(context, rule, slice_of(config_text(context, rule)), IRGATE_OFF);
}

static void configure_severities(irgate_context *context, const YamlNode *rules) {
  expect_map(context, rules);
  for (uint32_t i = 0; i < rules->items.count; i += 2) {
    const YamlNode *rule = rules->items.items[i];
    int severity = config_choice(context, rules->items.items[i + 1], "warning error off");
    set_rule_severity(context, rule, slice_of(rule->text), (irgate_severity)severity);
  }
}

static void configure_denial(irgate_context *context, const YamlNode *value) {
  context->denies_warnings = config_choice(context, value, "false true False True FALSE TRUE") % 2;
}

static void configure_exclusion(irgate_context *context, const YamlNode *glob) {
  if (!*config_text(context, glob))
    context_fail(context, glob, "expected a path or a glob");
  if (*glob->text == '!')
    context_fail(context, glob, "a glob cannot start with '!'; write '\\!' for a name that does");
}

static void configure_dialect(irgate_context *context, const YamlNode *dialect) {
  const char *name = config_text(context, dialect);
  if (!*name || strpbrk(name, " ,.*"))
    context_fail(context, dialect, "expected the name of one dialect, such as 'triton'");
  if (slice_is_one_of(slice_of(name), KNOWN_DIALECTS))
    context_fail(context, dialect, "irgate translates the %s dialect itself", name);
  context->own_dialects = context->own_dialects
                              ? arena_printf(&context->arena, "%s %s", context->own_dialects, name)
                              : name;
}

static void configure_advice(irgate_context *context, const YamlNode *rows) {
  YamlError error;
  if (!advice_rows_are_valid(&context->arena, rows, &error))
    context_fail(context, &(YamlNode){.position = error.position}, "%s", error.message);
}

typedef struct Section {
  const char *key;
  bool is_list; // `configure` is called for each item
  void (*configure)(irgate_context *context, const YamlNode *node);
} Section;

// In the order in which they apply.
static const Section SECTIONS[] = {
    {"patterns", true, configure_own_rule},     {"select", true, configure_selected},
    {"rules", false, configure_severities},     {"ignore", true, configure_ignored},
    {"deny-warnings", false, configure_denial}, {"exclude", true, configure_exclusion},
    {"dialects", true, configure_dialect},      {"advice", false, configure_advice},
};

static void configure_section(irgate_context *context, const Section *section,
                              const YamlNode *node) {
  if (!section->is_list) {
    section->configure(context, node);
    return;
  }
  if (node->kind != YAML_LIST && !is_blank(node))
    context_fail(context, node, "'%s' takes a list: [a, b], or lines that start with '- '",
                 section->key);
  VEC_FOR_EACH (item, &node->items)
    section->configure(context, *item);
}

static void check_version(irgate_context *context, const YamlNode *version) {
  if (version && strcmp(config_text(context, version), "1") != 0)
    context_fail(context, version, "irgate %s reads version 1 of this file, not version '%s'",
                 PACKAGE_VERSION, version->text);
}

static const char *top_level_keys(Arena *arena) {
  Text keys = {.arena = arena};
  text_add(&keys, "version");
  for (size_t i = 0; i < COUNT_OF(SECTIONS); i++)
    text_printf(&keys, " %s", SECTIONS[i].key);
  return text_string(&keys);
}

// YAML forbids tabs in indentation, but editors put them there. Two spaces are as wide as "- ".
static Slice without_indenting_tabs(Arena *arena, Slice content) {
  Text text = {.arena = arena};
  bool is_indent = true;
  for (const char *at = content.text; at < content.text + content.length; at++) {
    text_add_slice(&text, is_indent && *at == '\t' ? slice_of("  ") : (Slice){at, 1});
    is_indent = *at == '\n' || (is_indent && (*at == ' ' || *at == '\t'));
  }
  return (Slice){text_string(&text), text.length};
}

static void configure(irgate_context *context, const void *path) {
  if (context->config_path)
    context_fail(context, NULL, "a context takes one configuration file");
  context->config_path = arena_printf(&context->arena, "%s", (const char *)path);
  context->config_folder = path_folder(&context->arena, path);
  YamlError error;
  Slice content = without_indenting_tabs(&context->arena, context_read_file(context, path));
  const YamlNode *config = yaml_read(&context->arena, content, &error);
  if (!config)
    context_fail(context, &(YamlNode){.position = error.position}, "%s", error.message);
  check_version(context, yaml_get(config, "version"));
  config_expect_keys(context, config, top_level_keys(&context->arena));
  for (size_t i = 0; i < COUNT_OF(SECTIONS); i++)
    if (yaml_get(config, SECTIONS[i].key))
      configure_section(context, &SECTIONS[i], yaml_get(config, SECTIONS[i].key));
  const YamlNode *selection = yaml_get(config, "select");
  context->has_selection |= selection && !is_blank(selection);
  context->config = config;
}

bool irgate_configure(irgate_context *context, const char *path) {
  return context_run(context, configure, path);
}
