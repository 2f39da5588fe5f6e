// Private to this folder: the parts that compile the columns of a table row.
#ifndef IRGATE_DIALECT_ROW_H
#define IRGATE_DIALECT_ROW_H

#include "dialect/schema.h"

// Where each group of a variadic-of-variadic operand starts, by the attribute with the sizes.
typedef struct SegmentCache {
  Arena *arena;
  Map starts;
} SegmentCache;

const AttrField *compile_attr_fields(Document *doc, Slice column, uint32_t *count);

void compile_relations(Document *doc, OpSchema *schema);

// A row is one string: its columns, each ended by a NUL. Returns the column at `*row` and moves on.
static inline Slice next_column(const char **row) {
  Slice column = slice_of(*row);
  *row += column.length + 1;
  return column;
}

static inline uint32_t count_words(Slice column) {
  uint32_t count = column.length > 0;
  for (size_t i = 0; i < column.length; i++)
    count += column.text[i] == ' ';
  return count;
}

// Of one alternative of a type constraint: whether it has the form `lengths x scalars`.
static inline bool starts_with_shapes(Slice alternative) {
  return alternative.text[0] < 'a' || alternative.text[0] > 'z';
}

// Leaves `name` of "name(argument)" in `word`, and returns the argument, if any.
static inline Slice take_argument(Slice *word) {
  Slice argument = *word;
  *word = slice_split(&argument, '(');
  slice_take_suffix(&argument, ")");
  return argument;
}

#endif
