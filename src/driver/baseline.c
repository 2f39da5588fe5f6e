// Reads a baseline, and drops the findings that it accepts. report/json.c writes them. Every
// version that was ever written must stay readable.
#include "driver/settings.h"

#include "base/file.h"
#include "report/identity.h"

#include <jansson.h>

enum { NEWEST_VERSION = 1 };

typedef struct Loading {
  const char *path;
  json_t **json; // the caller frees it, however the step ends
} Loading;

static void add_entry(irgate_context *context, const char *path, json_t *entry, size_t index) {
  Identity identity;
  json_int_t count = 0;
  json_error_t error;
  if (json_unpack_ex(entry, &error, 0, "{ss ss ss ss sI}", "file", &identity.file, "rule",
                     &identity.rule, "symbol", &identity.symbol, "text", &identity.text, "count",
                     &count) != 0)
    context_fail(context, NULL, "%s: entry %zu: %s", path, index + 1, error.text);
  if (count < 0 || count > UINT32_MAX)
    context_fail(context, NULL, "%s: entry %zu: the count is out of range", path, index + 1);
  Arena *arena = &context->arena;
  uint32_t id = name_intern(arena, &context->baseline_keys, identity_key(arena, identity))->id;
  *VEC_SLOT(arena, &context->baseline_counts, id) += (uint64_t)count;
}

static void load(irgate_context *context, const void *argument) {
  const Loading *loading = argument;
  const char *path = loading->path;
  Slice content = context_read_file(context, path);
  json_error_t error;
  json_t *json = *loading->json = json_loadb(content.text, content.length, 0, &error);
  if (!json)
    context_fail(context, NULL, "%s:%d:%d: %s", path, error.line, error.column, error.text);
  json_int_t version = json_integer_value(json_object_get(json, "irgate-baseline"));
  json_t *entries = json_object_get(json, "findings");
  if (version > NEWEST_VERSION)
    context_fail(context, NULL, "%s: this baseline has version %lld, which needs a newer irgate",
                 path, (long long)version);
  if (version < 1 || !json_is_array(entries))
    context_fail(context, NULL, "%s: this is not a baseline; --write-baseline makes one", path);
  for (size_t i = 0; i < json_array_size(entries); i++)
    add_entry(context, path, json_array_get(entries, i), i);
  context->baseline_folder = path_folder(&context->arena, path);
}

bool irgate_load_baseline(irgate_context *context, const char *path) {
  json_t *json = NULL;
  bool is_loaded = context_run(context, load, &(Loading){path, &json});
  json_decref(json);
  return is_loaded;
}

void drop_baseline_findings(irgate_document *document) {
  const irgate_context *context = document->context;
  Document *doc = &document->doc;
  if (!context->baseline_folder || !document->findings.count)
    return;
  const char *file = path_relative(&doc->arena, context->baseline_folder, doc->source.name);
  Map counts = {0};
  uint32_t kept = 0;
  VEC_FOR_EACH (finding, &document->findings) {
    const Name *key = name_find(&context->baseline_keys,
                                identity_key(&doc->arena, finding_identity(doc, *finding, file)));
    if (!key ||
        map_count(&doc->arena, &counts, key, NULL) > context->baseline_counts.items[key->id])
      document->findings.items[kept++] = *finding;
  }
  document->findings.count = kept;
}
