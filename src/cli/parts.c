// --split-input-file
#include "cli/cli.h"

#include <string.h>

Parts parts_of(const Options *options, irgate_document *file) {
  const char *marker = options->split_marker;
  if (marker && !*marker)
    marker = IRGATE_SPLIT_MARKER;
  irgate_bytes content = irgate_content(file);
  if (!content.length || !marker || !memmem(content.data, content.length, marker, strlen(marker)))
    return (Parts){.file = file};
  return (Parts){
      .splitter = {.whole = {.name = irgate_name(file), .content = content}, .marker = marker},
      .context = context_for(options, irgate_name(file)),
      .file = file};
}

irgate_document *parts_next(Parts *parts) {
  irgate_input part;
  if (parts->splitter.marker)
    return irgate_split(&parts->splitter, &part) ? allocated(irgate_open(parts->context, &part))
                                                 : NULL;
  bool is_first = !parts->splitter.is_done;
  parts->splitter.is_done = true;
  return is_first ? parts->file : NULL;
}
