// Verifying takes half as long as printing. LLVM's context is not safe for two threads even when
// both only mean to read, so the verifier runs in a fork.
#include "emit/verify.h"

#include "base/processors.h"
#include "emit/output.h"

#include <errno.h>
#include <llvm-c/Analysis.h>
#include <sys/wait.h>
#include <unistd.h>

// Below this, a fork costs more than it saves.
enum { LEAST_OPS = 5000 };

static bool has_succeeded(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0)
    if (errno != EINTR)
      return false;
  return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

bool verify_while_printing(Emitter *e) {
  if (e->origins.count < LEAST_OPS || findings_have_error(&e->doc->findings))
    return false;
  pid_t child = fork_elsewhere();
  if (child < 0)
    return false;
  if (child == 0)
    _exit(LLVMVerifyModule(e->module, LLVMReturnStatusAction, NULL));
  print_text(e, NULL);
  if (has_succeeded(child))
    return true;
  discard_text(e);
  return false;
}
