// Private to this folder: the parts that compile the columns of a table row.
#ifndef IRGATE_DIALECT_ROW_H
#define IRGATE_DIALECT_ROW_H

#include "dialect/schema.h"

// Where each group of a variadic-of-variadic operand starts, by the attribute with the sizes.
typedef struct SegmentCache {
  Arena *arena;
  Map starts;
} SegmentCache;

TypeConstraint compile_constraint(Document *doc, Slice spelling);
const AttrField *compile_attr_fields(Document *doc, Slice column, uint32_t *count);
// For a record, `names` has only attrs and attr_count.
Syntax compile_syntax(Document *doc, Slice column, const OpSchema *names);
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

static inline bool take_prefix(Slice *word, const char *prefix) {
  if (!slice_starts_with(*word, prefix))
    return false;
  *word = (Slice){word->text + strlen(prefix), word->length - strlen(prefix)};
  return true;
}

static inline bool take_suffix(Slice *word, const char *suffix) {
  bool is_there = slice_ends_with(*word, suffix);
  word->length -= is_there ? strlen(suffix) : 0;
  return is_there;
}

// Leaves `name` of "name(argument)" in `word`, and returns the argument, if any.
static inline Slice take_argument(Slice *word) {
  Slice argument = *word;
  *word = slice_split(&argument, '(');
  take_suffix(&argument, ")");
  return argument;
}

// Of the decimal digits at the start of `word`.
static inline uint32_t leading_number(Slice word) {
  uint32_t number = 0;
  for (size_t i = 0; i < word.length && word.text[i] >= '0' && word.text[i] <= '9'; i++)
    number = (number * 10) + (uint32_t)(word.text[i] - '0');
  return number;
}

#endif
