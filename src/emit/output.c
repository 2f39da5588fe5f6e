// The finished module as text or bitcode, and its release.
#include "emit/output.h"
#include "emit/debug/debug.h"
#include "emit/emit.h"
#include "emit/number_tables.h"
#include "emit/stack.h"

#include <llvm-c/BitWriter.h>
#include <stdio.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum { LEAST_INPUT_FOR_FILE = 32 << 10 };

static Slice map_file(int descriptor) {
  off_t size = lseek(descriptor, 0, SEEK_END);
  void *bytes = size > 0
                    ? mmap(NULL, (size_t)size, PROT_READ, MAP_SHARED | MAP_POPULATE, descriptor, 0)
                    : MAP_FAILED;
  return bytes == MAP_FAILED ? (Slice){NULL, 0} : (Slice){bytes, (size_t)size};
}

// LLVM buffers what it prints to a file, but not what it prints to a string, which takes much
// longer; so the text goes to a file in memory. LLVM aborts if a write fails, hence the limit.
static Slice print_through_file(LLVMModuleRef module) {
  struct rlimit limit;
  if (getrlimit(RLIMIT_FSIZE, &limit) || limit.rlim_cur != RLIM_INFINITY)
    return (Slice){NULL, 0};
  int descriptor = memfd_create("irgate", MFD_CLOEXEC);
  if (descriptor < 0)
    return (Slice){NULL, 0};
  char path[sizeof "/proc/self/fd/2147483647"];
  (void)snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
  char *error = NULL;
  Slice text =
      LLVMPrintModuleToFile(module, path, &error) ? (Slice){NULL, 0} : map_file(descriptor);
  LLVMDisposeMessage(error);
  close(descriptor);
  return text;
}

static Slice print_module(Emitter *e) {
  if (e->doc->source.length + e->doc->bytecode_size >= LEAST_INPUT_FOR_FILE)
    e->mapped_text = print_through_file(e->module);
  if (e->mapped_text.text)
    return e->mapped_text;
  e->message_text = LLVMPrintModuleToString(e->module);
  return slice_of(e->message_text);
}

void print_text(Emitter *e, void *unused) {
  (void)unused;
  NumberTables tables = number_tables_hide(e);
  e->text = number_tables_restore(e, &tables, print_module(e));
}

void discard_text(Emitter *e) {
  LLVMDisposeMessage(e->message_text);
  if (e->mapped_text.text)
    munmap((void *)e->mapped_text.text, e->mapped_text.length);
  e->message_text = NULL;
  e->text = e->mapped_text = (Slice){NULL, 0};
}

Slice emit_text(Translation *translation) {
  Emitter *e = translation->emitter;
  if (!e->text.text)
    run_with_enough_stack(e, print_text, NULL);
  return e->text;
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
  discard_text(e);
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
