// Hover, definition, references and the outline.
#include "lsp/server.h"

#include <stdlib.h>
#include <string.h>

static const int SYMBOL_KINDS[] = {
    [IRGATE_SYMBOL_MODULE] = 2, [IRGATE_SYMBOL_FUNCTION] = 12, [IRGATE_SYMBOL_GLOBAL] = 13};

static bool entity_at(File *file, const json_t *params, irgate_entity *entity) {
  size_t offset = buffer_offset(&file->buffer, json_at(params, "position"));
  size_t part = file->part_count - 1;
  while (part && file->parts[part].offset > offset)
    part--;
  return irgate_entity_at(file->parts[part].document, offset, entity);
}

static json_t *location_of(File *file, irgate_range range) {
  return json_pack("{ssso}", "uri", file->uri, "range", buffer_range(&file->buffer, range));
}

json_t *find_definition(Server *server, File *file, const json_t *params) {
  (void)server;
  irgate_entity entity;
  return entity_at(file, params, &entity) && entity.definition.end.offset
             ? location_of(file, entity.definition)
             : NULL;
}

json_t *find_references(Server *server, File *file, const json_t *params) {
  (void)server;
  irgate_entity entity;
  if (!entity_at(file, params, &entity))
    return NULL;
  json_t *locations = json_array();
  if (json_is_true(json_at(params, "context.includeDeclaration")) && entity.definition.end.offset)
    json_array_append_new(locations, location_of(file, entity.definition));
  for (size_t i = 0; i < entity.use_count; i++)
    json_array_append_new(locations, location_of(file, entity.uses[i]));
  return locations;
}

// An indented line is code in Markdown, and no text from the input can end it.
static void add_code(FILE *out, const char *heading, const char *code) {
  if (!code)
    return;
  fprintf(out, "%s\n\n    ", heading);
  put_safely(out, code);
  fputs("\n\n", out);
}

static void describe_entity(FILE *out, const irgate_entity *entity) {
  add_code(out, "Type:", entity->type);
  add_code(out, "Lowers by default to:", entity->lowered_type);
  if (entity->type && !entity->is_lowered && !entity->lowered_type)
    fputs("This type is not lowered yet.\n\n", out);
  add_code(out, "Defined by:", entity->op);
}

static bool covers(File *file, const json_t *range, size_t offset) {
  return buffer_offset(&file->buffer, json_at(range, "start")) <= offset &&
         offset <= buffer_offset(&file->buffer, json_at(range, "end"));
}

// The page of the first finding there, without its examples.
static void explain_rule(FILE *out, File *file, size_t offset) {
  static const char EXAMPLES[] = "\n## Bad";
  for (size_t i = 0; i < json_array_size(file->diagnostics); i++) {
    const json_t *diagnostic = json_array_get(file->diagnostics, i);
    const char *name = json_string_value(json_at(diagnostic, "code"));
    irgate_rule rule;
    if (!name || !covers(file, json_at(diagnostic, "range"), offset) ||
        !irgate_rule_named(name, &rule))
      continue;
    const char *end = memmem(rule.page.data, rule.page.length, EXAMPLES, strlen(EXAMPLES));
    fwrite(rule.page.data, 1, end ? (size_t)(end - rule.page.data) : rule.page.length, out);
    return;
  }
}

json_t *hover(Server *server, File *file, const json_t *params) {
  Bytes text = {0};
  FILE *out = allocated(open_memstream(&text.data, &text.length));
  irgate_entity entity;
  bool has_entity = entity_at(file, params, &entity);
  if (has_entity)
    describe_entity(out, &entity);
  explain_rule(out, file, buffer_offset(&file->buffer, json_at(params, "position")));
  fclose(out);
  json_t *result =
      !text.length
          ? NULL
          : json_pack("{s{ssss}so*}", "contents", "kind",
                      server->client.has_markdown ? "markdown" : "plaintext", "value", text.data,
                      "range", has_entity ? buffer_range(&file->buffer, entity.range) : NULL);
  free(text.data);
  return result;
}

static json_t *entry_for(const Server *server, File *file, const irgate_symbol *symbol) {
  json_t *entry = json_pack("{sosi}", "name", safe_string(*symbol->name ? symbol->name : "@\"\""),
                            "kind", SYMBOL_KINDS[symbol->kind]);
  if (server->client.has_symbol_trees)
    json_object_update_new(entry,
                           json_pack("{sososos[]}", "detail", safe_string(symbol->op), "range",
                                     buffer_range(&file->buffer, symbol->range), "selectionRange",
                                     buffer_range(&file->buffer, symbol->name_range), "children"));
  else
    json_object_set_new(entry, "location", location_of(file, symbol->range));
  return entry;
}

json_t *list_symbols(Server *server, File *file, const json_t *params) {
  (void)params;
  json_t *outline = json_array();
  for (size_t part = 0; part < file->part_count; part++) {
    const irgate_symbol *symbols = NULL;
    for (size_t i = 0, count = irgate_outline(file->parts[part].document, &symbols); i < count;
         i++) {
      json_t *siblings = outline;
      for (size_t depth = 0; server->client.has_symbol_trees && depth < symbols[i].depth; depth++)
        siblings =
            json_object_get(json_array_get(siblings, json_array_size(siblings) - 1), "children");
      json_array_append_new(siblings, entry_for(server, file, &symbols[i]));
    }
  }
  return outline;
}
