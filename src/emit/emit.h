// The translator to LLVM IR, and gate 2: LLVM's verifier.
#ifndef IRGATE_EMIT_EMIT_H
#define IRGATE_EMIT_EMIT_H

#include "ir/document.h"

struct LLVMOpaqueContext;
struct LLVMOpaqueModule;

// What LLVM holds for one translated module. The caller owns it, so that it can be released
// after a longjmp too. Start with it zeroed, or with a context of your own and `borrows_context`.
typedef struct Translation {
  struct LLVMOpaqueContext *context;
  struct LLVMOpaqueModule *module;
  bool borrows_context;
  struct Emitter *emitter;
} Translation;

// Translates a builtin.module or gpu.module that has been through gate 1, and verifies the result.
// Faults go to doc->findings. Symbols marked OP_REJECTED become declarations, so the module is
// fit for output only if the document has no error.
void emit_module(Document *doc, Op *module, Translation *translation);

// The bytes stay valid until the translation is released.
Slice emit_text(Translation *translation);
Slice emit_bitcode(Translation *translation);

void emit_release(Translation *translation);

#endif
