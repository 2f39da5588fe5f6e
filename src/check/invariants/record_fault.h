#ifndef IRGATE_CHECK_INVARIANTS_RECORD_FAULT_H
#define IRGATE_CHECK_INVARIANTS_RECORD_FAULT_H

#include "ir/document.h"

// What a record needs and lacks, to follow "needs"; NULL if it is valid. Nested records are not
// looked into.
const char *record_fault(Document *doc, const Attr *record);

#endif
