// Types and attributes as MLIR text, for people to read.
#ifndef IRGATE_IR_PRINT_H
#define IRGATE_IR_PRINT_H

#include "ir/attr.h"

// These stop, with "...", soon after `out` is `limit` bytes long.
void type_print(Text *out, const Type *type, size_t limit);
void attr_print(Text *out, const Attr *attr, size_t limit);

// Short enough for a message.
const char *type_text(Document *doc, const Type *type);
const char *attr_brief(Document *doc, const Attr *attr);

#endif
