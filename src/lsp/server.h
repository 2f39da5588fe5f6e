// The server has one thread. It takes all the messages that have arrived, and only then checks the
// files that changed, so a burst of keys costs one check. When the client has been quiet for a
// moment, a child process runs the gates that involve LLVM.
#ifndef IRGATE_LSP_SERVER_H
#define IRGATE_LSP_SERVER_H

#include "lsp/buffer.h"

#include <sys/types.h>

typedef enum Progress { UNCHECKED, CHECKED_QUICKLY, CHECKED_FULLY } Progress;

// What stands between `// -----` markers, as lit tests have them.
typedef struct Part {
  irgate_document *document;
  size_t offset; // in the file
} Part;

typedef struct File {
  struct File *next;
  char *uri, *path;
  json_int_t version;
  Buffer buffer;
  irgate_context *context;
  bool is_excluded;

  Progress progress;
  Part *parts;
  size_t part_count;
  json_t *diagnostics;
  json_int_t result_id; // changes with them
  bool is_published;
  json_t *held_requests; // ids of those who pull, and wait for the full check
} File;

// What the client said that it understands.
typedef struct Client {
  Encoding encoding;
  bool pulls, refreshes, watches_files;
  bool has_related_information, has_action_literals, has_markdown, has_symbol_trees;
} Client;

typedef struct Child {
  File *file; // NULL when none runs
  pid_t pid;
  int fd;
  Bytes answer;
  int64_t deadline;
} Child;

typedef enum Stage { STAGE_NEW, STAGE_RUNNING, STAGE_SHUT_DOWN } Stage;

typedef struct Server {
  int input, output;
  Stage stage;
  bool is_leaving;
  Client client;
  File *files;
  Child child;
  int64_t last_change; // in milliseconds
  json_int_t next_id;
} Server;

// A handler for a request about an open file, which is checked already. It returns the result.
typedef json_t *Feature(Server *server, File *file, const json_t *params);

// dispatch.c
void handle_message(Server *server, const json_t *message);

// messages.c. Each takes over the reference to its result or its parameters.
void respond(Server *server, const json_t *id, json_t *result);
void refuse(Server *server, const json_t *id, int code, const char *message);
void notify(Server *server, const char *method, json_t *params);
void ask(Server *server, const char *method, json_t *params);
// Follows keys through nested objects: "textDocument.uri". NULL if one is missing.
const json_t *json_at(const json_t *object, const char *path);
// A string that is valid UTF-8 and holds no controls, whatever `text` quotes.
json_t *safe_string(const char *text);
// The same for a message that is being put together.
void put_safely(FILE *stream, const char *text);

// lifecycle.c
json_t *initialize(Server *server, const json_t *params);
void watch_configuration(Server *server, const json_t *params);

// files.c
File *file_named(Server *server, const json_t *params);
void open_file(Server *server, const json_t *params);
void change_file(Server *server, const json_t *params);
void close_file(Server *server, const json_t *params);
void reconfigure(Server *server, const json_t *params);
void forget_file(Server *server, File *file);
void check_quickly(Server *server, File *file);

// diagnostics.c
json_t *diagnostic_of(const Server *server, File *file, const irgate_finding *finding);
json_t *check_parts(const Server *server, File *file, irgate_depth depth);
// A diagnostic at the top of the file, for what kept it from being checked.
json_t *failure_diagnostic(File *file, const char *cause);
// Takes over the reference.
void set_diagnostics(Server *server, File *file, json_t *diagnostics);
void publish_diagnostics(Server *server, File *file);
void pull_diagnostics(Server *server, File *file, const json_t *id, const json_t *params);
void answer_held_requests(Server *server, File *file);

// child.c
void start_child(Server *server, File *file);
void read_child(Server *server);
// With a cause, the file gets it as a diagnostic and counts as checked.
void stop_child(Server *server, const char *cause);

Feature hover, find_definition, find_references, list_symbols; // navigation.c
Feature list_actions;                                          // actions.c

#endif
