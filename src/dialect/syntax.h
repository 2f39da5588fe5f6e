// The custom form of an op or a record, as a flat list of steps for the reader to follow.
//
// In a row, steps are separated by spaces:
//   $name       an operand group, or an attribute or field
//   %name       the types of an operand or result group
//   +name       sets a unit attribute, and reads nothing
//   ^           a successor
//   ?( ... )?   an optional group, taken when the text can start its first step
//   *( ... )*   optional groups, in any order
//   @word       a directive; @word(name) passes it a group or an attribute
//   otherwise   a keyword or punctuation
#ifndef IRGATE_DIALECT_SYNTAX_H
#define IRGATE_DIALECT_SYNTAX_H

#include "base/name.h"

typedef enum StepKind {
  STEP_PUNCTUATION, // text: one character, or "->"
  STEP_KEYWORD,     // text
  STEP_OPERANDS,    // index: into OpSchema.values
  STEP_TYPES,       // index: into OpSchema.values
  STEP_ATTR,        // index: into OpSchema.attrs or RecordSchema.fields
  STEP_FLAG,        // index: likewise
  STEP_SUCCESSOR,
  STEP_OPTIONAL,  // index: how many of the following steps are inside
  STEP_ANY_ORDER, // index: likewise
  STEP_DIRECTIVE, // directive; index: its argument, into values if it names one, else into attrs
} StepKind;

#define DIRECTIVES(X)                                                                              \
  X(ATTRS, "attrs")                   /* an optional {...} */                                      \
  X(KEYWORD_ATTRS, "keyword-attrs")   /* an optional attributes {...} */                           \
  X(PROPERTIES, "properties")         /* an optional <{...}> */                                    \
  X(OPERANDS, "operands")             /* all operands, whatever their groups */                    \
  X(OPERAND_TYPES, "operand-types")   /* the types of all operands */                              \
  X(RESULT_TYPES, "result-types")     /* the types of all results */                               \
  X(SIGNATURE, "signature")           /* (operand types) -> result types, of all of them */        \
  X(REGION, "region")                 /* the op's one region */                                    \
  X(SYMBOL, "symbol")                 /* @name, as the string attribute sym_name */                \
  X(TYPED_OPERANDS, "typed-operands") /* %a : t, %b : u, into the group given */                   \
  X(MEMBER_TYPE, "member-type")       /* the group's type is the container's member at position */ \
  X(OLDER_ATTR, "older-attr")         /* a number or <word> that only an older version has */      \
  X(SHUFFLE_TYPE, "shuffle-type")                                                                  \
  X(GEP_INDICES, "gep-indices")                                                                    \
  X(SWITCH_CASES, "switch-cases")                                                                  \
  X(INDIRECT_TARGETS, "indirect-targets")                                                          \
  X(BUNDLES, "bundles")                                                                            \
  X(ASYNC_TOKEN, "async-token")                                                                    \
  X(CALL, "call") /* these are the whole form of one op or a few */                                \
  X(LANDINGPAD, "landingpad")                                                                      \
  X(FUNCTION, "function")                                                                          \
  X(GLOBAL, "global")                                                                              \
  X(MMA, "mma")                                                                                    \
  X(STRUCT, "struct") /* in records: key = value pairs, for the fields that no other step names */ \
  X(TYPE_SUFFIX, "type-suffix") /* an optional `: type` after a record */                          \
  X(CONSTANT_RANGE, "constant-range")                                                              \
  X(DI_OPERATIONS, "di-operations")                                                                \
  X(GPU_OBJECT, "gpu-object")

typedef enum Directive {
#define X(id, spelling) DIRECTIVE_##id,
  DIRECTIVES(X)
#undef X
} Directive;

typedef struct Step {
  StepKind kind;
  Directive directive;
  uint32_t index;
  Slice text;
} Step;

typedef struct Syntax {
  const Step *steps;
  uint32_t count;
} Syntax;

#endif
