// How a rule reports. Most rules need no other header.
#ifndef IRGATE_CHECK_FAULT_H
#define IRGATE_CHECK_FAULT_H

#include "check/facts.h"
#include "check/memo.h"

// A finding whose message is the op's name, then `format`: op_fault for an error, op_doubt for a
// warning.
Finding *op_finding(Severity severity, Checker *checker, const Op *op, const char *rule,
                    const char *help, const char *format, ...) PRINTF_LIKE(6, 7)
    __attribute__((returns_nonnull));
#define op_fault(...) op_finding(SEVERITY_ERROR, __VA_ARGS__)
#define op_doubt(...) op_finding(SEVERITY_WARNING, __VA_ARGS__)

// Keeps an op from other rules and from the translator, for a fault that is reported elsewhere.
static inline void op_abandon(Op *op) {
  op->flags |= OP_FAULTY;
  op_reject(op);
}

// For a message about a function or a call: "parameter 2" or "the result".
const char *place_text(Document *doc, bool is_result, uint32_t index);

// The op that `reference` names. If there is none, reports that and returns NULL.
Op *symbol_or_fault(Checker *checker, Op *op, const Attr *reference);
// The same, for a symbol that must be an op of this id, which `wanted` puts in words.
Op *symbol_of_kind(Checker *checker, Op *op, const Attr *reference, OpId id, const char *wanted);
// Reports that `target` is not what the op needs, which is `wanted`.
void report_wrong_symbol(Checker *checker, Op *op, const Op *target, const char *wanted);
void note_symbol_definition(Checker *checker, Finding *finding, const Op *target);

#endif
