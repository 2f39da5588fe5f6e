// Stamping lines out must give what reading each by its grammar gives, on one thread or two.
#include "harness.h"

#include "ir/location.h"

enum { LARGE_COUNT = 20000 };

static Op *first_op(const char *body) {
  Document *doc = read_text(arena_printf(
      &test_arena,
      "llvm.func @f(%%a: i32, %%arg1: i32) {\n%s\n  llvm.return\n}\n#loc1 = loc(\"a\":7:1)", body));
  ck_assert_uint_eq(doc->findings.count, 0);
  return op_body(op_body(doc->root)->first)->first;
}

START_TEST(a_result_number_picks_its_own_result) {
  const char *gap = _i ? " " : "";
  const Op *pair = first_op(arena_printf(&test_arena,
                                         "%%0:2 = \"my.pair\"() : () -> (i32, i32)\n"
                                         "%%1 = llvm.freeze %%0%s#1 : i32\n"
                                         "%%2 = llvm.freeze %%0%s#1 : i32\n"
                                         "%%3 = llvm.freeze %%0%s#0 : i32",
                                         gap, gap, gap));
  ck_assert_ptr_eq(pair->next->next->operands[0], &pair->results[1]);
  ck_assert_ptr_eq(pair->next->next->next->operands[0], &pair->results[0]);
}

static const char *const REPEATS[] = {
    "%1 = llvm.add %arg1, %a : i32 loc(#loc1)",     "%named = llvm.add %arg1, %a : i32 loc(#loc1)",
    "%1 = llvm.add %arg1, %a : i32 loc(\"a\":7:1)", "%1 = llvm.add %arg1, %a : i32\n    loc(#loc1)",
    "%1 = llvm.add %arg1, %a : i32 loc(#loc1) \r",
};

START_TEST(each_spelling_of_a_repeat_is_stamped) {
  const Op *model =
      first_op(arena_printf(&test_arena, "%%0 = llvm.add %%a, %%arg1 : i32\n%s", REPEATS[_i]));
  const Op *repeat = model->next;
  ck_assert(repeat->stencil && repeat->stencil == model->stencil);
  ck_assert_ptr_eq(repeat->operands[0], model->operands[1]);
  ck_assert_ptr_eq(repeat->operands[1], model->operands[0]);
  ck_assert_uint_eq(location_line(repeat->location), 7);
}

// Long enough for every batch of the ring to be used many times, with lines of all lengths.
static const char *large_module(const char *last_type) {
  Text text = {.arena = &test_arena};
  uint64_t seed = 1;
  text_add(&text, "llvm.func @f(%0: i32) -> i32 {\n");
  for (unsigned i = 1; i <= LARGE_COUNT; i++) {
    text_printf(&text, "  %%%u = llvm.%s %%%u, %*s%%%u : i32 loc(#loc1)\n", i,
                random_below(&seed, 2) ? "add" : "xor", i - 1,
                (int)random_below(&seed, i % 1000 ? 100 : 40000), "", random_below(&seed, i));
    if (!random_below(&seed, 9))
      text_printf(&text, "  llvm.br ^bb%u\n^bb%u:  // pred: ^bb0\n", i, i);
  }
  text_printf(&text, "  llvm.return %%%u : %s\n}\n#loc1 = loc(unknown)\n", LARGE_COUNT, last_type);
  return text.data;
}

START_TEST(a_large_module_is_read_alike_on_any_number_of_processors) {
  write_file("in.mlir", large_module("i32"));
  assert_status(run("test $(wc -c <in.mlir) -gt 2100000"), 0);
  assert_status(run(LLVM_BINDIR "/mlir-translate --mlir-to-llvmir in.mlir -o want.ll"), 0);
  assert_status(run("irgate translate in.mlir | cmp - want.ll"), 0);
  assert_status(run("taskset -c $(taskset -pc $$ | sed 's/.*[ ,-]//') irgate translate in.mlir | "
                    "cmp - want.ll"),
                0);
}

START_TEST(a_fault_at_the_end_of_a_large_module_is_found) {
  Document *doc = read_text(large_module("i64"));
  ck_assert_uint_eq(doc->findings.count, 1);
  ck_assert_str_eq(doc->findings.items[0]->rule, "type-mismatch");
}

START_TEST(reading_may_end_long_before_the_input_does) {
  Text text = {.arena = &test_arena};
  for (int i = 0; i < 2000; i++)
    text_add(&text, "module {\n");
  text_add(&text, large_module("i32"));
  Document *doc = read_text(text.data);
  ck_assert_uint_eq(doc->findings.count, 1);
  ck_assert_str_eq(doc->findings.items[0]->rule, "limit-exceeded");
}

Suite *stamping_suite(void) {
  TCase *tests;
  Suite *suite = new_suite("stamping", &tests);
  tcase_add_loop_test(tests, a_result_number_picks_its_own_result, 0, 2);
  tcase_add_loop_test(tests, each_spelling_of_a_repeat_is_stamped, 0, COUNT_OF(REPEATS));
  tcase_add_test(tests, a_large_module_is_read_alike_on_any_number_of_processors);
  tcase_add_test(tests, a_fault_at_the_end_of_a_large_module_is_found);
  tcase_add_test(tests, reading_may_end_long_before_the_input_does);
  return suite;
}
