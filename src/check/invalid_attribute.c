// invalid-attribute: an op's attributes against its table row, and the attributes with a dialect
// prefix that the LLVM, NVVM and ROCDL dialects give a meaning.
#include "check/fault.h"

static const char NAME[] = "invalid-attribute";
static const char HELP[] = "correct the attribute's value or its type";

static bool is_for_functions(Slice name) {
  return slice_starts_with(name, "nvvm.") ||
         (slice_take_prefix(&name, "rocdl.") &&
          slice_is_one_of(
              name, "kernel flat_work_group_size max_flat_work_group_size reqd_work_group_size "
                    "uniform_work_group_size unsafe_fp_atomics waves_per_eu"));
}

static const char *gpu_attr_fault(const Op *op, Slice name, const Attr *value) {
  if (is_for_functions(name) && op_id(op) != OP_LLVM_FUNC && op_id(op) != OP_FUNC_FUNC)
    return "belongs on an llvm.func";
  if (slice_is_one_of(name, "nvvm.maxntid nvvm.reqntid nvvm.cluster_dim") &&
      !(value->kind == ATTR_DENSE_ARRAY && type_is_integer(value->type, 32) &&
        dense_length(value) >= 1 && dense_length(value) <= 3))
    return "must be an array<i32: ...> of one to three sizes";
  if (slice_is_one_of(name, "nvvm.minctasm nvvm.maxnreg nvvm.cluster_max_blocks") &&
      value->kind != ATTR_INTEGER)
    return "must be an integer";
  if (slice_is(name, "nvvm.blocksareclusters") &&
      !(op_attr(op, "nvvm.reqntid") && op_attr(op, "nvvm.cluster_dim")))
    return "needs nvvm.reqntid and nvvm.cluster_dim beside it";
  return NULL;
}

static const char *dialect_attr_fault(const Op *op, Slice name, const Attr *value) {
  if (slice_starts_with(name, "nvvm.") || slice_starts_with(name, "rocdl."))
    return gpu_attr_fault(op, name, value);
  if (slice_is_one_of(name, "llvm.data_layout llvm.target_triple") && attr_text(value) &&
      strcspn(value->name->text, "\"\\") != value->name->length)
    return "cannot hold a quote, a backslash or a NUL";
  if (slice_is(name, "llvm.dependent_libraries") && value->kind != ATTR_ARRAY &&
      value->kind != ATTR_RECORD)
    return "must be a list of strings";
  if (slice_is_one_of(name, "llvm.data_layout llvm.target_triple") && value->kind != ATTR_STRING)
    return "must be a string";
  if (slice_is_one_of(name, "omp.is_target_device omp.is_gpu") && value->kind != ATTR_INTEGER)
    return "must be true or false";
  if (op_id(op) == OP_BUILTIN_MODULE && !memchr(name.text, '.', name.length) &&
      !slice_starts_with(name, "sym_"))
    return "needs a dialect prefix, such as 'llvm.'";
  if (slice_is(name, "gpu.container_module") && op_id(op) != OP_BUILTIN_MODULE)
    return "belongs on a builtin.module";
  if (slice_starts_with(name, "gpu.known_") && slice_ends_with(name, "_size") &&
      !(value->kind == ATTR_DENSE_ARRAY && type_is_integer(value->type, 32) &&
        dense_length(value) == 3))
    return "must be an array<i32: ...> of three sizes";
  if (slice_is(name, "dlti.dl_spec") && !attr_is_record(value, "dlti.dl_spec"))
    return "must be a #dlti.dl_spec";
  return NULL;
}

static bool check_discardable(Checker *checker, const Op *op, NamedAttr attr) {
  const char *fault = dialect_attr_fault(op, name_slice(attr.name), attr.value);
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
