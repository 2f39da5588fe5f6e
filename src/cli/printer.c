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

void printer_open(Printer *printer, const Options *options, FILE *stream) {
  irgate_report_options style = {.format = (irgate_format)CHOICE(options, format),
                                 .color = wants_color(options, stream),
                                 .all = options->all,
                                 .baseline_path = options->write_baseline};
  *printer = (Printer){.options = options, .stream = stream};
  if (options->write_baseline) {
    style.format = IRGATE_FORMAT_BASELINE;
    printer->stream = allocated(open_memstream(&printer->baseline, &printer->baseline_length));
  }
  printer->report = allocated(irgate_report_new(&style));
}

irgate_status printer_add(Printer *printer, irgate_document *document, irgate_status status) {
  const Options *options = printer->options;
  if (options->verify || irgate_finding_count(document) || status == IRGATE_FAILED)
    clear_progress();
  printer->finding_count += irgate_finding_count(document);
  if (options->verify && status != IRGATE_FAILED)
    return verify_expectations(document, CHOICE(options, verify) == VERIFY_ONLY_EXPECTED);
  irgate_bytes piece;
  if (irgate_report_add(printer->report, document, &piece))
    write_stream(printer->stream, piece);
  if (irgate_failure(document))
    return complain_of(document);
  return status;
}

// A baseline that lacked some files would quietly forget their findings.
static irgate_status save_baseline(Printer *printer, irgate_status status) {
  const char *path = printer->options->write_baseline;
  fclose(printer->stream);
  if (status == IRGATE_FAILED)
    complain("%s was not written", path);
  else if ((status = write_source(
                path, (irgate_bytes){printer->baseline, printer->baseline_length})) == IRGATE_OK)
    remark("%s records %zu finding%s", path, printer->finding_count,
           printer->finding_count == 1 ? "" : "s");
  free(printer->baseline);
  return status;
}

irgate_status printer_close(Printer *printer, irgate_status status) {
  irgate_bytes piece;
  if (!irgate_report_finish(printer->report, &piece))
    out_of_memory();
  write_stream(printer->stream, piece);
  irgate_report_free(printer->report);
  return printer->options->write_baseline ? save_baseline(printer, status) : status;
}
