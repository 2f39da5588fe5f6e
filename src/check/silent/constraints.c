#include "check/silent/constraints.h"

// Each function returns a fault, or NULL.

static Slice after(Slice text, size_t count) {
  return (Slice){text.text + count, text.length - count};
}

static const char *parse_prefix(Slice *rest, AsmConstraint *constraint) {
  constraint->role = slice_take_prefix(rest, "=")   ? ASM_OUTPUT
                     : slice_take_prefix(rest, "~") ? ASM_CLOBBER
                     : slice_take_prefix(rest, "!") ? ASM_LABEL
                                                    : ASM_INPUT;
  if (constraint->role == ASM_CLOBBER && !slice_starts_with(*rest, "{"))
    return "must name what it clobbers in braces, as in ~{memory}";
  if (slice_starts_with(*rest, "+"))
    return "has GCC's '+', which LLVM spells as an output and an input that is tied to it: "
           "\"=r,0\"";
  constraint->is_indirect = slice_take_prefix(rest, "*");
  bool commutes = slice_take_prefix(rest, "%");
  if (slice_take_prefix(rest, "&") && constraint->role != ASM_OUTPUT)
    return "has '&', which is only for outputs";
  if (!commutes)
    slice_take_prefix(rest, "%");
  if (!rest->length)
    return "names no register or class";
  return memchr("&%#*", rest->text[0], 4) ? "has a modifier that is repeated or out of place"
                                          : NULL;
}

static const char *parse_tie(Slice *rest, AsmConstraints *all, bool has_alternatives) {
  size_t digits = 0;
  while (digits < rest->length && is_digit(rest->text[digits]))
    digits++;
  uint32_t index = digits > 9 ? UINT32_MAX : slice_number(*rest);
  *rest = after(*rest, digits);
  if (VEC_LAST(all).role != ASM_INPUT)
    return "is tied to another, which only an input can be";
  if (index >= all->count || all->items[index].role != ASM_OUTPUT)
    return "is tied to an output that does not exist";
  AsmConstraint *output = &all->items[index];
  if (output->tied_by && output->tied_by != all->count && !has_alternatives)
    return "is tied to an output that another input is tied to already";
  output->tied_by = all->count;
  VEC_LAST(all).tie = has_alternatives ? 0 : index + 1;
  return NULL;
}

// `^ab` has two letters, and `@3abc` says how many it has. 0 if the code is cut short.
static size_t code_length(Slice code) {
  size_t length = 1;
  if (code.text[0] == '{') {
    const char *end = memchr(code.text, '}', code.length);
    length = end ? (size_t)(end - code.text) + 1 : 0;
  } else if (code.text[0] == '^') {
    length = 3;
  } else if (code.text[0] == '@') {
    length = code.length > 1 && is_digit(code.text[1]) ? (size_t)(2 + code.text[1] - '0') : 0;
  }
  return length <= code.length ? length : 0;
}

static const char *parse_last(AsmConstraints *all) {
  Slice rest = VEC_LAST(all).text;
  const char *fault = parse_prefix(&rest, &VEC_LAST(all));
  bool has_alternatives = memchr(rest.text, '|', rest.length);
  while (!fault && rest.length) {
    if (is_digit(rest.text[0]))
      fault = parse_tie(&rest, all, has_alternatives);
    else if (code_length(rest))
      rest = after(rest, code_length(rest));
    else
      fault = rest.text[0] == '{' ? "lacks its closing brace" : "has a code that is cut short";
  }
  return fault;
}

static const char *order_fault(const AsmConstraint *constraint, AsmRole *reached) {
  if (constraint->role < *reached)
    return "is out of order: outputs come first, then inputs, then clobbers";
  *reached = constraint->role;
  return constraint->role == ASM_LABEL ? "is a label, which only LLVM's callbr can pass" : NULL;
}

const char *parse_constraints(Arena *arena, Slice text, AsmConstraints *constraints) {
  AsmRole reached = ASM_OUTPUT;
  bool is_open = slice_ends_with(text, ",");
  while (text.length || is_open) {
    is_open &= text.length > 0;
    VEC_PUSH(arena, constraints, (AsmConstraint){.text = slice_split(&text, ',')});
    const char *fault = parse_last(constraints);
    fault = fault ? fault : order_fault(&VEC_LAST(constraints), &reached);
    if (fault)
      return fault;
  }
  return NULL;
}
