// invalid-attribute: an op's attributes against its table row. discardable.c judges the others.
#include "check/fault.h"
#include "check/invariants/discardable.h"

static const char NAME[] = "invalid-attribute";
static const char HELP[] = "correct the attribute's value or its type";

static bool check_discardable(Checker *checker, const Op *op, NamedAttr attr) {
  const char *fault = discardable_fault(op, name_slice(attr.name), attr.value);
  if (fault)
    op_fault(checker, op, NAME, HELP, "has the attribute '%s', which %s", attr.name->text, fault);
  return !fault;
}

static const char *class_text(Document *doc, const AttrField *field) {
  static const char *const WORDS[] = {
      [FIELD_ANY] = "an attribute",
      [FIELD_UNIT] = "a flag without a value",
      [FIELD_BOOL] = "true or false",
      [FIELD_INTEGER] = "an integer",
      [FIELD_NUMBER] = "a number",
      [FIELD_FLOAT] = "a float",
      [FIELD_STRING] = "a string",
      [FIELD_SYMBOL] = "a symbol",
      [FIELD_FLAT_SYMBOL] = "a symbol without '::'",
      [FIELD_TYPE] = "a type",
      [FIELD_FUNCTION_TYPE] = "an !llvm.func type",
      [FIELD_DICTIONARY] = "a dictionary",
      [FIELD_ARRAY] = "an array",
      [FIELD_DENSE_ARRAY] = "an array<...>",
      [FIELD_ELEMENTS] = "a dense<...> of integers",
      [FIELD_LOCATION] = "a location",
      [FIELD_DISTINCT] = "a distinct[...]<>",
  };
  if (field->holds == FIELD_RECORD)
    return arena_printf(&doc->arena, "a #%s", field->record->text);
  const char *words = field->holds == FIELD_ENUM
                          ? arena_printf(&doc->arena, "a case of %s", field->enumeration->name)
                          : WORDS[field->holds];
  if (!field->type || field->holds == FIELD_BOOL || field->holds == FIELD_NUMBER)
    return words;
  return arena_printf(&doc->arena, "%s of type %s", words, type_text(doc, field->type));
}

static const char *misfit_text(Document *doc, const AttrField *field, const Attr *attr) {
  return arena_printf(&doc->arena, "'%s' to be %s%s, not %s", field->name->text,
                      field->is_list ? "a list in which each item is " : "", class_text(doc, field),
                      attr_brief(doc, attr));
}

static void report_missing(Checker *checker, const Op *op, const OpSchema *schema) {
  for (uint32_t i = 0; i < schema->attr_count; i++)
    if (!schema->attrs[i].is_optional && !op_attr(op, schema->attrs[i].name->text)) {
      op_fault(checker, op, NAME, "add it to the op's attributes", "needs the attribute '%s'",
               schema->attrs[i].name->text);
      return;
    }
}

static void check_op(Checker *checker, Op *op) {
  const OpSchema *schema = op->kind->schema;
  uint32_t required = 0;
  for (uint32_t i = 0; i < op->attr_count; i++) {
    uint32_t index = 0;
    while (index < schema->attr_count && schema->attrs[index].name != op->attrs[i].name)
      index++;
    if (index == schema->attr_count) {
      if (!check_discardable(checker, op, op->attrs[i]))
        return;
    } else if (field_admits(&schema->attrs[index], op->attrs[i].value)) {
      required += !schema->attrs[index].is_optional;
    } else {
      op_fault(checker, op, NAME, HELP, "needs %s",
               misfit_text(checker->doc, &schema->attrs[index], op->attrs[i].value));
      return;
    }
  }
  if (required != schema->required_attr_count)
    report_missing(checker, op, schema);
}

const Rule rule_invalid_attribute = {PHASE_SHAPE, kind_has_schema, check_op, NULL};
