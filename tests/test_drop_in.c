// irgate in the place of mlir-translate: its flags, nested modules, and lit-style tests.
#include "harness.h"
#include "samples.h"

#define MARKER "// -----\n"
#define KERNELS(name)                                                                              \
  "gpu.module @" name " {\n  llvm.func @in_" name "() {\n    llvm.return\n  }\n}\n"

static const char *const FLAGS[] = {
    "--mlir-to-llvmir --split-input-file",
    "-split-input-file -allow-unregistered-dialect -mlir-to-llvmir -o - -",
    "-mlir-to-llvmir -split-input-file -o=-",
    "--mlir-to-llvmir --split-input-file --output-split-marker='; cut'",
    "--mlir-to-llvmir --split-input-file='// ---''--'",
    "--mlir-to-llvmir --split-input-file --no-implicit-module",
};

START_TEST(flags_do_what_they_do_upstream) {
  const char *input = GOOD_MODULE MARKER BAD_MODULE MARKER MARKER "module {\n" GOOD_MODULE "}\n";
  Run theirs = run_with_input(input, LLVM_BINDIR "/mlir-translate %s", FLAGS[_i]);
  Run ours = run_with_input(input, "irgate %s", FLAGS[_i]);
  assert_contains(theirs.out, GOOD_DEFINITION);
  ck_assert_str_eq(ours.out, theirs.out);
  assert_status(ours, theirs.status);
  assert_contains(ours.err, "<stdin>:7:8: error: ");
}
END_TEST

START_TEST(a_failed_part_keeps_the_output_file_from_being_written) {
  Run result =
      run_with_input(GOOD_MODULE MARKER BAD_MODULE, "irgate translate -split-input-file -o out");
  assert_status(result, 1);
  ck_assert_str_eq(must_run("ls"), "");
}
END_TEST

START_TEST(a_lone_gpu_module_needs_no_flag) {
  Run result = run_with_input(KERNELS("a"), "irgate translate");
  assert_contains(result.out, "@in_a()");
  ck_assert_str_eq(result.err, "");
}
END_TEST

START_TEST(modules_that_are_left_out_are_named) {
  Run result = run_with_input(KERNELS("a") "module @b {}\n" GOOD_MODULE, "irgate translate");
  assert_status(result, 0);
  assert_contains(result.out, GOOD_DEFINITION);
  assert_lacks(result.out, "@in_a");
  assert_contains(result.err, "gpu.module @a (line 1), builtin.module @b (line 6)");
}
END_TEST

START_TEST(a_gpu_module_translates_whatever_the_host_is_like) {
  const char *input = KERNELS("a") KERNELS("b") BAD_MODULE;
  Run result = run_with_input(input, "irgate translate --gpu-module=b");
  assert_status(result, 0);
  assert_contains(result.out, "@in_b()");
  assert_lacks(result.out, "@in_a");
  result = run_with_input(input, "irgate translate --gpu-module=c");
  assert_status(result, 2);
  assert_contains(result.err, "no gpu.module @c; the input has @a, @b");
}
END_TEST

// The comments go before, on and after a line with one error.
static const struct {
  const char *before, *on, *after, *mode, *complaint;
} EXPECTATIONS[] = {
    {"", "expected-error {{size changes}}", "", "", NULL},
    {"", "expected-error{{[incompatible-cast]}} \r", "", "", NULL},
    {"", "expected-error {{}}", "", "", NULL},
    {"expected-error @+1 {{bitcast}}", "", "expected-error@-1 {{}}", "", "was not produced"},
    {"expected-error @below {{bitcast}}", "", "", "", NULL},
    {"", "", "expected-error @above {{bitcast}}", "", NULL},
    {"expected-error @below {{bitcast}}\n//", "", "", "", "was not produced"},
    {"", "expected-error-re {{from {{[[:digit:]]+}} to {{64|65}} bits [inc}}", "", "", NULL},
    {"", "expected-error-re {{llvm.bit.ast}}", "", "", "was not produced"},
    {"", "expected-error-re {{a {{(}} b}}", "", "", "invalid regular expression"},
    {"", "expected-error {{Size}}", "", "", "unexpected error"},
    {"", "expected-error {{size}} trailing", "", "", "unexpected error"},
    {"", "expected-warning {{size}}", "", "", "expected warning, but found error"},
    {"", "", "", "", "<stdin>:8:1: error: unexpected error"},
    {"", "", "", "=only-expected", NULL},
    {"expected-note {{x}}", "", "", "=only-expected", "7:1: error: expected note \"x\" was not"},
};

START_TEST(expectations_follow_upstream) {
  const char *input = arena_printf(
      &test_arena,
      "%s" MARKER "llvm.func @g(%%x: f32) {\n// %s\n"
      "%%0 = llvm.bitcast %%x : f32 to i64 // %s\n// %s\nllvm.return }",
      GOOD_MODULE, EXPECTATIONS[_i].before, EXPECTATIONS[_i].on, EXPECTATIONS[_i].after);
  const char *complaint = EXPECTATIONS[_i].complaint;
  const char *commands[] = {"check", "--mlir-to-llvmir"};
  for (size_t i = 0; i < COUNT_OF(commands); i++) {
    Run result = run_with_input(input, "irgate %s -split-input-file -verify-diagnostics%s",
                                commands[i], EXPECTATIONS[_i].mode);
    assert_status(result, complaint != NULL);
    if (complaint)
      assert_contains(result.err, complaint);
  }
}
END_TEST

Suite *drop_in_suite(void) {
  TCase *tests;
  Suite *suite = new_suite("drop_in", &tests);
  tcase_add_loop_test(tests, flags_do_what_they_do_upstream, 0, COUNT_OF(FLAGS));
  tcase_add_test(tests, a_failed_part_keeps_the_output_file_from_being_written);
  tcase_add_test(tests, a_lone_gpu_module_needs_no_flag);
  tcase_add_test(tests, modules_that_are_left_out_are_named);
  tcase_add_test(tests, a_gpu_module_translates_whatever_the_host_is_like);
  tcase_add_loop_test(tests, expectations_follow_upstream, 0, COUNT_OF(EXPECTATIONS));
  return suite;
}
