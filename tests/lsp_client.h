// A client of `irgate lsp`, over pipes. Parameters and capabilities are the inside of a JSON
// object, with single quotes for double ones. Messages come back as text.
#ifndef IRGATE_TESTS_LSP_CLIENT_H
#define IRGATE_TESTS_LSP_CLIENT_H

#include "harness.h"

#include <sys/types.h>

#define URI "file:///project/a.mlir"
#define DOCUMENT "'textDocument':{'uri':'" URI "'}"

extern pid_t lsp_server;

char *requoted(const char *text);

void lsp_launch(void);
// Launches and initializes the server, and opens URI with `text` unless that is NULL.
const char *lsp_start(const char *capabilities, const char *text);
// Returns the exit status.
int lsp_leave(void);
// Shuts the server down, which must go well.
void lsp_finish(void);

// These two take JSON as it is.
void lsp_send(const char *body);
void lsp_notify(const char *method, const char *params);
const char *lsp_receive(void);
// These two skip what comes before the answer.
const char *lsp_request(const char *method, const char *params);
const char *lsp_request_at(const char *method, int line, int character);

void lsp_open(const char *uri, const char *text);
void lsp_edit(int version, int line, int from, int end_line, int to, const char *text);

#endif
