// The text of an open file, and positions in it as the client counts them.
#ifndef IRGATE_LSP_BUFFER_H
#define IRGATE_LSP_BUFFER_H

#include "irgate.h"
#include "lsp/transport.h"

typedef enum Encoding { ENCODING_UTF8, ENCODING_UTF32, ENCODING_UTF16 } Encoding;

typedef struct Buffer {
  Bytes text;
  Encoding encoding;
  size_t *line_starts; // as far as anyone has asked since the text before them changed
  size_t line_count;
} Buffer;

// Applies a TextDocumentContentChangeEvent, with or without a range.
void buffer_change(Buffer *buffer, const json_t *change);
void buffer_free(Buffer *buffer);

// A position past the end of its line, or of the text, is clamped.
size_t buffer_offset(Buffer *buffer, const json_t *position);
json_t *buffer_range(Buffer *buffer, irgate_range range);

#endif
