// Every row of the dialect tables compiles, and its parts refer to each other correctly.
#include "harness.h"

#include "dialect/fields.h"
#include "dialect/intrinsics.h"

static const char *const RECORD_NAMES[] = {
#define RECORD(name, ...) name,
#include "dialect/tables/records.def"
#undef RECORD
};

static void assert_fields_resolve(Document *doc, const AttrField *fields, uint32_t count) {
  for (const AttrField *field = fields; field < fields + count; field++) {
    if (field->record && !slice_ends_with(name_slice(field->record), "*"))
      ck_assert_msg(record_schema_named(doc, field->record), "no record %s", field->record->text);
    if (field->default_value && !field->enumeration)
      ck_assert_msg(field_admits(field, field->default_value), "default of %s", field->name->text);
  }
}

static void assert_steps_resolve(const char *owner, Syntax syntax) {
  for (uint32_t i = 0; i < syntax.count; i++)
    if (syntax.steps[i].index == UINT32_MAX)
      ck_abort_msg("step %u of %s names nothing", i, owner);
}

static void assert_groups_are_sound(const OpKind *kind) {
  const OpSchema *schema = kind->schema;
  uint32_t varying = 0;
  ck_assert_uint_le(schema->operand_groups + schema->result_groups, MAX_VALUE_FIELDS);
  for (uint32_t i = 0; i < schema->operand_groups + schema->result_groups; i++) {
    const TypeConstraint *constraint = &schema->values[i].constraint;
    varying += i < schema->operand_groups && schema->values[i].arity != ARITY_ONE;
    if (!constraint->alternatives[constraint->count - 1].scalars ||
        (constraint->only && !constraint_admits(constraint, constraint->only)))
      ck_abort_msg("%s of %s", schema->values[i].name->text, kind->name->text);
  }
  ck_assert_msg(varying <= 1 || kind->traits & TRAIT_SEGMENTS, "%s", kind->name->text);
}

START_TEST(every_op_row_compiles) {
  Document *doc = read_text("");
  for (OpId id = OP_UNKNOWN + 1; id < OP_ID_COUNT; id++) {
    const OpKind *kind = op_kind_named(doc, intern_string(doc, op_id_name(id)));
    ck_assert_uint_eq(kind->id, id);
    assert_groups_are_sound(kind);
    assert_fields_resolve(doc, kind->schema->attrs, kind->schema->attr_count);
    assert_steps_resolve(kind->name->text, kind->schema->syntax);
  }
}
END_TEST

START_TEST(every_record_row_compiles) {
  Document *doc = read_text("");
  for (size_t i = 0; i < COUNT_OF(RECORD_NAMES); i++) {
    const RecordSchema *schema = record_schema_named(doc, intern_string(doc, RECORD_NAMES[i]));
    assert_fields_resolve(doc, schema->fields, schema->field_count);
    assert_steps_resolve(RECORD_NAMES[i], schema->syntax);
  }
}
END_TEST

static bool admits(Document *doc, const char *spelling, const Type *type) {
  TypeConstraint constraint = compile_constraint(doc, slice_of(spelling));
  return constraint_admits(&constraint, type);
}

START_TEST(constraints_tell_types_apart) {
  Document *doc = read_text("");
  const Type *i8 = type_integer(doc, 8);
  ck_assert(admits(doc, "int|?xint", type_vector(doc, i8, 7, true)));
  ck_assert(!admits(doc, "int|#xint", type_vector(doc, i8, 7, true)));
  ck_assert(!admits(doc, "i32|2/4xi8", i8));
  ck_assert(admits(doc, "ptr0/ptr3", type_pointer(doc, 3)));
  ck_assert(!admits(doc, "ptr0/ptr3", type_pointer(doc, 30)));
  ck_assert(!admits(doc, "llvm/!void", type_simple(doc, TYPE_VOID)));
  ck_assert_ptr_eq(compile_constraint(doc, slice_of("[4]xi8")).only, type_vector(doc, i8, 4, true));
  ck_assert_ptr_null(compile_constraint(doc, slice_of("64xi8")).only);
}
END_TEST

START_TEST(overloads_are_found_by_exact_name) {
  uint32_t mask = 0;
  uint32_t results = 0;
  ck_assert(intrinsic_overloads(slice_of("llvm.powi"), &mask, &results));
  ck_assert_uint_eq(mask, 5); // the result and the exponent
  ck_assert_uint_eq(results, 1);
  ck_assert(intrinsic_overloads(slice_of("llvm.memcpy.inline"), &mask, &results));
  ck_assert_uint_eq(mask, 7);
  ck_assert_uint_eq(results, 0);
  ck_assert(!intrinsic_overloads(slice_of("llvm.trap"), &mask, &results));
  ck_assert(!intrinsic_overloads(slice_of("llvm.powi.f32"), &mask, &results));
  ck_assert_int_eq(llvm_attribute_kind(slice_of("dereferenceable")), LLVM_ATTRIBUTE_INTEGER);
  ck_assert_int_eq(llvm_attribute_kind(slice_of("target-cpu")), LLVM_ATTRIBUTE_STRING);
}
END_TEST

Suite *tables_suite(void) {
  TCase *tests = NULL;
  Suite *suite = new_suite("tables", &tests);
  tcase_add_test(tests, every_op_row_compiles);
  tcase_add_test(tests, every_record_row_compiles);
  tcase_add_test(tests, constraints_tell_types_apart);
  tcase_add_test(tests, overloads_are_found_by_exact_name);
  return suite;
}
