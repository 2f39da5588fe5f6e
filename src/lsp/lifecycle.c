// What the client and the server agree on at the start.
#include "lsp/server.h"

#include <string.h>

enum { INCREMENTAL_SYNC = 2 };

// In order of preference; every client has the last.
static const char *const ENCODINGS[] = {
    [ENCODING_UTF8] = "utf-8", [ENCODING_UTF32] = "utf-32", [ENCODING_UTF16] = "utf-16"};

static bool lists(const json_t *array, const char *word) {
  for (size_t i = 0; i < json_array_size(array); i++)
    if (json_is_string(json_array_get(array, i)) &&
        strcmp(json_string_value(json_array_get(array, i)), word) == 0)
      return true;
  return false;
}

static Client client_with(const json_t *capabilities) {
  const json_t *text = json_at(capabilities, "textDocument");
  Client client = {
      .pulls = json_is_object(json_at(text, "diagnostic")),
      .refreshes = json_is_true(json_at(capabilities, "workspace.diagnostics.refreshSupport")),
      .watches_files = json_is_true(
          json_at(capabilities, "workspace.didChangeWatchedFiles.dynamicRegistration")),
      .has_related_information =
          json_is_true(json_at(text, "publishDiagnostics.relatedInformation")) ||
          json_is_true(json_at(text, "diagnostic.relatedInformation")),
      .has_action_literals = json_is_object(json_at(text, "codeAction.codeActionLiteralSupport")),
      .has_markdown = lists(json_at(text, "hover.contentFormat"), "markdown"),
      .has_symbol_trees =
          json_is_true(json_at(text, "documentSymbol.hierarchicalDocumentSymbolSupport"))};
  while (client.encoding != ENCODING_UTF16 &&
         !lists(json_at(capabilities, "general.positionEncodings"), ENCODINGS[client.encoding]))
    client.encoding++;
  return client;
}

json_t *initialize(Server *server, const json_t *params) {
  server->stage = STAGE_RUNNING;
  server->client = client_with(json_at(params, "capabilities"));
  json_t *capabilities =
      json_pack("{ss s{sbsisb} sbsbsbsb}", "positionEncoding", ENCODINGS[server->client.encoding],
                "textDocumentSync", "openClose", true, "change", INCREMENTAL_SYNC, "save", true,
                "hoverProvider", true, "definitionProvider", true, "referencesProvider", true,
                "documentSymbolProvider", true);
  if (server->client.has_action_literals)
    json_object_set_new(
        capabilities, "codeActionProvider",
        json_pack("{s[ss]}", "codeActionKinds", "quickfix", "source.fixAll.irgate"));
  if (server->client.pulls)
    json_object_set_new(capabilities, "diagnosticProvider",
                        json_pack("{sssbsb}", "identifier", "irgate", "interFileDependencies",
                                  false, "workspaceDiagnostics", false));
  return json_pack("{sos{ssss}}", "capabilities", capabilities, "serverInfo", "name", "irgate",
                   "version", irgate_version());
}

void watch_configuration(Server *server, const json_t *params) {
  (void)params;
  if (server->client.watches_files)
    ask(server, "client/registerCapability",
        json_pack("{s[{sssss{s[{ss}]}}]}", "registrations", "id", "configuration", "method",
                  "workspace/didChangeWatchedFiles", "registerOptions", "watchers", "globPattern",
                  "**/.irgate.yaml"));
}
