// Gate 3: LLVM's code generator, which runs in the program irgate-codegen.
#ifndef IRGATE_DRIVER_CODEGEN_H
#define IRGATE_DRIVER_CODEGEN_H

#include "dialect/gpu.h"
#include "driver/settings.h"

// process.c

typedef VEC(const char *) Arguments;

typedef struct Finished {
  int status; // as waitpid gives it
  Slice output, errors;
} Finished;

// Runs the program with `arguments`. Fails the document if it is missing or outlasts its limit.
Finished run_code_generator(irgate_document *document, const Arguments *arguments, Slice input);
unsigned code_generator_seconds(const irgate_context *context);

// backend_faults.c

// What `irgate-codegen --locate` says about one fault. Any field but the first may be empty.
typedef struct Fault {
  const char *kind; // error or warning; `late` says that time ran out before all were found
  const char *symbol, *op_number;
  const char *message;
  const char *chip, *features; // with which the op would compile
} Fault;

// Whether the backend's words about a module that it did compile are worth a finding.
bool backend_warning_matters(Document *doc, Slice words);
// `records` is the program's output, for the module in document->translation. Returns whether
// they explain a failure.
bool report_backend_faults(irgate_document *document, Op *module, const Target *target,
                           Slice records);

// codegen.c

typedef struct CodeJob {
  Op *module;
  Target target;
  Slice bitcode;
} CodeJob;

typedef VEC(CodeJob) CodeJobs;

// Adds a job for each target of `module`, whose translation is document->translation.
void driver_queue_code(irgate_document *document, Op *module, CodeJobs *jobs);
void driver_check_code(irgate_document *document, const CodeJobs *jobs);
// Compiles document->translation for the first target of `module`. There is no result after an
// error.
Slice driver_generate_code(irgate_document *document, Op *module, bool wants_object);

// launches.c

// Reports each launch in `module` whose kernel is not in a gpu.binary yet.
void require_binaries(irgate_document *document, Op *module);

#endif
