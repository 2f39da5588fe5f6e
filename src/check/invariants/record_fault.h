// What makes an attribute of the LLVM, NVVM, ROCDL, GPU or ptr dialect valid, beyond the kinds of
// its fields, which the readers ensure.
#ifndef IRGATE_CHECK_INVARIANTS_RECORD_FAULT_H
#define IRGATE_CHECK_INVARIANTS_RECORD_FAULT_H

#include "ir/document.h"

// What a record needs and lacks, to follow "needs"; NULL if it is valid. Nested records are not
// looked into.
const char *record_fault(Document *doc, const Attr *record);

// For an ATTR_OPAQUE of a dialect that we know in full: its name, such as "llvm.bogus". NULL for
// one of any other dialect.
const Name *unknown_record_name(Document *doc, const Attr *attr);
const char *advice_on_record_name(Document *doc, const Name *name);

#endif
