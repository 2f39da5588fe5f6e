#include "base/yaml.h"

#include "base/text.h"

#include <yaml.h>

enum { MAX_YAML_DEPTH = 64 };

typedef struct Builder {
  Arena *arena;
  YamlError *error;
  YamlNode *open[MAX_YAML_DEPTH + 1]; // the first collects the documents
  unsigned depth;
} Builder;

static Position position_of(yaml_mark_t mark) {
  return (Position){(uint32_t)mark.line + 1, (uint32_t)mark.column + 1};
}

static bool fail(Builder *builder, yaml_mark_t mark, const char *message) {
  *builder->error = (YamlError){position_of(mark), message};
  return false;
}

static YamlNode *add_node(Builder *builder, YamlKind kind, yaml_mark_t mark) {
  YamlNode *node = NEW(builder->arena, YamlNode);
  *node = (YamlNode){.kind = kind, .position = position_of(mark)};
  VEC_PUSH(builder->arena, &builder->open[builder->depth]->items, node);
  return node;
}

static bool take_event(Builder *builder, const yaml_event_t *event) {
  switch (event->type) {
  case YAML_SCALAR_EVENT:
    add_node(builder, YAML_SCALAR, event->start_mark)->text = arena_string(
        builder->arena, (const char *)event->data.scalar.value, event->data.scalar.length);
    return true;
  case YAML_SEQUENCE_START_EVENT:
  case YAML_MAPPING_START_EVENT: {
    if (builder->depth == MAX_YAML_DEPTH)
      return fail(builder, event->start_mark, "nested too deeply");
    YamlNode *node = add_node(
        builder, event->type == YAML_MAPPING_START_EVENT ? YAML_MAP : YAML_LIST, event->start_mark);
    builder->open[++builder->depth] = node;
    return true;
  }
  case YAML_SEQUENCE_END_EVENT:
  case YAML_MAPPING_END_EVENT: builder->depth--; return true;
  case YAML_ALIAS_EVENT:
    return fail(builder, event->start_mark,
                "YAML aliases are not supported; quote a value that starts with '*'");
  case YAML_DOCUMENT_START_EVENT:
    return !builder->open[0]->items.count ||
           fail(builder, event->start_mark, "expected one YAML document, found a second");
  default: return true;
  }
}

const YamlNode *yaml_read(Arena *arena, Slice text, YamlError *error) {
  Builder builder = {.arena = arena, .error = error, .open = {NEW(arena, YamlNode)}};
  yaml_parser_t parser;
  if (!yaml_parser_initialize(&parser))
    arena_exhausted(arena);
  yaml_parser_set_input_string(&parser, (const unsigned char *)text.text, text.length);
  bool is_valid = true;
  for (bool is_done = false; is_valid && !is_done;) {
    yaml_event_t event;
    is_valid = yaml_parser_parse(&parser, &event)
                   ? take_event(&builder, &event)
                   : fail(&builder, parser.problem_mark,
                          parser.problem ? parser.problem : "out of memory");
    is_done = event.type == YAML_STREAM_END_EVENT;
    yaml_event_delete(&event);
  }
  yaml_parser_delete(&parser);
  if (!is_valid)
    return NULL;
  return builder.open[0]->items.count ? builder.open[0]->items.items[0]
                                      : add_node(&builder, YAML_MAP, (yaml_mark_t){0});
}

const YamlNode *yaml_get(const YamlNode *map, const char *key) {
  for (uint32_t i = 0; map && map->kind == YAML_MAP && i + 1 < map->items.count; i += 2)
    if (map->items.items[i]->text && strcmp(map->items.items[i]->text, key) == 0)
      return map->items.items[i + 1];
  return NULL;
}

const char *yaml_get_text(const YamlNode *map, const char *key) {
  const YamlNode *node = yaml_get(map, key);
  return node ? node->text : NULL;
}
