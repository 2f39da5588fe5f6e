// constant-truncated: a value that loses bits or elements on its way into the type that it fills.
// The value and the type are walked together, so the depth is the type's.
#include "check/silent/float_overflow.h"

static const char NAME[] = "constant-truncated";

static bool is_integral(const Type *type) {
  return type->kind == TYPE_INTEGER || type->kind == TYPE_INDEX;
}

static void check_integer(Checker *checker, const Op *op, const Attr *value, const Type *type) {
  if (type->kind == TYPE_INTEGER &&
      !integer_fits((const uint8_t *)attr_words(value), value->type, type->width))
    op_fault(checker, op, NAME, "use a wider type, or a value that fits",
             "has the value %s, which does not fit in %s", attr_brief(checker->doc, value),
             type_text(checker->doc, type));
}

static void check_numbers(Checker *checker, const Op *op, Slice data, const Type *source,
                          const Type *type) {
  if (type->kind != TYPE_INTEGER || !is_integral(source) || scalar_width(source) <= type->width)
    return;
  uint32_t size = element_size(source);
  for (size_t at = 0; at + size <= data.length; at += size)
    if (!integer_fits((const uint8_t *)data.text + at, source, type->width)) {
      op_fault(checker, op, NAME, "use a wider element type, or values that fit",
               "has a value whose element %zu, of type %s, does not fit in %s", at / size,
               type_text(checker->doc, source), type_text(checker->doc, type));
      return;
    }
}

static Slice data_of(const Document *doc, const Attr *value) {
  if (value->kind == ATTR_RESOURCE) {
    const Slice *data = map_get(&doc->resources, value->name, NULL);
    return data ? *data : (Slice){0};
  }
  const Attr *dense = value->kind == ATTR_SPARSE ? value->items[1] : value;
  return dense->kind == ATTR_DENSE ? (Slice){dense->data, dense->count} : (Slice){0};
}

// A splat fills the type whatever its own shape says.
static void check_splat(Checker *checker, const Op *op, const Attr *splat, uint64_t room) {
  uint64_t count = dense_length(splat);
  if (count != room && splat->type->rank)
    op_doubt(checker, op, "dropped-content", "give the value the shape of the type",
             "has a value of %llu element%s for a type of %llu, so it is %s",
             (unsigned long long)count, plural(count), (unsigned long long)room,
             count > room ? "cut short" : "stretched");
}

// The lowering keeps the floats that a target lacks in integers, but none lacks f32 and f64.
static void check_float_bits(Checker *checker, const Op *op, const Type *source, const Type *type) {
  if (source->kind == TYPE_FLOAT && source->width >= 32 && type_is_integer(type, source->width))
    op_doubt(checker, op, "reinterpreted-constant",
             "give the value and the type the same kind of number",
             "has an %s as the value of an %s, which gets its bits and not its value",
             type_text(checker->doc, source), type_text(checker->doc, type));
}

static void check_elements(Checker *checker, const Op *op, const Attr *value, const Type *type) {
  const Type *element = type;
  uint64_t room = 1;
  for (; type_is_sequence(element); element = element->element)
    room *= (uint64_t)element->shape[0];
  const Type *source = value->type->element;
  if (element == type && source->kind != TYPE_COMPLEX)
    op_fault(
        checker, op, "invalid-constant", "write the value as a number, or make the type an array",
        "has elements as its value, but %s is no array or vector", type_text(checker->doc, type));
  else if (element->kind == TYPE_FLOAT && source != element)
    op_fault(checker, op, "invalid-constant", "give the value the element type of the result",
             "has elements of type %s, whose bits would be taken for %s",
             type_text(checker->doc, source), type_text(checker->doc, element));
  else
    check_numbers(checker, op, data_of(checker->doc, value), source, element);
  if (!(op->flags & OP_FAULTY))
    check_float_bits(checker, op, source, element);
  if (!(op->flags & OP_FAULTY) && value->kind == ATTR_DENSE && value->value &&
      !type->holds_scalable)
    check_splat(checker, op, value, room);
}

static void check_address(Checker *checker, const Op *op, const Attr *reference) {
  const Op *target = symbol_or_fault(checker, (Op *)op, reference);
  if (target && op_id(target) != OP_LLVM_FUNC)
    op_doubt(checker, op, "upstream-bug",
             "return an llvm.mlir.addressof from an initializer region",
             "has @%s as a value, on which mlir-translate crashes unless it is a function",
             reference->name->text);
}

static void check_value(Checker *checker, const Op *op, const Attr *value, const Type *type);

// Aliases can repeat one list at every level, so each pair is judged once.
static void check_list(Checker *checker, const Op *op, const Attr *list, const Type *type) {
  void **is_valid = rule_memo(checker, list, type);
  for (uint32_t i = 0; !*is_valid && i < list->count && !(op->flags & OP_FAULTY); i++)
    if (type_member(type, i))
      check_value(checker, op, list->items[i], type_member(type, i));
  *is_valid = op->flags & OP_FAULTY ? NULL : checker->state;
}

static void check_value(Checker *checker, const Op *op, const Attr *value, const Type *type) {
  switch (value->kind) {
  case ATTR_INTEGER:
    if (scalar_width(value->type) > type->width)
      check_integer(checker, op, value, type);
    break;
  case ATTR_FLOAT: check_float_bits(checker, op, value->type, type); break;
  case ATTR_SYMBOL: check_address(checker, op, value); break;
  case ATTR_DENSE:
  case ATTR_SPARSE:
  case ATTR_RESOURCE: check_elements(checker, op, value, type); break;
  case ATTR_ARRAY: check_list(checker, op, value, type); break;
  default: break;
  }
}

static void check_op(Checker *checker, Op *op) {
  const Attr *value = op_attr(op, "value");
  const Type *type = op->result_count ? op->results[0].type : op_type_attr(op, "global_type");
  if (value && type->is_lowered)
    check_value(checker, op, value, type);
  if (value && (value->kind == ATTR_FLOAT || value->kind == ATTR_DENSE) && !(op->flags & OP_FAULTY))
    check_float_overflow(checker, op, value);
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_MLIR_CONSTANT, OP_LLVM_MLIR_GLOBAL);
}

const Rule rule_constant_truncated = {PHASE_MEANING, applies_to, check_op, NULL};
