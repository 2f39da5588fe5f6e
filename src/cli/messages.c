// What the program says on standard error, apart from findings.
#include "cli/cli.h"

#include <errno.h>
#include <signal.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CRASH_STACK_SIZE = 64 << 10 };

__attribute__((format(printf, 1, 0))) static char *format_list(const char *format,
                                                               va_list arguments) {
  char *text = NULL;
  return allocated(vasprintf(&text, format, arguments) < 0 ? NULL : text);
}

char *format_string(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *text = format_list(format, arguments);
  va_end(arguments);
  return text;
}

__attribute__((format(printf, 1, 0))) static void say(const char *format, va_list arguments) {
  char *message = format_list(format, arguments);
  char *escaped = allocated(irgate_escape(message));
  fprintf(stderr, "irgate: %s\n", escaped);
  free(escaped);
  free(message);
}

void remark(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say(format, arguments);
  va_end(arguments);
}

irgate_status complain(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say(format, arguments);
  va_end(arguments);
  return IRGATE_FAILED;
}

_Noreturn void die(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say(format, arguments);
  va_end(arguments);
  fflush(stdout);
  _exit(IRGATE_FAILED); // other threads may be inside LLVM, so its destructors must not run
}

// LLVM aborts when it runs out of memory.
static void on_crash(int signal_number) {
  if (errno == ENOMEM)
    out_of_memory();
  exit_saying(signal_number == SIGABRT
                  ? "irgate: internal error: aborted; please report this, with the input\n"
                  : "irgate: internal error: crashed; please report this, with the input\n");
}

void catch_crashes(void) {
  if (IS_SANITIZED)
    return; // the sanitizer's own report says more
  static char stack[CRASH_STACK_SIZE];
  static const int SIGNALS[] = {SIGABRT, SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP};
  sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
  for (size_t i = 0; i < COUNT_OF(SIGNALS); i++)
    sigaction(SIGNALS[i], &(struct sigaction){.sa_handler = on_crash, .sa_flags = SA_ONSTACK},
              NULL);
}
