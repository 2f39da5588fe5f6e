// The language server, through pipes and through Neovim.
#include "harness.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define URI "file:///project/a.mlir"
#define DOCUMENT "'textDocument':{'uri':'" URI "'}"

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

static FILE *to_server, *from_server;
static pid_t server;

static void send_text(const char *body) {
  fprintf(to_server, "Content-Length: %zu\r\n\r\n%s", strlen(body), body);
  fflush(to_server);
}

// JSON is written here with single quotes.
static char *requoted(const char *text) {
  char *copy = arena_string(&test_arena, text, strlen(text));
  for (char *at = copy; (at = strchr(at, '\''));)
    *at = '"';
  return copy;
}

static const char *dumped(json_t *value) {
  char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
  const char *copy = arena_string(&test_arena, text, strlen(text));
  free(text);
  json_decref(value);
  return copy;
}

static const char *receive(void) {
  char header[64];
  ck_assert(fgets(header, sizeof header, from_server));
  size_t length = strtoul(header + strlen("Content-Length:"), NULL, 10);
  ck_assert(fgets(header, sizeof header, from_server));
  char *body = arena_alloc(&test_arena, length + 1);
  ck_assert_uint_eq(fread(body, 1, length, from_server), length);
  return body;
}

static void notify(const char *method, const char *params) {
  send_text(arena_printf(&test_arena, "{\"jsonrpc\":\"2.0\",\"method\":\"%s\",\"params\":%s}",
                         method, params));
}

static const char *request(const char *method, const char *params) {
  send_text(requoted(arena_printf(
      &test_arena, "{'jsonrpc':'2.0','id':'q','method':'%s','params':{%s}}", method, params)));
  for (;;) {
    const char *message = receive();
    if (strstr(message, "\"id\":\"q\""))
      return message;
  }
}

static const char *request_at(const char *method, int line, int character) {
  return request(
      method,
      arena_printf(&test_arena,
                   DOCUMENT
                   ",'position':{'line':%d,'character':%d},'context':{'includeDeclaration':true}",
                   line, character));
}

static void launch(void) {
  int input[2], output[2];
  ck_assert(pipe(input) == 0 && pipe(output) == 0);
  server = fork();
  if (server == 0) {
    dup2(input[0], STDIN_FILENO);
    dup2(output[1], STDOUT_FILENO);
    close(input[1]);
    execlp("irgate", "irgate", "lsp", "--stdio", NULL);
    _exit(127);
  }
  close(input[0]);
  close(output[1]);
  to_server = fdopen(input[1], "w");
  from_server = fdopen(output[0], "r");
}

static void open_at(const char *uri, const char *text) {
  notify("textDocument/didOpen",
         dumped(json_pack("{s{sssiss}}", "textDocument", "uri", uri, "version", 1, "text", text)));
}

static const char *start(const char *capabilities, const char *text) {
  launch();
  const char *answer =
      request("initialize", arena_printf(&test_arena, "'capabilities':{%s}", capabilities));
  if (text)
    open_at(URI, text);
  return answer;
}

static void edit(int version, int line, int from, int end_line, int to, const char *text) {
  notify(
      "textDocument/didChange",
      dumped(json_pack("{s{sssi}s[{s{s{sisi}s{sisi}}ss}]}", "textDocument", "uri", URI, "version",
                       version, "contentChanges", "range", "start", "line", line, "character", from,
                       "end", "line", end_line, "character", to, "text", text)));
}

static int leave(void) {
  int status = 0;
  notify("exit", "{}");
  waitpid(server, &status, 0);
  fclose(to_server);
  fclose(from_server);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

static void finish(void) {
  assert_contains(request("shutdown", ""), "\"result\":null");
  ck_assert_int_eq(leave(), 0);
}

static void expect(const char *message, const char *part) {
  assert_contains(message, requoted(part));
}

START_TEST(the_lifecycle_has_its_error_codes) {
  launch();
  expect(request_at("textDocument/hover", 0, 0), "-32002");
  request("initialize", "'capabilities':{}");
  expect(request("$/unknown", ""), "-32601");
  expect(request_at("textDocument/hover", 0, 0), "-32602");
  send_text("{not json");
  expect(receive(), "'id':null,'error':{'code':-32700");
  request("shutdown", "");
  expect(request_at("textDocument/hover", 0, 0), "-32600");
  ck_assert_int_eq(leave(), 0);
}
END_TEST

START_TEST(exit_without_shutdown_is_status_one) {
  start("", NULL);
  ck_assert_int_eq(leave(), 1);
}
END_TEST

START_TEST(edits_apply_and_closing_clears) {
  start("", ROUND_TRIP);
  expect(receive(), "'start':{'line':1,'character':7},'end':{'line':1,'character':41}},'severity':"
                    "1,'code':'unrealized-cast'");
  edit(2, 1, 0, 3, 0, "  %1 = llvm.add %a, %a : i64\r\n");
  expect(receive(), "'version':2,'diagnostics':[]");
  edit(3, 1, 20, 1, 22, "%b");
  expect(receive(), "'code':'undefined-value'");
  notify("textDocument/didClose", requoted("{" DOCUMENT "}"));
  expect(receive(), "'diagnostics':[]");
  finish();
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
  assert_contains(start(capabilities, "llvm.func @\"\xC3\xA9\xF0\x9F\x98\x80\"() { llvm.br ^a }"),
                  CASES[_i].chosen);
  expect(receive(),
         arena_printf(&test_arena, "'start':{'line':0,'character':%d}", CASES[_i].column + 8));
  edit(2, 0, CASES[_i].column, 0, CASES[_i].column + 10, "llvm.return");
  expect(receive(), "'diagnostics':[]");
  finish();
}
END_TEST

START_TEST(later_gates_follow_when_typing_pauses) {
  start("", LATE_FAULT);
  expect(receive(), "'diagnostics':[]");
  expect(receive(), "'start':{'line':1,");
  finish();
}
END_TEST

START_TEST(a_pull_without_refresh_waits_for_the_later_gates) {
  expect(start("'textDocument':{'diagnostic':{}}", LATE_FAULT), "diagnosticProvider");
  const char *report = request("textDocument/diagnostic", DOCUMENT);
  expect(report, "'start':{'line':1,");
  const char *id = strstr(report, "\"resultId\":") + strlen("\"resultId\":");
  expect(request("textDocument/diagnostic",
                 arena_printf(&test_arena, DOCUMENT ",'previousResultId':%.*s",
                              (int)strcspn(id, ","), id)),
         "'kind':'unchanged'");
  finish();
}
END_TEST

START_TEST(a_pull_with_refresh_is_asked_to_come_again) {
  start("'textDocument':{'diagnostic':{}},'workspace':{'diagnostics':{'refreshSupport':true}}",
        LATE_FAULT);
  expect(request("textDocument/diagnostic", DOCUMENT), "'items':[]");
  expect(receive(), "workspace/diagnostic/refresh");
  expect(request("textDocument/diagnostic", DOCUMENT), "'start':{'line':1,");
  finish();
}
END_TEST

START_TEST(names_lead_to_their_definitions_and_uses) {
  start("", ROUND_TRIP);
  expect(request_at("textDocument/definition", 1, 43),
         "'start':{'line':0,'character':16},'end':{'line':0,'character':18}");
  expect(request_at("textDocument/definition", 3, 12), "'start':{'line':4,'character':0}");
  expect(request_at("textDocument/definition", 5, 19),
         "'start':{'line':0,'character':10},'end':{'line':0,'character':15}");
  expect(request_at("textDocument/definition", 7, 0), "'result':null");
  const char *references = request_at("textDocument/references", 2, 3);
  expect(references, "'start':{'line':2,'character':2}");
  expect(references, "'start':{'line':5,'character':23}");
  finish();
}
END_TEST

START_TEST(hover_gives_types_and_rules) {
  start("", "func.func @f(%m: memref<?xf32, 3>) {\n  return\n}\n");
  const char *value = request_at("textDocument/hover", 0, 14);
  expect(value, "memref<?xf32, 3>");
  expect(value, "!llvm.struct<(ptr<3>, ptr<3>, i64, array<1 x i64>, array<1 x i64>)>");
  expect(request_at("textDocument/hover", 0, 3), "# unlowered-op");
  finish();
}
END_TEST

START_TEST(the_outline_nests_and_spans_parts) {
  start("'textDocument':{'documentSymbol':{'hierarchicalDocumentSymbolSupport':true}}",
        "gpu.module @m {\n  llvm.func @k()\n}\n// -----\nllvm.mlir.global @m(1 : i32) : i32\n");
  expect(receive(), "'diagnostics':[]");
  const char *outline = request("textDocument/documentSymbol", DOCUMENT);
  expect(outline, "'children':[{'name':'k','kind':12");
  expect(outline, "'kind':13,'detail':'llvm.mlir.global','range':{'start':{'line':4,");
  finish();
}
END_TEST

START_TEST(notes_are_related_information) {
  start("'textDocument':{'publishDiagnostics':{'relatedInformation':true}}",
        "llvm.func @f()\nllvm.func @f()\n");
  expect(receive(),
         "'relatedInformation':[{'location':{'uri':'" URI "','range':{'start':{'line':0,");
  finish();
}
END_TEST

START_TEST(the_nearest_configuration_applies) {
  write_file(".irgate.yaml", "exclude: ['skipped.mlir']\n");
  start("", NULL);
  char folder[4096];
  ck_assert(getcwd(folder, sizeof folder));
  open_at(arena_printf(&test_arena, "file://%s/skip%%70ed.mlir", folder), ROUND_TRIP);
  expect(receive(), "'diagnostics':[]");
  write_file(".irgate.yaml", "no-such-key: 1\n");
  notify("workspace/didChangeWatchedFiles", "{}");
  expect(receive(), ".irgate.yaml:1:1");
  expect(receive(), "unrealized-cast");
  finish();
}
END_TEST

static long resident_pages(void) {
  const char *numbers = run("cat /proc/%d/statm", (int)server).out;
  return strtol(strchr(numbers, ' '), NULL, 10);
}

START_TEST(memory_stays_flat_over_many_edits) {
  start("", ROUND_TRIP);
  receive();
  long settled = 0;
  for (int version = 2; version < 10002; version++) {
    edit(version, 0, 16, 0, 18, version % 2 ? "%a" : "%b");
    while (!strstr(receive(), arena_printf(&test_arena, "\"version\":%d,", version)))
      continue;
    settled = version == 1000 ? resident_pages() : settled;
  }
  if (!getenv("ASAN_OPTIONS")) // which holds on to what is freed
    ck_assert_int_le(resident_pages(), settled + 64);
  finish();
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
  tcase_add_test(tests, hover_gives_types_and_rules);
  tcase_add_test(tests, the_outline_nests_and_spans_parts);
  tcase_add_test(tests, notes_are_related_information);
  tcase_add_test(tests, the_nearest_configuration_applies);
  tcase_add_test(tests, memory_stays_flat_over_many_edits);
  tcase_add_test(tests, neovim_shows_and_fixes_a_finding);
  return suite;
}
