// Compiles the syntax column of a row into steps.
#include "dialect/row.h"

enum { MAX_GROUP_DEPTH = 8 };

static const char DIRECTIVE_NAMES[][20] = {
#define X(id, spelling) spelling,
    DIRECTIVES(X)
#undef X
};

// A name is a group if there is such a group, else an attribute.
static Step named_step(const OpSchema *names, Slice name, StepKind for_group, StepKind for_attr) {
  int group = schema_group_index(names, name);
  int index = group >= 0 ? group : attr_field_index(names->attrs, names->attr_count, name);
  return (Step){.kind = group >= 0 ? for_group : for_attr, .index = (uint32_t)index, .text = name};
}

static Step directive_step(const OpSchema *names, Slice word) {
  Slice argument = take_argument(&word);
  Step step = {.kind = STEP_DIRECTIVE, .text = word};
  if (argument.length)
    step.index = named_step(names, argument, STEP_DIRECTIVE, STEP_DIRECTIVE).index;
  while (step.directive + 1 < COUNT_OF(DIRECTIVE_NAMES) &&
         !slice_is(word, DIRECTIVE_NAMES[step.directive]))
    step.directive++;
  return step;
}

static Step compile_step(const OpSchema *names, Slice word) {
  if (slice_is(word, "?(") || slice_is(word, "*("))
    return (Step){.kind = word.text[0] == '?' ? STEP_OPTIONAL : STEP_ANY_ORDER};
  if (word.length > 1 && slice_take_prefix(&word, "$"))
    return named_step(names, word, STEP_OPERANDS, STEP_ATTR);
  if (word.length > 1 && slice_take_prefix(&word, "%"))
    return named_step(names, word, STEP_TYPES, STEP_TYPES);
  if (word.length > 1 && slice_take_prefix(&word, "+"))
    return named_step(names, word, STEP_FLAG, STEP_FLAG);
  if (slice_take_prefix(&word, "@"))
    return directive_step(names, word);
  if (slice_is(word, "^"))
    return (Step){.kind = STEP_SUCCESSOR};
  char letter = (char)(word.text[0] | 0x20);
  bool is_keyword = letter >= 'a' && letter <= 'z';
  return (Step){.kind = is_keyword ? STEP_KEYWORD : STEP_PUNCTUATION, .text = word};
}

Syntax compile_syntax(Document *doc, Slice column, const OpSchema *names) {
  Step *steps = NEW_ARRAY(&doc->arena, Step, count_words(column));
  uint32_t open[MAX_GROUP_DEPTH] = {0};
  uint32_t count = 0;
  uint32_t depth = 0;
  while (column.length) {
    Slice word = slice_split(&column, ' ');
    if (depth && (slice_is(word, ")?") || slice_is(word, ")*"))) {
      depth--;
      steps[open[depth]].index = count - open[depth] - 1;
      continue;
    }
    steps[count] = compile_step(names, word);
    if (steps[count].kind == STEP_OPTIONAL || steps[count].kind == STEP_ANY_ORDER)
      open[depth++] = count;
    count++;
  }
  return (Syntax){steps, count};
}
