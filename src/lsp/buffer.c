// Jansson lets only valid UTF-8 through, and edits cut it between characters.
#include "lsp/buffer.h"

#include <stdlib.h>
#include <string.h>

// In LSP a lone CR ends a line too.
static size_t line_end(const Buffer *buffer, size_t at) {
  for (;; at++) {
    at += strcspn(buffer->text.data + at, "\r\n");
    if (at == buffer->text.length || buffer->text.data[at])
      return at;
  }
}

// Returns false at the end of the text.
static bool index_next_line(Buffer *buffer) {
  size_t start = 0;
  if (buffer->line_count) {
    size_t end = line_end(buffer, buffer->line_starts[buffer->line_count - 1]);
    if (end == buffer->text.length)
      return false;
    start = end + 1 + (strncmp(buffer->text.data + end, "\r\n", 2) == 0);
  }
  buffer->line_starts = grown(buffer->line_starts, buffer->line_count, sizeof(size_t));
  buffer->line_starts[buffer->line_count++] = start;
  return true;
}

static size_t line_of(Buffer *buffer, size_t offset) {
  while ((!buffer->line_count || buffer->line_starts[buffer->line_count - 1] <= offset) &&
         index_next_line(buffer))
    continue;
  size_t low = 0;
  for (size_t high = buffer->line_count; high - low > 1;) {
    size_t middle = low + (high - low) / 2;
    if (buffer->line_starts[middle] <= offset)
      low = middle;
    else
      high = middle;
  }
  return low;
}

static bool is_continuation(char byte) { return (byte & 0xc0) == 0x80; }

static size_t units_of(Encoding encoding, char byte) {
  if (encoding == ENCODING_UTF8)
    return 1;
  if (is_continuation(byte))
    return 0;
  bool needs_surrogates = encoding == ENCODING_UTF16 && (unsigned char)byte >= 0xf0;
  return needs_surrogates ? 2 : 1;
}

static size_t count_at(const json_t *position, const char *key) {
  json_int_t count = json_integer_value(json_object_get(position, key));
  return count > 0 ? (size_t)count : 0;
}

size_t buffer_offset(Buffer *buffer, const json_t *position) {
  size_t line = count_at(position, "line");
  while (line >= buffer->line_count)
    if (!index_next_line(buffer))
      return buffer->text.length;
  size_t offset = buffer->line_starts[line];
  size_t end = line_end(buffer, offset);
  size_t wanted = count_at(position, "character");
  for (size_t units = 0;
       offset < end && (units < wanted || is_continuation(buffer->text.data[offset])); offset++)
    units += units_of(buffer->encoding, buffer->text.data[offset]);
  return offset;
}

static json_t *position_of(Buffer *buffer, size_t offset) {
  offset = offset < buffer->text.length ? offset : buffer->text.length;
  while (is_continuation(buffer->text.data[offset]))
    offset++;
  size_t line = line_of(buffer, offset);
  size_t units = 0;
  for (size_t at = buffer->line_starts[line]; at < offset; at++)
    units += units_of(buffer->encoding, buffer->text.data[at]);
  return json_pack("{sIsI}", "line", (json_int_t)line, "character", (json_int_t)units);
}

json_t *buffer_range(Buffer *buffer, irgate_range range) {
  return json_pack("{soso}", "start", position_of(buffer, range.start.offset), "end",
                   position_of(buffer, range.end.offset));
}

void buffer_change(Buffer *buffer, const json_t *change) {
  const json_t *text = json_object_get(change, "text");
  const json_t *range = json_object_get(change, "range");
  bool is_partial = json_is_object(range) && buffer->text.data;
  size_t start = is_partial ? buffer_offset(buffer, json_object_get(range, "start")) : 0;
  size_t end =
      is_partial ? buffer_offset(buffer, json_object_get(range, "end")) : buffer->text.length;
  // The line before the change may end differently now, as when LF follows its CR.
  buffer->line_count = is_partial ? line_of(buffer, start) : 0;
  bytes_replace(&buffer->text, start, end > start ? end : start,
                json_is_string(text) ? json_string_value(text) : "", json_string_length(text));
}

void buffer_free(Buffer *buffer) {
  free(buffer->text.data);
  free(buffer->line_starts);
}
