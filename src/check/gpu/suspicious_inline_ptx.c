// suspicious-inline-ptx: LLVM has no assembler for PTX, so it passes on whatever the text says, and
// fits a value to the register that its constraint names without a word.
#include "check/gpu/device.h"
#include "check/silent/constraints.h"

static const char NAME[] = "suspicious-inline-ptx";

// 0 for a constraint that is not one plain register.
static uint32_t register_width(Slice constraint) {
  static const char LETTERS[] = "hrfldq";
  static const uint32_t WIDTHS[] = {16, 32, 32, 64, 64, 128};
  while (slice_take_prefix(&constraint, "=") || slice_take_prefix(&constraint, "&"))
    continue;
  const char *letter =
      constraint.length == 1 && *constraint.text ? strchr(LETTERS, *constraint.text) : NULL;
  return letter ? WIDTHS[letter - LETTERS] : 0;
}

// A wider register is right for an instruction on 64 bits, or for an address.
static bool misfits(const Type *type, uint32_t width, const char *text) {
  if (!type || !width || (type->kind != TYPE_INTEGER && type->kind != TYPE_FLOAT))
    return false;
  return type->width > width ||
         (type->width == 32 && width == 64 && !strstr(text, "64") && !strchr(text, '['));
}

static const Type *result_type(const Op *op, uint32_t index) {
  const Type *type = op->result_count ? op->results[0].type : NULL;
  return type && type->kind == TYPE_STRUCT ? type_member(type, index) : type;
}

static void check_registers(Checker *checker, const Op *op, const char *text) {
  AsmConstraints constraints = {0};
  parse_constraints(&checker->doc->arena, name_slice(op_attr(op, "constraints")->name),
                    &constraints);
  uint32_t results = 0;
  uint32_t operands = 0;
  VEC_FOR_EACH (constraint, &constraints) {
    const Type *type = NULL;
    if (constraint->role == ASM_OUTPUT && !constraint->is_indirect)
      type = result_type(op, results++);
    else if (constraint->role <= ASM_INPUT && operands < op->operand_count)
      type = op->operands[operands++]->type;
    if (!misfits(type, register_width(constraint->text), text))
      continue;
    op_doubt(checker, op, NAME, "use h for 16 bits, r or f for 32, l or d for 64, and q for 128",
             "puts an %s into \"%.*s\", a register of %u bits", type_text(checker->doc, type),
             (int)constraint->text.length, constraint->text.text, register_width(constraint->text));
    return;
  }
}

static bool lacks_semicolon(Slice text) {
  while (text.length && strchr(" \t\r\n", text.text[text.length - 1]))
    text.length--;
  return text.length && !strchr(";{}:", text.text[text.length - 1]) &&
         !memchr(text.text, '/', text.length) &&
         !strchr(".#", text.text[strspn(text.text, " \t\n")]);
}

static void check_op(Checker *checker, Op *op) {
  const Name *text = op_attr(op, "asm_string")->name;
  if (!(device_vendors(checker) & VENDOR_NVIDIA))
    return;
  if (lacks_semicolon(name_slice(text)))
    op_doubt(checker, op, NAME, "end the instruction with ;",
             "has PTX that runs on into the next instruction");
  else
    check_registers(checker, op, text->text);
}

static bool applies_to(const OpKind *kind) { return kind->id == OP_LLVM_INLINE_ASM; }

const Rule rule_suspicious_inline_ptx = {PHASE_MEANING, applies_to, check_op, NULL};
