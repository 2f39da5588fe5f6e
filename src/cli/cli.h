// What the commands share. A command is a function command_NAME and a line in commands.def; an
// option is a line in options.def.
#ifndef IRGATE_CLI_CLI_H
#define IRGATE_CLI_CLI_H

#include "irgate.h"
#include "lsp/system.h"

#include <stdio.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

#ifdef __SANITIZE_ADDRESS__
enum { IS_SANITIZED = true };
#else
enum { IS_SANITIZED = false };
#endif

// An option that was not given is false or NULL.
typedef struct Options {
#define FLAG(field, ...) bool field;
#define VALUE(field, ...) const char *field;
#define OPTIONAL VALUE
#define LIST VALUE
#include "cli/options.def"
#undef FLAG
#undef VALUE
#undef OPTIONAL
#undef LIST
  char **operands;
  size_t operand_count;
} Options;

typedef struct Command {
  const char *name, *operands, *summary;
  irgate_status (*run)(const Options *options);
} Command;

#define COMMAND(name, ...) irgate_status command_##name(const Options *options);
#include "cli/commands.def"
#undef COMMAND

// options.c

// argv[0] is skipped. Exits after --help, and on a mistake.
Options parse_options(const Command *command, int argc, char **argv);
_Noreturn void print_help(const Command *command);
// The place of an option's value among its choices in options.def; 0 if it has no value.
#define CHOICE(options, field) option_choice(offsetof(Options, field), (options)->field)
int option_choice(size_t field_offset, const char *value);
// Dies unless `value` is a number from 1 up.
int positive_number(const char *option, const char *value);

// The place of `word` among `words`, or -1.
int word_index(const char *words, const char *separator, const char *word);

// messages.c

// Escapes the line, and ends it.
void print_line(FILE *stream, const char *format, ...) PRINTF_LIKE(2);
// One line on standard error, escaped. `complain` returns IRGATE_FAILED, and `die` exits with it.
void remark(const char *format, ...) PRINTF_LIKE(1);
irgate_status complain(const char *format, ...) PRINTF_LIKE(1);
irgate_status complain_of(const irgate_document *document); // of its failure
_Noreturn void die(const char *format, ...) PRINTF_LIKE(1);
char *format_string(const char *format, ...) PRINTF_LIKE(1) __attribute__((returns_nonnull));

static inline irgate_status worse(irgate_status a, irgate_status b) { return a > b ? a : b; }

// crashes.c

void catch_crashes(void);

// heap.c

// For a command that runs LLVM once and exits.
void prepare_heap(void);

// inputs.c

typedef struct Paths {
  char **items;
  size_t count;
} Paths;

typedef enum ModuleForms { TEXT_ONLY, TEXT_AND_BYTECODE } ModuleForms;

// The operands, with each folder replaced by the modules in it, in a fixed order; "-" if there is
// no operand. Complains of what it cannot search, and then returns IRGATE_FAILED.
irgate_status find_inputs(const Options *options, ModuleForms forms, Paths *paths);
void free_paths(Paths *paths);
// The one operand, or "-". Dies if there are more.
const char *only_input(const Options *options);
bool is_standard_input(const char *path);
// The path itself, or the name of standard input.
const char *input_name(const Options *options, const char *path);
// What is copied out must be exactly what was checked, so that input is never mapped.
typedef enum InputUse { INPUT_READ, INPUT_COPIED_OUT } InputUse;
// `path` may be "-". Complains and returns NULL if it cannot be read.
irgate_document *open_input(const Options *options, const char *path, InputUse use);
// The same, but it says nothing: irgate_failure has the cause.
irgate_document *open_quietly(const Options *options, const char *path, InputUse use);
// Closes the last document of a run, unless that would be a waste of time.
void close_before_exit(irgate_document *document);

// settings.c

// The settings that apply to a file. It lasts until the program ends.
const irgate_context *context_for(const Options *options, const char *path);

// output.c

// Dies if it fails.
void write_stream(FILE *stream, irgate_bytes bytes);
// NULL and "-" are standard output. A regular file is replaced whole or not at all.
irgate_status write_output(const char *path, irgate_bytes bytes);
// The same for a file that the user keeps.
irgate_status write_source(const char *path, irgate_bytes bytes);
bool is_standard_output(const char *path);

// printer.c

typedef struct Printer {
  const Options *options;
  FILE *stream;
  irgate_report *report;
  char *baseline; // under --write-baseline, `stream` writes here
  size_t baseline_length, finding_count;
} Printer;

void printer_open(Printer *printer, const Options *options, FILE *stream);
// Prints the failure or the findings of a document whose work ended with `status`, or under
// --verify-diagnostics compares them. Returns the status that the run should have.
irgate_status printer_add(Printer *printer, irgate_document *document, irgate_status status);
// Takes and returns the status of the whole run.
irgate_status printer_close(Printer *printer, irgate_status status);

// parts.c

// Walks the parts of a file under --split-input-file. Otherwise the file is its only part.
typedef struct Parts {
  irgate_splitter splitter;
  const irgate_context *context;
  irgate_document *file;
} Parts;

Parts parts_of(const Options *options, irgate_document *file);
// NULL after the last. The caller closes each part that is not the file itself.
irgate_document *parts_next(Parts *parts);

// jobs.c

// `run` is called on any thread, and must not return NULL. `finish` is called with its result,
// for one task at a time, in order.
typedef struct Jobs {
  size_t count;
  void *state;
  void *(*run)(void *state, size_t index);
  void (*finish)(void *state, size_t index, void *result);
} Jobs;

void run_jobs(const Options *options, const Jobs *jobs);
// Before any output, from `finish`.
void clear_progress(void);

// expectations.c

irgate_status verify_expectations(irgate_document *document, bool allows_unexpected);

#endif
