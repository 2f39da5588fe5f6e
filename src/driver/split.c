// Files of several modules. As upstream has it, the marker splits wherever it stands in a line.
#include "irgate.h"

#include <ctype.h>
#include <string.h>

static bool is_blank(irgate_bytes text) {
  for (size_t i = 0; i < text.length; i++)
    if (!isspace((unsigned char)text.data[i]))
      return false;
  return true;
}

bool irgate_split(irgate_splitter *splitter, irgate_input *part) {
  if (splitter->is_done)
    return false;
  irgate_input *rest = &splitter->whole;
  *part = *rest;
  const char *end =
      memmem(rest->content.data, rest->content.length, splitter->marker, strlen(splitter->marker));
  splitter->is_done = !end;
  if (end) {
    part->content.length = (size_t)(end - rest->content.data);
    size_t taken = part->content.length + strlen(splitter->marker);
    for (size_t i = 0; i < taken; i++)
      rest->lines_before += rest->content.data[i] == '\n';
    rest->bytes_before += taken;
    rest->content = (irgate_bytes){rest->content.data + taken, rest->content.length - taken};
  }
  // Unlike an empty file, an empty part is no sign of trouble.
  if (is_blank(part->content))
    part->content = (irgate_bytes){"//", 2};
  return true;
}
