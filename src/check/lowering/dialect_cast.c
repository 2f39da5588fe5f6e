// llvm.mlir.cast, which joined builtin and LLVM types until MLIR 12. One that was invalid even then
// is an incompatible-cast, and any other an unrealized-cast.
#include "check/lowering/leftovers.h"

static bool is_castable(const Type *type) {
  const Type *scalar = type_scalar(type);
  return (scalar->kind == TYPE_INTEGER || scalar->kind == TYPE_FLOAT) &&
         (scalar == type || type->rank == 1);
}

// NULL when the cast was valid.
static const char *cast_fault(const Type *from, const Type *to) {
  if (!is_castable(from) || !is_castable(to))
    return "it takes only integers other than index, floats and 1-D vectors of them";
  const Type *a = type_scalar(from);
  const Type *b = type_scalar(to);
  if (a->width != b->width || from->rank != to->rank ||
      type_element_count(from) != type_element_count(to))
    return "it cannot change the width";
  return a->kind == b->kind && a->float_kind == b->float_kind
             ? NULL
             : "it cannot change the kind of number";
}

static Finding *report_invalid(Document *doc, Op *op) {
  if (op->operand_count != 1 || op->result_count != 1)
    return NULL;
  const Type *from = op->operands[0]->type;
  const Type *to = op->results[0].type;
  const char *fault = from->kind == TYPE_UNKNOWN ? NULL : cast_fault(from, to);
  if (!fault)
    return NULL;
  Finding *finding =
      op_error(doc, op, "incompatible-cast", "'llvm.mlir.cast' cannot turn '%s' into '%s': %s",
               type_text(doc, from), type_text(doc, to), fault);
  finding->help = "lower the op that defines the value, or convert it with a real op such as "
                  "llvm.sext or llvm.bitcast";
  return finding;
}

Finding *report_dialect_cast(Document *doc, Op *op) {
  Finding *finding = report_invalid(doc, op);
  if (finding)
    return finding;
  finding = op_error(doc, op, "unrealized-cast", "'llvm.mlir.cast' has no LLVM translation");
  finding->help = "use its operand directly: since MLIR 12 both sides are the same type";
  return finding;
}
