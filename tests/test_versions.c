// Programs that MLIR 19 lowered give the same answers as under MLIR 22.
#include "harness.h"

#define MLIR_19_OPT "/usr/lib/llvm-19/bin/mlir-opt"
// The name without a version comes only with MLIR's development package.
#define RUNTIME LLVM_BINDIR "/../lib/libmlir_c_runner_utils.so.22.1"

static Strings programs;

static const char *lowering(const char *opt, const char *path) {
  return arena_printf(
      &test_arena,
      "%s --pass-pipeline=\"builtin.module($(sed -n '1{s|// pipeline: ||;s/ /,/g;p}' '%s'))\" '%s'",
      opt, path, path);
}

START_TEST(a_program_lowered_by_mlir_19_runs) {
  const char *path = programs.items[_i / 2];
  Run expected =
      run("%s | " LLVM_BINDIR "/mlir-runner --entry-point-result=void --shared-libs=" RUNTIME,
          lowering(LLVM_BINDIR "/mlir-opt", path));
  assert_status(expected, 0);
  ck_assert_str_ne(expected.out, "");
  Run translated = run("%s %s | irgate translate -o program.ll", lowering(MLIR_19_OPT, path),
                       _i % 2 ? "--mlir-print-op-generic" : "");
  assert_status(translated, 0);
  // The program's main returns nothing, so its status means nothing.
  ck_assert_str_eq(run(LLVM_BINDIR "/lli --dlopen=" RUNTIME " program.ll").out, expected.out);
}
END_TEST

Suite *versions_suite(void) {
  TCase *tests;
  Suite *suite = new_suite("versions", &tests);
  programs = find_files("tests/bench/programs", ".mlir");
  tcase_add_loop_test(tests, a_program_lowered_by_mlir_19_runs, 0, (int)programs.count * 2);
  return suite;
}
