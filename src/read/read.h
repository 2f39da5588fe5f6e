// Reads a document's source into its IR.
#ifndef IRGATE_READ_READ_H
#define IRGATE_READ_READ_H

#include "ir/document.h"

// Always sets doc->root. What cannot be read becomes a finding, and reading goes on.
void read_document(Document *doc);

#endif
