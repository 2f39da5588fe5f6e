// What the .mlir cases cannot reach: the table of LLVM's messages, the value table's own check, and
// modules too large to keep as files.
#include "harness.h"

#include "base/embedded.h"
#include "base/pattern.h"
#include "base/yaml.h"
#include "check/check.h"
#include "emit/emit.h"
#include "emit/emitter.h"
#include "report/pages.h"

START_TEST(each_message_has_a_rule_that_cannot_be_switched_off) {
  YamlError error;
  const YamlNode *rows =
      yaml_read(&test_arena, slice_of(embedded_file("llvm-messages.yaml")->text), &error);
  ck_assert_msg(rows, "line %u: %s", error.position.line, error.message);
  VEC_FOR_EACH (row, &rows->items) {
    const char *match = yaml_get_text(*row, "match");
    const char *problem = NULL;
    ck_assert_msg(pattern_compile(&test_arena, match, false, &problem), "%s: %s", match, problem);
    const char *rule = yaml_get_text(*row, "rule");
    RulePage page;
    if (!rule)
      continue;
    ck_assert_msg(rule_page_named(slice_of(rule), &page) && page.is_guard, "%s is no guard", rule);
    ck_assert_msg(yaml_get_text(*row, "say") && yaml_get_text(*row, "help"), "%s", match);
  }
}

static void map_again(Emitter *e, Op *op) { emit_result(e, op, const_i32(e, 2)); }

START_TEST(a_value_cannot_be_mapped_twice) {
  Document *doc =
      read_text("llvm.func @f() {\n%one = llvm.mlir.constant(1 : i32) : i32\nllvm.return\n}");
  check_document(doc);
  Translation translation = {0};
  emit_module(doc, doc->root, &translation);
  ck_assert_uint_eq(doc->findings.count, 0);

  Op *constant = op_body(op_body(doc->root)->first)->first;
  ck_assert(!emit_attempt(translation.emitter, constant, map_again));
  ck_assert_uint_eq(doc->findings.count, 1);
  ck_assert_str_eq(doc->findings.items[0]->rule, "double-mapped-value");
  ck_assert_ptr_eq(doc->findings.items[0]->op, constant);
  emit_release(&translation);
  arena_free(&doc->arena);
}

// So many that each body is verified in a module of its own.
START_TEST(thousands_of_faulty_functions_are_each_placed) {
  enum { COUNT = 4000, LINES_EACH = 6 };
  Text text = {.arena = &test_arena};
  for (unsigned i = 0; i < COUNT; i++)
    text_printf(&text,
                "llvm.func @f%u(%%p: !llvm.ptr) {\n"
                "  llvm.call @f0(%%p) : (!llvm.ptr) -> ()\n"
                "  llvm.call_intrinsic \"llvm.lifetime.start\"(%%p) : (!llvm.ptr) -> ()\n"
                "  llvm.fence seq_cst\n  llvm.return\n}\n",
                i);
  Run result = run_with_input(text_string(&text), "irgate check --format=concise -");
  assert_status(result, 1);
  ck_assert_uint_eq(count_of(result.out, "error:"), COUNT);
  ck_assert_uint_eq(count_of(result.out, ":3: error: 'llvm.lifetime.start' takes"), COUNT);
  assert_contains(result.out, arena_printf(&test_arena, ":%d:3:", (COUNT - 1) * LINES_EACH + 3));
}

// One constant for each step would take tens of gigabytes.
START_TEST(a_long_chain_of_insertions_makes_one_constant) {
  enum { COUNT = 50000 };
  const char *type = arena_printf(&test_arena, "!llvm.array<%d x ptr>", COUNT);
  Text text = {.arena = &test_arena};
  text_printf(&text,
              "llvm.mlir.global @t() : %s {\n%%v0 = llvm.mlir.undef : %s\n"
              "%%p = llvm.mlir.addressof @t : !llvm.ptr\n",
              type, type);
  for (unsigned i = 0; i < COUNT; i++)
    text_printf(&text, "%%v%u = llvm.insertvalue %%p, %%v%u[%u] : %s\n", i + 1, i, i, type);
  text_printf(&text, "llvm.return %%v%d : %s\n}\n", COUNT, type);
  Run result = run_with_input(text_string(&text), "irgate translate -");
  assert_status(result, 0);
  ck_assert_uint_eq(count_of(result.out, "ptr @t"), COUNT);
}

START_TEST(extractions_between_insertions_do_not_copy_the_constant) {
  enum { COUNT = 50000 };
  const char *type = arena_printf(&test_arena, "!llvm.array<%d x ptr>", COUNT);
  Text text = {.arena = &test_arena};
  text_printf(&text,
              "llvm.mlir.global @t() : %s {\n%%v0 = llvm.mlir.undef : %s\n"
              "%%p0 = llvm.mlir.addressof @t : !llvm.ptr\n",
              type, type);
  for (unsigned i = 0; i < COUNT; i++) {
    text_printf(&text, "%%v%u = llvm.insertvalue %%p%u, %%v%u[%u] : %s\n", i + 1, i, i, i, type);
    text_printf(&text, "%%p%u = llvm.extractvalue %%v%u[%u] : %s\n", i + 1, i + 1, i / 2, type);
  }
  text_printf(&text, "llvm.return %%v%d : %s\n}\n", COUNT, type);
  Run result = run_with_input(text_string(&text), "irgate translate -");
  assert_status(result, 0);
  ck_assert_uint_eq(count_of(result.out, "ptr @t"), COUNT);
}

static const char *repeated(const char *item, unsigned count) {
  Text text = {.arena = &test_arena};
  for (unsigned i = 0; i < count; i++)
    text_printf(&text, "%s%s", i ? ", " : "", item);
  return text_string(&text);
}

START_TEST(a_long_invoke_keeps_the_attributes_of_its_arguments) {
  enum { COUNT = 30000 };
  const char *text = arena_printf(
      &test_arena,
      "llvm.func @personality(...) -> i32\nllvm.func @g(%s)\n"
      "llvm.func @f(%%x: i32) attributes {personality = @personality} {\n"
      "llvm.invoke @g(%s) to ^next(%%x : i32) unwind ^pad : (%s) -> ()\n"
      "^next(%%y: i32):\nllvm.return\n"
      "^pad:\n%%e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>\nllvm.return\n}\n",
      repeated("i32", COUNT), repeated("%x", COUNT), repeated("i32 {llvm.noundef}", COUNT));
  Run result = run_with_input(text, "irgate translate -");
  assert_status(result, 0);
  ck_assert_uint_eq(count_of(result.out, "i32 noundef %0"), COUNT);
  ck_assert_uint_eq(count_of(result.out, "to label %2 unwind label %4"), 1);
}

START_TEST(a_long_passthrough_list_is_kept_and_has_the_last_word) {
  enum { COUNT = 50000 };
  Text text = {.arena = &test_arena};
  text_add(&text, "llvm.func @f(...) attributes {frame_pointer = #llvm.framePointerKind<all>, "
                  "passthrough = [\"cold\", [\"frame-pointer\", \"none\"]");
  for (unsigned i = 0; i < COUNT; i++)
    text_printf(&text, ", \"key%06u\"", i);
  text_add(&text, "]}\n");
  Run result = run_with_input(text_string(&text), "irgate translate -");
  assert_status(result, 0);
  ck_assert_uint_eq(count_of(result.out, "\"key"), COUNT);
  ck_assert_uint_eq(count_of(result.out, "{ cold \"frame-pointer\"=\"none\""), 1);
}

START_TEST(an_expression_that_doubles_at_each_step_is_refused) {
  Text text = {.arena = &test_arena};
  text_add(&text, "llvm.func @f() {\n%p = llvm.mlir.addressof @f : !llvm.ptr\n"
                  "%v0 = llvm.ptrtoint %p : !llvm.ptr to i64\n");
  for (unsigned i = 0; i < 64; i++)
    text_printf(&text, "%%v%u = llvm.add %%v%u, %%v%u : i64\n", i + 1, i, i);
  text_add(&text, "llvm.return\n}\n");
  Run result = run_with_input(text_string(&text), "irgate check --format=concise -");
  assert_status(result, 1);
  ck_assert_uint_eq(count_of(result.out, "constant expression has more than"), 1);
}

// Large input is printed through a file in memory, unless a limit on file sizes forbids that.
START_TEST(a_limit_on_file_sizes_does_not_change_the_text) {
  write_file("in.mlir", arena_printf(&test_arena, "%s%40000s\n", "llvm.func @f()", ""));
  Run limited = run("(ulimit -f 0 && irgate translate in.mlir) | cat");
  assert_contains(limited.out, "declare void @f()");
  ck_assert_str_eq(limited.out, run("irgate translate in.mlir").out);
}

#define LINUX "llvm.target_triple = \"x86_64-unknown-linux-gnu\""
#define MARK(clause)                                                                               \
  "omp.declare_target = #omp.declaretarget<device_type = (any), capture_clause = (" clause ")>"

static const struct {
  const char *of_module, *name, *of_global;
} OPENMP_OBSTACLES[] = {
    {LINUX, "g", MARK("link") ", sym_visibility = \"private\""},
    {LINUX, "g", MARK("none")},
    {LINUX, "g_decl_tgt_ref_ptr", MARK("to")},
    {LINUX ", omp.is_gpu = true", "g", MARK("to")},
    {"llvm.target_triple = \"x86_64-pc-windows-msvc\"", "g", MARK("to")},
    {"omp.is_target_device = true, omp.host_ir_filepath = \"host.bc\"", "g", ""},
    {"omp.version = #omp.version<version = 0x34>", "g", ""},
    {"omp.flags = #omp.flags<unheard_of = true>", "g", ""},
    {"omp.requires = #omp<clause_requires self_maps>", "g", MARK("to")},
};

START_TEST(openmp_attributes_are_not_dropped) {
  Run result = run_with_input(
      arena_printf(&test_arena,
                   "module attributes {%s} { llvm.mlir.global @%s(1 : i32) {%s} : i32 }",
                   OPENMP_OBSTACLES[_i].of_module, OPENMP_OBSTACLES[_i].name,
                   OPENMP_OBSTACLES[_i].of_global),
      "irgate translate -");
  assert_status(result, 2);
  assert_contains(result.err, "OpenMP");
}

static const char *after_many_stores(const char *ending) {
  Text text = {.arena = &test_arena};
  text_add(&text, "llvm.func @f(%p: !llvm.ptr) {\n");
  for (int i = 0; i < 6000; i++)
    text_add(&text, "  llvm.store %p, %p : !llvm.ptr, !llvm.ptr\n");
  text_printf(&text, "%s  llvm.return\n}\n", ending);
  return text_string(&text);
}

START_TEST(a_module_that_is_printed_early_is_still_verified) {
  Run valid = run_with_input(after_many_stores(""), "irgate translate | grep -c 'store ptr %%0'");
  ck_assert_str_eq(valid.out, "6000\n");
  Run invalid = run_with_input(after_many_stores("  llvm.call musttail @f(%p) : (!llvm.ptr) -> ()\n"
                                                 "  llvm.store %p, %p : !llvm.ptr, !llvm.ptr\n"),
                               "irgate translate");
  assert_status(invalid, 1);
  assert_contains(invalid.err, "<stdin>:6002:3: error: ");
  ck_assert_str_eq(invalid.out, "");
}
END_TEST

Suite *translator_suite(void) {
  TCase *tests = NULL;
  Suite *suite = new_suite("translator", &tests);
  tcase_add_test(tests, each_message_has_a_rule_that_cannot_be_switched_off);
  tcase_add_test(tests, a_value_cannot_be_mapped_twice);
  tcase_add_test(tests, thousands_of_faulty_functions_are_each_placed);
  tcase_add_test(tests, a_long_chain_of_insertions_makes_one_constant);
  tcase_add_test(tests, extractions_between_insertions_do_not_copy_the_constant);
  tcase_add_test(tests, a_long_invoke_keeps_the_attributes_of_its_arguments);
  tcase_add_test(tests, a_long_passthrough_list_is_kept_and_has_the_last_word);
  tcase_add_test(tests, an_expression_that_doubles_at_each_step_is_refused);
  tcase_add_test(tests, a_limit_on_file_sizes_does_not_change_the_text);
  tcase_add_loop_test(tests, openmp_attributes_are_not_dropped, 0, COUNT_OF(OPENMP_OBSTACLES));
  tcase_add_test(tests, a_module_that_is_printed_early_is_still_verified);
  return suite;
}
