// irgate check
#include "cli/cli.h"

#include <stdlib.h>
#include <string.h>

static irgate_depth depth_of(const Options *options) {
  return options->quick ? IRGATE_QUICK : IRGATE_KERNELS;
}

static irgate_status check_file(Printer *printer, irgate_document *file, bool is_last) {
  const Options *options = printer->options;
  irgate_status status = IRGATE_OK;
  Parts parts = parts_of(options, file);
  for (irgate_document *part; (part = parts_next(&parts));) {
    status = worse(status, printer_add(printer, part, irgate_check(part, depth_of(options))));
    if (part != file)
      irgate_close(part);
  }
  if (options->pass_through && status == IRGATE_OK)
    write_stream(stdout, irgate_content(file));
  (is_last ? close_before_exit : irgate_close)(file);
  return status;
}

irgate_status command_check(const Options *options) {
  Paths paths;
  irgate_status status = find_inputs(options, &paths);
  if (options->pass_through && paths.count > 1)
    die("--pass-through takes one input, but there are %zu", paths.count);
  Printer printer = printer_open(options, options->pass_through ? stderr : stdout);
  for (size_t i = 0; i < paths.count; i++) {
    irgate_document *file = open_input(options, paths.items[i]);
    status = worse(status, file ? check_file(&printer, file, i + 1 == paths.count) : IRGATE_FAILED);
  }
  printer_close(&printer);
  free_paths(&paths);
  return status;
}
