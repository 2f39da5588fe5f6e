// Gate 2: LLVM's verifier.
#ifndef IRGATE_EMIT_VERIFY_H
#define IRGATE_EMIT_VERIFY_H

#include "emit/emitter.h"

// Reports each complaint at its op. Returns whether the module is valid in the end, which it may be
// because the functions at fault have been emptied.
bool verify_module(Emitter *e);
// What LLVM's verifier says of a module; empty if it is valid.
Slice verifier_output(Emitter *e, LLVMModuleRef module);
// True if the module is valid, and then e->text is set. False says nothing: call verify_module.
bool verify_while_printing(Emitter *e);

// complaints.c

// Turns the verifier's output into findings. One that shows no place goes to `fallback`, unless
// that is NULL. Returns whether any was placed, now or before.
bool complaints_report(Emitter *e, Slice output, Op *fallback);
// Blames `op` for the complaints that show nothing, and leaves out the others.
void complaints_report_bare(Emitter *e, Slice output, Op *op);

// tags.c: see emit_tag_instructions .

void tags_attach(Emitter *e);
// The op of the last tagged instruction in the text, or NULL.
Op *tags_find(const Emitter *e, Slice text);
// The op of the first @symbol in the text that has one, or NULL.
Op *tags_find_symbol(Emitter *e, Slice text);

#endif
