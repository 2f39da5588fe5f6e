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
  bool may_fork_to_print; // emit_text will be called, and the process may fork meanwhile

  bool is_valid;  // LLVM's verifier accepts the module, at least with its faulty functions emptied
  bool is_tagged; // see emit_tag_instructions
  struct Emitter *emitter;
} Translation;

// Translates a builtin.module or gpu.module that has been through gate 1, and verifies the result.
// Faults go to doc->findings. Symbols marked OP_REJECTED become weak stubs, so the module is
// fit for output only if the document has no error.
void emit_module(Document *doc, Op *module, Translation *translation);

// Whether `translation` is still fit to be the output for `module`, in a document without errors.
// If so, it is made ready for use inside the document's current step.
bool emit_reuse(Translation *translation, const Op *module);

// The module, or the first op in it, that keeps its omp.* attributes from being translated as
// mlir-translate does; NULL if there is none. With one, the translation is not fit for output.
Op *emit_openmp_obstacle(const Document *doc, const Op *module);

// The bytes stay valid until the translation is released.
Slice emit_text(Translation *translation);
Slice emit_bitcode(Translation *translation);

// Marks each instruction with the op that it was built for, which spoils the module for output. The
// attachment `!irgate.op` holds the op's number as an i32. Attachments named `!irgate.P.D` spell it
// too, digit D at decimal place P, so that it shows wherever LLVM prints the instruction.
void emit_tag_instructions(Translation *translation);
// NULL if no op has this number.
Op *emit_op_numbered(const Translation *translation, uint32_t number);

void emit_release(Translation *translation);

#endif
