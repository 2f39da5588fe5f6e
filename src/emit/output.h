#ifndef IRGATE_EMIT_OUTPUT_H
#define IRGATE_EMIT_OUTPUT_H

#include "emit/emitter.h"

// Sets e->text. It needs run_with_enough_stack.
void print_text(Emitter *e, void *unused);
void discard_text(Emitter *e);

#endif
