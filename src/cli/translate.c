// irgate translate, which is also irgate --mlir-to-llvmir.
#include "cli/cli.h"

#include <stdlib.h>
#include <unistd.h>

static irgate_status translate_part(Printer *printer, irgate_document *part, irgate_bytes *output) {
  const Options *options = printer->options;
  irgate_translate_options request = {.output = (irgate_output)CHOICE(options, emit),
                                      .gpu_module = options->gpu_module,
                                      .no_implicit_module = options->no_implicit_module,
                                      .may_fork = true};
  irgate_status status = irgate_translate(part, &request, output);
  const char *left_out = status == IRGATE_OK ? irgate_left_out(part) : NULL;
  status = printer_add(printer, part, status);
  if (left_out)
    remark("%s: left out of the output: %s; --gpu-module=NAME translates a gpu.module",
           irgate_name(part), left_out);
  return status;
}

// As upstream does, this prints the good parts when others fail, but writes no file then.
static irgate_status translate_parts(Printer *printer, Parts *parts) {
  const Options *options = printer->options;
  char *joined = NULL;
  size_t length = 0;
  FILE *stream = allocated(open_memstream(&joined, &length));
  irgate_status status = IRGATE_OK;
  for (irgate_document *part; (part = parts_next(parts)); irgate_close(part)) {
    irgate_bytes output;
    status = worse(status, translate_part(printer, part, &output));
    if (output.length)
      fwrite(output.data, 1, output.length, stream);
    if (!parts->splitter.is_done)
      fprintf(stream, "%s\n", options->output_marker ? options->output_marker : "");
  }
  if (ferror(stream) || fclose(stream) != 0)
    out_of_memory();
  if (status == IRGATE_OK || is_standard_output(options->output))
    status = worse(status, write_output(options->output, (irgate_bytes){joined, length}));
  free(joined);
  return status;
}

static irgate_status translate_whole(Printer *printer, irgate_document *file) {
  irgate_bytes output;
  irgate_status status = translate_part(printer, file, &output);
  return status == IRGATE_OK ? write_output(printer->options->output, output) : status;
}

irgate_status command_translate(const Options *options) {
  prepare_heap();
  irgate_output kind = (irgate_output)CHOICE(options, emit);
  bool is_binary = kind == IRGATE_LLVM_BITCODE || kind == IRGATE_OBJECT;
  if (kind < IRGATE_ASSEMBLY && (options->chip || options->features || options->level))
    die("--chip, --features and -O need --emit=asm or --emit=obj");
  if (is_binary && !options->output && isatty(STDOUT_FILENO))
    die("--emit=%s would write binary data to the terminal; use -o FILE", options->emit);
  irgate_document *file = open_input(options, only_input(options), INPUT_READ);
  if (!file)
    return IRGATE_FAILED;
  Printer printer;
  printer_open(&printer, options, stderr);
  Parts parts = parts_of(options, file);
  irgate_status status =
      parts.splitter.marker ? translate_parts(&printer, &parts) : translate_whole(&printer, file);
  status = printer_close(&printer, status);
  close_before_exit(file);
  return status;
}
