// The advice, proved against mlir-opt: each module's pipeline must leave nothing to lower. Modules
// with the same pipeline go through one run of it.
#include "harness.h"

#include "advice/table.h"
#include "driver/driver.h"

static const char MARKER[] = "// -----\n";
static const char NO_CURE[] = "// no cure";

static Strings op_files(void) { return find_files("tests/advice/ops", ".mlir"); }
static Strings programs(void) { return find_files("tests/advice/programs", ".mlir"); }
static Strings modules_in(const char *path) { return split_text(read_file(path).text, MARKER); }

// Returns the pipeline, or NULL if there is no cure. Marks the rows that fit, unless that is NULL.
static const char *advise_on(const char *module, bool *is_row_used) {
  irgate_context *context = irgate_context_new();
  irgate_document *document =
      irgate_open(context, &(irgate_input){.content = {module, strlen(module)}});
  irgate_advice advice;
  ck_assert_int_ne(irgate_advise(document, &advice), IRGATE_FAILED);
  for (uint32_t i = 0; is_row_used && i < document->advice->row_lines.count; i++)
    is_row_used[document->advice->row_lines.items[i]] = true;
  const char *pipeline = advice.pipeline ? arena_printf(&test_arena, "%s", advice.pipeline) : NULL;
  irgate_close(document);
  irgate_context_free(context);
  return pipeline;
}

static const char *pipeline_for(const char *module) { return advise_on(module, NULL); }

static Run lower(const char *modules, const char *pipeline) {
  return run_with_input(modules, LLVM_BINDIR "/mlir-opt --split-input-file --pass-pipeline='%s'",
                        pipeline);
}

static void assert_cures(const char *pipeline, const char *modules) {
  Run lowered = lower(modules, pipeline);
  ck_assert_msg(lowered.status == 0, "%s fails: %.1500s", pipeline, lowered.err);
  Strings results = split_text(lowered.out, MARKER);
  VEC_FOR_EACH (result, &results) {
    const char *rest = pipeline_for(*result);
    ck_assert_msg(rest && strcmp(rest, "builtin.module()") == 0, "%s leaves work for %s:\n%.2000s",
                  pipeline, rest ? rest : "no pass", *result);
  }
}

START_TEST(cures_each_op) {
  Strings modules = modules_in(op_files().items[_i]);
  Strings pipelines = {0};
  VEC_FOR_EACH (module, &modules) {
    const char *pipeline = pipeline_for(*module);
    ck_assert_msg(!pipeline == slice_starts_with(slice_of(*module), NO_CURE), "%s", *module);
    VEC_PUSH(&test_arena, &pipelines, pipeline);
  }
  for (uint32_t i = 0; i < modules.count; i++) {
    const char *pipeline = pipelines.items[i];
    Text batch = {.arena = &test_arena};
    for (uint32_t j = i; pipeline && j < modules.count; j++)
      if (pipelines.items[j] && strcmp(pipelines.items[j], pipeline) == 0) {
        text_printf(&batch, "%s%s", batch.length ? MARKER : "", modules.items[j]);
        pipelines.items[j] = NULL;
      }
    if (pipeline)
      assert_cures(pipeline, text_string(&batch));
  }
}
END_TEST

START_TEST(has_an_op_for_each_row) {
  YamlError error;
  const AdviceTable *table = advice_table_load(&test_arena, NULL, &error);
  ck_assert_msg(table != NULL, "line %u: %s", error.position.line, error.message);
  bool *is_used = NEW_ARRAY(&test_arena, bool, VEC_LAST(&table->rows).line + 1);
  Strings files = op_files();
  VEC_FOR_EACH (file, &files) {
    Strings modules = modules_in(*file);
    VEC_FOR_EACH (module, &modules)
      advise_on(*module, is_used);
  }
  Text unproved = {.arena = &test_arena};
  VEC_FOR_EACH (row, &table->rows) {
    if (!is_used[row->line])
      text_printf(&unproved, " %u", row->line);
    ck_assert_msg(!row->pass || row->pass->rank, "rules/passes.yaml lacks %s", row->pass->text);
  }
  ck_assert_msg(!unproved.length, "no op fits these lines of lowering.yaml:%s", unproved.data);
}
END_TEST

// The passes on the program's first line, less one of the two before the last.
static const char *pipeline_with_a_gap(const char *program, uint32_t seed) {
  Slice rest = slice_of(program + strlen("// pipeline: "));
  Slice line = slice_split(&rest, '\n');
  Strings passes = split_text(arena_string(&test_arena, line.text, line.length), " ");
  Text pipeline = {.arena = &test_arena};
  for (uint32_t i = 0; i < passes.count; i++)
    if (i != passes.count - 2 - (seed % 2))
      text_printf(&pipeline, "%s%s", pipeline.length ? "," : "", passes.items[i]);
  return arena_printf(&test_arena, "builtin.module(%s)", text_string(&pipeline));
}

START_TEST(cures_each_program_whole_and_half_lowered) {
  const char *program = read_file(programs().items[_i]).text;
  ck_assert_ptr_nonnull(pipeline_for(program));
  assert_cures(pipeline_for(program), program);
  Run broken = lower(program, pipeline_with_a_gap(program, (uint32_t)_i));
  assert_status(broken, 0);
  ck_assert_msg(pipeline_for(broken.out) != NULL, "no cure for:\n%.3000s", broken.out);
  assert_cures(pipeline_for(broken.out), broken.out);
}
END_TEST

static const char ERF[] = "llvm.func @f(%x: f32) -> f32 {\n"
                          "  %r = math.erf %x : f32\n"
                          "  llvm.return %r : f32\n"
                          "}\n";
static const char DOWNSTREAM[] = "llvm.func @f() {\n  tile.sync\n  llvm.return\n}\n";

START_TEST(names_the_pass_in_help_and_summary) {
  Run check = run_with_input(ERF, "irgate check -");
  assert_contains(check.out, "help: run convert-math-to-libm, then lower the func ops");
  assert_contains(check.out, "summary: <stdin> still has 1 op (1 math)");
  assert_contains(check.out, "--pass-pipeline='builtin.module(convert-math-to-libm,convert-func");
}
END_TEST

START_TEST(sums_up_a_module_that_was_not_lowered) {
  Run check = run("irgate check --isolated %s", source_path("tests/advice/programs/collatz.mlir"));
  assert_contains(check.out, "was not lowered at all");
  ck_assert_uint_le(split_text(check.out, "\n").count, 8);
  assert_contains(run("irgate check --all <$SRCDIR/tests/advice/programs/collatz.mlir").out,
                  "'scf.while' was not lowered");
}
END_TEST

START_TEST(sums_up_many_modules_once_by_their_cures) {
  for (int i = 0; i < 5; i++)
    write_file(arena_printf(&test_arena, "erf%d.mlir", i), ERF);
  write_file("clean.mlir", "llvm.func @f()");
  write_file("tile.mlir", DOWNSTREAM);
  Run check = run("irgate check .");
  assert_status(check, 1);
  ck_assert_str_eq(
      strstr(check.out, "summary: "),
      arena_printf(&test_arena,
                   "summary: 6 modules still have 6 ops (5 math, 1 tile) to lower\n"
                   "  for: erf0.mlir, erf1.mlir, erf2.mlir and 2 more\n"
                   "  cure: mlir-opt --pass-pipeline='%s'\n"
                   "  for: tile.mlir:2\n"
                   "  no cure: upstream's passes cannot mend these lines; see their help\n",
                   pipeline_for(ERF)));
  assert_contains(run("irgate check --all .").out, "erf3.mlir, erf4.mlir\n");
}
END_TEST

START_TEST(prints_nothing_without_a_cure) {
  Run advice = run_with_input(DOWNSTREAM, "irgate advise -");
  assert_status(advice, 1);
  ck_assert_str_eq(advice.out, "");
  assert_contains(advice.err, "<stdin>:2:3: no upstream passes can cure this");
  assert_contains(advice.err, "defines 'tile'");
  assert_status(run_with_input("llvm.func @f( {", "irgate advise -"), 1);
  assert_status(run_with_input("", "irgate advise -"), 1);
}
END_TEST

START_TEST(has_an_empty_pipeline_for_a_lowered_module) {
  ck_assert_str_eq(pipeline_for("llvm.func @f()"), "builtin.module()");
}
END_TEST

#define SHORT_TABLE "llvm.mlir.global @t(dense<[1, 2]> : tensor<2xi32>) : !llvm.array<4 x i32>\n"

static const char *const PAST_CURE[] = {
    SHORT_TABLE,
    SHORT_TABLE "func.func private @f()\n",
    ("gpu.module @m [#nvvm.target<chip = \"sm_80\">] {\n  llvm.func @k() {\n"
     "    nvvm.cluster.arrive\n    llvm.return\n  }\n}\n"),
};

START_TEST(has_no_cure_for_a_fault_of_a_lowered_op) {
  Run result = run_with_input(PAST_CURE[_i], "irgate advise -");
  assert_status(result, 1);
  ck_assert_str_eq(result.out, "");
  assert_contains(result.err, "no upstream passes can cure this");
}
END_TEST

START_TEST(keeps_the_index_width) {
  ck_assert_str_eq(pipeline_for("llvm.func @f() -> i32 {\n"
                                "  %i = index.constant 1\n"
                                "  %r = builtin.unrealized_conversion_cast %i : index to i32\n"
                                "  llvm.return %r : i32\n}"),
                   "builtin.module(convert-index-to-llvm{index-bitwidth=32},"
                   "reconcile-unrealized-casts)");
}
END_TEST

START_TEST(takes_rows_from_the_project) {
  write_file(".irgate.yaml", "advice:\n"
                             "  - op: tile\\..*\n"
                             "    pass: lower-tiles\n"
                             "    leaves: [arith.addi]\n");
  ck_assert_str_eq(run_with_input(DOWNSTREAM, "irgate advise -").out,
                   "builtin.module(lower-tiles,convert-arith-to-llvm,"
                   "reconcile-unrealized-casts)\n");
  write_file(".irgate.yaml", "advice:\n  - {op: tile.sync, pass: again, leaves: [tile.sync]}\n");
  assert_contains(run_with_input(DOWNSTREAM, "irgate advise -").err, "in a circle");
  write_file(".irgate.yaml", "advice:\n  - op: 'tile.('\n    pass: lower-tiles\n");
  Run refused = run_with_input(DOWNSTREAM, "irgate advise -");
  assert_status(refused, 2);
  assert_contains(refused.err, ".irgate.yaml:2:9");
}
END_TEST

Suite *advice_suite(void) {
  TCase *tests = NULL;
  Suite *suite = new_suite("advice", &tests);
  tcase_add_loop_test(tests, cures_each_op, 0, (int)op_files().count);
  tcase_add_test(tests, has_an_op_for_each_row);
  tcase_add_loop_test(tests, cures_each_program_whole_and_half_lowered, 0, (int)programs().count);
  tcase_add_test(tests, names_the_pass_in_help_and_summary);
  tcase_add_test(tests, sums_up_a_module_that_was_not_lowered);
  tcase_add_test(tests, sums_up_many_modules_once_by_their_cures);
  tcase_add_test(tests, prints_nothing_without_a_cure);
  tcase_add_test(tests, has_an_empty_pipeline_for_a_lowered_module);
  tcase_add_loop_test(tests, has_no_cure_for_a_fault_of_a_lowered_op, 0, COUNT_OF(PAST_CURE));
  tcase_add_test(tests, keeps_the_index_width);
  tcase_add_test(tests, takes_rows_from_the_project);
  return suite;
}
