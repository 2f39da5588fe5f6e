// SARIF 2.1.0, as GitHub's code scanning wants it. The results come first, so that they can be
// written as they arrive; the rules that they used follow.
#include "base/file.h"
#include "report/escape.h"
#include "report/identity.h"
#include "report/machine.h"
#include "report/pages.h"

#include <ctype.h>
#include <inttypes.h>

enum { MAX_DESCRIPTION_BYTES = 1000, MAX_RELATED_LOCATIONS = 100 };

static const char OPENING[] =
    "{\"$schema\":\"https://json.schemastore.org/sarif-2.1.0.json\",\"version\":\"2.1.0\","
    "\"runs\":[{\"columnKind\":\"unicodeCodePoints\",\"results\":[";

// SARIF reads "{0}" as a placeholder, so braces are doubled.
static const char *plain_text(Arena *arena, Slice raw) {
  Text text = {.arena = arena};
  for (size_t i = 0; i < raw.length; i++) {
    text_add_char(&text, raw.text[i]);
    if (raw.text[i] == '{' || raw.text[i] == '}')
      text_add_char(&text, raw.text[i]);
  }
  return as_utf8(arena, text_string(&text));
}

static json_t *message_json(Arena *arena, Slice raw) {
  return json_pack("{ss}", "text", plain_text(arena, raw));
}

// Relative to the current folder, where the file is inside it.
static const char *uri_of(Arena *arena, const char *path) {
  const char *name = path_relative(arena, path_absolute(arena, "."), path);
  Text uri = {.arena = arena};
  if (slice_starts_with(slice_of(name), "../")) {
    text_add(&uri, "file://");
    name = path_absolute(arena, path);
  }
  for (const unsigned char *at = (const unsigned char *)name; *at; at++)
    if (*at < 0x80 && (isalnum(*at) || strchr("/-._~", *at)))
      text_add_char(&uri, (char)*at);
    else
      text_printf(&uri, "%%%02X", *at);
  return text_string(&uri);
}

static json_t *region_json(Rendering *rendering, Span span) {
  Position start = character_position(rendering, span.start);
  Position end = character_position(rendering, span.end);
  return json_pack("{sIsIsIsI}", "startLine", (json_int_t)start.line, "startColumn",
                   (json_int_t)start.column, "endLine", (json_int_t)end.line, "endColumn",
                   (json_int_t)end.column);
}

static json_t *place_json(const char *uri, json_t *region) {
  return json_pack("{s{ss}so}", "artifactLocation", "uri", uri, "region", region);
}

static void add_related(Rendering *rendering, json_t *related, json_t *place, const char *message) {
  append_json(rendering->report, related,
              json_pack("{sIsoso}", "id", (json_int_t)json_array_size(related), "physicalLocation",
                        place, "message", message_json(&rendering->doc->arena, slice_of(message))));
}

static json_t *related_json(Rendering *rendering, const char *uri, const Finding *finding) {
  json_t *related = json_array();
  Origin origin = finding_origin(finding);
  if (origin.line)
    add_related(rendering, related,
                place_json(uri_of(&rendering->doc->arena, origin.name->text),
                           json_pack("{sIsI}", "startLine", (json_int_t)origin.line, "startColumn",
                                     (json_int_t)(origin.column ? origin.column : 1))),
                "the op comes from here");
  VEC_FOR_EACH (note, &finding->notes)
    if (json_array_size(related) < MAX_RELATED_LOCATIONS)
      add_related(rendering, related, place_json(uri, region_json(rendering, note->span)),
                  note->message);
  return related;
}

static json_t *fixes_json(Rendering *rendering, const char *uri, const Finding *finding) {
  if (!finding->edits.count)
    return json_array();
  json_t *replacements = json_array();
  VEC_FOR_EACH (edit, &finding->edits)
    append_json(rendering->report, replacements,
                json_pack("{sos{so}}", "deletedRegion", region_json(rendering, edit->span),
                          "insertedContent", "text", json_text(rendering, edit->replacement)));
  return json_pack("[{s[{s{ss}so}]}]", "artifactChanges", "artifactLocation", "uri", uri,
                   "replacements", replacements);
}

// The hash of the identity, and which of the findings with that identity this is.
static const char *fingerprint(Document *doc, Map *counts, const Finding *finding) {
  Slice key = identity_key(&doc->arena, finding_identity(doc, finding, ""));
  uint32_t number = map_count(&doc->arena, counts, intern(doc, key), NULL);
  uint64_t hash = 0xcbf29ce484222325U; // FNV-1a, which unlike hash_bytes will never change
  for (size_t i = 0; i < key.length; i++)
    hash = (hash ^ (unsigned char)key.text[i]) * 0x100000001b3U;
  return arena_printf(&doc->arena, "%016" PRIx64 ":%u", hash, number);
}

// A project's own rule has no page, so its first finding describes it.
static uint32_t rule_index(Report *report, const Finding *finding) {
  Arena *arena = report->out.arena;
  const Name *name = name_intern(arena, &report->rule_names, slice_of(finding->rule));
  if (name->id < report->rules.count)
    return name->id;
  RulePage page = {.name = name_slice(name), .severity = finding->severity};
  if (!rule_page_named(page.name, &page)) {
    page.summary = slice_of(arena_printf(arena, "%s", finding->message));
    page.text = finding->help ? slice_of(arena_printf(arena, "%s", finding->help)) : page.summary;
  }
  VEC_PUSH(arena, &report->rules, page);
  return name->id;
}

void report_sarif(Report *report, Document *doc, const Findings *findings) {
  Rendering rendering = {.report = report, .doc = doc};
  const char *uri = uri_of(&doc->arena, doc->source.name);
  Map counts = {0};
  VEC_FOR_EACH (each, findings) {
    const Finding *finding = *each;
    const char *message =
        finding->help ? arena_printf(&doc->arena, "%s\nhelp: %s", finding->message, finding->help)
                      : finding->message;
    add_item(report, OPENING,
             json_pack("{ss sI ss so s[{so}] so so s{ss}}",                        //
                       "ruleId", finding->rule,                                    //
                       "ruleIndex", (json_int_t)rule_index(report, finding),       //
                       "level", severity_name(finding->severity),                  //
                       "message", message_json(&doc->arena, slice_of(message)),    //
                       "locations", "physicalLocation",                            //
                       place_json(uri, region_json(&rendering, finding->span)),    //
                       "relatedLocations", related_json(&rendering, uri, finding), //
                       "fixes", fixes_json(&rendering, uri, finding),              //
                       "partialFingerprints", "irgateIdentity/v1",                 //
                       fingerprint(doc, &counts, finding)));
  }
}

static json_t *description_json(Arena *arena, Slice text) {
  if (text.length > MAX_DESCRIPTION_BYTES)
    text.length = MAX_DESCRIPTION_BYTES;
  return json_pack("{ss}", "text", as_utf8(arena, arena_string(arena, text.text, text.length)));
}

static json_t *rule_json(Arena *arena, const RulePage *page) {
  Slice why = rule_page_section(page, "## Why");
  const char *help = as_utf8(arena, page->text.text);
  return json_pack("{ss so so s{ssss} s{ss}}",                                                   //
                   "id", arena_string(arena, page->name.text, page->name.length),                //
                   "shortDescription", description_json(arena, page->summary),                   //
                   "fullDescription", description_json(arena, why.length ? why : page->summary), //
                   "help", "text", help, "markdown", help,                                       //
                   "defaultConfiguration", "level", severity_name(page->severity));
}

void finish_sarif(Report *report) {
  json_t *rules = json_array();
  VEC_FOR_EACH (page, &report->rules)
    append_json(report, rules, rule_json(report->out.arena, page));
  close_items(report, OPENING);
  text_add(&report->out, ",\"tool\":");
  add_json(report, json_pack("{s{ssssso}}", "driver", "name", "irgate", "version", PACKAGE_VERSION,
                             "rules", rules));
  text_add(&report->out, "}]}\n");
}
