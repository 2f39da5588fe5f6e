// irgate.h, as a compiler would use it.
#include "harness.h"
#include "irgate.h"
#include "samples.h"

#include <llvm-c/Core.h>
#include <pthread.h>

static irgate_context *context;

static void make_context(void) { context = irgate_context_new(); }
static void free_context(void) { irgate_context_free(context); }

static irgate_document *open_text(const char *text) {
  return irgate_open(context, &(irgate_input){.name = "in.mlir", .content = {text, strlen(text)}});
}

START_TEST(a_finding_has_its_range_origin_and_help) {
  irgate_document *document = open_text(BAD_MODULE);
  ck_assert_int_eq(irgate_check(document, IRGATE_QUICK), IRGATE_REJECTED);
  ck_assert_int_eq(irgate_check(document, IRGATE_VERIFY), IRGATE_REJECTED);
  ck_assert_uint_eq(irgate_finding_count(document), 1);
  ck_assert_ptr_null(irgate_finding_at(document, 1));
  const irgate_finding *finding = irgate_finding_at(document, 0);
  ck_assert_str_eq(finding->rule, "incompatible-cast");
  ck_assert_uint_eq(finding->range.start.line, 2);
  ck_assert_uint_eq(finding->range.start.offset, strstr(BAD_MODULE, "llvm.bitcast") - BAD_MODULE);
  ck_assert_uint_eq(finding->range.end.column, 8 + strlen("llvm.bitcast"));
  ck_assert_str_eq(finding->origin.name, "model.py");
  ck_assert_uint_eq(finding->origin.line, 7);
  ck_assert_ptr_nonnull(finding->help);
  irgate_close(document);
}
END_TEST

START_TEST(a_module_in_the_callers_context_outlives_its_document) {
  LLVMContextRef llvm = LLVMContextCreate();
  LLVMModuleRef module = NULL;
  irgate_document *document = open_text(GOOD_MODULE);
  ck_assert_int_eq(irgate_check(document, IRGATE_VERIFY), IRGATE_OK);
  ck_assert_int_eq(irgate_translate_module(document, NULL, llvm, &module), IRGATE_OK);
  irgate_close(document);
  ck_assert_ptr_eq(LLVMGetModuleContext(module), llvm);
  char *text = LLVMPrintModuleToString(module);
  assert_contains(text, GOOD_DEFINITION);
  LLVMDisposeMessage(text);
  LLVMDisposeModule(module);

  document = open_text(BAD_MODULE);
  ck_assert_int_eq(irgate_translate_module(document, NULL, llvm, &module), IRGATE_REJECTED);
  ck_assert_ptr_null(module);
  LLVMContextDispose(llvm);
  irgate_close(document);
}
END_TEST

START_TEST(a_failure_has_a_cause) {
  irgate_document *document = irgate_open_file(context, "none.mlir");
  ck_assert_int_eq(irgate_check(document, IRGATE_QUICK), IRGATE_FAILED);
  assert_contains(irgate_failure(document), "No such file");
  irgate_close(document);
  ck_assert(!irgate_set_severity(context, "syntax", IRGATE_OFF));
  assert_contains(irgate_context_failure(context), "is a guard");
}
END_TEST

enum { THREADS = 4, ROUNDS = 100 };

static void *count_right_translations(void *count) {
  for (int i = 0; i < ROUNDS; i++) {
    irgate_document *document = open_text(GOOD_MODULE);
    irgate_bytes text;
    *(int *)count += irgate_translate(document, NULL, &text) == IRGATE_OK &&
                     irgate_finding_count(document) == 1 &&
                     memmem(text.data, text.length, GOOD_DEFINITION, strlen(GOOD_DEFINITION));
    irgate_close(document);
  }
  return NULL;
}

START_TEST(threads_share_a_context) {
  write_file("config.yaml", DIVISION_CONFIG);
  ck_assert(irgate_configure(context, "config.yaml"));
  pthread_t threads[THREADS];
  int counts[THREADS] = {0};
  for (int i = 0; i < THREADS; i++)
    ck_assert_int_eq(pthread_create(&threads[i], NULL, count_right_translations, &counts[i]), 0);
  for (int i = 0; i < THREADS; i++) {
    pthread_join(threads[i], NULL);
    ck_assert_int_eq(counts[i], ROUNDS);
  }
}
END_TEST

Suite *library_suite(void) {
  TCase *tests;
  Suite *suite = new_suite("library", &tests);
  tcase_add_checked_fixture(tests, make_context, free_context);
  tcase_add_test(tests, a_finding_has_its_range_origin_and_help);
  tcase_add_test(tests, a_module_in_the_callers_context_outlives_its_document);
  tcase_add_test(tests, a_failure_has_a_cause);
  tcase_add_test(tests, threads_share_a_context);
  return suite;
}
