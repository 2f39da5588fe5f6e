// Reads a document's source into its IR.
#ifndef IRGATE_READ_READ_H
#define IRGATE_READ_READ_H

#include "ir/document.h"

static inline bool is_bytecode(Slice content) { return slice_starts_with(content, "ML\xefR"); }

// Always sets doc->root. What cannot be read becomes a finding, and reading goes on.
void read_document(Document *doc);

#endif
