// How the reader fails, and tries again.
#ifndef IRGATE_READ_FAILURE_H
#define IRGATE_READ_FAILURE_H

#include "read/reader.h"

_Noreturn void fail_at(Reader *r, const char *place, const char *format, ...) PRINTF_LIKE(3, 4);
_Noreturn void fail_as(Reader *r, const char *rule, const char *place, const char *format, ...)
    PRINTF_LIKE(4, 5);
_Noreturn void fail_expected(Reader *r, const char *what);
// For what follows from a fault that has its finding already.
_Noreturn void fail_silently(Reader *r);

// Runs `read`. If it fails, returns false with the cause in r->failure, the scratch stacks as they
// were, and the cursor where it stopped.
bool attempt(Reader *r, void (*read)(Reader *r, void *context), void *context);
// The same, but a failure puts the cursor back.
bool speculate(Reader *r, void (*read)(Reader *r, void *context), void *context);

// Makes a finding of the failure. `op` may be NULL.
void report_failure(Reader *r, Failure failure, Op *op);
// An error after which reading goes on as if nothing had happened.
Finding *report_at(Reader *r, Op *op, const char *rule, uint32_t offset, const char *format, ...)
    PRINTF_LIKE(5, 6);

// Call these around each level of a type, attribute or location.
void enter_nested(Reader *r);
static inline void leave_nested(Reader *r) { r->nesting--; }

#endif
