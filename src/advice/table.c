#include "advice/table.h"

#include "base/embedded.h"
#include "base/text.h"

typedef struct Loader {
  AdviceTable *table;
  YamlError *error; // its message is NULL until something is wrong
} Loader;

bool words_have(const Words *words, const char *word) {
  VEC_FOR_EACH (item, words)
    if (strcmp(*item, word) == 0)
      return true;
  return false;
}

Pass *advice_pass_named(const AdviceTable *table, const char *text) {
  VEC_FOR_EACH (pass, &table->passes)
    if (strcmp((*pass)->text, text) == 0)
      return *pass;
  return NULL;
}

static void refuse(Loader *loader, const YamlNode *node, const char *message) {
  if (!loader->error->message)
    *loader->error = (YamlError){node->position, message};
}

static const char *text_of(Loader *loader, const YamlNode *node) {
  if (node && (node->kind != YAML_SCALAR || !*node->text))
    refuse(loader, node, "expected a word or a line of text");
  return node ? node->text : NULL;
}

static Words words_of(Loader *loader, const YamlNode *list) {
  Words words = {0};
  if (list && list->kind != YAML_LIST)
    refuse(loader, list, "expected a list");
  else if (list)
    VEC_FOR_EACH (item, &list->items)
      VEC_PUSH(loader->table->arena, &words, text_of(loader, *item));
  return words;
}

static Pattern *pattern_of(Loader *loader, const YamlNode *node, bool whole) {
  const char *source = text_of(loader, node);
  const char *problem = NULL;
  Pattern *pattern = source ? pattern_compile(loader->table->arena, source, whole, &problem) : NULL;
  if (problem)
    refuse(loader, node, arena_printf(loader->table->arena, "bad pattern: %s", problem));
  return pattern;
}

static Condition condition_of(Loader *loader, const YamlNode *node) {
  static const char NAMES[] = // in the order of Condition
      "always unused unreachable half-lowered tensor-arguments shared-allocations gpu-in-async";
  const char *word = text_of(loader, node);
  if (!word)
    return WHEN_ALWAYS;
  Slice rest = slice_of(NAMES);
  for (Condition condition = 0; condition < CONDITION_COUNT; condition++)
    if (slice_is(slice_split(&rest, ' '), word))
      return condition;
  refuse(loader, node, arena_printf(loader->table->arena, "expected one of: %s", NAMES));
  return WHEN_ALWAYS;
}

static Pass *add_pass(AdviceTable *table, const char *text, uint32_t rank) {
  Pass *pass = NEW(table->arena, Pass);
  *pass = (Pass){.text = text, .rank = rank, .side = SIDE_BOTH};
  VEC_PUSH(table->arena, &table->passes, pass);
  return pass;
}

static void load_pass(Loader *loader, const YamlNode *node) {
  Pass *pass =
      add_pass(loader->table, yaml_get_text(node, "pass"), loader->table->passes.count + 1);
  const char *side = yaml_get_text(node, "side");
  if (side)
    pass->side = strcmp(side, "host") == 0 ? SIDE_HOST : SIDE_DEVICE;
  pass->after = words_of(loader, yaml_get(node, "after"));
  pass->absorbs = words_of(loader, yaml_get(node, "absorbs"));
  pass->takes = words_of(loader, yaml_get(node, "takes"));
}

// A project's own pass runs before upstream's.
static const Pass *pass_of(Loader *loader, const YamlNode *node) {
  const char *text = text_of(loader, node);
  if (!text)
    return NULL;
  const Pass *known = advice_pass_named(loader->table, text);
  return known ? known : add_pass(loader->table, text, 0);
}

static void check_keys(Loader *loader, const YamlNode *row) {
  static const char KEYS[] = "op in types text when pass option leaves after note";
  for (uint32_t i = 0; row->kind == YAML_MAP && i < row->items.count; i += 2) {
    const YamlNode *key = row->items.items[i];
    if (key->kind != YAML_SCALAR || !slice_is_one_of(slice_of(key->text), KEYS))
      refuse(loader, key, arena_printf(loader->table->arena, "expected one of the keys: %s", KEYS));
  }
  if (!yaml_get(row, "op") || (!yaml_get(row, "pass") && !yaml_get(row, "note")))
    refuse(loader, row, "a row of advice needs 'op', and 'pass' or 'note'");
}

static void load_row(Loader *loader, const YamlNode *node) {
  check_keys(loader, node);
  AdviceRow row = {.op = pattern_of(loader, yaml_get(node, "op"), true),
                   .in = pattern_of(loader, yaml_get(node, "in"), false),
                   .types = pattern_of(loader, yaml_get(node, "types"), false),
                   .text = pattern_of(loader, yaml_get(node, "text"), false),
                   .when = condition_of(loader, yaml_get(node, "when")),
                   .pass = pass_of(loader, yaml_get(node, "pass")),
                   .option = text_of(loader, yaml_get(node, "option")),
                   .note = text_of(loader, yaml_get(node, "note")),
                   .leaves = words_of(loader, yaml_get(node, "leaves")),
                   .after = words_of(loader, yaml_get(node, "after")),
                   .line = node->position.line};
  VEC_PUSH(loader->table->arena, &loader->table->rows, row);
}

static void load_list(Loader *loader, const YamlNode *list,
                      void (*load)(Loader *loader, const YamlNode *node)) {
  if (list && list->kind != YAML_LIST && !(list->kind == YAML_SCALAR && !*list->text))
    refuse(loader, list, "expected a list of rows");
  else if (list)
    VEC_FOR_EACH (item, &list->items)
      load(loader, *item);
}

static const YamlNode *built_in(Loader *loader, const char *name) {
  const EmbeddedFile *file = embedded_file(name);
  return yaml_read(loader->table->arena, (Slice){file->text, file->length}, loader->error);
}

AdviceTable *advice_table_load(Arena *arena, const YamlNode *project_rows, YamlError *error) {
  *error = (YamlError){0};
  Loader loader = {.table = NEW(arena, AdviceTable), .error = error};
  loader.table->arena = arena;
  load_list(&loader, built_in(&loader, "passes.yaml"), load_pass);
  load_list(&loader, project_rows, load_row);
  load_list(&loader, built_in(&loader, "lowering.yaml"), load_row);
  return error->message ? NULL : loader.table;
}
