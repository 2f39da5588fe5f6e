// The stated limits, long chains, and inputs that are cut short.
//
// Each file in cases/sized is a template. `$n` stands for a size, and text between backquotes is
// repeated that often, with `$i` counting from 1 and `$h` one behind it. The first line lists
// sizes, each with its outcome: "translates", "passes" the check, "finds" other faults, or is
// "refused". The caps on memory and CPU time are far above what linear work needs, and below
// quadratic work.
#include "harness.h"

#include "base/limits.h"
#include "irgate.h"

#include <stdlib.h>

static const char *const CAPS = IS_SANITIZED ? "" : "ulimit -v 2000000 && ulimit -t 20 && ";

enum { LONGEST_CHAIN = IS_SANITIZED ? 2000 : 100000 };
enum { CUTS_PER_FILE = 4, DIGITS_PER_GROUP = 3 };

static Strings templates;

static void add_filled(Text *out, Slice text, uint64_t size, uint64_t index) {
  for (size_t at = 0; at < text.length; at++) {
    if (text.text[at] != '$') {
      text_add_char(out, text.text[at]);
      continue;
    }
    char letter = text.text[++at];
    text_add_unsigned(out, letter == 'n' ? size : index - (letter == 'h'));
  }
}

static const char *expand(const char *template, uint64_t size) {
  Text out = {.arena = &test_arena};
  for (bool repeats = false; *template; repeats = !repeats) {
    Slice part = {template, strcspn(template, "`")};
    for (uint64_t i = 1; i <= (repeats ? size : 1); i++)
      add_filled(&out, part, size, i);
    template += part.length + (template[part.length] == '`');
  }
  return out.data;
}

// A second file makes `check` use threads, whose stacks are not the process's.
static void expect_outcome(const char *path, Slice outcome, uint64_t size) {
  bool translates = slice_is(outcome, "translates");
  bool is_refused = slice_is(outcome, "refused");
  write_file("in.mlir", expand(read_file(path).text, size));
  write_file("other.mlir", "module {}");
  Run result = run("%sirgate %s", CAPS,
                   translates ? "translate in.mlir -o /dev/null" : "check -j2 in.mlir other.mlir");
  const char *refusal = strstr(result.out, "[limit-exceeded]");
  ck_assert_msg(result.status == (is_refused || slice_is(outcome, "finds")) &&
                    !refusal == !is_refused,
                "%s at %llu: status %d\n%.1000s%.1000s", path, (unsigned long long)size,
                result.status, result.out, result.err);
  if (is_refused)
    assert_lacks(refusal, ": error: ");
}

START_TEST(each_size_has_its_outcome) {
  const char *path = templates.items[_i];
  char *at = (char *)read_file(path).text + strlen("//");
  do {
    at += strspn(at, ", ");
    Slice outcome = {at, strcspn(at, " ")};
    uint64_t size = strtoull(at + outcome.length, &at, 10);
    ck_assert_msg(size != 0, "%s: the first line gives no size", path);
    expect_outcome(path, outcome,
                   strstr(path, "/chain-") && size > LONGEST_CHAIN ? LONGEST_CHAIN : size);
  } while (*at == ',');
}
END_TEST

START_TEST(a_huge_file_is_refused_unread) {
  must_run("truncate -s 2G in.mlir");
  Run result = run("%sirgate check in.mlir", CAPS);
  assert_status(result, 2);
  assert_contains(result.err, "larger than the limit of 2 GiB");
}
END_TEST

START_TEST(a_long_parameter_list_keeps_its_attributes) {
  write_file(
      "in.mlir",
      expand("llvm.func @f(%p0: !llvm.ptr {llvm.byval = !llvm.struct<\"s\", (i8)>}"
             "`, %p$i: !llvm.ptr {llvm.align = 8, llvm.dereferenceable = $i, llvm.nonnull}`) {\n"
             "llvm.call @f(%p1`, %p$h`) : (!llvm.ptr`, !llvm.ptr {llvm.noundef}`) -> ()\n"
             "llvm.return }",
             2000));
  Run ours = run("irgate translate in.mlir");
  assert_contains(ours.out,
                  "define void @f(ptr byval(%s) %0, ptr nonnull align 8 dereferenceable(1) %1, ");
  assert_contains(ours.out, ", ptr nonnull align 8 dereferenceable(2000) %2000) {\n");
  assert_contains(ours.out, "  call void @f(ptr %1, ptr noundef %0, ");
  assert_contains(ours.out, ", ptr noundef %1999)\n");
}
END_TEST

static const char *with_commas(unsigned long number) {
  const char *text = "";
  for (; number >= 1000; number /= 1000)
    text = arena_printf(&test_arena, ",%0*lu%s", DIGITS_PER_GROUP, number % 1000, text);
  return arena_printf(&test_arena, "%lu%s", number, text);
}

START_TEST(the_manual_states_the_limits) {
  static const struct {
    const char *label;
    unsigned long value;
  } LIMITS[] = {
      {"Nesting of regions", MAX_REGION_DEPTH},  {"Nesting of types", MAX_TYPE_DEPTH},
      {"as written", MAX_WRITTEN_DEPTH},         {"loop annotations", MAX_METADATA_DEPTH},
      {"aliases expanded", MAX_TYPE_NODES},      {"constant expression", MAX_EXPRESSION_NODES},
      {"one another in a row", MAX_ALIAS_CHAIN}, {"expands to", MAX_CONSTANT_ELEMENTS},
      {"Elements in a row", MAX_ROW_ELEMENTS},   {"integer type", MAX_INTEGER_WIDTH},
      {"other than 0", MAX_CONSTANT_WIDTH},      {"decimal number", MAX_LITERAL_DIGITS},
      {"Results of an op", MAX_RESULTS}};
  const char *manual = read_file(source_path("man/irgate.1")).text;
  for (size_t i = 0; i < COUNT_OF(LIMITS); i++)
    assert_contains(manual, arena_printf(&test_arena, "%s Ta %s\n", LIMITS[i].label,
                                         with_commas(LIMITS[i].value)));
}
END_TEST

static void check_cut(const irgate_context *context, const char *path, Slice text) {
  irgate_document *document =
      irgate_open(context, &(irgate_input){.name = path, .content = {text.text, text.length}});
  ck_assert_msg(irgate_check(document, IRGATE_VERIFY) != IRGATE_FAILED, "%s cut at %zu", path,
                text.length);
  const irgate_finding *finding = NULL;
  for (size_t i = 0; (finding = irgate_finding_at(document, i)); i++)
    ck_assert_msg(strcmp(finding->rule, "internal") != 0 &&
                      finding->range.end.offset <= text.length,
                  "%s cut at %zu: %s", path, text.length, finding->message);
  irgate_close(document);
}

START_TEST(a_file_that_is_cut_short_is_checked) {
  Strings files = find_files("tests/cases/translate", ".mlir");
  irgate_context *context = irgate_context_new();
  unsigned seed = 1;
  VEC_FOR_EACH (path, &files) {
    Slice text = read_file(*path);
    for (int i = 0; i < CUTS_PER_FILE; i++)
      check_cut(context, *path, (Slice){text.text, (size_t)rand_r(&seed) % text.length});
  }
  irgate_context_free(context);
}
END_TEST

Suite *limits_suite(void) {
  TCase *tests;
  Suite *suite = new_suite("limits", &tests);
  templates = find_files("tests/cases/sized", ".mlir");
  tcase_add_loop_test(tests, each_size_has_its_outcome, 0, (int)templates.count);
  tcase_add_test(tests, a_huge_file_is_refused_unread);
  tcase_add_test(tests, a_long_parameter_list_keeps_its_attributes);
  tcase_add_test(tests, the_manual_states_the_limits);
  tcase_add_test(tests, a_file_that_is_cut_short_is_checked);
  return suite;
}
