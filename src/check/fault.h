// What the rules for MLIR's own invariants share.
#ifndef IRGATE_CHECK_FAULT_H
#define IRGATE_CHECK_FAULT_H

#include "check/rule.h"

// A finding whose message is the op's name, then `format`: op_fault for an error, op_doubt for a
// warning.
Finding *op_finding(Severity severity, Checker *checker, const Op *op, const char *rule,
                    const char *help, const char *format, ...) PRINTF_LIKE(6, 7)
    __attribute__((returns_nonnull));
#define op_fault(...) op_finding(SEVERITY_ERROR, __VA_ARGS__)
#define op_doubt(...) op_finding(SEVERITY_WARNING, __VA_ARGS__)

// Keeps an op from other rules and from the translator, for a fault that is reported elsewhere.
static inline void op_abandon(Op *op) {
  op->flags |= OP_FAULTY;
  op_reject(op);
}

static inline bool kind_has_schema(const OpKind *kind) { return kind->schema != NULL; }

// `ids` ends with OP_UNKNOWN.
bool kind_is_among(const OpKind *kind, const OpId *ids);
#define KIND_IS_ONE_OF(kind, ...) kind_is_among(kind, (const OpId[]){__VA_ARGS__, OP_UNKNOWN})

// Whether the op was read in full, by a grammar that we have.
static inline bool op_is_understood(const Op *op) {
  return op->kind->schema && !(op->flags & (OP_DAMAGED | OP_SKIMMED));
}

// If so, each type also meets its constraint. Other types are left to unlowered-type.
static inline bool op_types_are_lowered(const Op *op) {
  for (uint32_t i = 0; i < op->operand_count; i++)
    if (!op->operands[i]->type->is_lowered)
      return false;
  for (uint32_t i = 0; i < op->result_count; i++)
    if (!op->results[i].type->is_lowered)
      return false;
  return true;
}

static inline bool op_enum_is(const Op *op, const char *name, const char *spellings) {
  const char *spelling = op_enum_spelling(op, name);
  return spelling && slice_is_one_of(slice_of(spelling), spellings);
}

static inline bool is_power_of_two(uint64_t number) { return number && !(number & (number - 1)); }

static inline bool type_holds_string(const Type *type, const Name *string) {
  return type->kind == TYPE_ARRAY && type_is_integer(type->element, 8) &&
         type->shape[0] == string->length;
}

// Lists are followed to `depth`, which is that of the type that they fill.
bool attr_is_all_zero(const Attr *value, uint32_t depth);

// The LLVM function type of an llvm.func or llvm.mlir.ifunc; NULL if it has none.
const Type *llvm_signature(const Op *function);

// The op that `reference` names. If there is none, reports that and returns NULL.
Op *symbol_or_fault(Checker *checker, Op *op, const Attr *reference);
// Reports that `target` is not what the op needs, which is `wanted`.
void report_wrong_symbol(Checker *checker, Op *op, const Op *target, const char *wanted);

#endif
