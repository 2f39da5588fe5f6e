#include "lsp_client.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static FILE *to_server, *from_server;
pid_t lsp_server;

// What is sent waits until an answer is wanted, and then arrives in one piece. So the server sees
// no pause in it, however slowly the test runs.
void lsp_send(const char *body) {
  fprintf(to_server, "Content-Length: %zu\r\n\r\n%s", strlen(body), body);
}

char *requoted(const char *text) {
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

const char *lsp_receive(void) {
  char header[64];
  fflush(to_server);
  ck_assert(fgets(header, sizeof header, from_server));
  size_t length = strtoul(header + strlen("Content-Length:"), NULL, 10);
  ck_assert(fgets(header, sizeof header, from_server));
  char *body = arena_alloc(&test_arena, length + 1);
  ck_assert_uint_eq(fread(body, 1, length, from_server), length);
  return body;
}

void lsp_notify(const char *method, const char *params) {
  lsp_send(arena_printf(&test_arena, "{\"jsonrpc\":\"2.0\",\"method\":\"%s\",\"params\":%s}",
                        method, params));
}

const char *lsp_request(const char *method, const char *params) {
  lsp_send(requoted(arena_printf(
      &test_arena, "{'jsonrpc':'2.0','id':'q','method':'%s','params':{%s}}", method, params)));
  for (;;) {
    const char *message = lsp_receive();
    if (strstr(message, "\"id\":\"q\""))
      return message;
  }
}

const char *lsp_request_at(const char *method, int line, int character) {
  return lsp_request(
      method,
      arena_printf(&test_arena,
                   DOCUMENT
                   ",'position':{'line':%d,'character':%d},'context':{'includeDeclaration':true}",
                   line, character));
}

void lsp_launch(void) {
  int input[2], output[2];
  ck_assert(pipe(input) == 0 && pipe(output) == 0);
  lsp_server = fork();
  if (lsp_server == 0) {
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

void lsp_open(const char *uri, const char *text) {
  lsp_notify("textDocument/didOpen", dumped(json_pack("{s{sssiss}}", "textDocument", "uri", uri,
                                                      "version", 1, "text", text)));
}

const char *lsp_start(const char *capabilities, const char *text) {
  lsp_launch();
  const char *answer =
      lsp_request("initialize", arena_printf(&test_arena, "'capabilities':{%s}", capabilities));
  if (text)
    lsp_open(URI, text);
  return answer;
}

void lsp_edit(int version, int line, int from, int end_line, int to, const char *text) {
  lsp_notify(
      "textDocument/didChange",
      dumped(json_pack("{s{sssi}s[{s{s{sisi}s{sisi}}ss}]}", "textDocument", "uri", URI, "version",
                       version, "contentChanges", "range", "start", "line", line, "character", from,
                       "end", "line", end_line, "character", to, "text", text)));
}

int lsp_leave(void) {
  int status = 0;
  lsp_notify("exit", "{}");
  fflush(to_server);
  ck_assert_int_eq(waitpid(lsp_server, &status, 0), lsp_server);
  fclose(to_server);
  fclose(from_server);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void lsp_finish(void) {
  assert_contains(lsp_request("shutdown", ""), "\"result\":null");
  ck_assert_int_eq(lsp_leave(), 0);
}
