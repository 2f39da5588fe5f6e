// irgate fix: the exact text for chosen inputs, and agreement with upstream for random ones.
#include "harness.h"

#define CAST " = builtin.unrealized_conversion_cast "

static const struct {
  const char *before, *after;
} TEXTS[] = {
    // Comments, layout and unknown ops stay.
    {"llvm.func @f(%n: i64) {\n"
     "  // why\n"
     "  %i" CAST "%n : i64 to index // kept\n"
     "  %m" CAST "%i : index to i64 loc(\"a\":1:2)\n"
     "  my.op   %m,%m { odd }\n"
     "  llvm.return\n}\n",
     "llvm.func @f(%n: i64) {\n"
     "  // why\n"
     "  // kept\n"
     "  my.op   %n,%n { odd }\n"
     "  llvm.return\n}\n"},
    // 1:N, with line ends of two bytes and none at the end.
    {"llvm.func @f(%r: i64, %p: !llvm.ptr) {\r\n"
     "  %m" CAST "%r, %p : i64, !llvm.ptr to memref<*xf32>\r\n"
     "  %d:2" CAST "%m : memref<*xf32> to i64, !llvm.ptr\r\n"
     "  llvm.store %d#0, %d#1 : i64, !llvm.ptr\r\n"
     "  llvm.return\r\n}",
     "llvm.func @f(%r: i64, %p: !llvm.ptr) {\r\n"
     "  llvm.store %r, %p : i64, !llvm.ptr\r\n"
     "  llvm.return\r\n}"},
    // The first cast is still needed.
    {"llvm.func @f(%n: i64) -> i64 {\n"
     "  %i" CAST "%n : i64 to index\n"
     "  %m" CAST "%i : index to i64\n"
     "  my.op %i\n"
     "  llvm.return %m : i64\n}\n",
     "llvm.func @f(%n: i64) -> i64 {\n"
     "  %i" CAST "%n : i64 to index\n"
     "  my.op %i\n"
     "  llvm.return %n : i64\n}\n"},
    // A chain that cannot cancel.
    {"llvm.func @f(%n: i32) -> i64 {\n"
     "  %i" CAST "%n : i32 to index\n"
     "  %m" CAST "%i : index to i64\n"
     "  llvm.return %m : i64\n}\n",
     NULL},
    // Casts that feed each other.
    {"func.func @f() -> i64 {\n"
     "  %a" CAST "%b : i64 to i32\n"
     "  %b" CAST "%a : i32 to i64\n"
     "  return %b : i64\n}\n",
     NULL},
    // The use of the cast is in an op that cannot be read.
    {"llvm.func @f(%n: i64) {\n"
     "  %i" CAST "%n : i64 to index\n"
     "  llvm.store ] %i\n"
     "  llvm.return\n}\n",
     NULL},
};

START_TEST(edits_the_text) {
  const char *after = TEXTS[_i].after ? TEXTS[_i].after : TEXTS[_i].before;
  ck_assert_str_eq(run_with_input(TEXTS[_i].before, "irgate fix -").out, after);
  ck_assert_str_eq(run_with_input(after, "irgate fix -").out, after);
}
END_TEST

START_TEST(replaces_the_file_and_keeps_its_mode) {
  write_file("a.mlir", TEXTS[1].before);
  Run shown = run("chmod 640 a.mlir && irgate fix --diff a.mlir");
  assert_status(shown, 1);
  assert_contains(shown.out, "--- a.mlir\n+++ a.mlir\n@@ -1,6 +1,4 @@\n");
  ck_assert_str_eq(read_file("a.mlir").text, TEXTS[1].before);
  Run fixed = run("irgate fix a.mlir && stat -c %%a a.mlir && ls -A | grep -c irgate-");
  ck_assert_str_eq(fixed.out, "640\n0\n");
  ck_assert_str_eq(read_file("a.mlir").text, TEXTS[1].after);
}
END_TEST

START_TEST(refuses_bytecode) {
  Run refused = run_with_input(TEXTS[1].before, LLVM_BINDIR
                               "/mlir-opt --emit-bytecode -o a.mlirbc && irgate fix a.mlirbc");
  assert_status(refused, 2);
  assert_contains(refused.err, "bytecode has no text to fix");
}
END_TEST

START_TEST(passes_over_bytecode_in_a_folder_and_what_is_excluded) {
  write_file("a.mlir", TEXTS[1].before);
  write_file(".irgate.yaml", "exclude: [kept.mlir]");
  must_run(LLVM_BINDIR "/mlir-opt --emit-bytecode a.mlir -o b.mlirbc; cp a.mlir kept.mlir");
  must_run("irgate fix .");
  ck_assert_str_eq(read_file("a.mlir").text, TEXTS[1].after);
  ck_assert_str_eq(read_file("kept.mlir").text, TEXTS[1].before);
}
END_TEST

// Each cast takes an earlier value to some type, and only values of the first type are used.
static const char *random_casts(uint64_t seed) {
  enum { VALUES = 120 };
  static const char *const TYPES[] = {"i64", "index", "ui64", "si64"};
  unsigned types[VALUES] = {0};
  Text text = {.arena = &test_arena};
  text_add(&text, "llvm.func @f(%v0: i64, %v1: i64, %p: !llvm.ptr) {\n");
  for (unsigned i = 2; i < VALUES; i++) {
    unsigned from = i - 1 - random_below(&seed, i < 6 ? i : 6);
    types[i] = random_below(&seed, COUNT_OF(TYPES));
    text_printf(&text, "  %%v%u" CAST "%%v%u : %s to %s%s", i, from, TYPES[types[from]],
                TYPES[types[i]], random_below(&seed, 5) ? "\n" : " ");
    for (unsigned n = types[i] ? 0 : random_below(&seed, 12); n; n--)
      text_printf(&text, "  llvm.store %%v%u, %%p : i64, !llvm.ptr\n", n % 9 == 1 ? i : n % 2);
  }
  text_add(&text, "  llvm.return\n}\n");
  return text_string(&text);
}

START_TEST(agrees_with_reconcile_and_with_its_diff) {
  write_file("a.mlir", random_casts((uint64_t)_i));
  Run theirs =
      run(LLVM_BINDIR "/mlir-opt --reconcile-unrealized-casts a.mlir | irgate translate -");
  assert_status(theirs, 0);
  ck_assert_str_eq(must_run("irgate fix - <a.mlir >b.mlir; irgate translate b.mlir"), theirs.out);
  assert_status(run("irgate fix --diff a.mlir | patch -s -F0 a.mlir && cmp a.mlir b.mlir"), 0);
}
END_TEST

Suite *fix_suite(void) {
  TCase *tests = NULL;
  Suite *suite = new_suite("fix", &tests);
  tcase_add_loop_test(tests, edits_the_text, 0, COUNT_OF(TEXTS));
  tcase_add_test(tests, replaces_the_file_and_keeps_its_mode);
  tcase_add_test(tests, refuses_bytecode);
  tcase_add_test(tests, passes_over_bytecode_in_a_folder_and_what_is_excluded);
  tcase_add_loop_test(tests, agrees_with_reconcile_and_with_its_diff, 0, 8);
  return suite;
}
