// invalid-alignment: LLVM stores an alignment as its logarithm, so any other number is rounded down
// without a word. An optional `alignment` of 0 stands for the default.
#include "check/fault.h"

static const char NAME[] = "invalid-alignment";
static const char HELP[] = "use 1, 2, 4, 8 and so on";
static const uint64_t MAX_ALIGNMENT = UINT64_C(1) << 32;

static bool is_alignment(int64_t value) {
  return is_power_of_two((uint64_t)value) && (uint64_t)value <= MAX_ALIGNMENT;
}

static void report(Checker *checker, const Op *op, int64_t value, const char *where) {
  op_fault(checker, op, NAME, HELP, "has an alignment of %lld%s, which is %s", (long long)value,
           where,
           value > 0 && is_power_of_two((uint64_t)value) ? "more than 2^32" : "no power of two");
}

// 0 when it depends on the target.
static uint64_t bytes_accessed(const Op *op) {
  const Type *type = op_id(op) == OP_LLVM_CMPXCHG ? op->operands[1]->type
                     : op->result_count           ? op->results[0].type
                                                  : op->operands[0]->type;
  return (uint64_t)type_scalar(type)->width / 8 * (type->kind == TYPE_VECTOR ? type->shape[0] : 1);
}

static void check_atomic(Checker *checker, const Op *op, int64_t alignment) {
  bool has_default = op_id(op) == OP_LLVM_ATOMICRMW || op_id(op) == OP_LLVM_CMPXCHG;
  uint64_t size = bytes_accessed(op);
  if (!alignment && !has_default)
    op_fault(checker, op, NAME, "give it the size of the value as its alignment",
             "is atomic, so its alignment cannot be 0");
  else if (alignment && (uint64_t)alignment < size)
    op_doubt(
        checker, op, "misaligned-atomic",
        "align the memory to the size of the value, and say so here",
        "accesses %llu bytes atomically with an alignment of %lld, which takes a call to libatomic",
        (unsigned long long)size, (long long)alignment);
}

static void check_own(Checker *checker, const Op *op, const Attr *alignment) {
  bool is_required = !op_attr_field(op, "alignment")->is_optional;
  if ((alignment->value || is_required) && !is_alignment(alignment->value))
    report(checker, op, alignment->value, "");
  else if (attr_int_or(op_attr(op, "ordering"), op_id(op) == OP_LLVM_CMPXCHG) &&
           op_attr_field(op, "syncscope"))
    check_atomic(checker, op, alignment->value);
}

static void check_parameters(Checker *checker, const Op *op, const Attr *list, bool is_result) {
  for (uint32_t i = 0; i < list->count; i++)
    for (uint32_t j = 0; j < list->items[i]->count; j++) {
      NamedAttr attr = list->items[i]->entries[j];
      if (attr.value->kind != ATTR_INTEGER || is_alignment(attr.value->value) ||
          !(name_is(attr.name, "llvm.align") || name_is(attr.name, "llvm.alignstack")))
        continue;
      report(checker, op, attr.value->value,
             arena_printf(&checker->doc->arena, " on %s", place_text(checker->doc, is_result, i)));
      return;
    }
}

static void check_op(Checker *checker, Op *op) {
  for (uint32_t i = 0; i < op->attr_count && !(op->flags & OP_FAULTY); i++) {
    NamedAttr attr = op->attrs[i];
    bool is_result = name_is(attr.name, "res_attrs");
    if (attr.value->kind == ATTR_INTEGER && name_is(attr.name, "alignment") &&
        op_attr_field(op, "alignment"))
      check_own(checker, op, attr.value);
    else if ((is_result || name_is(attr.name, "arg_attrs")) && op_attr_field(op, attr.name->text))
      check_parameters(checker, op, attr.value, is_result);
  }
}

static bool applies_to(const OpKind *kind) {
  return kind_is_translated(kind) &&
         (kind_has_attr(kind, "alignment") || kind_has_attr(kind, "arg_attrs"));
}

const Rule rule_invalid_alignment = {PHASE_MEANING, applies_to, check_op, NULL};
