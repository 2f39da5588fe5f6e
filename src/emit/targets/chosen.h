// Ops that are one call of an intrinsic, which their attributes and types choose.
#ifndef IRGATE_EMIT_TARGETS_CHOSEN_H
#define IRGATE_EMIT_TARGETS_CHOSEN_H

#include "emit/emitter.h"

// Whether chosen.def has a row for the op.
bool has_chosen_intrinsic(const Op *op);
OpEmitter emit_chosen_intrinsic;

#endif
