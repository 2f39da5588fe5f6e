// irgate.h, as a compiler would use it.
#include "harness.h"
#include "irgate.h"
#include "samples.h"

#include <fcntl.h>
#include <llvm-c/Core.h>
#include <pthread.h>
#include <signal.h>
#include <sys/uio.h>
#include <unistd.h>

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

// This takes the place of the C library's `read`, so that a file can change at the worst moment:
// after its size was taken.
static struct {
  int fd;
  off_t size;
} resize = {.fd = -1};

ssize_t resize_and_read(int fd, void *buffer, size_t size) __asm__("read");
ssize_t resize_and_read(int fd, void *buffer, size_t size) {
  if (fd == resize.fd && ftruncate(fd, resize.size) != 0)
    return -1;
  return readv(fd, &(struct iovec){buffer, size}, 1);
}

static irgate_document *open_while_resized(const char *text, size_t size) {
  write_file("in.mlir", text);
  resize.fd = open("in.mlir", O_RDWR);
  resize.size = (off_t)size;
  ck_assert_int_ge(resize.fd, 0);
  return irgate_open_fd(context, "in.mlir", resize.fd);
}

// What is left of it would pass for a whole module.
START_TEST(a_file_that_shrinks_while_it_is_read_is_a_failure) {
  irgate_document *document = open_while_resized(GOOD_MODULE BAD_MODULE, strlen(GOOD_MODULE));
  ck_assert_int_eq(irgate_check(document, IRGATE_QUICK), IRGATE_FAILED);
  assert_contains(irgate_failure(document), "shrank");
  irgate_close(document);
}
END_TEST

START_TEST(a_file_that_grows_while_it_is_read_is_read_to_its_end) {
  enum { GROWN_SIZE = 100000 };
  irgate_document *document = open_while_resized(GOOD_MODULE, GROWN_SIZE);
  ck_assert_uint_eq(irgate_content(document).length, GROWN_SIZE);
  ck_assert_mem_eq(irgate_content(document).data, GOOD_MODULE, sizeof GOOD_MODULE);
  irgate_close(document);
}
END_TEST

// With 0, it ends exactly with a page.
static irgate_document *map_large_module(int extra) {
  write_file("a.mlir", arena_printf(&test_arena, "%*s", (1 << 20) + extra, GOOD_MODULE));
  assert_status(run("touch -d 2001-01-01 a.mlir"), 0);
  return irgate_map_file(context, "a.mlir");
}

START_TEST(a_mapped_file_is_read_to_its_end) {
  irgate_document *document = map_large_module(_i);
  irgate_bytes text;
  ck_assert_int_eq(irgate_translate(document, NULL, &text), IRGATE_OK);
  ck_assert(memmem(text.data, text.length, GOOD_DEFINITION, strlen(GOOD_DEFINITION)));
  irgate_close(document);
}
END_TEST

START_TEST(a_mapped_file_that_is_written_to_is_a_failure) {
  irgate_document *document = map_large_module(0);
  assert_status(run("printf ' ' | dd of=a.mlir conv=notrunc"), 0);
  ck_assert_int_eq(irgate_check(document, IRGATE_QUICK), IRGATE_FAILED);
  assert_contains(irgate_failure(document), "changed");
  irgate_close(document);
}
END_TEST

static void exit_from_handler(int signal_number) { _exit(signal_number); }

// Whichever thread reads ahead meets the end first.
START_TEST(the_handler_learns_of_a_mapped_file_that_is_cut_short) {
  Text lines = {.arena = &test_arena};
  while (lines.length < 4 << 20)
    text_add(&lines, "%0 = llvm.mlir.zero : i32\n");
  write_file("a.mlir", lines.data);
  irgate_document *document = irgate_map_file(context, "a.mlir");
  ck_assert_int_eq(truncate("a.mlir", 1 << 20), 0);
  signal(SIGBUS, exit_from_handler);
  irgate_check(document, IRGATE_QUICK);
}
END_TEST

START_TEST(a_check_before_does_not_change_the_translation) {
  const char *path = source_path(_i ? "examples/kernel.mlir" : "examples/saxpy.mlir");
  irgate_document *checked = irgate_open_file(context, path);
  irgate_document *fresh = irgate_open_file(context, path);
  irgate_bytes after_check;
  irgate_bytes alone;
  ck_assert_int_eq(irgate_check(checked, IRGATE_VERIFY), IRGATE_OK);
  ck_assert_int_eq(irgate_translate(checked, NULL, &after_check), IRGATE_OK);
  ck_assert_int_eq(irgate_translate(fresh, NULL, &alone), IRGATE_OK);
  ck_assert_uint_eq(after_check.length, alone.length);
  ck_assert_mem_eq(after_check.data, alone.data, alone.length);
  irgate_close(checked);
  irgate_close(fresh);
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
  tcase_add_test(tests, a_file_that_shrinks_while_it_is_read_is_a_failure);
  tcase_add_test(tests, a_file_that_grows_while_it_is_read_is_read_to_its_end);
  tcase_add_loop_test(tests, a_mapped_file_is_read_to_its_end, -1, 2);
  tcase_add_test(tests, a_mapped_file_that_is_written_to_is_a_failure);
  tcase_add_exit_test(tests, the_handler_learns_of_a_mapped_file_that_is_cut_short, SIGBUS);
  tcase_add_loop_test(tests, a_check_before_does_not_change_the_translation, 0, 2);
  tcase_add_test(tests, threads_share_a_context);
  return suite;
}
