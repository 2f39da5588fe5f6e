// What the program says itself, apart from the findings of a report.
#include "cli/cli.h"

#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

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

void print_line(FILE *stream, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  char *line = format_list(format, arguments);
  va_end(arguments);
  char *escaped = allocated(irgate_escape(line));
  fprintf(stream, "%s\n", escaped);
  free(escaped);
  free(line);
}

__attribute__((format(printf, 1, 0))) static void say(const char *format, va_list arguments) {
  char *message = format_list(format, arguments);
  print_line(stderr, "irgate: %s", message);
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

irgate_status complain_of(const irgate_document *document) {
  return complain("%s: %s", irgate_name(document), irgate_failure(document));
}

_Noreturn void die(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  say(format, arguments);
  va_end(arguments);
  fflush(stdout);
  _exit(IRGATE_FAILED); // other threads may be inside LLVM, so its destructors must not run
}
