// irgate trace
#include "cli/cli.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { CHUNK_BYTES = 64 << 10 };

static char *describe_culprit(const irgate_blame *blame) {
  if (blame->is_before_pass)
    return format_string("was there before the first pass, %s", blame->pass);
  if (blame->is_first_view)
    return format_string(
        "is in the first dump of this code, after %s, so it may come from the input", blame->pass);
  return format_string("first appears after %s, and stays", blame->pass);
}

static void print_blame(const char *name, const irgate_blame *blame) {
  print_line(stdout, "%s:%zu:%zu: %s: %s [%s]", name, blame->line, blame->column,
             blame->severity == IRGATE_ERROR ? "error" : "warning", blame->message, blame->rule);
  char *culprit = describe_culprit(blame);
  print_line(stdout, "%s:%zu:1: note: %s%s%sit %s", name, blame->pass_line,
             blame->symbol ? "in " : "", blame->symbol ? blame->symbol : "",
             blame->symbol ? ", " : "", culprit);
  free(culprit);
  if (blame->count > 1)
    printf("  more: %zu like it, with the same history\n", blame->count - 1);
  if (blame->help)
    print_line(stdout, "  help: %s", blame->help);
}

static irgate_status print_result(const char *name, const irgate_trace_result *result) {
  if (!result)
    return complain("%s: a dump is too large to check", name);
  if (!result->dump_count)
    return complain("%s: found no IR dump; make the log with "
                    "'mlir-opt --mlir-print-ir-after-all ... 2>LOG'",
                    name);
  if (result->is_cut_short)
    remark("%s: the log ends inside a dump, which is left out", name);
  irgate_status status = IRGATE_OK;
  for (size_t i = 0; i < result->blame_count; i++) {
    print_blame(name, &result->blames[i]);
    if (result->blames[i].severity == IRGATE_ERROR)
      status = IRGATE_REJECTED;
  }
  return status;
}

static irgate_status trace_stream(const Options *options, const char *name, FILE *log) {
  static char chunk[CHUNK_BYTES];
  irgate_trace *trace = allocated(irgate_trace_new(context_for(options, name)));
  bool is_well = true;
  while (is_well && !feof(log) && !ferror(log))
    is_well = irgate_trace_feed(trace, (irgate_bytes){chunk, fread(chunk, 1, sizeof chunk, log)});
  irgate_status status = ferror(log) ? complain("%s: cannot read: %s", name, strerror(errno))
                                     : print_result(name, irgate_trace_finish(trace));
  irgate_trace_free(trace);
  return status;
}

irgate_status command_trace(const Options *options) {
  const char *path = only_input(options);
  if (is_standard_input(path))
    return trace_stream(options, input_name(options, path), stdin);
  FILE *log = fopen(path, "rbe");
  if (!log)
    return complain("%s: cannot read: %s", path, strerror(errno));
  irgate_status status = trace_stream(options, path, log);
  fclose(log);
  return status;
}
