// Gate 1: the rules that run on our own IR.
#ifndef IRGATE_CHECK_CHECK_H
#define IRGATE_CHECK_CHECK_H

#include "ir/document.h"

// Adds to doc->findings. An op that gets no error here is safe to translate.
void check_document(Document *doc);

#endif
