// The gates that involve LLVM run in a fork of the server, on the documents that it has read
// already. Whatever happens there, the server only sees a pipe close.
#include "lsp/server.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TIME_LIMIT_SECONDS = 120 };

static _Noreturn void run_child(Server *server, File *file, int fd) {
  setpgid(0, 0);                 // so that the code generator is stopped with it
  alarm(TIME_LIMIT_SECONDS + 1); // should the server be killed
  dup2(STDERR_FILENO, server->output);
  char *answer = allocated(json_dumps(check_parts(server, file, IRGATE_KERNELS), JSON_COMPACT));
  _exit(!write_all(fd, answer, strlen(answer)));
}

// Takes over the reference.
static void conclude(Server *server, File *file, json_t *diagnostics) {
  file->progress = CHECKED_FULLY;
  set_diagnostics(server, file, diagnostics);
  answer_held_requests(server, file);
}

static void conclude_in_failure(Server *server, File *file, const char *cause) {
  json_t *diagnostics = json_copy(file->diagnostics);
  json_array_append_new(diagnostics, failure_diagnostic(file, cause));
  conclude(server, file, diagnostics);
}

void start_child(Server *server, File *file) {
  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) {
    conclude_in_failure(server, file, strerror(errno));
    return;
  }
  pid_t pid = fork();
  if (pid == 0)
    run_child(server, file, ends[1]);
  if (pid < 0) {
    conclude_in_failure(server, file, strerror(errno));
    close(ends[0]);
  } else {
    setpgid(pid, pid);
    server->child = (Child){
        .file = file, .pid = pid, .fd = ends[0], .deadline = now_ms() + TIME_LIMIT_SECONDS * 1000};
  }
  close(ends[1]);
}

void stop_child(Server *server, const char *cause) {
  Child child = server->child;
  server->child = (Child){0};
  kill(-child.pid, SIGKILL);
  waitpid(child.pid, NULL, 0);
  close(child.fd);
  free(child.answer.data);
  if (cause)
    conclude_in_failure(server, child.file, cause);
}

void read_child(Server *server) {
  Child *child = &server->child;
  if (bytes_read(&child->answer, child->fd))
    return;
  File *file = child->file;
  json_t *diagnostics = json_loadb(child->answer.data, child->answer.length, 0, NULL);
  stop_child(server, diagnostics ? NULL : "translation crashed; 'irgate check' may tell more");
  if (diagnostics)
    conclude(server, file, diagnostics);
}
