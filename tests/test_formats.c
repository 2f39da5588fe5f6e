// How findings are printed, and that text from the input stays text.
#include "harness.h"
#include "samples.h"

#define DEAD_CAST                                                                                  \
  "llvm.func @\"é\"(%x: i64) { %0 = builtin.unrealized_conversion_cast %x : i64 to index\n"        \
  "llvm.return }\n"

START_TEST(text_has_the_line_a_caret_the_origin_and_help) {
  write_file(".irgate.yaml", DIVISION_CONFIG);
  Run result = run_with_input("llvm.func @f(%x: f64) {\r\n"
                              "\t%y = llvm.fdiv %x, %x : f64 loc(\"a.py\":7:9)\r\n"
                              "llvm.return }",
                              "irgate check");
  ck_assert_str_eq(result.out, "<stdin>:2:7: warning: division is slow [no-division]\n"
                               "    2 |     %y = llvm.fdiv %x, %x : f64 loc(\"a.py\":7:9)\n"
                               "      |          ^~~~~~~~~\n"
                               "  origin: a.py:7:9\n"
                               "  help: multiply\n");
}
END_TEST

START_TEST(a_long_line_is_cut_around_the_caret) {
  const char *input = arena_printf(
      &test_arena,
      "llvm.func @g(%%x: f32) {%9000s%%0 = llvm.bitcast %%x : f32 to i64%9000s llvm.return }", "",
      "");
  Run result = run_with_input(input, "irgate check | sed -n 2,3p");
  const char *caret_line = strchr(result.out, '\n') + 1;
  ck_assert_int_lt(caret_line - result.out, 160);
  ck_assert_int_eq(strchr(caret_line, '^') - caret_line,
                   strstr(result.out, "llvm.bitcast") - result.out);
  assert_contains(result.out, "| ...");
  assert_contains(result.out, "...\n");
}
END_TEST

START_TEST(like_findings_are_folded_in_text_only) {
  must_run(
      "{ echo 'llvm.func @g(%%x: f32) {'; seq -f '%%%%%%g = llvm.bitcast %%%%x : f32 to i64' 10000;"
      "echo '%%t = llvm.fpext %%x : f32 to f16'; echo 'llvm.return }'; } >in.mlir");
  ck_assert_str_eq(run("irgate check in.mlir | grep -c error:").out, "11\n");
  assert_contains(run("irgate check in.mlir").out, "9990 further incompatible-cast findings");
  ck_assert_str_eq(run("irgate check --all in.mlir | grep -c error:").out, "10001\n");
  ck_assert_str_eq(run("irgate check --format=json in.mlir | jq '.findings | length'").out,
                   "10001\n");
}
END_TEST

START_TEST(colour_is_for_terminals) {
  write_file("bad.mlir", BAD_MODULE);
  static const char PLAIN[] = "bad.mlir:2:8: error: ";
  assert_contains(run("irgate check bad.mlir").out, PLAIN);
  assert_contains(run("TERM=xterm script -qc 'irgate check bad.mlir' /dev/null").out, "\033[1;31m");
  assert_contains(run("TERM=xterm NO_COLOR=1 script -qc 'irgate check bad.mlir' /dev/null").out,
                  PLAIN);
  assert_contains(run("NO_COLOR=1 irgate check --color=always bad.mlir").out, "\033[1;31m");
}
END_TEST

static const struct {
  const char *module, *format, *query, *answer;
} QUERIES[] = {
    {GOOD_MODULE, "json", ".", "{\"version\":1,\"findings\":[]}"},
    {BAD_MODULE, "json", ".findings[0] | [.file, .rule, .severity, .origin]",
     "[\"a "
     "b.mlir\",\"incompatible-cast\",\"error\",{\"file\":\"model.py\",\"line\":7,\"column\":9}]"},
    {DEAD_CAST, "json", ".findings[0].range.start", "{\"line\":1,\"column\":32,\"offset\":32}"},
    {DEAD_CAST, "json", ".findings[0].edits | map(.replacement)", "[\"\"]"},
    {GOOD_MODULE GOOD_MODULE, "json", ".findings[0].notes[0].range.start.line", "1"},
    {GOOD_MODULE, "sarif", "[.version, .runs[0].results, .runs[0].tool.driver.name]",
     "[\"2.1.0\",[],\"irgate\"]"},
    {BAD_MODULE, "sarif", ".runs[0].results[0].locations[0].physicalLocation",
     "{\"artifactLocation\":{\"uri\":\"a%20b.mlir\"},"
     "\"region\":{\"startLine\":2,\"startColumn\":8,\"endLine\":2,\"endColumn\":20}}"},
    {BAD_MODULE DEAD_CAST, "sarif",
     ".runs[0] | [.tool.driver.rules[.results[].ruleIndex] | select(.help.text != \"\") | .id]",
     "[\"incompatible-cast\",\"unrealized-cast\"]"},
    {DEAD_CAST, "sarif", ".runs[0].results[0].fixes[0].artifactChanges[0].replacements | length",
     "1"},
};

START_TEST(json_and_sarif_have_the_documented_fields) {
  write_file("a b.mlir", QUERIES[_i].module);
  Run result = run("irgate check --format=%s 'a b.mlir' | jq -cj '%s'", QUERIES[_i].format,
                   QUERIES[_i].query);
  ck_assert_str_eq(result.out, QUERIES[_i].answer);
}
END_TEST

START_TEST(sarif_doubles_braces) {
  write_file(".irgate.yaml", "patterns: [{name: r, op: llvm.fdiv, message: 'a {0} b'}]");
  assert_contains(run_with_input(GOOD_MODULE, "irgate check --format=sarif").out, "a {{0}} b");
}
END_TEST

START_TEST(an_annotation_is_one_escaped_line) {
  write_file(".irgate.yaml", "patterns: [{name: r, op: llvm.fdiv, message: '5% slow', help: h}]");
  Run result = run_with_input(GOOD_MODULE, "irgate check --format=github --stdin-filename=a,b:c");
  ck_assert_str_eq(result.out, "::error title=irgate (r),file=a%2Cb%3Ac,line=2,endLine=2,col=8,"
                               "endColumn=17::a,b:c:2:8: 5%25 slow%0Ahelp: h\n");
}
END_TEST

static const char *const FORMATS[] = {"text", "concise", "json", "sarif", "github"};

START_TEST(input_cannot_control_a_terminal_or_a_runner) {
  write_file(" ::stop \033[2J\n::stop ##[stop]\xff.mlir",
             "\"x.\\1B[2J\\0A::stop ##[stop]\\FF\"() : () -> () loc(\"\\1B\\0A::stop\":1:1)"
             " // \033[2J \r::stop \xc2\x9b \xe2\x80\xae\xe2\x80\xac \xff\n");
  Run result = run("irgate check --format=%s *.mlir 'none\033\n::stop' 2>&1", FORMATS[_i]);
  assert_status(result, 2);
  assert_contains(result.out, "unlowered-op");
  const char *forbidden[] = {"\033", "\r", "\xff", "\xc2\x9b", "\xe2\x80", "##["};
  for (size_t i = 0; i < COUNT_OF(forbidden); i++)
    assert_lacks(result.out, forbidden[i]);
  ck_assert_str_eq(run_with_input(result.out, "grep '^ *::stop'").out, "");
}
END_TEST

Suite *formats_suite(void) {
  TCase *tests;
  Suite *suite = new_suite("formats", &tests);
  tcase_add_test(tests, text_has_the_line_a_caret_the_origin_and_help);
  tcase_add_test(tests, a_long_line_is_cut_around_the_caret);
  tcase_add_test(tests, like_findings_are_folded_in_text_only);
  tcase_add_test(tests, colour_is_for_terminals);
  tcase_add_loop_test(tests, json_and_sarif_have_the_documented_fields, 0, COUNT_OF(QUERIES));
  tcase_add_test(tests, sarif_doubles_braces);
  tcase_add_test(tests, an_annotation_is_one_escaped_line);
  tcase_add_loop_test(tests, input_cannot_control_a_terminal_or_a_runner, 0, COUNT_OF(FORMATS));
  return suite;
}
