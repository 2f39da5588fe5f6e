// The places where a document's text names a value, a block or a symbol.
#ifndef IRGATE_DRIVER_MENTIONS_H
#define IRGATE_DRIVER_MENTIONS_H

#include "ir/document.h"

// Exactly one of the three is set.
typedef struct Referent {
  const Value *value;
  const Block *block;
  const Op *symbol;
} Referent;

typedef struct Mention {
  Span span;
  Referent referent;
  bool is_definition;
} Mention;

typedef void MentionVisitor(const Mention *mention, void *context);

void visit_mentions(Document *doc, MentionVisitor *visit, void *context);
// Where the op's text has the name that it defines; the op's own name if it has none.
Span symbol_name_span(Document *doc, const Op *op);

#endif
