// The text reader, and the parts of the IR that it leans on.
#include "harness.h"

#include "ir/cfg.h"
#include "ir/location.h"
#include "ir/print.h"
#include "ir/symbols.h"

#include <math.h>
#include <stdlib.h>

static Document *read_cleanly(const char *text) {
  Document *doc = read_text(text);
  ck_assert_msg(!doc->findings.count, "%.200s: %s", text, doc->findings.items[0]->message);
  return doc;
}

static Op *op_named(const Document *doc, const char *name) {
  FOR_EACH_NESTED_OP (op, doc->root)
    if (name_is(op->kind->name, name))
      return op;
  ck_abort_msg("no op %s", name);
  return NULL;
}

// As written, and as printed if that differs.
static const char *const ATTRIBUTES[][2] = {
    {"255 : i8", "-1 : i8"},
    {"-128 : si8"},
    {"0x10", "16 : i64"},
    {"-1 : i65", "0x01FFFFFFFFFFFFFFFF : i65"},
    {"340282366920938463463374607431768211455 : ui128",
     "0xFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF : ui128"},
    {"1.0 : f16", "0x3C00 : f16"},
    {"65520.0 : f16", "0x7C00 : f16"},
    {"6.0e-8 : f16", "0x0001 : f16"},
    {"-2.5 : f80", "0xC000A000000000000000 : f80"},
    {"448.0 : f8E4M3FN", "0x7E : f8E4M3FN"},
    {"-0.0 : f8E5M2FNUZ", "0x00 : f8E5M2FNUZ"},
    {"\"a\\n\\22\\\\\"", "\"a\\0A\\22\\5C\""},
    {"[unit, true, @a::@\"b\", {k}]", "[unit, true, @a::@b, {k}]"},
    {"array<i16: 1, -2>"},
    {"dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>", "dense<[1, 2, 3, 4]> : tensor<2x2xi8>"},
    {"dense<\"0x0100FFFF\"> : vector<2xi16>", "dense<[1, -1]> : vector<2xi16>"},
    {"dense<\"0x05\"> : vector<3xi1>", "dense<[1, 0, 1]> : vector<3xi1>"},
    {"dense<\"0x0123456789abcdefABCDEF7f\"> : tensor<3xui32>",
     "dense<[1732584193, 4023233417, 2146422187]> : tensor<3xui32>"},
    {"dense<7> : vector<[4]xindex>"},
    {"sparse<[[1]], [5]> : tensor<4xi8>",
     "sparse<dense<1> : tensor<1x1xi64>, dense<5> : tensor<1xi8>> : tensor<4xi8>"},
    {"memref<0x4x?xf32, strided<[?, 1], offset: ?>, 3>"},
    {"(tuple<>, complex<f32>) -> (tensor<*xsi4>, none)"},
    {"!llvm.struct<\"s\", packed (ptr<1>, array<2 x i8>)>"},
    {"!llvm.func<void (i32, ...)>"},
    {"!llvm.vec<? x 4 x ptr>", "vector<[4]x!llvm.ptr>"},
    {"!llvm<\"<4 x float>\">", "vector<4xf32>"},
    {"!tile.ref<(f32) -> \"a>\">"},
    {"affine_set<(d0) : (d0 >= 0)>"},
    {"#llvm.linkage<weak>"},
    {"loc(fused[\"a\":1:2 to :9, unknown, \"a\":1:2])", "\"a\":1:2"},
};

START_TEST(attributes_have_the_right_value) {
  Document *doc =
      read_cleanly(arena_printf(&test_arena, "\"t.op\"() {a = %s} : () -> ()", ATTRIBUTES[_i][0]));
  ck_assert_str_eq(attr_brief(doc, op_attr(op_named(doc, "t.op"), "a")),
                   ATTRIBUTES[_i][1] ? ATTRIBUTES[_i][1] : ATTRIBUTES[_i][0]);
}
END_TEST

static const char *const BAD_ATTRIBUTES[][2] = {
    {"256 : i8", "out of range"},
    {"-1 : ui8", "out of range"},
    {"1 : f32", "decimal point"},
    {"1.5 : i32", "cannot have the type"},
    {"dense<[1, 2]> : tensor<3xi8>", "do not have the shape"},
    {"dense<[[1], 2]> : tensor<2x1xi8>", "equally deep"},
    {"dense<\"0x01\"> : tensor<2xi16>", "cannot be the data"},
    {"sparse<[[4]], [1]> : tensor<4xi8>", "outside"},
    {"dense<\"0x0123456789abcdefABCDEF0g\"> : tensor<12xi8>", "other than hexadecimal"},
    {"{k, k}", "twice"},
    {"#missing", "no attribute alias"},
    {"#llvm.di_file<\"a\" in 1>", "a string"},
    {"#llvm.tbaa_tag<offset = 0>", "lacks its field"},
    {"!llvm.struct<\"s\", (struct<\"s\">)>", "contains itself"},
};

START_TEST(bad_attributes_get_one_finding) {
  Document *doc =
      read_text(arena_printf(&test_arena, "\"t.op\"() {a = %s} : () -> ()", BAD_ATTRIBUTES[_i][0]));
  ck_assert_uint_eq(doc->findings.count, 1);
  assert_contains(doc->findings.items[0]->message, BAD_ATTRIBUTES[_i][1]);
}
END_TEST

START_TEST(an_unknown_op_keeps_its_structure) {
  Document *doc = read_cleanly("func.func @f(%n: index, %x: f32) {\n"
                               "  %r:2 = my.loop %i = %n to %n\n"
                               "      carry(%a = %x, %b = %x) -> (f32, f32) {\n"
                               "    my.next %a, %b, %i\n"
                               "  } {unroll = 2} loc(#late)\n"
                               "  my.jump %r#1, ^exit(%r#0 : f32)\n"
                               "^exit(%y: f32):\n"
                               "  return\n"
                               "}\n"
                               "#late = loc(\"k.py\":3:4)\n");
  const Op *loop = op_named(doc, "my.loop");
  ck_assert_uint_eq(loop->result_count, 2);
  ck_assert_uint_eq(loop->operand_count, 4);
  ck_assert_uint_eq(op_body(loop)->argument_count, 3);
  ck_assert_int_eq(op_attr(loop, "unroll")->value, 2);
  ck_assert_uint_eq(location_line(loop->location), 3);
  ck_assert_ptr_eq(op_named(doc, "my.next")->operands[2], &op_body(loop)->arguments[0]);
  const Op *jump = op_named(doc, "my.jump");
  ck_assert_ptr_eq(jump->operands[0], &loop->results[1]);
  ck_assert_ptr_eq(jump->successors[0], op_named(doc, "func.return")->block);
}
END_TEST

START_TEST(a_use_may_come_before_its_definition) {
  Document *doc =
      read_cleanly("llvm.func @f() -> i32 {\n  llvm.br ^b\n^a:\n  llvm.return %v : i32\n"
                   "^b:\n  %v = llvm.mlir.poison : i32\n  llvm.br ^a\n}\n");
  ck_assert_ptr_eq(op_named(doc, "llvm.return")->operands[0]->op,
                   op_named(doc, "llvm.mlir.poison"));
}
END_TEST

// A comment at the end of a line keeps it from being stamped, so these are not cases with marks.
static const char *const LOOKALIKES[][2] = {
    {"llvm.func @g(%a: i64) -> i32 {\n  %0 = llvm.freeze %a : i32\n  llvm.return %0 : i32\n}",
     ":7:20: "},
    {"llvm.func @g(%a: i32) -> i64 {\n  %0 = llvm.freeze %a : i32\n  llvm.return %0 : i32\n}",
     ":8:3: "},
    {"llvm.func @g(%a: i32) {\n  %0 = llvm.freeze %a : i32\n}", ":7:8: "},
    {"llvm.func @g(%a: i32) {\n  %0:2 = llvm.freeze %a : i32\n  llvm.return\n}", ":7:3: "},
};

START_TEST(a_line_like_a_clean_one_is_judged_by_its_own_place) {
  Run result =
      run_with_input(arena_printf(&test_arena,
                                  "llvm.func @f(%%a: i32) -> i32 {\n  %%0 = llvm.freeze %%a : i32\n"
                                  "  %%1 = llvm.freeze %%0 : i32\n  llvm.return %%1 : i32\n}\n%s\n",
                                  LOOKALIKES[_i][0]),
                     "irgate check --quick");
  assert_status(result, 1);
  assert_contains(result.out, LOOKALIKES[_i][1]);
}
END_TEST

START_TEST(a_stamped_op_has_its_own_operands_and_location) {
  Document *doc =
      read_cleanly("llvm.func @f(%a: f32, %v: vector<2xf32>, %i: i32, %j: i32) {\n"
                   "  %0 = llvm.insertelement %a, %v[%i : i32] : vector<2xf32> loc(\"a\":1:1)\n"
                   "  %1 = llvm.insertelement %a, %0[%j : i32] : vector<2xf32> loc(\"a\":2:1)\n"
                   "  llvm.return\n}\n");
  const Op *model = op_named(doc, "llvm.insertelement");
  const Op *stamped = model->next;
  ck_assert(stamped->stencil && stamped->stencil == model->stencil);
  ck_assert_ptr_eq(stamped->operands[0], model->results);
  ck_assert_ptr_eq(stamped->operands[2], &model->block->arguments[3]);
  ck_assert_uint_eq(location_line(stamped->location), 2);
}
END_TEST

// More families than there are tables, and numbers that differ only in their zeros.
START_TEST(numbered_aliases_stay_apart) {
  static const char *const NUMBERS[] = {"12", "012", "120", "0120", "121", "1200000"};
  enum { COUNT = 20 * COUNT_OF(NUMBERS) };
  Text aliases = {.arena = &test_arena};
  Text uses = {.arena = &test_arena};
  for (int i = 0; i < COUNT; i++) {
    const char *name = arena_printf(&test_arena, "#di_%c%s", 'a' + (i % 20), NUMBERS[i / 20]);
    text_printf(&aliases, "%s = %d\n", name, i);
    text_printf(&uses, "%s%s", i ? ", " : "", name);
  }
  text_printf(&aliases, "\"t.op\"() {a = [%s]} : () -> ()", uses.data);
  const Attr *list = op_attr(op_named(read_cleanly(aliases.data), "t.op"), "a");
  for (int i = 0; i < COUNT; i++)
    ck_assert_int_eq(list->items[i]->value, i);
}
END_TEST

START_TEST(a_line_that_settles_a_type_is_not_stamped) {
  Document *doc = read_cleanly("llvm.func @f() {\n  %0 = my.value\n  %1 = llvm.freeze %0 : i32\n"
                               "  %2 = my.value\n  %3 = llvm.freeze %2 : i32\n  my.end\n}\n");
  const Op *second = op_named(doc, "llvm.freeze")->next->next;
  ck_assert(!second->stencil && type_is_integer(second->operands[0]->type, 32));
}
END_TEST

static const char *repeated(const char *before, const char *open, const char *middle,
                            const char *close, unsigned count) {
  Text text = {.arena = &test_arena};
  text_add(&text, before);
  for (unsigned i = 0; i < count * 2; i++)
    text_printf(&text, "%s%s", i == count ? middle : "", i < count ? open : close);
  return text_string(&text);
}

START_TEST(deep_nesting_is_refused_once) {
  static const char *const SHAPES[][4] = {{"", "module {", "", "}"},
                                          {"", "my.op {\n", "my.end", "\n}"},
                                          {"#a = ", "[", "", "]"},
                                          {"!t = !llvm.", "array<1 x ", "i8", ">"},
                                          {"#a = loc(", "\"n\"(", "unknown", ")"}};
  Document *doc =
      read_text(repeated(SHAPES[_i][0], SHAPES[_i][1], SHAPES[_i][2], SHAPES[_i][3], 50000));
  ck_assert_uint_eq(doc->findings.count, 1);
  ck_assert_str_eq(doc->findings.items[0]->rule, "limit-exceeded");
}
END_TEST

START_TEST(every_prefix_of_a_module_is_read_to_its_end) {
  Slice whole = read_file(source_path("tests/cases/translate/reader/spellings.mlir"));
  for (size_t length = 1; length < whole.length; length++) {
    Document *doc = read_text(arena_string(&test_arena, whole.text, length));
    VEC_FOR_EACH (finding, &doc->findings)
      ck_assert_uint_le((*finding)->span.end, length);
    ck_assert_ptr_nonnull(doc->root);
    arena_free(&doc->arena);
  }
}
END_TEST

START_TEST(rounding_agrees_with_the_hardware) {
  unsigned short seed[3] = {1, 2, 3};
  for (int i = 0; i < 100000; i++) {
    double number = ldexp((double)(jrand48(seed) >> (i % 8)), (int)(nrand48(seed) % 320) - 190);
    float narrow = (float)number;
    uint64_t words[2];
    float_encode(FLOAT_F32, number, words);
    if (words[0] != load_bytes((const unsigned char *)&narrow, sizeof narrow))
      ck_abort_msg("%a", number);
  }
}
END_TEST

static void mark_reachable(const Block *block, const Block *without, bool *seen) {
  if (block == without || seen[block->index])
    return;
  seen[block->index] = true;
  for (uint32_t i = 0; i < block->last->successor_count; i++)
    mark_reachable(block->last->successors[i], without, seen);
}

// A block dominates those that cannot be reached without it.
START_TEST(dominance_agrees_with_its_definition) {
  enum { BLOCKS = 14 };
  unsigned short seed[3] = {(unsigned short)_i, 5, 7};
  for (int round = 0; round < 100; round++) {
    Text text = {.arena = &test_arena};
    for (int i = 0; i < BLOCKS; i++)
      text_printf(&text, "^bb%d:\n  my.jump ^bb%ld, ^bb%ld\n", i, 1 + nrand48(seed) % (BLOCKS - 1),
                  1 + (i + nrand48(seed) % 2) % (BLOCKS - 1));
    Document *doc = read_cleanly(arena_printf(&test_arena, "func.func @f() {\n%s}", text.data));
    Region *region = op_named(doc, "func.func")->regions;
    FOR_EACH_BLOCK (above, region) {
      bool seen[BLOCKS] = {0};
      mark_reachable(region->blocks[0], above, seen);
      FOR_EACH_BLOCK (below, region)
        if (cfg_dominates(cfg_of(doc, region), above, below) == seen[below->index])
          ck_abort_msg("^bb%u over ^bb%u in:\n%s", above->index, below->index, text.data);
    }
    arena_free(&doc->arena);
  }
}
END_TEST

Suite *reader_suite(void) {
  TCase *tests;
  Suite *suite = new_suite("reader", &tests);
  tcase_add_loop_test(tests, attributes_have_the_right_value, 0, COUNT_OF(ATTRIBUTES));
  tcase_add_loop_test(tests, bad_attributes_get_one_finding, 0, COUNT_OF(BAD_ATTRIBUTES));
  tcase_add_test(tests, an_unknown_op_keeps_its_structure);
  tcase_add_test(tests, a_use_may_come_before_its_definition);
  tcase_add_loop_test(tests, a_line_like_a_clean_one_is_judged_by_its_own_place, 0,
                      COUNT_OF(LOOKALIKES));
  tcase_add_test(tests, a_stamped_op_has_its_own_operands_and_location);
  tcase_add_test(tests, numbered_aliases_stay_apart);
  tcase_add_test(tests, a_line_that_settles_a_type_is_not_stamped);
  tcase_add_loop_test(tests, deep_nesting_is_refused_once, 0, 5);
  tcase_add_test(tests, every_prefix_of_a_module_is_read_to_its_end);
  tcase_add_test(tests, rounding_agrees_with_the_hardware);
  tcase_add_loop_test(tests, dominance_agrees_with_its_definition, 0, 3);
  return suite;
}
