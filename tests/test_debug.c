// Debug info that is too long or too varied for a case file.
#include "harness.h"

enum { CHAIN_LENGTH = 100000, DOUBLINGS = 60 };

static Text start_module(void) {
  Text text = {.arena = &test_arena};
  text_add(&text,
           "#file = #llvm.di_file<\"a.c\" in \"/\">\n"
           "#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, "
           "file = #file, isOptimized = false, emissionKind = Full>\n"
           "#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, name = \"f\", "
           "subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>\n"
           "#int = #llvm.di_basic_type<tag = DW_TAG_base_type, name = \"int\", sizeInBits = 32>\n"
           "#here = loc(fused<#f>[\"a.c\":1:1])\n");
  return text;
}

static Run translate_with_body(Text *text, const char *body) {
  text_printf(text, "llvm.func @f(%%a: i32) {\n%s\n} loc(#here)\n", body);
  write_file("in.mlir", text_string(text));
  return run("irgate translate in.mlir");
}

static Run translate_variable(Text *text, const char *type, const char *expression) {
  return translate_with_body(
      text, arena_printf(
                &test_arena,
                "llvm.intr.dbg.value #llvm.di_local_variable<scope = #f, name = \"x\", type = %s> "
                "#llvm.di_expression<[%s]> = %%a : i32\nllvm.return",
                type, expression));
}

START_TEST(translates_a_long_chain_of_types) {
  Text text = start_module();
  text_add(&text, "#t0 = #int\n");
  for (int i = 0; i < CHAIN_LENGTH; i++)
    text_printf(&text, "#t%d = #llvm.di_derived_type<tag = DW_TAG_const_type, baseType = #t%d>\n",
                i + 1, i);
  Run result = translate_variable(&text, "#t100000", "");
  assert_status(result, 0);
  assert_contains(result.out, "!100007 = !DIBasicType(name: \"int\"");
}

START_TEST(translates_a_long_chain_of_call_sites) {
  Text text = start_module();
  text_add(&text, "#l0 = #here\n");
  for (int i = 0; i < CHAIN_LENGTH; i++)
    text_printf(&text, "#l%d = loc(callsite(#here at #l%d))\n", i + 1, i);
  Run result = translate_with_body(&text, "llvm.return loc(#l100000)");
  assert_status(result, 0);
  assert_contains(result.out, "inlinedAt: !100006)");
}

START_TEST(refuses_call_sites_that_double) {
  Text text = start_module();
  text_add(&text, "#l0 = #here\n");
  for (int i = 0; i < DOUBLINGS; i++)
    text_printf(&text, "#l%d = loc(callsite(#l%d at #l%d))\n", i + 1, i, i);
  Run result = translate_with_body(&text, "llvm.return loc(#l60)");
  assert_status(result, 1);
  assert_contains(result.err, "[limit-exceeded]");
}

static const struct {
  const char *type, *expression, *complaint;
} FAULTS[] = {
    {"#file", "", "needs the type of a value in 'type', not a #llvm.di_file"},
    {"#llvm.di_derived_type<tag = DW_TAG_array_type>", "", "such as DW_TAG_member"},
    {"#llvm.di_derived_type<tag = DW_TAG_typedef, dwarfAddressSpace = 1>", "", "to be a pointer"},
    {"#llvm.di_composite_type<tag = DW_TAG_array_type>", "", "needs a baseType"},
    {"#llvm.di_composite_type<tag = DW_TAG_union_type, rank = <>>", "", "to be an array"},
    {"#llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #int, elements = "
     "#llvm.di_subrange<count = 1, upperBound = 1>>",
     "", "not both"},
    {"#int", "DW_OP_constu", "all the arguments"},
    {"#int", "DW_OP_addr(1)", "operations that LLVM supports"},
    {"#int", "DW_OP_stack_value, DW_OP_deref", "DW_OP_stack_value to come last"},
    {"#int", "DW_OP_LLVM_fragment(0, 32)", "proper part of its variable's 32 bits"},
    {"#int", "DW_OP_LLVM_fragment(24, 16)", "proper part of its variable's 32 bits"},
};

START_TEST(names_the_fault_of_an_attribute) {
  Text text = start_module();
  Run result = translate_variable(&text, FAULTS[_i].type, FAULTS[_i].expression);
  assert_status(result, 1);
  assert_contains(result.err, "in.mlir:7:1: error: ");
  assert_contains(result.err, FAULTS[_i].complaint);
}

Suite *debug_suite(void) {
  TCase *tests = NULL;
  Suite *suite = new_suite("debug", &tests);
  tcase_add_test(tests, translates_a_long_chain_of_types);
  tcase_add_test(tests, translates_a_long_chain_of_call_sites);
  tcase_add_test(tests, refuses_call_sites_that_double);
  tcase_add_loop_test(tests, names_the_fault_of_an_attribute, 0, COUNT_OF(FAULTS));
  return suite;
}
