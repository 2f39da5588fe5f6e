// A crash ends the program with a message and status 2, like any other failure of ours.
#include "cli/cli.h"

#include <errno.h>
#include <signal.h>

enum { CRASH_STACK_SIZE = 64 << 10 };

// LLVM aborts when it runs out of memory, unless it has a handler. Its C API cannot give it one.
void install_bad_alloc_handler(void (*handler)(void *, const char *, bool), void *user) __asm__(
    "_ZN4llvm31install_bad_alloc_error_handlerEPFvPvPKcbES0_");
void send_failures_of_new_there(void) __asm__("_ZN4llvm33install_out_of_memory_new_handlerEv");

static void on_bad_alloc(void *user, const char *reason, bool wants_report) {
  (void)user;
  (void)reason;
  (void)wants_report;
  out_of_memory();
}

static void on_crash(int signal_number) {
  if (signal_number == SIGBUS) // from a mapped file
    exit_saying("irgate: an input shrank, or its disk failed, while it was being read\n");
  if (errno == ENOMEM) // from an allocation that a library did not check
    out_of_memory();
  exit_saying(signal_number == SIGABRT
                  ? "irgate: internal error: aborted; please report this, with the input\n"
                  : "irgate: internal error: crashed; please report this, with the input\n");
}

void catch_crashes(void) {
  if (IS_SANITIZED)
    return; // the sanitizer's own report says more
  install_bad_alloc_handler(on_bad_alloc, NULL);
  send_failures_of_new_there();
  static char stack[CRASH_STACK_SIZE];
  static const int SIGNALS[] = {SIGABRT, SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP};
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
    sigaction(SIGNALS[i], &(struct sigaction){.sa_handler = on_crash, .sa_flags = SA_ONSTACK},
              NULL);
}
