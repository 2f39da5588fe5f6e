// The language server, through pipes and through Neovim.
#include "lsp_client.h"

#include <stdlib.h>
#include <unistd.h>

static const char ROUND_TRIP[] = "llvm.func @next(%a: i64) -> i64 {\n"
                                 "  %0 = builtin.unrealized_conversion_cast %a : i64 to index\n"
                                 "  %1 = builtin.unrealized_conversion_cast %0 : index to i64\n"
                                 "  llvm.br ^exit\n"
                                 "^exit:\n"
                                 "  %2 = llvm.call @next(%1) : (i64) -> i64\n"
                                 "  llvm.return %2 : i64\n"
                                 "}\n";

// Only LLVM's verifier objects to this.
static const char LATE_FAULT[] = "llvm.func @f(%p: !llvm.ptr) {\n"
                                 "  llvm.call musttail @f(%p) : (!llvm.ptr) -> ()\n"
                                 "  llvm.store %p, %p : !llvm.ptr, !llvm.ptr\n"
                                 "  llvm.return\n"
                                 "}\n";

#define expect(message, part) assert_contains(message, requoted(part))

START_TEST(the_lifecycle_has_its_error_codes) {
  lsp_launch();
  expect(lsp_request_at("textDocument/hover", 0, 0), "-32002");
  lsp_request("initialize", "'capabilities':{}");
  expect(lsp_request("$/unknown", ""), "-32601");
  expect(lsp_request_at("textDocument/hover", 0, 0), "-32602");
  lsp_send("{not json");
  expect(lsp_receive(), "'id':null,'error':{'code':-32700");
  lsp_request("shutdown", "");
  expect(lsp_request_at("textDocument/hover", 0, 0), "-32600");
  ck_assert_int_eq(lsp_leave(), 0);
}
END_TEST

START_TEST(exit_without_shutdown_is_status_one) {
  lsp_start("", NULL);
  ck_assert_int_eq(lsp_leave(), 1);
}
END_TEST

START_TEST(edits_apply_and_closing_clears) {
  lsp_start("", ROUND_TRIP);
  expect(lsp_receive(),
         "'start':{'line':1,'character':7},'end':{'line':1,'character':41}},'severity':"
         "1,'code':'unrealized-cast'");
  lsp_edit(2, 1, 0, 3, 0, "  %1 = llvm.add %a, %a : i64\r\n");
  expect(lsp_receive(), "'version':2,'diagnostics':[]");
  lsp_edit(3, 1, 20, 1, 22, "%b");
  expect(lsp_receive(), "'code':'undefined-value'");
  lsp_notify("textDocument/didClose", requoted("{" DOCUMENT "}"));
  expect(lsp_receive(), "'diagnostics':[]");
  lsp_finish();
}
END_TEST

START_TEST(columns_follow_the_agreed_encoding) {
  static const struct {
    const char *offered, *chosen;
    int column;
  } CASES[] = {
      {"", "utf-16", 21}, {"'utf-16','utf-32'", "utf-32", 20}, {"'utf-32','utf-8'", "utf-8", 24}};
  const char *capabilities =
      arena_printf(&test_arena, "'general':{'positionEncodings':[%s]}", CASES[_i].offered);
  assert_contains(
      lsp_start(capabilities, "llvm.func @\"\xC3\xA9\xF0\x9F\x98\x80\"() { llvm.br ^a }"),
      CASES[_i].chosen);
  expect(lsp_receive(),
         arena_printf(&test_arena, "'start':{'line':0,'character':%d}", CASES[_i].column + 8));
  lsp_edit(2, 0, CASES[_i].column, 0, CASES[_i].column + 10, "llvm.return");
  expect(lsp_receive(), "'diagnostics':[]");
  lsp_finish();
}
END_TEST

START_TEST(later_gates_follow_when_typing_pauses) {
  lsp_start("", LATE_FAULT);
  expect(lsp_receive(), "'diagnostics':[]");
  expect(lsp_receive(), "'start':{'line':1,");
  lsp_finish();
}
END_TEST

START_TEST(a_pull_without_refresh_waits_for_the_later_gates) {
  expect(lsp_start("'textDocument':{'diagnostic':{}}", LATE_FAULT), "diagnosticProvider");
  const char *report = lsp_request("textDocument/diagnostic", DOCUMENT);
  expect(report, "'start':{'line':1,");
  const char *id = strstr(report, "\"resultId\":") + strlen("\"resultId\":");
  expect(lsp_request("textDocument/diagnostic",
                     arena_printf(&test_arena, DOCUMENT ",'previousResultId':%.*s",
                                  (int)strcspn(id, ","), id)),
         "'kind':'unchanged'");
  lsp_finish();
}
END_TEST

START_TEST(a_pull_with_refresh_is_asked_to_come_again) {
  lsp_start("'textDocument':{'diagnostic':{}},'workspace':{'diagnostics':{'refreshSupport':true}}",
            LATE_FAULT);
  expect(lsp_request("textDocument/diagnostic", DOCUMENT), "'items':[]");
  expect(lsp_receive(), "workspace/diagnostic/refresh");
  expect(lsp_request("textDocument/diagnostic", DOCUMENT), "'start':{'line':1,");
  lsp_finish();
}
END_TEST

START_TEST(names_lead_to_their_definitions_and_uses) {
  lsp_start("", ROUND_TRIP);
  expect(lsp_request_at("textDocument/definition", 1, 43),
         "'start':{'line':0,'character':16},'end':{'line':0,'character':18}");
  expect(lsp_request_at("textDocument/definition", 3, 12), "'start':{'line':4,'character':0}");
  expect(lsp_request_at("textDocument/definition", 5, 19),
         "'start':{'line':0,'character':10},'end':{'line':0,'character':15}");
  expect(lsp_request_at("textDocument/definition", 7, 0), "'result':null");
  const char *references = lsp_request_at("textDocument/references", 2, 3);
  expect(references, "'start':{'line':2,'character':2}");
  expect(references, "'start':{'line':5,'character':23}");
  lsp_finish();
}
END_TEST

START_TEST(each_part_has_its_own_names) {
  lsp_start(
      "", "llvm.func @f(%a: i8) {\r llvm.return\r} // ----- llvm.func @f(%a: i16) { llvm.return }");
  expect(lsp_request_at("textDocument/hover", 0, 14), "i8");
  expect(lsp_request_at("textDocument/hover", 2, 25), "i16");
  lsp_finish();
}
END_TEST

START_TEST(hover_gives_types_and_rules) {
  lsp_start("", "func.func @f(%m: memref<?xf32, 3>) {\n  return\n}\n");
  const char *value = lsp_request_at("textDocument/hover", 0, 14);
  expect(value, "memref<?xf32, 3>");
  expect(value, "!llvm.struct<(ptr<3>, ptr<3>, i64, array<1 x i64>, array<1 x i64>)>");
  expect(lsp_request_at("textDocument/hover", 0, 3), "# unlowered-op");
  lsp_finish();
}
END_TEST

START_TEST(the_outline_nests_and_spans_parts) {
  lsp_start("'textDocument':{'documentSymbol':{'hierarchicalDocumentSymbolSupport':true}}",
            "gpu.module @m {\n  llvm.func @k()\n}\n// -----\nllvm.mlir.global @m(1 : i32) : i32\n");
  expect(lsp_receive(), "'diagnostics':[]");
  const char *outline = lsp_request("textDocument/documentSymbol", DOCUMENT);
  expect(outline, "'children':[{'name':'k','kind':12");
  expect(outline, "'kind':13,'detail':'llvm.mlir.global','range':{'start':{'line':4,");
  lsp_finish();
}
END_TEST

START_TEST(notes_are_related_information) {
  lsp_start("'textDocument':{'publishDiagnostics':{'relatedInformation':true}}",
            "llvm.func @f()\nllvm.func @f()\n");
  expect(lsp_receive(),
         "'relatedInformation':[{'location':{'uri':'" URI "','range':{'start':{'line':0,");
  lsp_finish();
}
END_TEST

START_TEST(the_nearest_configuration_applies) {
  write_file(".irgate.yaml", "exclude: ['skipped.mlir']\n");
  lsp_start("", NULL);
  char folder[4096];
  ck_assert(getcwd(folder, sizeof folder));
  lsp_open(arena_printf(&test_arena, "file://%s/skip%%70ed.mlir", folder), ROUND_TRIP);
  expect(lsp_receive(), "'diagnostics':[]");
  write_file(".irgate.yaml", "no-such-key: 1\n");
  lsp_notify("workspace/didChangeWatchedFiles", "{}");
  expect(lsp_receive(), ".irgate.yaml:1:1");
  expect(lsp_receive(), "unrealized-cast");
  lsp_finish();
}
END_TEST

// Of what is mapped. What is resident is up to the kernel.
static long data_kilobytes(void) {
  long size = strtol(must_run("sed -n 's/^VmData://p' /proc/%d/status", (int)lsp_server), NULL, 10);
  ck_assert_int_gt(size, 0);
  return size;
}

START_TEST(memory_stays_flat_over_many_edits) {
  lsp_start("", ROUND_TRIP);
  lsp_receive();
  long settled = 0;
  for (int version = 2; version < 10002; version++) {
    lsp_edit(version, 0, 16, 0, 18, version % 2 ? "%a" : "%b");
    while (!strstr(lsp_receive(), arena_printf(&test_arena, "\"version\":%d,", version)))
      continue;
    settled = version == 1000 ? data_kilobytes() : settled;
  }
  if (!IS_SANITIZED)
    ck_assert_int_le(data_kilobytes(), settled + 512);
  lsp_finish();
}
END_TEST

START_TEST(neovim_shows_and_fixes_a_finding) {
  write_file("kernel.mlir", ROUND_TRIP);
  Run editor = run("HOME=$PWD nvim --clean --headless -n kernel.mlir -c 'luafile %s'",
                   source_path("tests/neovim_client.lua"));
  assert_status(editor, 0);
  assert_contains(editor.out,
                  "diagnostic 1:7 unrealized-cast\nhover index\ndefinition 0:16\nclean\n");
  assert_lacks(read_file("kernel.mlir").text, "cast");
  assert_contains(read_file("kernel.mlir").text, "llvm.call @next(%a)");
}
END_TEST

Suite *lsp_suite(void) {
  TCase *tests;
  Suite *suite = new_suite("lsp", &tests);
  tcase_add_test(tests, the_lifecycle_has_its_error_codes);
  tcase_add_test(tests, exit_without_shutdown_is_status_one);
  tcase_add_test(tests, edits_apply_and_closing_clears);
  tcase_add_loop_test(tests, columns_follow_the_agreed_encoding, 0, 3);
  tcase_add_test(tests, later_gates_follow_when_typing_pauses);
  tcase_add_test(tests, a_pull_without_refresh_waits_for_the_later_gates);
  tcase_add_test(tests, a_pull_with_refresh_is_asked_to_come_again);
  tcase_add_test(tests, names_lead_to_their_definitions_and_uses);
  tcase_add_test(tests, each_part_has_its_own_names);
  tcase_add_test(tests, hover_gives_types_and_rules);
  tcase_add_test(tests, the_outline_nests_and_spans_parts);
  tcase_add_test(tests, notes_are_related_information);
  tcase_add_test(tests, the_nearest_configuration_applies);
  tcase_add_test(tests, memory_stays_flat_over_many_edits);
  tcase_add_test(tests, neovim_shows_and_fixes_a_finding);
  return suite;
}
