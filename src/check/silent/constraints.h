// The constraint string of inline assembly, as the LLVM Language Reference gives its grammar.
#ifndef IRGATE_CHECK_SILENT_CONSTRAINTS_H
#define IRGATE_CHECK_SILENT_CONSTRAINTS_H

#include "base/name.h"
#include "base/vec.h"

typedef enum AsmRole { ASM_OUTPUT, ASM_INPUT, ASM_LABEL, ASM_CLOBBER } AsmRole;

typedef struct AsmConstraint {
  Slice text;
  AsmRole role;
  bool is_indirect; // `*`: its operand is the address of the value
  uint32_t tie;     // 1 + the output whose register this input shares, or 0
  uint32_t tied_by; // 1 + the input that shares this output's register, or 0
} AsmConstraint;

typedef VEC(AsmConstraint) AsmConstraints;

static inline bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

// NULL, or what is wrong with the last of `constraints`.
const char *parse_constraints(Arena *arena, Slice text, AsmConstraints *constraints);

#endif
