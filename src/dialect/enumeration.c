#include "dialect/enumeration.h"

static const Enumeration ENUMERATIONS[] = {
#define ENUM(name, width, separator, ...)                                                          \
  {name, width, separator, (const EnumCase[]){__VA_ARGS__},                                        \
   sizeof((const EnumCase[]){__VA_ARGS__}) / sizeof(EnumCase)},
#include "dialect/tables/enums.def"
#undef ENUM
};

// The first byte settles most comparisons.
static bool spells(Slice slice, const char *text) {
  return (slice.length ? slice.text[0] : '\0') == text[0] && slice_is(slice, text);
}

const Enumeration *enumeration_named(Slice name) {
  for (size_t i = 0; i < COUNT_OF(ENUMERATIONS); i++)
    if (spells(name, ENUMERATIONS[i].name))
      return &ENUMERATIONS[i];
  return NULL;
}

const EnumCase *enum_case_named(const Enumeration *enumeration, Slice spelling) {
  for (size_t i = 0; i < enumeration->count; i++)
    if (spells(spelling, enumeration->cases[i].spelling))
      return &enumeration->cases[i];
  return NULL;
}

const char *enum_spelling(const Enumeration *enumeration, uint64_t value) {
  for (size_t i = 0; i < enumeration->count; i++)
    if (enumeration->cases[i].value == value)
      return enumeration->cases[i].spelling;
  return NULL;
}

bool enum_admits(const Enumeration *enumeration, uint64_t value) {
  if (!enumeration->separator)
    return enum_spelling(enumeration, value) != NULL;
  for (size_t i = 0; i < enumeration->count && value; i++)
    value &= ~enumeration->cases[i].value;
  return value == 0;
}
