#include "ir/document.h"

#include "ir/symbols.h"

#include <ctype.h>

void document_init(Document *doc, Source source) {
  doc->source = source;
  doc->unknown_type = type_simple(doc, TYPE_UNKNOWN);
}

static bool continues_word(char byte) {
  return isalnum((unsigned char)byte) || byte == '_' || byte == '.' || byte == '$';
}

Span token_span(const Document *doc, uint32_t offset) {
  const char *text = doc->source.text;
  if (offset >= doc->source.length)
    return (Span){offset, offset};
  uint32_t end = offset + 1;
  bool allows_dash = text[offset] == '%' || text[offset] == '^';
  if (!allows_dash && !continues_word(text[offset]) && !strchr("\"@#!", text[offset]))
    return (Span){offset, end};
  while (continues_word(text[end]) || (allows_dash && text[end] == '-' && text[end + 1] != '>'))
    end++;
  return (Span){offset, end + (text[offset] == '"' && text[end] == '"')};
}

// An offset means something only once there is a source.
static Span span_at(const Document *doc, const uint32_t *offset) {
  void (*write_listing)(Document *) = doc->write_listing;
  if (write_listing) {
    ((Document *)doc)->write_listing = NULL;
    write_listing((Document *)doc);
  }
  return token_span(doc, *offset);
}

Span op_span(const Document *doc, const Op *op) { return span_at(doc, &op->offset); }
Span value_span(const Document *doc, const Value *value) { return span_at(doc, &value->offset); }
Span block_span(const Document *doc, const Block *block) { return span_at(doc, &block->offset); }

const char *value_text(Document *doc, const Value *value) {
  Slice name = source_slice(&doc->source, value_span(doc, value));
  if (!name.length || name.text[0] != '%')
    return value->op ? arena_printf(&doc->arena, "the result of '%s'", op_name(value->op))
                     : "an argument";
  uint32_t number = 0;
  while (value->op && value - number > value->op->results &&
         (value - number - 1)->offset == value->offset)
    number++;
  if (!number)
    return arena_string(&doc->arena, name.text, name.length);
  return arena_printf(&doc->arena, "%.*s#%u", (int)name.length, name.text, number);
}

// A line of a listing does not tell the user where to look.
static void note_symbol_around(Document *doc, Finding *finding) {
  const Op *symbol = op_parent(finding->op);
  while (symbol && !symbol_name(symbol))
    symbol = op_parent(symbol);
  if (symbol)
    finding_note(finding, op_span(doc, symbol),
                 "in @%s; lines are those of a listing of the bytecode", symbol_name(symbol)->text);
}

static Finding *add_at_op(Document *doc, const Op *op, Severity severity, const char *rule,
                          const char *message) {
  Finding *finding =
      finding_add(&doc->arena, &doc->findings, severity, rule, op_span(doc, op), message);
  finding->op = (Op *)op;
  if (doc->bytecode_size)
    note_symbol_around(doc, finding);
  if (severity == SEVERITY_ERROR && !(doc->tolerates && doc->tolerates(doc, finding)))
    finding->op->flags |= OP_FAULTY;
  return finding;
}

Finding *op_error(Document *doc, const Op *op, const char *rule, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_vprintf(&doc->arena, format, arguments);
  va_end(arguments);
  return add_at_op(doc, op, SEVERITY_ERROR, rule, message);
}

Finding *op_warning(Document *doc, const Op *op, const char *rule, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_vprintf(&doc->arena, format, arguments);
  va_end(arguments);
  return add_at_op(doc, op, SEVERITY_WARNING, rule, message);
}

void op_reject(Op *op) {
  for (; op && !(op->flags & OP_REJECTED); op = op_parent(op))
    op->flags |= OP_REJECTED;
}

bool finding_move_to_alias(Document *doc, Finding *finding, const Attr *attr) {
  if (!doc->alias_index.entries.count)
    for (uint32_t i = doc->aliases.count; i > 0; i--)
      *map_slot(&doc->arena, &doc->alias_index, doc->aliases.items[i - 1].attr, NULL) =
          &doc->aliases.items[i - 1];
  const Alias *alias = map_get(&doc->alias_index, attr, NULL);
  if (!alias)
    return false;
  finding_note(finding, finding->span, "it is first used here");
  finding->span = token_span(doc, alias->offset);
  return true;
}
