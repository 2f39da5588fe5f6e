// YAML, through libyaml, as a tree that remembers where each node stands.
#ifndef IRGATE_BASE_YAML_H
#define IRGATE_BASE_YAML_H

#include "base/source.h"

typedef enum YamlKind { YAML_SCALAR, YAML_LIST, YAML_MAP } YamlKind;

typedef struct YamlNode {
  YamlKind kind;
  Position position;
  const char *text;                   // of a scalar
  VEC(const struct YamlNode *) items; // of a list; a map's keys and values alternate
} YamlNode;

typedef struct YamlError {
  Position position;
  const char *message;
} YamlError;

// An empty text gives an empty map. Returns NULL after filling in `error`.
const YamlNode *yaml_read(Arena *arena, Slice text, YamlError *error);
// NULL when `map` is no map or lacks the key.
const YamlNode *yaml_get(const YamlNode *map, const char *key);
// The text of a scalar under `key`, or NULL.
const char *yaml_get_text(const YamlNode *map, const char *key);

#endif
