// What LLVM requires of one debug attribute. Its parts are not looked into.
#ifndef IRGATE_CHECK_DEBUG_DEBUG_FAULT_H
#define IRGATE_CHECK_DEBUG_DEBUG_FAULT_H

#include "dialect/debug_info.h"

// What the attribute needs and lacks, to follow "needs"; NULL if it is valid.
const char *debug_fault(Document *doc, const Attr *attr, DebugKind kind, ExpressionWords *scratch);
// The same for an expression that may describe only a fragment of the variable.
const char *fragment_fault(Document *doc, const Attr *variable, const Attr *expression,
                           ExpressionWords *scratch);

#endif
