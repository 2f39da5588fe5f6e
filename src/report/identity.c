#include "report/identity.h"

#include "ir/symbols.h"
#include "report/escape.h"

#include <ctype.h>

enum { MAX_TEXT_BYTES = 200, MAX_SCANNED_BYTES = 2000 };

static void add_symbols(Text *out, const Op *op) {
  if (!op)
    return;
  add_symbols(out, op_parent(op));
  const Name *name = symbol_name(op);
  if (name)
    text_printf(out, "%s@%s", out->length ? "::" : "", name->text);
}

static bool ends_op_text(const char *at) {
  return *at == '\n' || strncmp(at, "//", 2) == 0 || strncmp(at, " loc(", strlen(" loc(")) == 0;
}

// Aliases such as #map3 are numbered by the printer, so their digits go too.
static uint32_t add_token(Text *out, const Document *doc, uint32_t offset) {
  Span span = token_span(doc, offset);
  Slice token = source_slice(&doc->source, span);
  if (token.text[0] == '%' || token.text[0] == '^')
    token.length = 1;
  while (token.text[0] == '#' && isdigit((unsigned char)token.text[token.length - 1]))
    token.length--;
  if (token.length > MAX_TEXT_BYTES)
    token.length = MAX_TEXT_BYTES;
  if (out->length && isalnum((unsigned char)out->data[out->length - 1]) &&
      isalnum((unsigned char)token.text[0]))
    text_add_char(out, ' ');
  if (!isspace((unsigned char)token.text[0]))
    text_add_slice(out, token);
  return span.end;
}

static Text op_text(Document *doc, const Finding *finding) {
  Text text = {.arena = &doc->arena};
  uint32_t start = finding->op ? finding->op->offset : finding->span.start;
  uint32_t end = finding->op ? finding->op->end : finding->span.end;
  for (uint32_t at = start; at < end && at - start < MAX_SCANNED_BYTES &&
                            text.length < MAX_TEXT_BYTES && !ends_op_text(doc->source.text + at);)
    at = add_token(&text, doc, at);
  return text;
}

Identity finding_identity(Document *doc, const Finding *finding, const char *file) {
  Arena *arena = &doc->arena;
  Text symbol = {.arena = arena};
  add_symbols(&symbol, finding->op);
  Text text = op_text(doc, finding);
  return (Identity){.file = as_utf8(arena, file),
                    .rule = finding->rule,
                    .symbol = as_utf8(arena, text_string(&symbol)),
                    .text = as_utf8(arena, text_string(&text))};
}

Slice identity_key(Arena *arena, Identity identity) {
  return slice_of(arena_printf(arena, "%s\n%s\n%s\n%s", identity.file, identity.rule,
                               identity.symbol, identity.text));
}
