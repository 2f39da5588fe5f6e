// Prints the findings of one run.
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { COLOR_AUTO, COLOR_ALWAYS };
enum { VERIFY_ALL, VERIFY_ONLY_EXPECTED };

static bool is_set(const char *variable) {
  const char *value = getenv(variable);
  return value && *value;
}

static bool wants_color(const Options *options, FILE *stream) {
  if (CHOICE(options, color) != COLOR_AUTO)
    return CHOICE(options, color) == COLOR_ALWAYS;
  if (is_set("NO_COLOR"))
    return false;
  const char *terminal = getenv("TERM");
  return is_set("FORCE_COLOR") ||
         (isatty(fileno(stream)) && !(terminal && strcmp(terminal, "dumb") == 0));
}

Printer printer_open(const Options *options, FILE *stream) {
  irgate_report_options style = {.format = (irgate_format)CHOICE(options, format),
                                 .color = wants_color(options, stream),
                                 .all = options->all};
  return (Printer){
      .options = options, .stream = stream, .report = allocated(irgate_report_new(&style))};
}

irgate_status printer_add(Printer *printer, irgate_document *document, irgate_status status) {
  const Options *options = printer->options;
  if (options->verify && status != IRGATE_FAILED)
    return verify_expectations(document, CHOICE(options, verify) == VERIFY_ONLY_EXPECTED);
  irgate_bytes piece;
  if (irgate_report_add(printer->report, document, &piece))
    write_stream(printer->stream, piece);
  if (irgate_failure(document))
    return complain("%s: %s", irgate_name(document), irgate_failure(document));
  return status;
}

void printer_close(Printer *printer) {
  irgate_bytes piece;
  if (!irgate_report_finish(printer->report, &piece))
    die("out of memory");
  write_stream(printer->stream, piece);
  irgate_report_free(printer->report);
}
