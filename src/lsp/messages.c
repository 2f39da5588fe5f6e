// Taking messages apart, and making and sending them.
#include "lsp/server.h"

#include <stdlib.h>
#include <string.h>

const json_t *json_at(const json_t *object, const char *path) {
  for (;; path++) {
    size_t length = strcspn(path, ".");
    object = json_object_getn(object, path, length);
    path += length;
    if (!*path)
      return object;
  }
}

json_t *safe_string(const char *text) {
  char *safe = allocated(irgate_escape(text));
  json_t *string = json_string(safe);
  free(safe);
  return string;
}

void put_safely(FILE *stream, const char *text) {
  char *safe = allocated(irgate_escape(text));
  fputs(safe, stream);
  free(safe);
}

static void send(Server *server, json_t *message) {
  server->is_leaving |= !send_message(server->output, message);
}

void respond(Server *server, const json_t *id, json_t *result) {
  send(server, json_pack("{sOso?}", "id", id, "result", result));
}

void notify(Server *server, const char *method, json_t *params) {
  send(server, json_pack("{ssso}", "method", method, "params", params));
}

void ask(Server *server, const char *method, json_t *params) {
  send(server, json_pack("{sIssso*}", "id", ++server->next_id, "method", method, "params", params));
}

void refuse(Server *server, const json_t *id, int code, const char *message) {
  send(server, json_pack("{sO?s{siss}}", "id", id, "error", "code", code, "message", message));
}
