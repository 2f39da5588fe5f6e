// Finds irgate-codegen and runs it. Its input and its messages go through files in memory, so that
// there is only one pipe to watch and no write of ours can raise SIGPIPE. Whatever goes wrong,
// the process is ended and its files are closed.
#include "driver/codegen.h"

#include "base/file.h"
#include "install_paths.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define PROGRAM "irgate-codegen"

enum { DEFAULT_SECONDS = 300, CHUNK = 1 << 16, NAP_MICROSECONDS = 200, MILLISECONDS = 1000 };

typedef struct Process {
  const char *path;
  const Arguments *arguments;
  Slice input;
  int input_file, error_file, pipe_ends[2];
  pid_t id; // 0 unless it is yet to be waited for
  int64_t deadline;
  Finished finished;
} Process;

unsigned code_generator_seconds(const irgate_context *context) {
  return context->codegen.seconds ? context->codegen.seconds : DEFAULT_SECONDS;
}

// Beside the running program is a build tree; relative to it, an installation that was moved.
static const char *find_program(irgate_document *document) {
  static const char *const NEARBY[] = {PROGRAM, "../libexec/irgate/" PROGRAM};
  Arena *arena = &document->doc.arena;
  const char *chosen = secure_getenv("IRGATE_CODEGEN");
  if (chosen && *chosen)
    return chosen;
  char own[PATH_MAX] = {0};
  bool knows_own = readlink("/proc/self/exe", own, sizeof own - 1) > 0;
  for (size_t i = 0; knows_own && i < COUNT_OF(NEARBY); i++) {
    const char *path = arena_printf(arena, "%s/%s", path_folder(arena, own), NEARBY[i]);
    if (access(path, X_OK) == 0)
      return path;
  }
  return PKGLIBEXECDIR "/" PROGRAM;
}

static int64_t milliseconds_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return ((int64_t)now.tv_sec * MILLISECONDS) + (now.tv_nsec / MILLISECONDS / MILLISECONDS);
}

static int milliseconds_left(irgate_document *document, const Process *process) {
  int64_t left = process->deadline - milliseconds_now();
  unsigned seconds = code_generator_seconds(document->context);
  if (left <= 0)
    document_fail(
        document,
        "LLVM's code generator did not finish in %u second%s; --codegen-timeout allows more",
        seconds, plural(seconds));
  return left < INT_MAX ? (int)left : INT_MAX;
}

static void open_channels(irgate_document *document, Process *process) {
  process->input_file = memfd_create("input", MFD_CLOEXEC);
  process->error_file = memfd_create("errors", MFD_CLOEXEC);
  bool is_ready = process->input_file >= 0 && process->error_file >= 0 &&
                  pipe2(process->pipe_ends, O_CLOEXEC) == 0;
  for (size_t done = 0; is_ready && done < process->input.length;) {
    ssize_t count = pwrite(process->input_file, process->input.text + done,
                           process->input.length - done, (off_t)done);
    is_ready = count > 0;
    done += (size_t)count;
  }
  if (!is_ready)
    document_fail(document, "cannot prepare to run %s: %m", process->path);
}

// The caller may ignore or block signals on which the program relies.
static int spawn(Process *process, char *const *argv) {
  posix_spawn_file_actions_t actions;
  posix_spawnattr_t attributes;
  sigset_t signals;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, process->input_file, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, process->pipe_ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, process->error_file, STDERR_FILENO);
  posix_spawnattr_init(&attributes);
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigaddset(&signals, SIGCHLD);
  sigaddset(&signals, SIGALRM);
  sigaddset(&signals, SIGPROF);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
  int error = posix_spawn(&process->id, process->path, &actions, &attributes, argv, environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

static void start(irgate_document *document, Process *process) {
  const char **argv = NEW_ARRAY(&document->doc.arena, const char *, process->arguments->count + 2);
  argv[0] = process->path;
  for (uint32_t i = 0; i < process->arguments->count; i++)
    argv[i + 1] = process->arguments->items[i];
  open_channels(document, process);
  errno = spawn(process, (char *const *)argv);
  if (errno) {
    process->id = 0;
    document_fail(document, "cannot run the code generator %s: %m; IRGATE_CODEGEN names another",
                  process->path);
  }
  close(process->pipe_ends[1]);
  process->pipe_ends[1] = -1;
}

static Slice read_output(irgate_document *document, const Process *process) {
  Text output = {.arena = &document->doc.arena};
  char *chunk = arena_alloc(output.arena, CHUNK);
  for (;;) {
    struct pollfd watched = {.fd = process->pipe_ends[0], .events = POLLIN};
    if (poll(&watched, 1, milliseconds_left(document, process)) <= 0)
      continue;
    ssize_t count = read(watched.fd, chunk, CHUNK);
    if (count == 0)
      return text_slice(&output);
    if (count > 0)
      text_add_slice(&output, (Slice){chunk, (size_t)count});
    else if (errno != EINTR)
      document_fail(document, "cannot read from %s: %m", process->path);
  }
}

static void await_exit(irgate_document *document, Process *process) {
  pid_t ended = 0;
  while (!(ended = waitpid(process->id, &process->finished.status, WNOHANG)) &&
         milliseconds_left(document, process))
    usleep(NAP_MICROSECONDS);
  process->id = 0;
  if (ended < 0)
    document_fail(document, "cannot learn how %s ended: %m; SIGCHLD must not be ignored",
                  process->path);
}

static void supervise(irgate_document *document, void *argument) {
  Process *process = argument;
  start(document, process);
  process->finished.output = read_output(document, process);
  await_exit(document, process);
  lseek(process->error_file, 0, SEEK_SET);
  const char *failure =
      content_from_fd(&document->doc.arena, process->error_file, &process->finished.errors);
  if (failure)
    document_fail(document, "%s: %s", process->path, failure);
}

static void clean_up(const Process *process) {
  if (process->id > 0 && kill(process->id, SIGKILL) == 0)
    waitpid(process->id, NULL, 0);
  const int files[] = {process->input_file, process->error_file, process->pipe_ends[0],
                       process->pipe_ends[1]};
  for (size_t i = 0; i < COUNT_OF(files); i++)
    if (files[i] >= 0)
      close(files[i]);
}

Finished run_code_generator(irgate_document *document, const Arguments *arguments, Slice input) {
  int64_t allowed = (int64_t)code_generator_seconds(document->context) * MILLISECONDS;
  Process process = {.path = find_program(document),
                     .arguments = arguments,
                     .input = input,
                     .input_file = -1,
                     .error_file = -1,
                     .pipe_ends = {-1, -1},
                     .deadline = milliseconds_now() + allowed};
  bool is_done = document_run(document, supervise, &process);
  clean_up(&process);
  if (!is_done)
    longjmp(*document->doc.arena.on_exhaustion, 1);
  return process.finished;
}
