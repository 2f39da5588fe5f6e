// The finished module as text or bitcode, and its release.
#include "emit/debug/debug.h"
#include "emit/emit.h"

#include <llvm-c/BitWriter.h>

Slice emit_text(Translation *translation) {
  Emitter *e = translation->emitter;
  if (!e->text)
    e->text = LLVMPrintModuleToString(e->module);
  return slice_of(e->text);
}

Slice emit_bitcode(Translation *translation) {
  Emitter *e = translation->emitter;
  if (e->bitcode)
    LLVMDisposeMemoryBuffer(e->bitcode);
  e->bitcode = LLVMWriteBitcodeToMemoryBuffer(e->module);
  return (Slice){LLVMGetBufferStart(e->bitcode), LLVMGetBufferSize(e->bitcode)};
}

static void release_emitter(Emitter *e) {
  debug_release(e);
  LLVMDisposeMessage(e->text);
  if (e->bitcode)
    LLVMDisposeMemoryBuffer(e->bitcode);
  if (e->layout)
    LLVMDisposeTargetData(e->layout);
  LLVMDisposeBuilder(e->builder);
  LLVMDisposeBuilder(e->folder);
  arena_free(&e->own_arena);
}

void emit_release(Translation *translation) {
  if (translation->emitter)
    release_emitter(translation->emitter);
  if (translation->module)
    LLVMDisposeModule(translation->module);
  if (translation->context && !translation->borrows_context)
    LLVMContextDispose(translation->context);
  *translation = (Translation){0};
}
