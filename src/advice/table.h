// The advice as data: rules/passes.yaml, rules/lowering.yaml, and a project's own rows.
#ifndef IRGATE_ADVICE_TABLE_H
#define IRGATE_ADVICE_TABLE_H

#include "base/pattern.h"
#include "base/yaml.h"

typedef enum Side { SIDE_HOST = 1, SIDE_DEVICE = 2, SIDE_BOTH = SIDE_HOST | SIDE_DEVICE } Side;

typedef VEC(const char *) Words;

typedef struct Pass {
  const char *text; // as it stands in a pipeline, but for {vendor} and the options in `takes`
  uint32_t rank;    // the lower runs first
  Side side;        // whose code it reaches
  Words after, absorbs, takes;
} Pass;

typedef enum Condition {
  WHEN_ALWAYS,
  WHEN_UNUSED,
  WHEN_UNREACHABLE,
  WHEN_HALF_LOWERED,
  WHEN_TENSOR_ARGUMENTS, // this and the following are facts about the whole module
  WHEN_SHARED_ALLOCATIONS,
  WHEN_GPU_IN_ASYNC,
  CONDITION_COUNT
} Condition;

typedef struct AdviceRow {
  Pattern *op, *in, *types, *text; // all but the first may be NULL
  Condition when;
  const Pass *pass;          // NULL if none can help
  const char *option, *note; // may be NULL
  Words leaves, after;
  uint32_t line;
  bool is_used;
} AdviceRow;

typedef struct AdviceTable {
  Arena *arena;
  VEC(Pass *) passes;
  VEC(AdviceRow) rows;
} AdviceTable;

// `project_rows` is a list that goes before the built-in rows; it may be NULL. Returns NULL after
// filling in `error`, which only the project's rows can cause.
AdviceTable *advice_table_load(Arena *arena, const YamlNode *project_rows, YamlError *error);
// NULL when there is none.
Pass *advice_pass_named(const AdviceTable *table, const char *text);

bool words_have(const Words *words, const char *word);

#endif
