// invalid-inline-asm: the constraints against the op's operands and result, and the template
// against the constraints. LLVM's builder and verifier check neither: its parser and its code
// generator do.
#include "check/fault.h"
#include "check/silent/constraints.h"

static const char NAME[] = "invalid-inline-asm";
static const char COUNT_HELP[] =
    "write one '=' constraint for each result, then one constraint for each operand";

typedef struct Counts {
  uint32_t results, operands;
} Counts;

static bool takes_operand(const AsmConstraint *constraint) {
  return constraint->role == ASM_INPUT ||
         (constraint->role == ASM_OUTPUT && constraint->is_indirect);
}

static Counts count_constraints(const AsmConstraints *constraints) {
  Counts counts = {0};
  VEC_FOR_EACH (constraint, constraints) {
    counts.operands += takes_operand(constraint);
    counts.results += constraint->role == ASM_OUTPUT && !constraint->is_indirect;
  }
  return counts;
}

static bool check_counts(Checker *checker, const Op *op, Counts counts) {
  const Type *type = op->result_count ? op->results[0].type : NULL;
  bool is_struct = type && type->kind == TYPE_STRUCT;
  uint32_t results = is_struct ? type->member_count : type && type->kind != TYPE_VOID;
  if (counts.results != results)
    op_fault(checker, op, NAME, COUNT_HELP, "has %u output constraint%s, but %u result%s%s",
             counts.results, plural(counts.results), results, plural(results),
             is_struct ? " in its struct" : "");
  else if (is_struct && results < 2)
    op_fault(checker, op, NAME, "return the one value itself, or nothing",
             "returns a struct, which takes two output constraints or more");
  else if (counts.operands != op->operand_count)
    op_fault(checker, op, NAME, COUNT_HELP, "has %u input constraint%s, but %u operand%s",
             counts.operands, plural(counts.operands), op->operand_count,
             plural(op->operand_count));
  return !(op->flags & OP_FAULTY);
}

static const Attr *element_type_of(const Op *op, uint32_t operand) {
  const Attr *list = op_attr(op, "operand_attrs");
  operand += list ? asm_first_operand_attr(op, list) : 0;
  return list && operand < list->count ? attr_field(list->items[operand], "elementtype") : NULL;
}

static const char *operand_fault(const Op *op, uint32_t operand, const AsmConstraint *constraint) {
  const Type *type = op->operands[operand]->type;
  if (!constraint->is_indirect)
    return element_type_of(op, operand) ? "has an elementtype, but its constraint has no '*'"
                                        : NULL;
  if (type->is_lowered && type->kind != TYPE_POINTER)
    return "is no pointer, but its constraint has '*'";
  return element_type_of(op, operand) ? NULL : "has a constraint with '*', but no elementtype";
}

static bool check_operands(Checker *checker, const Op *op, const AsmConstraints *constraints) {
  uint32_t operand = 0;
  VEC_FOR_EACH (constraint, constraints) {
    const char *fault = takes_operand(constraint) ? operand_fault(op, operand++, constraint) : NULL;
    if (!fault)
      continue;
    op_fault(checker, op, NAME,
             "a constraint with '*' takes a pointer, and {elementtype = TYPE} in operand_attrs",
             "has an operand, %s, that %s", value_text(checker->doc, op->operands[operand - 1]),
             fault);
    return false;
  }
  return true;
}

// `text` follows a `$`, and ends with a NUL.
static const char *reference_fault(Arena *arena, const char *text, uint32_t count) {
  bool is_braced = *text == '{';
  text += is_braced;
  size_t digits = strspn(text, "0123456789");
  if (!digits)
    return is_braced && *text == ':' ? NULL : "a '$' that no operand number follows";
  if (digits > 9 || slice_number((Slice){text, digits}) >= count)
    return arena_printf(arena, "$%.*s, but only %u operand%s, counting outputs, from $0",
                        digits > 20 ? 20 : (int)digits, text, count, plural(count));
  text += digits;
  if (is_braced && text[0] == ':' && text[1])
    text += 2;
  return is_braced && *text != '}' ? "a '${' that is not closed after at most one modifier" : NULL;
}

// PTX has registers such as %r0, but none that starts with a digit.
static bool has_gcc_reference(const char *text) {
  for (text = strchr(text, '%'); text; text = strchr(text + 1, '%'))
    if (is_digit(text[1]))
      return true;
  return false;
}

static void check_template(Checker *checker, const Op *op, uint32_t count) {
  const char *whole = op_attr(op, "asm_string")->name->text;
  for (const char *at = strchr(whole, '$'); at; at = strchr(at + (at[1] ? 2 : 1), '$')) {
    bool is_escape = at[1] && strchr("$(|)", at[1]);
    const char *fault = is_escape ? NULL : reference_fault(&checker->doc->arena, at + 1, count);
    if (fault) {
      op_fault(checker, op, NAME, "write $N for an operand, and $$ for a dollar sign",
               "has in its template %s", fault);
      return;
    }
  }
  if (count && !strchr(whole, '$') && has_gcc_reference(whole))
    op_doubt(checker, op, "suspicious-operand", "write $0 where GCC and CUDA have %0",
             "names its operands with '%%', which LLVM passes to the assembler as it stands");
}

static void check_op(Checker *checker, Op *op) {
  AsmConstraints constraints = {0};
  const char *fault = parse_constraints(&checker->doc->arena,
                                        name_slice(op_attr(op, "constraints")->name), &constraints);
  if (fault) {
    Slice text = VEC_LAST(&constraints).text;
    op_fault(checker, op, NAME,
             "see \"Inline Asm Constraint String\" in the LLVM Language Reference",
             "has the constraint \"%.*s\", which %s", (int)text.length, text.text, fault);
    return;
  }
  Counts counts = count_constraints(&constraints);
  if (check_counts(checker, op, counts) && check_operands(checker, op, &constraints))
    check_template(checker, op, counts.results + counts.operands);
}

static bool applies_to(const OpKind *kind) { return kind->id == OP_LLVM_INLINE_ASM; }

const Rule rule_invalid_inline_asm = {PHASE_MEANING, applies_to, check_op, NULL};
