// The modules under tests/cases, and the examples on the rule pages.
//
//   cases/translate/**/NAME.mlir   must translate to NAME.ll
//   cases/check/**/NAME.mlir       must get a finding on each line marked `// <- here [rule]`, and
//                                  on no other; a mark may name several rules, or none for any
//   rules/NAME.md                  each Bad example must get that finding, and each Good one none
//
// --split-input-file applies. A line `// flags: ...` in a module adds to the command line.
#include "harness.h"

#include "irgate.h"
#include "report/pages.h"

#include <stdlib.h>

static const char MARK[] = "// <- here";
static const char FLAGS[] = "// flags:";

static Strings check_cases, translate_cases;

static const char *string_of(Slice slice) {
  return arena_string(&test_arena, slice.text, slice.length);
}

static Run run_on(const char *command, const char *module) {
  const char *flags = strstr(module, FLAGS);
  flags = flags ? flags + strlen(FLAGS) : "";
  return run_with_input(module, "irgate %s --split-input-file --format=concise %.*s -", command,
                        (int)strcspn(flags, "\r\n"), flags);
}

static Run check_module(const char *label, const char *module) {
  Run result = run_on("check", module);
  ck_assert_msg(result.status <= 1, "%s: exit status %d: %.2000s", label, result.status,
                result.err);
  return result;
}

// The rules that were found on each line, as "[a][b]".
static Strings rules_by_line(const char *output) {
  Strings rules = {0};
  for (Slice rest = slice_of(output); rest.length;) {
    const char *finding = string_of(slice_split(&rest, '\n'));
    size_t line = strtoul(strchr(finding, ':') + 1, NULL, 10);
    const char **slot = VEC_SLOT(&test_arena, &rules, line);
    *slot = arena_printf(&test_arena, "%s%s", *slot ? *slot : "", strrchr(finding, '['));
  }
  return rules;
}

static bool has_all(const char *rules, const char *wanted) {
  for (; (wanted = strchr(wanted, '[')); wanted++)
    if (!strstr(rules, string_of((Slice){wanted, strcspn(wanted, "]") + 1})))
      return false;
  return true;
}

static bool fits_mark(const char *line, const char *found) {
  const char *mark = strstr(line, MARK);
  if (!mark || !found)
    return !mark && !found;
  return !strchr(mark, '[') || (has_all(found, mark) && has_all(mark, found));
}

START_TEST(findings_are_on_the_marked_lines) {
  const char *path = check_cases.items[_i];
  Slice rest = read_file(path);
  Run result = check_module(path, rest.text);
  Strings found = rules_by_line(result.out);
  for (uint32_t number = 1; rest.length || number < found.capacity; number++) {
    const char *line = string_of(slice_split(&rest, '\n'));
    if (!fits_mark(line, number < found.capacity ? found.items[number] : NULL))
      ck_abort_msg("%s:%u: the findings do not fit this line's mark:\n%.3000s", path, number,
                   result.out);
  }
}
END_TEST

START_TEST(output_is_the_expected_llvm_ir) {
  const char *path = translate_cases.items[_i];
  Run result = run_on("translate", read_file(path).text);
  ck_assert_msg(result.status == 0, "%s: %.2000s", path, result.err);
  const char *expected =
      arena_printf(&test_arena, "%.*s.ll", (int)(strlen(path) - strlen(".mlir")), path);
  if (!slice_is(read_file(expected), result.out))
    ck_abort_msg("%.3000s", run_with_input(result.out, "diff -U1 '%s' -", expected).out);
}
END_TEST

static Strings examples_in(const RulePage *page, const char *heading) {
  static const char FENCE[] = "```mlir\n";
  Strings examples = {0};
  for (const char *at = string_of(rule_page_section(page, heading)); (at = strstr(at, FENCE));) {
    at += strlen(FENCE);
    const char *end = strstr(at, "```");
    ck_assert_msg(end != NULL, "%s: an example is not closed", string_of(page->name));
    VEC_PUSH(&test_arena, &examples, string_of((Slice){at, (size_t)(end - at)}));
  }
  return examples;
}

START_TEST(a_page_has_all_its_parts) {
  RulePage page;
  ck_assert(rule_page_at((size_t)_i, &page));
  const char *name = string_of(page.name);
  const char *parts[] = {arena_printf(&test_arena, "# %s\n", name),
                         "\nSeverity: ", "\nGuard: ", "\n## Why\n", "\n## Cure\n"};
  for (size_t i = 0; i < COUNT_OF(parts); i++)
    ck_assert_msg(strstr(page.text.text, parts[i]), "%s.md lacks \"%s\"", name, parts[i]);
  // No input is known to cause an internal error.
  ck_assert_msg((examples_in(&page, "## Bad").count && examples_in(&page, "## Good").count) ||
                    slice_is(page.name, "internal"),
                "%s.md lacks a Bad or a Good example", name);
}
END_TEST

START_TEST(bad_examples_get_the_finding) {
  RulePage page;
  ck_assert(rule_page_at((size_t)_i, &page));
  const char *name = string_of(page.name);
  Strings examples = examples_in(&page, "## Bad");
  for (uint32_t i = 0; i < examples.count; i++) {
    const char *found = check_module(name, examples.items[i]).out;
    ck_assert_msg(strstr(found, arena_printf(&test_arena, " [%s]\n", name)),
                  "%s.md: Bad example %u got only:\n%.3000s", name, i + 1, found);
  }
}
END_TEST

// If it is no guard, the later gates must cope with what it would have stopped.
START_TEST(a_rule_is_a_guard_or_can_be_switched_off) {
  RulePage page;
  ck_assert(rule_page_at((size_t)_i, &page));
  const char *name = string_of(page.name);
  Strings examples = examples_in(&page, "## Bad");
  for (uint32_t i = 0; i < examples.count; i++) {
    Run result = run_on(arena_printf(&test_arena, "check --ignore=%s", name), examples.items[i]);
    bool is_off = result.status <= 1 && !strstr(result.out, "[internal]") &&
                  !strstr(result.out, arena_printf(&test_arena, "[%s]", name));
    ck_assert_msg(page.is_guard ? strstr(result.err, "is a guard") != NULL : is_off,
                  "%s.md: Bad example %u, with the rule off:\n%.1500s%.1500s", name, i + 1,
                  result.out, result.err);
  }
}
END_TEST

START_TEST(good_examples_get_none) {
  RulePage page;
  ck_assert(rule_page_at((size_t)_i, &page));
  const char *name = string_of(page.name);
  Strings examples = examples_in(&page, "## Good");
  for (uint32_t i = 0; i < examples.count; i++) {
    const char *found = check_module(name, examples.items[i]).out;
    ck_assert_msg(!*found, "%s.md: Good example %u got:\n%.3000s", name, i + 1, found);
  }
}
END_TEST

START_TEST(every_rule_that_is_reported_has_a_page) {
  Run names = run("grep -rhzoP '%s' \"$SRCDIR/src\" \"$SRCDIR\"/rules/*-messages.yaml | tr "
                  "'\\0' '\\n' | sort -u",
                  "(?:\\b(?:op_error|op_warning|op_fault|emit_fail|fail_as|report_at|finding_add)"
                  "\\([^\";]*\"|RULE\\w*\\[\\] = \"|\\n  rule: )\\K[a-z][a-z0-9-]+(?=[\"\\n])");
  assert_contains(names.out, "limit-exceeded\n");
  for (char *rest = (char *)names.out, *name; (name = strtok_r(rest, "\n", &rest));)
    ck_assert_msg(irgate_rule_named(name, &(irgate_rule){0}), "rules/%s.md is missing", name);
}
END_TEST

Suite *check_cases_suite(void) {
  TCase *tests;
  Suite *suite = new_suite("check_cases", &tests);
  check_cases = find_files("tests/cases/check", ".mlir");
  tcase_add_loop_test(tests, findings_are_on_the_marked_lines, 0, (int)check_cases.count);
  return suite;
}

Suite *translate_cases_suite(void) {
  TCase *tests;
  Suite *suite = new_suite("translate_cases", &tests);
  translate_cases = find_files("tests/cases/translate", ".mlir");
  tcase_add_loop_test(tests, output_is_the_expected_llvm_ir, 0, (int)translate_cases.count);
  return suite;
}

Suite *pages_suite(void) {
  TCase *tests;
  Suite *suite = new_suite("pages", &tests);
  int count = 0;
  for (RulePage page; rule_page_at((size_t)count, &page);)
    count++;
  tcase_add_test(tests, every_rule_that_is_reported_has_a_page);
  tcase_add_loop_test(tests, a_page_has_all_its_parts, 0, count);
  tcase_add_loop_test(tests, bad_examples_get_the_finding, 0, count);
  tcase_add_loop_test(tests, a_rule_is_a_guard_or_can_be_switched_off, 0, count);
  tcase_add_loop_test(tests, good_examples_get_none, 0, count);
  return suite;
}
