// What an editor asks about a document: the name at a place, and an outline.
#include "driver/driver.h"

#include "dialect/fields.h"
#include "driver/mentions.h"
#include "ir/lowered_type.h"
#include "ir/print.h"
#include "ir/symbols.h"

enum { MAX_TYPE_TEXT = 2000 };

typedef struct Search {
  irgate_document *document;
  size_t offset;
  Mention found;
  VEC(irgate_range) uses;
  irgate_entity *entity;
} Search;

static const char *spelled(Document *doc, const Type *type) {
  if (!type || type->kind == TYPE_UNKNOWN)
    return NULL;
  Text text = {.arena = &doc->arena};
  type_print(&text, type, MAX_TYPE_TEXT);
  return text_string(&text);
}

static const Type *type_of_symbol(const Op *op) {
  const Type *type = op_type_attr(op, "function_type");
  return type ? type : op_type_attr(op, "global_type");
}

// The cursor of an editor may stand just after the name.
static void find_mention(const Mention *mention, void *context) {
  Search *search = context;
  if (!search->found.span.end && mention->span.start <= search->offset &&
      search->offset <= mention->span.end)
    search->found = *mention;
}

// The results of `%a:2` share a name.
static bool is_same(Referent a, Referent b) {
  return a.value && b.value ? a.value->offset == b.value->offset
                            : a.value == b.value && a.block == b.block && a.symbol == b.symbol;
}

static void collect_mention(const Mention *mention, void *context) {
  Search *search = context;
  if (!is_same(mention->referent, search->found.referent))
    return;
  irgate_range range = public_range(search->document, mention->span);
  if (mention->is_definition)
    search->entity->definition = range;
  else
    VEC_PUSH(&search->document->doc.arena, &search->uses, range);
}

static void describe(Document *doc, Referent referent, irgate_entity *entity) {
  const Type *type = referent.value    ? referent.value->type
                     : referent.symbol ? type_of_symbol(referent.symbol)
                                       : NULL;
  const Op *op = referent.value ? referent.value->op : referent.symbol;
  entity->op = op ? op_name(op) : NULL;
  entity->type = spelled(doc, type);
  entity->is_lowered = type && type->is_lowered;
  if (referent.value && !type->is_lowered)
    entity->lowered_type = spelled(doc, type_default_lowering(doc, type));
}

static void find_entity(irgate_document *document, void *argument) {
  Search *search = argument;
  driver_read(document);
  visit_mentions(&document->doc, find_mention, search);
  if (!search->found.span.end)
    return;
  visit_mentions(&document->doc, collect_mention, search);
  search->entity->range = public_range(document, search->found.span);
  search->entity->uses = search->uses.items;
  search->entity->use_count = search->uses.count;
  describe(&document->doc, search->found.referent, search->entity);
}

bool irgate_entity_at(irgate_document *document, size_t offset, irgate_entity *entity) {
  Search search = {
      .document = document, .offset = offset - document->doc.source.bytes_before, .entity = entity};
  *entity = (irgate_entity){0};
  return document_run(document, find_entity, &search) && search.found.span.end;
}

typedef VEC(irgate_symbol) Symbols;

static irgate_symbol_kind kind_of(const Op *op) {
  if (op_has_trait(op, TRAIT_SYMBOL_TABLE) ||
      slice_ends_with(name_slice(op->kind->name), ".module"))
    return IRGATE_SYMBOL_MODULE;
  return slice_ends_with(name_slice(op->kind->name), "func") ? IRGATE_SYMBOL_FUNCTION
                                                             : IRGATE_SYMBOL_GLOBAL;
}

static void add_symbols(irgate_document *document, Symbols *symbols, const Op *op, size_t depth) {
  Document *doc = &document->doc;
  const Name *name = symbol_name(op);
  if (name) {
    irgate_symbol symbol = {name->text,
                            op_name(op),
                            kind_of(op),
                            depth++,
                            public_range(document, (Span){op->start, op->end}),
                            public_range(document, symbol_name_span(doc, op))};
    VEC_PUSH(&doc->arena, symbols, symbol);
  }
  FOR_EACH_OP (inner, kind_of(op) == IRGATE_SYMBOL_MODULE ? op_body(op) : NULL)
    add_symbols(document, symbols, inner, depth);
}

static void list_symbols(irgate_document *document, void *symbols) {
  driver_read(document);
  if (document->doc.root)
    add_symbols(document, symbols, document->doc.root, 0);
}

size_t irgate_outline(irgate_document *document, const irgate_symbol **symbols) {
  Symbols found = {0};
  bool succeeded = document_run(document, list_symbols, &found);
  *symbols = found.items;
  return succeeded ? found.count : 0;
}
