#include "ir/document.h"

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

Span op_span(const Document *doc, const Op *op) { return token_span(doc, op->offset); }

const char *value_text(Document *doc, const Value *value) {
  Slice name = source_slice(&doc->source, token_span(doc, value->offset));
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

static Finding *add_at_op(Document *doc, const Op *op, Severity severity, const char *rule,
                          const char *message) {
  Finding *finding =
      finding_add(&doc->arena, &doc->findings, severity, rule, op_span(doc, op), message);
  finding->op = (Op *)op;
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
