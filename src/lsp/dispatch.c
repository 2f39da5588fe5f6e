// Sends each message to its handler, and answers those that have none.
#include "lsp/server.h"

#include <string.h>

enum {
  PARSE_ERROR = -32700,
  INVALID_REQUEST = -32600,
  METHOD_NOT_FOUND = -32601,
  INVALID_PARAMS = -32602,
  NOT_INITIALIZED = -32002
};

static const struct {
  const char *method;
  void (*notice)(Server *server, const json_t *params);
  Feature *feature;
} HANDLERS[] = {
    {"textDocument/didChange", .notice = change_file},
    {"textDocument/didOpen", .notice = open_file},
    {"textDocument/didClose", .notice = close_file},
    {"textDocument/didSave", .notice = reconfigure},
    {"workspace/didChangeWatchedFiles", .notice = reconfigure},
    {"initialized", .notice = watch_configuration},
    {"textDocument/hover", .feature = hover},
    {"textDocument/definition", .feature = find_definition},
    {"textDocument/references", .feature = find_references},
    {"textDocument/documentSymbol", .feature = list_symbols},
    {"textDocument/codeAction", .feature = list_actions},
    {0},
};

static size_t handler_index(const char *method) {
  size_t index = 0;
  while (HANDLERS[index].method && strcmp(HANDLERS[index].method, method) != 0)
    index++;
  return index;
}

static void handle_file_request(Server *server, const json_t *id, const char *method,
                                const json_t *params) {
  Feature *feature = HANDLERS[handler_index(method)].feature;
  if (!feature && strcmp(method, "textDocument/diagnostic") != 0) {
    refuse(server, id, METHOD_NOT_FOUND, "irgate does not have this method");
    return;
  }
  File *file = file_named(server, params);
  if (!file) {
    refuse(server, id, INVALID_PARAMS, "this document is not open");
    return;
  }
  check_quickly(server, file);
  if (feature)
    respond(server, id, feature(server, file, params));
  else
    pull_diagnostics(server, file, id, params);
}

static void shut_down(Server *server, const json_t *id) {
  while (server->files)
    forget_file(server, server->files);
  server->stage = STAGE_SHUT_DOWN;
  respond(server, id, NULL);
}

static void handle_request(Server *server, const json_t *id, const char *method,
                           const json_t *params) {
  bool is_initialize = strcmp(method, "initialize") == 0;
  if (server->stage == STAGE_NEW && is_initialize)
    respond(server, id, initialize(server, params));
  else if (server->stage == STAGE_NEW)
    refuse(server, id, NOT_INITIALIZED, "'initialize' must come first");
  else if (server->stage == STAGE_SHUT_DOWN || is_initialize)
    refuse(server, id, INVALID_REQUEST,
           server->stage == STAGE_SHUT_DOWN ? "the server has been shut down"
                                            : "the server is initialized already");
  else if (strcmp(method, "shutdown") == 0)
    shut_down(server, id);
  else
    handle_file_request(server, id, method, params);
}

void handle_message(Server *server, const json_t *message) {
  const json_t *id = json_object_get(message, "id");
  const char *method = json_string_value(json_object_get(message, "method"));
  const json_t *params = json_object_get(message, "params");
  bool is_response = json_object_get(message, "result") || json_object_get(message, "error");
  if (!message)
    refuse(server, NULL, PARSE_ERROR, "the message is not valid JSON");
  else if (!method && !is_response)
    refuse(server, id, INVALID_REQUEST, "the message has no method");
  else if (method && id)
    handle_request(server, id, method, params);
  else if (method && strcmp(method, "exit") == 0)
    server->is_leaving = true;
  else if (method && server->stage == STAGE_RUNNING && HANDLERS[handler_index(method)].notice)
    HANDLERS[handler_index(method)].notice(server, params);
}
