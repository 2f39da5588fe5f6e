// invalid-parameter-attribute: the attributes on the parameters and results of functions and calls.
#include "check/fault.h"

static const char NAME[] = "invalid-parameter-attribute";

enum { RECENT_PLACES = 256 };

// TYPE_UNKNOWN in `subject` allows any type.
typedef struct ParameterAttr {
  Slice name; // without "llvm."
  AttrKind kind;
  TypeKind subject;
  bool suits_results;
} ParameterAttr;

#define ROW(name, kind, subject, suits_results)                                                    \
  {{name, sizeof(name) - 1}, ATTR_##kind, TYPE_##subject, suits_results}

static const ParameterAttr KNOWN[] = {
    ROW("noundef", UNIT, UNKNOWN, true),
    ROW("nonnull", UNIT, POINTER, true),
    ROW("align", INTEGER, POINTER, true),
    ROW("dereferenceable", INTEGER, POINTER, true),
    ROW("dereferenceable_or_null", INTEGER, POINTER, true),
    ROW("noalias", UNIT, POINTER, true),
    ROW("signext", UNIT, INTEGER, true),
    ROW("zeroext", UNIT, INTEGER, true),
    ROW("inreg", UNIT, UNKNOWN, true),
    ROW("range", RECORD, UNKNOWN, true),
    ROW("elementtype", TYPE, POINTER, true),
    ROW("alignstack", INTEGER, UNKNOWN, false),
    ROW("allocalign", UNIT, INTEGER, false),
    ROW("allocptr", UNIT, POINTER, false),
    ROW("byref", TYPE, POINTER, false),
    ROW("byval", TYPE, POINTER, false),
    ROW("inalloca", TYPE, POINTER, false),
    ROW("nest", UNIT, POINTER, false),
    ROW("nocapture", UNIT, POINTER, false),
    ROW("nofree", UNIT, POINTER, false),
    ROW("preallocated", TYPE, POINTER, false),
    ROW("readnone", UNIT, POINTER, false),
    ROW("readonly", UNIT, POINTER, false),
    ROW("returned", UNIT, UNKNOWN, false),
    ROW("sret", TYPE, POINTER, false),
    ROW("writeonly", UNIT, POINTER, false),
};

// One parameter or result.
typedef struct Place {
  const Op *op;
  const Attr *attrs;
  const Type *type; // NULL when it is not to be checked
  uint32_t index;
  bool is_result;
} Place;

static const ParameterAttr *find_known(Slice name) {
  if (!slice_take_prefix(&name, "llvm."))
    return NULL;
  for (size_t i = 0; i < COUNT_OF(KNOWN); i++)
    if (KNOWN[i].name.length == name.length &&
        memcmp(KNOWN[i].name.text, name.text, name.length) == 0)
      return &KNOWN[i];
  return NULL;
}

static const char *value_fault(const ParameterAttr *known, const Attr *value) {
  switch (known->kind) {
  case ATTR_RECORD:
    return attr_is_record(value, "llvm.constant_range") ? NULL : "must be a #llvm.constant_range";
  case ATTR_UNIT: return value->kind == ATTR_UNIT ? NULL : "takes no value";
  case ATTR_TYPE: return value->kind == ATTR_TYPE ? NULL : "must be a type";
  default:
    if (value->kind != ATTR_INTEGER)
      return "must be an integer";
    return value->value <= 0 && slice_starts_with(known->name, "dereferenceable")
               ? "must be a positive number of bytes"
               : NULL;
  }
}

static const char *grid_constant_fault(const Place *place, const Attr *value) {
  if (op_id(place->op) == OP_LLVM_FUNC && !op_attr(place->op, "nvvm.kernel"))
    return "is only for the parameters of an nvvm.kernel";
  if (value->kind != ATTR_UNIT)
    return "takes no value";
  return attr_field(place->attrs, "llvm.byval") ? NULL : "needs llvm.byval beside it";
}

static const char *attr_fault(const Place *place, NamedAttr attr) {
  const ParameterAttr *known = find_known(name_slice(attr.name));
  if (!known && name_is(attr.name, "nvvm.grid_constant"))
    return grid_constant_fault(place, attr.value);
  if (!known)
    return place->type && !memchr(attr.name->text, '.', attr.name->length)
               ? "needs a dialect prefix, such as 'llvm.'"
               : NULL;
  if (place->is_result && !known->suits_results)
    return "is only for parameters";
  const char *fault = value_fault(known, attr.value);
  if (fault || !place->type || !place->type->is_lowered || known->subject == TYPE_UNKNOWN ||
      known->subject == place->type->kind)
    return fault;
  return known->subject == TYPE_POINTER ? "is only for pointers" : "is only for integers";
}

// Many parameters have the same attributes and type, so each such pair is judged once.
static bool is_known_good(Checker *checker, const Place *place) {
  if (!checker->state)
    checker->state = NEW_ARRAY(&checker->doc->arena, Place, RECENT_PLACES);
  const Place *recent = (Place *)checker->state + (place->attrs->id % RECENT_PLACES);
  return recent->attrs == place->attrs && recent->type == place->type &&
         recent->is_result == place->is_result;
}

static bool check_place(Checker *checker, const Place *place) {
  if (is_known_good(checker, place))
    return true;
  for (uint32_t i = 0; i < place->attrs->count; i++) {
    const char *fault = attr_fault(place, place->attrs->entries[i]);
    if (fault) {
      op_fault(checker, place->op, NAME, "correct or remove the attribute",
               "has '%s' on %s %u, but it %s", place->attrs->entries[i].name->text,
               place->is_result ? "result" : "parameter", place->index, fault);
      return false;
    }
  }
  if (!attr_field(place->attrs, "nvvm.grid_constant")) // that depends on the function too
    ((Place *)checker->state)[place->attrs->id % RECENT_PLACES] = *place;
  return true;
}

// `types.items` is NULL for a call, whose types LLVM's verifier checks.
static bool check_list(Checker *checker, const Op *op, const Attr *list, TypeList types,
                       bool is_result) {
  for (uint32_t i = 0; list && i < list->count; i++) {
    if (!list->items[i]->count)
      continue;
    if (i >= types.count) {
      op_fault(checker, op, NAME, "remove them", "has attributes for %s %u, which it does not have",
               is_result ? "result" : "parameter", i);
      return false;
    }
    Place place = {op, list->items[i], types.items ? types.items[i] : NULL, i, is_result};
    if (!check_place(checker, &place))
      return false;
  }
  return true;
}

static void check_op(Checker *checker, Op *op) {
  const Attr *argument_attrs = op_attr(op, "arg_attrs");
  const Attr *result_attrs = op_attr(op, "res_attrs");
  if (!argument_attrs && !result_attrs)
    return;
  const Type *type = op_has_trait(op, TRAIT_SYMBOL) ? op_type_attr(op, "function_type") : NULL;
  // An intrinsic's immediate arguments are attributes of the op.
  TypeList parameters = {NULL,
                         op->operand_count + (op->kind->schema->intrinsic ? op->attr_count : 0)};
  TypeList results = {NULL, op->result_count};
  if (type && type->kind == TYPE_LLVM_FUNCTION) {
    parameters = (TypeList){type->members, type->member_count};
    results = (TypeList){&type->element, type->element->kind != TYPE_VOID};
  } else if (type) {
    parameters = (TypeList){type->members, type->input_count};
    results = (TypeList){type->members + type->input_count, type->member_count - type->input_count};
  }
  if (check_list(checker, op, argument_attrs, parameters, false))
    check_list(checker, op, result_attrs, results, true);
}

static bool has_parameter_attrs(const OpKind *kind) { return kind_has_attr(kind, "arg_attrs"); }

const Rule rule_invalid_parameter_attribute = {PHASE_MEANING, has_parameter_attrs, check_op, NULL};
