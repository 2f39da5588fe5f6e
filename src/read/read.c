#include "read/read.h"

#include "dialect/schema.h"

void read_document(Document *doc) {
  doc->root = op_new(doc, op_kind_named(doc, intern_string(doc, "builtin.module")));
  op_error(doc, doc->root, "internal", "this build has no reader");
}
