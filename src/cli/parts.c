// --split-input-file. As upstream has it, the marker splits wherever it stands in a line.
#include "cli/cli.h"

#include <ctype.h>
#include <string.h>

Parts parts_of(const Options *options, irgate_document *file) {
  const char *marker = options->split_marker;
  if (marker && !*marker)
    marker = "// -----";
  irgate_bytes content = irgate_content(file);
  if (!content.length || !marker || !memmem(content.data, content.length, marker, strlen(marker)))
    marker = NULL;
  return (Parts){.marker = marker,
                 .context = marker ? context_for(options, irgate_name(file)) : NULL,
                 .file = file};
}

static bool is_blank(irgate_bytes text) {
  for (size_t i = 0; i < text.length; i++)
    if (!isspace((unsigned char)text.data[i]))
      return false;
  return true;
}

static irgate_document *cut_part(Parts *parts) {
  irgate_bytes content = irgate_content(parts->file);
  irgate_bytes part = {content.data + parts->offset, content.length - parts->offset};
  const char *end = memmem(part.data, part.length, parts->marker, strlen(parts->marker));
  if (end)
    part.length = (size_t)(end - part.data);
  // Unlike an empty file, an empty part is no sign of trouble.
  irgate_input input = {.name = irgate_name(parts->file),
                        .content = is_blank(part) ? (irgate_bytes){"//", 2} : part,
                        .lines_before = parts->line,
                        .bytes_before = parts->offset};
  for (size_t i = 0; i < part.length; i++)
    parts->line += part.data[i] == '\n';
  parts->offset += part.length + strlen(parts->marker);
  parts->is_done = !end;
  return allocated(irgate_open(parts->context, &input));
}

irgate_document *parts_next(Parts *parts) {
  if (parts->is_done)
    return NULL;
  if (!parts->marker) {
    parts->is_done = true;
    return parts->file;
  }
  return cut_part(parts);
}
