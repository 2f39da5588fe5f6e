// irgate trace, on logs written here and on a real one.
#include "harness.h"

#define AFTER(pass) "// -----// IR Dump After " pass " //----- //\n"
#define BEFORE(pass) "// -----// IR Dump Before " pass " //----- //\n"
#define FUNCTION(indent, name, op)                                                                 \
  indent "llvm.func @" name "() {\n" indent "  " op "\n" indent "  llvm.return\n" indent "}\n"
#define ALONE(name, op) FUNCTION("", name, op) "\n"
#define MODULE(op_in_f, op_in_g)                                                                   \
  "module {\n" FUNCTION("  ", "f", op_in_f) FUNCTION("  ", "g", op_in_g) "}\n\n"
#define CLEAN "llvm.call @g() : () -> ()"

static const struct {
  const char *log, *expected;
} LOGS[] = {
    // It comes, goes and comes again.
    {AFTER("A") MODULE("my.op", CLEAN) AFTER("B") MODULE(CLEAN, CLEAN) AFTER("C")
         MODULE("my.op", CLEAN) AFTER("D") MODULE("my.op", CLEAN),
     "<stdin>:40:5: error: 'my.op' was not lowered, and it has no LLVM translation [unlowered-op]\n"
     "<stdin>:25:1: note: in @f, it first appears after C, and stays\n"},
    // A dump of one function leaves the other as it was, and need not hold its callee.
    {AFTER("A") MODULE(CLEAN, CLEAN) AFTER("B") ALONE("g", "my.op") AFTER("B") ALONE("f", CLEAN),
     "<stdin>:13:1: note: in @g, it first appears after B, and stays\n"},
    {AFTER("A") ALONE("f", CLEAN) AFTER("B") ALONE("f", "my.op") AFTER("C") MODULE("my.op", CLEAN),
     "in @f, it first appears after B"},
    {AFTER("A") MODULE(CLEAN, "my.op") AFTER("B") MODULE(CLEAN, "my.op"),
     "in @g, it is in the first dump of this code, after A"},
    {BEFORE("A") MODULE(CLEAN, "my.op") AFTER("A") MODULE(CLEAN, "my.op"),
     "it was there before the first pass, A"},
    {BEFORE("A") MODULE(CLEAN, CLEAN) BEFORE("B") MODULE(CLEAN, "my.op"), "first appears after A"},
    // Other output between the dumps, inside one, and after the last.
    {"x.mlir:1:1: warning: {\n" AFTER("A") MODULE(CLEAN, CLEAN) "note: }\n" AFTER("B")
         MODULE("my.op\nprogress: 50%", CLEAN) MODULE(CLEAN, CLEAN),
     "in @f, it first appears after B"},
};

START_TEST(names_the_pass) {
  Run trace = run_with_input(LOGS[_i].log, "irgate trace -");
  assert_status(trace, 1);
  assert_contains(trace.out, LOGS[_i].expected);
  ck_assert_uint_eq(count_of(trace.out, ": error: "), 1);
}
END_TEST

START_TEST(is_quiet_about_what_was_cured) {
  Run trace = run_with_input(AFTER("A") MODULE("my.op", CLEAN) AFTER("B") ALONE("f", CLEAN)
                                 AFTER("C") "module {\n  my.op",
                             "irgate trace -");
  assert_status(trace, 0);
  ck_assert_str_eq(trace.out, "");
  assert_contains(trace.err, "ends inside a dump");
  assert_status(run_with_input(MODULE(CLEAN, CLEAN), "irgate trace -"), 2);
}
END_TEST

START_TEST(reads_a_real_log) {
  Run trace = run(LLVM_BINDIR "/mlir-opt $SRCDIR/tests/advice/programs/convolve.mlir "
                              "--mlir-disable-threading "
                              "--mlir-print-ir-after-all --mlir-print-debuginfo --pass-pipeline='"
                              "builtin.module(func.func(cse,convert-linalg-to-loops),"
                              "convert-scf-to-cf,convert-math-to-libm,convert-to-llvm)' 2>&1 | "
                              "irgate trace -");
  assert_contains(trace.out, "'affine.apply' was not lowered");
  assert_contains(trace.out, "(convert-linalg-to-loops), and stays");
  assert_lacks(trace.out, "scf.for");
}
END_TEST

START_TEST(needs_less_memory_than_the_log) {
  Text dump = {.arena = &test_arena};
  text_add(&dump, AFTER("A") "module {\n");
  for (unsigned i = 0; i < 4000; i++)
    text_printf(&dump, "  // %0100u\n", i);
  text_add(&dump, FUNCTION("  ", "f", "my.op") "}\n");
  write_file("dump", text_string(&dump));
  Run trace = run("yes dump | head -400 | xargs cat | (ulimit -d 100000 && irgate trace -)");
  assert_status(trace, 1);
  assert_contains(trace.out, "<stdin>:1:1: note: in @f");
}
END_TEST

Suite *trace_suite(void) {
  TCase *tests = NULL;
  Suite *suite = new_suite("trace", &tests);
  tcase_add_loop_test(tests, names_the_pass, 0, COUNT_OF(LOGS));
  tcase_add_test(tests, is_quiet_about_what_was_cured);
  tcase_add_test(tests, reads_a_real_log);
  if (!IS_SANITIZED)
    tcase_add_test(tests, needs_less_memory_than_the_log);
  return suite;
}
