// Fuzzes the language server. An input is a session, an empty line, and the text of a document.
// A line of the session that starts with a brace gets its header from us, since mutation would
// seldom keep a length right; other lines arrive as they are. A didOpen without text gets the
// document's.
#include "promises.h"

#include "lsp/server.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The linker puts this in place of irgate_find_config, so that no URI leads to a real file.
bool find_no_config(const char *path, char **config_path) __asm__("__wrap_irgate_find_config");
bool find_no_config(const char *path, char **config_path) {
  (void)path;
  *config_path = NULL;
  return true;
}

static void receive(Inbox *inbox, const char *data, size_t length) {
  bytes_replace(&inbox->bytes, inbox->bytes.length, inbox->bytes.length, data, length);
}

static void receive_line(Inbox *inbox, const char *line, size_t length) {
  char header[sizeof "Content-Length: 18446744073709551615\r\n\r\n"];
  if (*line == '{')
    receive(inbox, header,
            (size_t)snprintf(header, sizeof header, "Content-Length: %zu\r\n\r\n", length));
  receive(inbox, line, length);
}

static void serve(Server *server, Inbox *inbox, json_t *text) {
  json_t *message = NULL;
  Arrival arrival = ARRIVAL_NONE;
  while (!server->is_leaving && (arrival = inbox_take(inbox, &message)) == ARRIVAL_MESSAGE) {
    json_t *document = (json_t *)json_at(message, "params.textDocument");
    if (json_at(document, "languageId") && !json_at(document, "text"))
      json_object_set(document, "text", text);
    handle_message(server, message);
    json_decref(message);
  }
  server->is_leaving |= arrival == ARRIVAL_BAD_HEADER;
  for (File *file = server->files; file; file = file->next) {
    check_quickly(server, file);
    publish_diagnostics(server, file);
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  const char *line = (const char *)data;
  const char *gap = memmem(line, size, "\n\n", 2);
  if (!gap)
    return UNINTERESTING;
  json_t *text = json_stringn(gap + 2, size - (size_t)(gap + 2 - line));
  Server server = {.output = open("/dev/null", O_WRONLY | O_CLOEXEC)};
  Inbox inbox = {0};
  while (line <= gap && !server.is_leaving) {
    const char *next = (const char *)memchr(line, '\n', (size_t)(gap + 1 - line)) + 1;
    receive_line(&inbox, line, (size_t)(next - line));
    serve(&server, &inbox, text);
    line = next;
  }
  while (server.files)
    forget_file(&server, server.files);
  free(inbox.bytes.data);
  json_decref(text);
  close(server.output);
  return 0;
}
