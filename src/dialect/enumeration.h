// The enums of the dialects, with MLIR's own numbering.
#ifndef IRGATE_DIALECT_ENUMERATION_H
#define IRGATE_DIALECT_ENUMERATION_H

#include "base/name.h"

typedef struct EnumCase {
  const char *spelling;
  uint64_t value;
} EnumCase;

typedef struct Enumeration {
  const char *name;
  unsigned width;
  char separator; // '|' or ',' between the cases of a set of flags; 0 for a plain enum
  const EnumCase *cases;
  size_t count;
} Enumeration;

// These return NULL when there is none.
const Enumeration *enumeration_named(Slice name);
const EnumCase *enum_case_named(const Enumeration *enumeration, Slice spelling);
const char *enum_spelling(const Enumeration *enumeration, uint64_t value);

// Whether `value` is a case, or for flags a union of cases.
bool enum_admits(const Enumeration *enumeration, uint64_t value);

#endif
