#include "report/machine.h"

#include "report/escape.h"

#include <stdlib.h>

enum { BLOCK_BYTES = 64 };

static uint32_t count_characters(const Source *source, uint32_t start, uint32_t end) {
  uint32_t count = 0;
  for (uint32_t i = start; i < end; i++)
    count += !is_utf8_continuation(source->text[i]);
  return count;
}

static uint32_t characters_before(Rendering *rendering, uint32_t offset) {
  Document *doc = rendering->doc;
  uint32_t block = offset / BLOCK_BYTES;
  for (uint32_t next; (next = rendering->characters_before.count) <= block;) {
    uint32_t count =
        next ? VEC_LAST(&rendering->characters_before) +
                   count_characters(&doc->source, (next - 1) * BLOCK_BYTES, next * BLOCK_BYTES)
             : 0;
    VEC_PUSH(&doc->arena, &rendering->characters_before, count);
  }
  return rendering->characters_before.items[block] +
         count_characters(&doc->source, block * BLOCK_BYTES, offset);
}

Position character_position(Rendering *rendering, uint32_t offset) {
  Position position = source_position(&rendering->doc->arena, &rendering->doc->source, offset);
  position.column = 1 + characters_before(rendering, offset) -
                    characters_before(rendering, offset - (position.column - 1));
  return position;
}

json_t *json_text(Rendering *rendering, const char *text) {
  return text ? json_string_nocheck(as_utf8(&rendering->doc->arena, text)) : json_null();
}

void add_json(Report *report, json_t *value) {
  char *text = json_dumps(value, JSON_COMPACT | JSON_ENSURE_ASCII);
  json_decref(value);
  if (!text)
    arena_exhausted(report->out.arena);
  // GitHub's runner would obey "##[", which can only be inside a string here.
  const char *rest = text;
  for (const char *at; (at = strstr(rest, "##[")); rest = at + strlen("##[")) {
    text_add_slice(&report->out, (Slice){rest, (size_t)(at - rest)});
    text_add(&report->out, "##\\u005b");
  }
  text_add(&report->out, rest);
  free(text);
}

void append_json(Report *report, json_t *array, json_t *value) {
  if (json_array_append_new(array, value) != 0)
    arena_exhausted(report->out.arena);
}

void add_item(Report *report, const char *opening, json_t *item) {
  text_printf(&report->out, "%s\n", report->item_count++ ? "," : opening);
  add_json(report, item);
}

void close_items(Report *report, const char *opening) {
  text_printf(&report->out, "%s]", report->item_count ? "\n" : opening);
}
