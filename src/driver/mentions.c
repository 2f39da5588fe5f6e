// The IR has the offset of each value's uses. Those of labels and symbols are looked for in the
// text of the op that refers to them.
#include "driver/mentions.h"

#include "ir/symbols.h"

#include <ctype.h>

// As in a list of constructors, or a record that holds a symbol. Debug info goes far deeper.
enum { MAX_SYMBOL_DEPTH = 2 };

typedef struct Walk {
  Document *doc;
  MentionVisitor *visit;
  void *context;
  const Op *op;
  uint32_t cursor; // where the search in the op's text goes on
} Walk;

static bool is_whole_name(const char *text, Span span) {
  char before = text[span.start - 1];
  char after = text[span.end];
  return before == '"' ? after == '"'
                       : (before == '@' || before == '^') && !isalnum((unsigned char)after) &&
                             (!after || !strchr("_.$", after));
}

// The span includes the sigil and the quotes. It is empty if the name is not there.
static Span find_name(const Document *doc, Span within, Slice name) {
  const char *text = doc->source.text;
  for (const char *at = text + within.start;
       name.length && at < text + within.end &&
       (at = memmem(at, (size_t)(text + within.end - at), name.text, name.length));
       at++) {
    Span span = {(uint32_t)(at - text), (uint32_t)(at - text + name.length)};
    if (span.start < 2 || !is_whole_name(text, span))
      continue;
    bool is_quoted = at[-1] == '"';
    return (Span){span.start - 1 - (is_quoted && at[-2] == '@'), span.end + is_quoted};
  }
  return (Span){0, 0};
}

Span symbol_name_span(Document *doc, const Op *op) {
  const Name *name = symbol_name(op);
  Span span = name ? find_name(doc, (Span){op->offset, op->end}, name_slice(name)) : (Span){0, 0};
  return span.end ? span : op_span(doc, op);
}

// Most lists are in the order of the text, so this takes linear time.
static void visit_named(Walk *walk, Slice name, Referent referent) {
  Span span = find_name(walk->doc, (Span){walk->cursor, walk->op->end}, name);
  if (!span.end)
    span = find_name(walk->doc, (Span){walk->op->offset, walk->op->end}, name);
  if (!span.end)
    return;
  walk->cursor = span.end;
  walk->visit(&(Mention){span, referent, false}, walk->context);
}

static void visit_value(Walk *walk, const Value *value, uint32_t offset, bool is_definition) {
  if (walk->doc->source.text[offset] == '%')
    walk->visit(&(Mention){token_span(walk->doc, offset), {.value = value}, is_definition},
                walk->context);
}

static void visit_symbols(Walk *walk, const Attr *attr, unsigned depth) {
  if (attr->kind == ATTR_SYMBOL) {
    const Op *symbol =
        symbol_resolve(walk->doc, walk->op, &(Attr){.kind = ATTR_SYMBOL, .name = attr->name});
    for (; symbol;
         attr = attr->inner, symbol = attr ? symbol_in_table(walk->doc, symbol, attr->name) : NULL)
      visit_named(walk, name_slice(attr->name), (Referent){.symbol = symbol});
    return;
  }
  bool has_entries = attr->kind == ATTR_RECORD || attr->kind == ATTR_DICTIONARY;
  for (uint32_t i = 0;
       depth < MAX_SYMBOL_DEPTH && (has_entries || attr->kind == ATTR_ARRAY) && i < attr->count;
       i++)
    visit_symbols(walk, has_entries ? attr->entries[i].value : attr->items[i], depth + 1);
}

static void visit_block(Walk *walk, const Block *block) {
  if (walk->doc->source.text[block->offset] == '^')
    walk->visit(&(Mention){token_span(walk->doc, block->offset), {.block = block}, true},
                walk->context);
  for (uint32_t i = 0; i < block->argument_count; i++)
    visit_value(walk, &block->arguments[i], block->arguments[i].offset, true);
}

static void visit_op(Walk *walk, const Op *op) {
  walk->op = op;
  walk->cursor = op->offset;
  for (uint32_t i = 0; i < op->result_count; i++)
    visit_value(walk, &op->results[i], op->results[i].offset, true);
  for (uint32_t i = 0; i < op->operand_count; i++)
    visit_value(walk, op->operands[i], op_operand_offsets(op)[i], false);
  for (uint32_t i = 0; i < op->successor_count; i++) {
    Span label = token_span(walk->doc, op->successors[i]->offset);
    visit_named(walk,
                source_slice(&walk->doc->source,
                             (Span){label.start + (label.end > label.start), label.end}),
                (Referent){.block = op->successors[i]});
  }
  if (symbol_name(op))
    walk->visit(&(Mention){symbol_name_span(walk->doc, op), {.symbol = op}, true}, walk->context);
  for (uint32_t i = 0; i < op->attr_count; i++)
    visit_symbols(walk, op->attrs[i].value, 0);
  for (uint32_t i = 0; i < op->region_count; i++)
    FOR_EACH_BLOCK (block, &op->regions[i])
      visit_block(walk, block);
}

void visit_mentions(Document *doc, MentionVisitor *visit, void *context) {
  Walk walk = {doc, visit, context, NULL, 0};
  for (const Op *op = doc->root; op; op = op_walk_next(op, doc->root))
    visit_op(&walk, op);
}
