// irgate check
#include "cli/cli.h"

#include <stdlib.h>

static irgate_depth depth_of(const Options *options) {
  if (options->quick)
    return IRGATE_QUICK;
  return options->codegen ? IRGATE_CODEGEN : IRGATE_KERNELS;
}

typedef struct Run {
  const Options *options;
  Paths paths;
  Printer printer;
  irgate_status status;
} Run;

typedef struct CheckedPart {
  irgate_document *document;
  irgate_status status;
} CheckedPart;

typedef struct CheckedFile {
  irgate_document *document;
  CheckedPart *parts;
  size_t part_count;
} CheckedFile;

static void *check_file(void *state, size_t index) {
  const Run *run = state;
  CheckedFile *file = allocated(calloc(1, sizeof(CheckedFile)));
  file->document = open_quietly(run->options, run->paths.items[index],
                                run->options->pass_through ? INPUT_COPIED_OUT : INPUT_READ);
  Parts parts = parts_of(run->options, file->document);
  for (irgate_document *part; (part = parts_next(&parts));) {
    file->parts = grown(file->parts, file->part_count, sizeof(CheckedPart));
    file->parts[file->part_count++] =
        (CheckedPart){part, irgate_check(part, depth_of(run->options))};
  }
  return file;
}

static void print_file(void *state, size_t index, void *result) {
  Run *run = state;
  CheckedFile *file = result;
  for (const CheckedPart *part = file->parts; part < file->parts + file->part_count; part++) {
    run->status = worse(run->status, printer_add(&run->printer, part->document, part->status));
    if (part->document != file->document)
      irgate_close(part->document);
  }
  if (run->options->pass_through && run->status == IRGATE_OK)
    write_stream(stdout, irgate_content(file->document));
  if (index + 1 == run->paths.count)
    close_before_exit(file->document);
  else
    irgate_close(file->document);
  free(file->parts);
  free(file);
}

irgate_status command_check(const Options *options) {
  prepare_heap();
  if (options->write_baseline && (options->baseline || options->pass_through || options->verify))
    die("--write-baseline cannot go with --baseline, --pass-through or --verify-diagnostics");
  if (options->quick && options->codegen)
    die("--quick cannot go with --codegen");
  Run run = {.options = options};
  run.status = find_inputs(options, TEXT_AND_BYTECODE, &run.paths);
  if (options->pass_through && run.paths.count != 1)
    die("--pass-through takes one input, but there are %zu", run.paths.count);
  printer_open(&run.printer, options, options->pass_through ? stderr : stdout);
  run_jobs(options, &(Jobs){run.paths.count, &run, check_file, print_file});
  free_paths(&run.paths);
  return printer_close(&run.printer, run.status);
}
