// The rules spare an op that repeats a clean one (src/check/rules.def). That must change nothing:
// each module under tests/cases/check gets the same findings with its stencils as without.
#include "harness.h"

#include "check/check.h"

static const char SEPARATOR[] = "\n// -----";

static Strings cases;

// Also which ops are kept from the translator.
static const char *verdict_on(Document *doc) {
  Text text = {.arena = &test_arena};
  check_document(doc);
  VEC_FOR_EACH (finding, &doc->findings)
    text_printf(&text, "line %u: %s [%s]\n",
                source_position(&doc->arena, &doc->source, (*finding)->span.start).line,
                (*finding)->message, (*finding)->rule);
  FOR_EACH_NESTED_OP (op, doc->root)
    if (op->flags & (OP_FAULTY | OP_REJECTED))
      text_printf(&text, "op %u is rejected\n", op->id);
  return text_string(&text);
}

static Document *without_stencils(Document *doc) {
  FOR_EACH_NESTED_OP (op, doc->root)
    op->stencil = 0;
  return doc;
}

// With the marks cut off, since a line that has a comment is no stencil.
static const char *without_marks(Slice module) {
  Text text = {.arena = &test_arena};
  while (module.length) {
    Slice line = slice_split(&module, '\n');
    const char *mark = memmem(line.text, line.length, "// <- ", strlen("// <- "));
    text_printf(&text, "%.*s\n", (int)(mark ? (size_t)(mark - line.text) : line.length), line.text);
  }
  return text_string(&text);
}

START_TEST(findings_do_not_depend_on_stencils) {
  unsigned number = 1;
  for (const char *start = read_file(cases.items[_i]).text, *end; *start; start = end, number++) {
    end = strstr(start + 1, SEPARATOR);
    end = end ? end : start + strlen(start);
    const char *module = without_marks((Slice){start, (size_t)(end - start)});
    const char *spared = verdict_on(read_text(module));
    const char *full = verdict_on(without_stencils(read_text(module)));
    ck_assert_msg(strcmp(spared, full) == 0,
                  "%s, module %u:\n%.1500s\nbut without stencils:\n%.1500s", cases.items[_i],
                  number, spared, full);
  }
}
END_TEST

START_TEST(a_marked_line_shares_the_stencil_of_a_clean_one) {
  Document *doc = read_text(without_marks(slice_of("llvm.func @f(%x: i32) {\n"
                                                   "  %a = llvm.add %x, %x : i32\n"
                                                   "  %b = llvm.add %a, %x : i32 // <- here\n"
                                                   "  llvm.return\n"
                                                   "}\n")));
  const Op *first = op_body(op_body(doc->root)->first)->first;
  ck_assert_uint_ne(first->stencil, 0);
  ck_assert_uint_eq(first->stencil, first->next->stencil);
}
END_TEST

Suite *stencils_suite(void) {
  TCase *tests;
  Suite *suite = new_suite("stencils", &tests);
  cases = find_files("tests/cases/check", ".mlir");
  tcase_add_test(tests, a_marked_line_shares_the_stencil_of_a_clean_one);
  tcase_add_loop_test(tests, findings_do_not_depend_on_stencils, 0, (int)cases.count);
  return suite;
}
