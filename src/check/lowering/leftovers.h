// What the rules on the leftovers of lowering share. They run as one, since one cause gives one
// finding: whatever follows from an op or a block that has a finding is put down to that finding.
#ifndef IRGATE_CHECK_LOWERING_LEFTOVERS_H
#define IRGATE_CHECK_LOWERING_LEFTOVERS_H

#include "check/lowering/casts.h"
#include "check/lowering/lowered.h"
#include "ir/print.h"

typedef struct Leftovers {
  Document *doc;
  Finding **op_causes;    // by Op.id
  Finding **block_causes; // by Block.id; for its arguments
  Map name_advice;        // for each misnamed kind of op
  bool has_casts;
} Leftovers;

// The finding that accounts for the definition of the value, or NULL.
Finding *cause_of_value(const Leftovers *leftovers, const Value *value);

// Each returns the finding that accounts for the op, which may be an earlier one.
Finding *report_unlowered_op(Leftovers *leftovers, Op *op);
Finding *report_misnamed_op(Leftovers *leftovers, Op *op);
Finding *report_dialect_cast(Document *doc, Op *op);
// For a gpu.module whose target only a downstream project knows. What it holds is still checked.
void report_downstream_target(Document *doc, Op *module);
// NULL if all its types are lowered.
Finding *report_unlowered_types(Leftovers *leftovers, Op *op);
void report_block_arguments(Leftovers *leftovers, const Block *block);
void report_casts(Leftovers *leftovers);

// These return NULL for a cast that is in no conflict. `forms` remembers the casts seen so far.
Finding *report_incompatible_cast(Document *doc, const Cast *cast);
Finding *report_second_form(Document *doc, const Cast *cast, Map *forms);
// "'i64'", or "('i64', '!llvm.ptr')" for several.
const char *types_text(Document *doc, TypeList types);

#endif
