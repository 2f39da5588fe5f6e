// What changes the findings: options, .irgate.yaml, ignore comments and baselines.
#include "harness.h"
#include "samples.h"

// Each finding as "line severity rule", then the exit status.
static const char *summary(const char *input, const char *arguments) {
  return run_with_input(input,
                        "{ irgate check --format=concise %s; echo $?; } | "
                        "sed -E 's/^[^:]*:([0-9]+):[0-9]+: ([a-z]+):.*\\[(.*)\\]$/\\1 \\2 \\3/' | "
                        "paste -sd,  | tr -d '\\n'",
                        arguments)
      .out;
}

static const struct {
  const char *config, *arguments, *summary;
} SEVERITIES[] = {
    {"", "", "2 warning no-division,0"},
    {"", "--deny-warnings", "2 error no-division,1"},
    {"deny-warnings: True", "", "2 error no-division,1"},
    {"deny-warnings: true", "", "2 error no-division,1"},
    {"", "--severity=no-division=error", "2 error no-division,1"},
    {"", "--ignore=unused-ignore --ignore no-division", "0"},
    {"", "--select=unused-ignore", "0"},
    {"", "--isolated", "0"},
    {"", "--config=/dev/null", "0"},
    {"ignore: [no-division]", "", "0"},
    {"select: []", "", "0"},
    {"select:", "", "2 warning no-division,0"},
    {"select: [unused-ignore]", "", "0"},
    {"rules: {no-division: off}", "", "0"},
    {"rules: {no-division: error}", "", "2 error no-division,1"},
    {"rules: {no-division: error}", "--severity no-division=warning", "2 warning no-division,0"},
    {"ignore: [no-division]", "--select=no-division", "2 warning no-division,0"},
    {"rules:\nignore:\nexclude:", "", "2 warning no-division,0"},
};

START_TEST(options_override_the_configuration) {
  write_file(".irgate.yaml",
             arena_printf(&test_arena, DIVISION_CONFIG "%s", SEVERITIES[_i].config));
  ck_assert_str_eq(summary(GOOD_MODULE, SEVERITIES[_i].arguments), SEVERITIES[_i].summary);
}
END_TEST

static const struct {
  const char *config, *arguments, *complaint;
} MISTAKES[] = {
    {"", "--ignore=unlowered-op", "'unlowered-op' is a guard"},
    {"", "--severity=unlowered-op=warning", "cannot be made a warning"},
    {"", "--severity=unlowered-op", "--severity takes RULE="},
    {"", "--select=unlowred-op", "did you mean 'unlowered-op'?"},
    {"", "--select=", "--select needs a value"},
    {"", "--config=", "--config needs a value"},
    {"", "--config=/dev/null --isolated", "cannot go with"},
    {"", "--config=none.yaml", "none.yaml: cannot read"},
    {"", "--baseline=none.json", "none.json: cannot read"},
    {"[]", "--isolated --baseline=.irgate.yaml", "this is not a baseline"},
    {"{\"irgate-baseline\": 2}", "--isolated --baseline=.irgate.yaml", "needs a newer irgate"},
    {"{\"irgate-baseline\": 1, \"findings\": [{}]}", "--isolated --baseline=.irgate.yaml",
     "entry 1"},
    {"version: 2\nnew-key: 1", "", ".irgate.yaml:1:10: irgate " PACKAGE_VERSION " reads version 1"},
    {"\nexclud: [a]", "", ".irgate.yaml:2:1: 'exclud' is not known here; did you mean 'exclude'?"},
    {"exclude: [a]\nexclude: [b]", "", ".irgate.yaml:2:1: 'exclude' is given twice"},
    {"exclude: a", "", ".irgate.yaml:1:10: 'exclude' takes a list"},
    {"exclude: ['!a']", "", ".irgate.yaml:1:11: a glob cannot start with '!'"},
    {"exclude: [a", "", ".irgate.yaml:2:1: "},
    {"- a", "", ".irgate.yaml:1:1: expected 'key: value' pairs"},
    {"ignore: [syntax]", "", ".irgate.yaml:1:10: 'syntax' is a guard"},
    {"rules: {unused-ignore: loud}", "", "expected warning, error or off"},
    {"dialects: [llvm]", "", "translates the llvm dialect itself"},
    {"advice: [{op: '(', pass: p}]", "", ".irgate.yaml:1:15: "},
    {"patterns: [{name: a, message: m, op: '('}]", "", ".irgate.yaml:1:38: invalid pattern"},
    {"patterns: [{name: a, message: , op: b}]", "", "1:22: 'message' has no value"},
    {"patterns: [{name: a, message: m}]", "", "a rule needs a pattern"},
    {"patterns: [{name: syntax, message: m, op: a}]", "", "there is a rule 'syntax' already"},
    {"patterns: [{name: a, message: m, op: '(*LIMIT_MATCH=9)(.*)*[0-9]'}]", "", "the match limit"},
};

START_TEST(a_mistake_in_the_settings_stops_the_run) {
  write_file(".irgate.yaml", MISTAKES[_i].config);
  Run result = run_with_input(GOOD_MODULE, "irgate check %s", MISTAKES[_i].arguments);
  assert_status(result, 2);
  assert_contains(result.err, MISTAKES[_i].complaint);
}
END_TEST

START_TEST(guards_stay_on_whatever_is_selected) {
  ck_assert_str_eq(summary(BAD_MODULE, "--select=unused-ignore"), "2 error incompatible-cast,1");
}
END_TEST

START_TEST(each_file_takes_the_nearest_configuration) {
  write_file(".irgate.yaml", DIVISION_CONFIG);
  write_file("good", GOOD_MODULE);
  must_run("mkdir -p a/deep b; touch b/.irgate.yaml; tee a/deep/x.mlir b/x.mlir <good");
  ck_assert_str_eq(summary("", "a b"), "2 warning no-division,0");
  ck_assert_str_eq(summary(GOOD_MODULE, "--stdin-filename=b/new.mlir"), "0");
  assert_contains(run("cd a/deep && irgate check x.mlir").out, "[no-division]");
}
END_TEST

START_TEST(exclusions_read_as_in_gitignore) {
  write_file(".irgate.yaml", "exclude: [gen/, '*.tmp.mlir', /top.mlir, 'a/**/old']");
  write_file("bad", BAD_MODULE);
  must_run("mkdir -p a/gen a/b/c/old old; tee <bad top.mlir a/top.mlir a/gen/x.mlir "
           "a/x.tmp.mlir a/b/c/old/x.mlir old/x.mlir; touch a/gen/.irgate.yaml");
  ck_assert_str_eq(run("irgate check --format=concise . | cut -d: -f1").out,
                   "a/top.mlir\nold/x.mlir\n");
  ck_assert_str_eq(summary("", "top.mlir"), "2 error incompatible-cast,1");
  ck_assert_str_eq(summary("", "--force-exclude top.mlir"), "0");
}
END_TEST

START_TEST(a_projects_own_dialect_is_lowered_but_not_translated) {
  const char *input = "llvm.func @d(!accel.token)\n"
                      "llvm.func @f() {\n%0 = accel.start : !accel.token\nllvm.return\n}\n";
  write_file(".irgate.yaml", "dialects: [accel]");
  ck_assert_str_eq(summary(input, ""), "0");
  Run result = run_with_input(input, "irgate translate");
  assert_status(result, 2);
  assert_contains(result.err, "'accel.start' on line 3");
}
END_TEST

START_TEST(a_configuration_of_version_1_still_works) {
  must_run("cp \"$SRCDIR\"/tests/fixtures/config-v1/* .");
  ck_assert_str_eq(summary("", "--config=config.yaml module.mlir"),
                   "3 warning no-printf,4 warning no-volatile,10 error unlowered-op,"
                   "15 error no-f64-in-kernel,1");
  assert_contains(run("irgate check --config=config.yaml module.mlir").out, "convert-toy-to-llvm");
}
END_TEST

static const struct {
  const char *above, *beside, *arguments, *summary;
} COMMENTS[] = {
    {"", "// irgate: ignore[no-division]", "", "0"},
    {"", "// slow, but exact //irgate:ignore [no-division] as agreed\r", "", "0"},
    {"// irgate: ignore[no-division]\n\n// why", "", "", "0"},
    {"", "\n// irgate: ignore-file[no-division]", "", "0"},
    {"", "\n// irgate: ignore[no-division]", "", "3 warning no-division,4 warning unused-ignore,0"},
    {"", "\n// irgate: ignore[no-division]", "--quick", "3 warning no-division,0"},
    {"", "// irgate: ignore[no-division, no-divison]", "", "3 warning unused-ignore,0"},
    {"// irgate: ignore", "", "", "2 warning unused-ignore,3 warning no-division,0"},
    {"", "loc(\"// irgate: ignore[no-division]\")", "", "3 warning no-division,0"},
};

START_TEST(a_comment_ignores_its_line) {
  write_file(".irgate.yaml", DIVISION_CONFIG);
  const char *input = arena_printf(
      &test_arena,
      "llvm.func @f(%%x: f64) {\n %s\n%%y = llvm.fdiv %%x, %%x : f64 %s\nllvm.return }",
      COMMENTS[_i].above, COMMENTS[_i].beside);
  ck_assert_str_eq(summary(input, COMMENTS[_i].arguments), COMMENTS[_i].summary);
}
END_TEST

START_TEST(a_comment_cannot_ignore_a_guard) {
  const char *input = "// irgate: ignore-file[incompatible-cast]\n" BAD_MODULE;
  ck_assert_str_eq(summary(input, ""), "1 warning unused-ignore,3 error incompatible-cast,1");
  assert_contains(run_with_input(input, "irgate check").out, "is a guard");
}
END_TEST

START_TEST(a_baseline_survives_moved_lines_and_new_names) {
  must_run("cp \"$SRCDIR\"/tests/fixtures/baseline-v1/module.mlir .; mkdir ci");
  Run written = run("irgate check --write-baseline=ci/known.json .");
  assert_status(written, 0);
  assert_contains(written.err, "records 3 findings");
  must_run(
      "sed -i '1s/^/\\n\\n/; s/%%0/%%seven/; s/%%x/%%y/g; s/7:9/8:1/; s/map1/map2/' module.mlir");
  ck_assert_str_eq(summary("", "--baseline=ci/known.json module.mlir"), "0");
  ck_assert_int_eq(run("cd ci && irgate check --baseline=known.json ../module.mlir").status, 0);
  must_run("sed -i '5i %%new = llvm.bitcast %%y : f32 to i16' module.mlir");
  ck_assert_str_eq(summary("", "--baseline=ci/known.json ."), "5 error incompatible-cast,1");
  must_run("sed -i '5s/i16/i64/' module.mlir");
  ck_assert_str_eq(summary("", "--baseline=ci/known.json ."), "7 error incompatible-cast,1");
}
END_TEST

START_TEST(an_unreadable_input_keeps_the_old_baseline) {
  ck_assert_str_eq(
      run("echo old >b; irgate check --write-baseline=b none.mlir; echo $?; cat b").out,
      "2\nold\n");
}
END_TEST

START_TEST(a_baseline_of_version_1_still_works) {
  must_run("cp \"$SRCDIR\"/tests/fixtures/baseline-v1/* .");
  assert_status(run("irgate check module.mlir"), 1);
  ck_assert_str_eq(summary("", "--baseline=baseline.json module.mlir"), "0");
}
END_TEST

Suite *settings_suite(void) {
  TCase *tests;
  Suite *suite = new_suite("settings", &tests);
  tcase_add_loop_test(tests, options_override_the_configuration, 0, COUNT_OF(SEVERITIES));
  tcase_add_loop_test(tests, a_mistake_in_the_settings_stops_the_run, 0, COUNT_OF(MISTAKES));
  tcase_add_test(tests, guards_stay_on_whatever_is_selected);
  tcase_add_test(tests, each_file_takes_the_nearest_configuration);
  tcase_add_test(tests, exclusions_read_as_in_gitignore);
  tcase_add_test(tests, a_projects_own_dialect_is_lowered_but_not_translated);
  tcase_add_test(tests, a_configuration_of_version_1_still_works);
  tcase_add_loop_test(tests, a_comment_ignores_its_line, 0, COUNT_OF(COMMENTS));
  tcase_add_test(tests, a_comment_cannot_ignore_a_guard);
  tcase_add_test(tests, a_baseline_survives_moved_lines_and_new_names);
  tcase_add_test(tests, an_unreadable_input_keeps_the_old_baseline);
  tcase_add_test(tests, a_baseline_of_version_1_still_works);
  return suite;
}
