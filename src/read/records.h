// Attributes whose form a table gives: records, and the fields of records and ops.
#ifndef IRGATE_READ_RECORDS_H
#define IRGATE_READ_RECORDS_H

#include "read/lexer.h"

// Starts after the record's name.
const Attr *read_record(Reader *r, const RecordSchema *schema);

// field.c. A field may leave out what its class implies: `4` for `4 : i32`, `<...>` for a record.
bool at_field(const Reader *r, const AttrField *field);
const Attr *read_field(Reader *r, const AttrField *field);
// One item of a field that is a list.
const Attr *read_field_item(Reader *r, const AttrField *field);

// For STEP_PUNCTUATION and STEP_KEYWORD.
static inline bool at_literal(const Reader *r, const Step *step) {
  if (*r->at != step->text.text[0])
    return false;
  return (step->text.length == 1 || memcmp(r->at, step->text.text, step->text.length) == 0) &&
         (step->kind == STEP_PUNCTUATION || !char_is(r->at[step->text.length], CHAR_WORD));
}

static inline void expect_literal(Reader *r, const Step *step) {
  if (!at_literal(r, step))
    fail_expected_text(r, step->text);
  move_to(r, r->at + step->text.length);
}

#endif
