// The open files: their text, their settings, and the quick check.
#include "lsp/server.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MESSAGE_ERROR = 1 };

// NULL unless it names a local file.
static char *path_of_uri(const char *uri) {
  static const char SCHEME[] = "file://";
  const char *at =
      strncmp(uri, SCHEME, strlen(SCHEME)) == 0 ? strchr(uri + strlen(SCHEME), '/') : NULL;
  if (!at)
    return NULL;
  char *path = allocated(calloc(strlen(at) + 1, 1));
  for (char *out = path; *at; out++) {
    bool is_escape = *at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);
    *out = is_escape ? (char)strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : *at;
    at += is_escape ? 3 : 1;
  }
  return path;
}

File *file_named(Server *server, const json_t *params) {
  const char *uri = json_string_value(json_at(params, "textDocument.uri"));
  File *file = uri ? server->files : NULL;
  while (file && strcmp(file->uri, uri) != 0)
    file = file->next;
  return file;
}

static void drop_results(Server *server, File *file) {
  if (server->child.file == file)
    stop_child(server, NULL);
  answer_held_requests(server, file);
  while (file->part_count)
    irgate_close(file->parts[--file->part_count].document);
  file->progress = UNCHECKED;
  server->last_change = now_ms();
}

// A broken configuration is shown, and the defaults apply until it is mended.
static void configure(Server *server, File *file) {
  char *config_path = NULL;
  irgate_context_free(file->context);
  file->context = allocated(irgate_context_new());
  if (file->path && irgate_find_config(file->path, &config_path) && config_path &&
      !irgate_configure(file->context, config_path)) {
    notify(server, "window/showMessage",
           json_pack("{siso}", "type", MESSAGE_ERROR, "message",
                     safe_string(irgate_context_failure(file->context))));
    irgate_context_free(file->context);
    file->context = allocated(irgate_context_new());
  }
  free(config_path);
  file->is_excluded = file->path && irgate_excludes(file->context, file->path);
}

void forget_file(Server *server, File *file) {
  File **link = &server->files;
  while (*link != file)
    link = &(*link)->next;
  *link = file->next;
  drop_results(server, file);
  irgate_context_free(file->context);
  buffer_free(&file->buffer);
  json_decref(file->diagnostics);
  json_decref(file->held_requests);
  free(file->parts);
  free(file->uri);
  free(file->path);
  free(file);
}

void open_file(Server *server, const json_t *params) {
  const char *uri = json_string_value(json_at(params, "textDocument.uri"));
  if (!uri)
    return;
  if (file_named(server, params))
    forget_file(server, file_named(server, params));
  File *file = allocated(malloc(sizeof(File)));
  *file = (File){.next = server->files,
                 .uri = allocated(strdup(uri)),
                 .path = path_of_uri(uri),
                 .version = json_integer_value(json_at(params, "textDocument.version")),
                 .buffer = {.encoding = server->client.encoding},
                 .held_requests = allocated(json_array())};
  server->files = file;
  buffer_change(&file->buffer, json_at(params, "textDocument"));
  configure(server, file);
}

void change_file(Server *server, const json_t *params) {
  File *file = file_named(server, params);
  if (!file)
    return;
  drop_results(server, file);
  const json_t *changes = json_at(params, "contentChanges");
  for (size_t i = 0; i < json_array_size(changes); i++)
    buffer_change(&file->buffer, json_array_get(changes, i));
  file->version = json_integer_value(json_at(params, "textDocument.version"));
}

void close_file(Server *server, const json_t *params) {
  File *file = file_named(server, params);
  if (!file)
    return;
  if (!server->client.pulls)
    notify(server, "textDocument/publishDiagnostics",
           json_pack("{sss[]}", "uri", file->uri, "diagnostics"));
  forget_file(server, file);
}

// For one file when it is saved, since not every client watches files; else for all.
void reconfigure(Server *server, const json_t *params) {
  const File *saved = file_named(server, params);
  if (saved && server->client.watches_files)
    return;
  for (File *file = server->files; file; file = file->next) {
    if (saved && file != saved)
      continue;
    drop_results(server, file);
    configure(server, file);
  }
  if (server->client.pulls && server->client.refreshes)
    ask(server, "workspace/diagnostic/refresh", NULL);
}

void check_quickly(Server *server, File *file) {
  if (file->progress != UNCHECKED)
    return;
  irgate_input whole = {.name = file->path ? file->path : file->uri,
                        .content = {file->buffer.text.data, file->buffer.text.length}};
  irgate_splitter splitter = {.whole = whole, .marker = IRGATE_SPLIT_MARKER};
  for (irgate_input part; irgate_split(&splitter, &part);) {
    file->parts = grown(file->parts, file->part_count, sizeof(Part));
    file->parts[file->part_count++] =
        (Part){allocated(irgate_open(file->context, &part)), part.bytes_before};
  }
  file->progress = file->is_excluded ? CHECKED_FULLY : CHECKED_QUICKLY;
  set_diagnostics(server, file,
                  file->is_excluded ? json_array() : check_parts(server, file, IRGATE_QUICK));
}
