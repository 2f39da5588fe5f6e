// Every row of the op tables has a case: in tests/cases/translate if the op has a translation, and
// in tests/cases/check if it has none.
#include "harness.h"

#include "dialect/fields.h"

static const char SPLIT[] = "// -----";

// Besides the ops with the trait `no_builder`.
static const char UNTRANSLATED[] = "builtin.unrealized_conversion_cast llvm.mlir.cast func.func "
                                   "ptr.from_ptr ptr.get_metadata ptr.to_ptr";

static void note_ops(const char *module, bool *is_seen) {
  Document *doc = read_text(module);
  FOR_EACH_NESTED_OP (op, doc->root)
    is_seen[op_id(op)] = true;
  is_seen[op_id(doc->root)] = true;
}

static const bool *ops_under(const char *folder) {
  bool *is_seen = NEW_ARRAY(&test_arena, bool, OP_ID_COUNT);
  Strings paths = find_files(folder, ".mlir");
  VEC_FOR_EACH (path, &paths) {
    Strings modules = split_text(read_file(*path).text, SPLIT);
    VEC_FOR_EACH (module, &modules)
      note_ops(*module, is_seen);
  }
  return is_seen;
}

static bool has_translation(Document *doc, const char *name) {
  const OpSchema *schema = op_kind_named(doc, intern_string(doc, name))->schema;
  return !schema_has_trait(schema, "no_builder", NULL) &&
         !slice_is_one_of(slice_of(name), UNTRANSLATED);
}

START_TEST(every_op_has_a_case) {
  const bool *is_translated = ops_under("tests/cases/translate");
  const bool *is_checked = ops_under("tests/cases/check");
  Document *doc = read_text("");
  Text missing = {.arena = &test_arena};
  for (OpId id = OP_UNKNOWN + 1; id < OP_ID_COUNT; id++)
    if (!(has_translation(doc, op_id_name(id)) ? is_translated : is_checked)[id])
      text_printf(&missing, " %s", op_id_name(id));
  ck_assert_msg(!missing.length, "no case has:%.3500s", text_string(&missing));
}
END_TEST

Suite *coverage_suite(void) {
  TCase *tests;
  Suite *suite = new_suite("coverage", &tests);
  tcase_add_test(tests, every_op_has_a_case);
  return suite;
}
