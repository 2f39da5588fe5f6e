// Compiles modules only to hear LLVM's complaints. Most have none, and workers on all processors
// establish that. At the first word from any of them, one process starts again on whole modules, so
// that what is said does not depend on the number of processors.
#include "codegen/codegen.h"

#include "dialect/gpu.h"

#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

// Less bitcode than this compiles in about the time that a worker takes to set up its backend.
enum { BYTES_PER_WORKER = 8 << 10, MAX_WORKERS = 8 };

static void try_module(Arena *arena, Try *try, Share share, bool is_last) {
  LLVMContextRef context = new_context();
  LLVMModuleRef module = parse_bitcode(context, try->bitcode);
  if (share.count > 1)
    keep_share(arena, module, share);
  try->machine.wants_object = triple_vendor(try->machine.triple) != VENDOR_NVIDIA;
  LLVMDisposeMemoryBuffer(compile(module, &try->machine));
  if (!is_last)
    LLVMContextDispose(context);
}

// Each worker takes its share of a large module, and the small modules in turn.
static _Noreturn void work(Arena *arena, const Tries *tries, Share share, int errors) {
  dup2(errors, STDERR_FILENO);
  close(STDOUT_FILENO);
  for (uint32_t i = 0; i < tries->count; i++) {
    Share turn = {(share.index + i) % share.count, share.count};
    bool is_large = tries->items[i].bitcode.length >= BYTES_PER_WORKER;
    if (is_large || turn.index == 0)
      try_module(arena, &tries->items[i], is_large ? turn : WHOLE, i + 1 == tries->count);
  }
  _exit(0);
}

static bool all_succeed(const pid_t *workers, uint32_t count, bool is_well) {
  for (uint32_t i = 0; i < count; i++) {
    int status = 0;
    if (!is_well)
      kill(workers[i], SIGKILL);
    is_well &= waitpid(workers[i], &status, 0) > 0 && status == 0;
  }
  return is_well;
}

static bool pass_in_silence(Arena *arena, const Tries *tries, uint32_t count) {
  int ends[2];
  if (count < 2 || pipe(ends) != 0)
    return false;
  pid_t workers[MAX_WORKERS];
  uint32_t started = 0;
  for (; started < count && (workers[started] = fork_within(&(Budget){0})) >= 0; started++)
    if (workers[started] == 0)
      work(arena, tries, (Share){started, count}, ends[1]);
  close(ends[1]);
  char word = 0;
  bool is_silent = started == count && read(ends[0], &word, 1) == 0;
  close(ends[0]);
  return all_succeed(workers, started, is_silent);
}

static uint32_t worker_count(size_t bytes) {
  cpu_set_t processors;
  size_t count = sched_getaffinity(0, sizeof processors, &processors) == 0
                     ? (size_t)CPU_COUNT(&processors)
                     : 1;
  size_t useful = 1 + (bytes / BYTES_PER_WORKER);
  count = count < useful ? count : useful;
  return count < MAX_WORKERS ? (uint32_t)count : MAX_WORKERS;
}

void try_each(Arena *arena, const Tries *tries, Slice input) {
  size_t used = 0;
  VEC_FOR_EACH (try, tries) {
    if (try->bitcode.length > input.length - used)
      quit(EXIT_TROUBLE, "the input is too short");
    try->bitcode.text = input.text + used;
    used += try->bitcode.length;
  }
  bool have_passed = pass_in_silence(arena, tries, worker_count(used));
  for (uint32_t i = 0; i < tries->count; i++) {
    if (!have_passed)
      try_module(arena, &tries->items[i], WHOLE, i + 1 == tries->count);
    fputc('\0', stderr);
  }
}
