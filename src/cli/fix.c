// irgate fix. What is left after the fixes is reported as by `check`, and decides the exit status.
#include "cli/cli.h"

#include <string.h>

// A name that we put in could, in an odd scope, mean another value or none.
static bool is_damaged(irgate_document *document) {
  const irgate_finding *finding = NULL;
  for (size_t i = 0; (finding = irgate_finding_at(document, i)); i++)
    if (strcmp(finding->rule, "syntax") == 0 || strcmp(finding->rule, "undefined-value") == 0)
      return true;
  return false;
}

static irgate_status check_and_write(Printer *printer, const char *path, const char *name,
                                     const irgate_fixed *fixed) {
  irgate_document *result = allocated(irgate_open(
      context_for(printer->options, name), &(irgate_input){.name = name, .content = fixed->text}));
  irgate_status status = irgate_check(result, IRGATE_VERIFY);
  if (fixed->count && is_damaged(result)) {
    irgate_close(result);
    return complain("%s: left as it was, since the fixes would break it", name);
  }
  irgate_status written = IRGATE_OK;
  if (fixed->count || is_standard_input(path))
    written = write_source(path, fixed->text);
  if (written == IRGATE_OK) {
    if (fixed->count)
      remark("%s: fixed %zu finding%s", name, fixed->count, fixed->count == 1 ? "" : "s");
    status = printer_add(printer, result, status);
  }
  irgate_close(result);
  return worse(status, written);
}

static irgate_status fix_file(Printer *printer, const char *path) {
  irgate_document *document = open_input(printer->options, path, INPUT_COPIED_OUT);
  if (!document)
    return IRGATE_FAILED;
  irgate_fixed fixed;
  irgate_status status = irgate_fix(document, &fixed);
  if (status == IRGATE_FAILED)
    complain_of(document);
  else if (printer->options->diff)
    write_stream(stdout, fixed.diff);
  else
    status = check_and_write(printer, path, irgate_name(document), &fixed);
  irgate_close(document);
  return status;
}

irgate_status command_fix(const Options *options) {
  Paths paths;
  irgate_status status = find_inputs(options, TEXT_ONLY, &paths);
  Printer printer;
  printer_open(&printer, options, stderr);
  for (size_t i = 0; i < paths.count; i++)
    status = worse(status, fix_file(&printer, paths.items[i]));
  status = printer_close(&printer, status);
  free_paths(&paths);
  return status;
}
