// Quick fixes and fix-all, from the edits of the findings.
#include "lsp/server.h"

#include <string.h>

enum { MAX_QUICK_FIXES = 100 };

// "source" asks for "source.fixAll.irgate" too.
static bool is_wanted(const json_t *params, const char *kind) {
  const json_t *only = json_at(params, "context.only");
  for (size_t i = 0; i < json_array_size(only); i++) {
    const char *prefix = json_string_value(json_array_get(only, i));
    if (prefix && strncmp(kind, prefix, strlen(prefix)) == 0 &&
        (!kind[strlen(prefix)] || kind[strlen(prefix)] == '.'))
      return true;
  }
  return !json_array_size(only);
}

static void add_edits(json_t *list, File *file, const irgate_edit *edits, size_t count) {
  for (size_t i = 0; i < count; i++)
    json_array_append_new(list,
                          json_pack("{soss}", "range", buffer_range(&file->buffer, edits[i].range),
                                    "newText", edits[i].replacement));
}

static json_t *action_with(const File *file, json_t *title, const char *kind, json_t *edits) {
  return json_pack("{sosss{s{so}}}", "title", title, "kind", kind, "edit", "changes", file->uri,
                   edits);
}

static json_t *quick_fix(const Server *server, File *file, const irgate_finding *finding) {
  json_t *edits = json_array();
  add_edits(edits, file, finding->edits, finding->edit_count);
  json_t *action = action_with(file, json_sprintf("Fix this %s", finding->rule), "quickfix", edits);
  json_object_update_new(action,
                         json_pack("{s[o]sb}", "diagnostics", diagnostic_of(server, file, finding),
                                   "isPreferred", true));
  return action;
}

// Clients ask with a bare cursor, so any place on the finding's line will do.
static void add_quick_fixes(json_t *actions, const Server *server, File *file,
                            irgate_document *part, const json_t *range) {
  size_t start = buffer_offset(&file->buffer, json_at(range, "start"));
  size_t end = buffer_offset(&file->buffer, json_at(range, "end"));
  while (start && file->buffer.text.data[start - 1] != '\n')
    start--;
  end += strcspn(file->buffer.text.data + end, "\n");
  const irgate_finding *finding = NULL;
  for (size_t i = 0; json_array_size(actions) < MAX_QUICK_FIXES &&
                     (finding = irgate_finding_at(part, i)) && finding->range.start.offset <= end;
       i++)
    if (finding->edit_count && finding->range.end.offset >= start)
      json_array_append_new(actions, quick_fix(server, file, finding));
}

static void add_fix_all(json_t *actions, File *file) {
  json_t *edits = json_array();
  for (size_t i = 0; i < file->part_count; i++) {
    const irgate_edit *found = NULL;
    size_t count = irgate_edits(file->parts[i].document, &found);
    add_edits(edits, file, found, count);
  }
  if (json_array_size(edits))
    json_array_append_new(actions, action_with(file, json_string("Apply all of irgate's fixes"),
                                               "source.fixAll.irgate", edits));
  else
    json_decref(edits);
}

json_t *list_actions(Server *server, File *file, const json_t *params) {
  json_t *actions = json_array();
  if (!server->client.has_action_literals)
    return actions;
  for (size_t i = 0; i < file->part_count && is_wanted(params, "quickfix"); i++)
    add_quick_fixes(actions, server, file, file->parts[i].document, json_at(params, "range"));
  // Editors ask at each move of the cursor, and all edits can be many.
  if (is_wanted(params, "source.fixAll.irgate") &&
      (json_array_size(actions) || json_array_size(json_at(params, "context.only"))))
    add_fix_all(actions, file);
  return actions;
}
