// libirgate checks lowered MLIR and translates it to LLVM IR. libirgate(3) is the manual.
//
// A context holds settings. A document holds one input, its findings and its output; whatever a
// function returns about a document lives until that document is closed. One document belongs to
// one thread at a time. Threads may share a context once nobody changes it. The library never
// prints and never exits. While it reads a large text, it runs a second thread.
#ifndef IRGATE_H
#define IRGATE_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

// The same as the exit status of irgate(1).
typedef enum irgate_status {
  IRGATE_OK,
  IRGATE_REJECTED, // the input has errors; see its findings
  IRGATE_FAILED,   // anything else; see irgate_failure
} irgate_status;

// Not NUL-terminated.
typedef struct irgate_bytes {
  const char *data;
  size_t length;
} irgate_bytes;

const char *irgate_version(void);

// Rules

typedef enum irgate_severity { IRGATE_WARNING, IRGATE_ERROR, IRGATE_OFF } irgate_severity;

typedef struct irgate_rule {
  irgate_bytes name, summary;
  irgate_bytes page;        // Markdown
  irgate_severity severity; // by default
  bool is_guard;            // translation depends on it, so it cannot be switched off
} irgate_rule;

// The built-in rules, in order of name. Both return false when there is no such rule.
bool irgate_rule_at(size_t index, irgate_rule *rule);
bool irgate_rule_named(const char *name, irgate_rule *rule);

// Contexts

typedef struct irgate_context irgate_context;

// NULL when memory runs out. A context must outlive its documents.
irgate_context *irgate_context_new(void);
void irgate_context_free(irgate_context *context);

// For LLVM's code generator, which runs in a child process. All zero gives the defaults.
typedef struct irgate_codegen_options {
  unsigned seconds; // that one run may take; 300 by default
  // These are for modules without a GPU target attribute. The strings may be NULL, and are copied.
  const char *chip, *features;
  bool has_level; // without one, LLVM IR is not optimized, as with llc
  unsigned level; // from 0 to 3
} irgate_codegen_options;

// Later settings override earlier ones. `rules` is a list of names, separated by commas. When one
// of these returns false, irgate_context_failure has the cause, and the context is of no more use.
bool irgate_configure(irgate_context *context, const char *config_path); // see irgate.yaml(5)
bool irgate_select(irgate_context *context, const char *rules);          // these and the guards
bool irgate_set_severity(irgate_context *context, const char *rules, irgate_severity severity);
bool irgate_load_baseline(irgate_context *context, const char *path); // for irgate_check only
bool irgate_set_codegen(irgate_context *context, const irgate_codegen_options *options);
void irgate_deny_warnings(irgate_context *context);
const char *irgate_context_failure(const irgate_context *context);

// Finds the nearest .irgate.yaml above a file, which need not exist. `*config_path` is NULL if
// there is none; release it with free(). Returns false only when memory runs out.
bool irgate_find_config(const char *path, char **config_path);
// Whether the context's configuration excludes a file.
bool irgate_excludes(const irgate_context *context, const char *path);

// Documents

typedef struct irgate_document irgate_document;

typedef struct irgate_input {
  const char *name;
  irgate_bytes content;              // text or bytecode; it is copied
  size_t lines_before, bytes_before; // when the content is a part of a larger file
} irgate_input;

// These return NULL only when memory runs out at once. After any other failure, irgate_failure
// has the cause. irgate_open_fd reads to the end, and leaves the descriptor open.
irgate_document *irgate_open(const irgate_context *context, const irgate_input *input);
irgate_document *irgate_open_file(const irgate_context *context, const char *path);
irgate_document *irgate_open_fd(const irgate_context *context, const char *name, int fd);
// Faster than irgate_open_file, since a large file is not copied. If it is written to before the
// document is closed, checking or translating fails; if it is cut short, SIGBUS may be raised.
irgate_document *irgate_map_file(const irgate_context *context, const char *path);
void irgate_close(irgate_document *document);

const char *irgate_name(const irgate_document *document);
irgate_bytes irgate_content(const irgate_document *document);
size_t irgate_first_line(const irgate_document *document);
// Why a call returned IRGATE_FAILED, or NULL. All later work on the document fails too.
const char *irgate_failure(const irgate_document *document);

// Cuts an input at each marker, as --split-input-file does. Set `whole` and `marker`, which must
// not be empty, and call irgate_split until it returns false. The parts point into the whole.
typedef struct irgate_splitter {
  irgate_input whole;
  const char *marker;
  bool is_done; // the last part has been given
} irgate_splitter;

#define IRGATE_SPLIT_MARKER "// -----"

bool irgate_split(irgate_splitter *splitter, irgate_input *part);

// Checking

// Each depth includes those before it.
typedef enum irgate_depth {
  IRGATE_QUICK,   // irgate's own rules
  IRGATE_VERIFY,  // translation, and LLVM's verifier
  IRGATE_KERNELS, // LLVM's code generator, for each gpu.module that has a target
  IRGATE_CODEGEN, // the code generator for a module with llvm.target_triple too
} irgate_depth;

// A later call may go deeper; it replaces the findings.
irgate_status irgate_check(irgate_document *document, irgate_depth depth);

typedef struct irgate_position {
  size_t offset;       // in bytes, from 0
  size_t line, column; // from 1; the column counts bytes
} irgate_position;

typedef struct irgate_range {
  irgate_position start, end; // the end is exclusive
} irgate_range;

typedef struct irgate_note {
  irgate_range range;
  const char *message;
} irgate_note;

typedef struct irgate_edit {
  irgate_range range;
  const char *replacement;
} irgate_edit;

// What the op's loc(...) says.
typedef struct irgate_origin {
  const char *name;    // a file if there is a line, else a name; NULL if there is no origin
  size_t line, column; // 0 if unknown
} irgate_origin;

// Its strings may quote the input, with any bytes. A report escapes them.
typedef struct irgate_finding {
  const char *rule;
  irgate_severity severity;
  irgate_range range;
  const char *message;
  const char *help; // may be NULL
  irgate_origin origin;
  const irgate_note *notes;
  size_t note_count;
  const irgate_edit *edits; // together, one safe fix
  size_t edit_count;
} irgate_finding;

// In file order. irgate_finding_at returns NULL past the end, and when memory runs out.
size_t irgate_finding_count(const irgate_document *document);
const irgate_finding *irgate_finding_at(irgate_document *document, size_t index);

// Translating

typedef enum irgate_output {
  IRGATE_LLVM_TEXT,
  IRGATE_LLVM_BITCODE,
  IRGATE_ASSEMBLY, // PTX for NVIDIA's chips; this and the next run the code generator
  IRGATE_OBJECT,
} irgate_output;

// NULL, or all zero, gives the defaults.
typedef struct irgate_translate_options {
  irgate_output output;
  const char *gpu_module;  // translate the gpu.module of this name, not the outer module
  bool no_implicit_module; // the input must be a single module
  bool may_fork; // to verify a large module while it is printed; for a process with one thread
} irgate_translate_options;

struct LLVMOpaqueContext; // LLVMContextRef points to it
struct LLVMOpaqueModule;  // LLVMModuleRef points to it

// These check to IRGATE_VERIFY, and give a result only with IRGATE_OK. A document is translated
// once. The caller owns the module, which is in the caller's LLVM context.
irgate_status irgate_translate(irgate_document *document, const irgate_translate_options *options,
                               irgate_bytes *output);
irgate_status irgate_translate_module(irgate_document *document,
                                      const irgate_translate_options *options,
                                      struct LLVMOpaqueContext *llvm,
                                      struct LLVMOpaqueModule **module);

// After a translation: a list, for people, of the nested modules that it left out. NULL if none.
const char *irgate_left_out(irgate_document *document);

// Curing

typedef struct irgate_advice {
  const char *pipeline;          // "builtin.module(...)", for mlir-opt; NULL if there is no cure
  const char *remark;            // then why not; else a caveat, or NULL
  const irgate_finding *blocker; // the finding that no pass can cure, if there is one
} irgate_advice;

// Checks to IRGATE_VERIFY at least. Returns IRGATE_OK with a pipeline, even an empty one.
irgate_status irgate_advise(irgate_document *document, irgate_advice *advice);

typedef struct irgate_fixed {
  irgate_bytes text, diff; // the content with the findings' edits made, and that as a unified diff
  size_t count;            // of findings fixed
} irgate_fixed;

// Checks to IRGATE_QUICK at least, and returns the status of the content as it was. It fails on
// bytecode.
irgate_status irgate_fix(irgate_document *document, irgate_fixed *fixed);

// The edits that irgate_fix would make, in file order. Returns how many.
size_t irgate_edits(irgate_document *document, const irgate_edit **edits);

// Navigating

// A value, a block or a symbol.
typedef struct irgate_entity {
  irgate_range range;      // of the name that was asked about
  irgate_range definition; // all zero if there is none
  const irgate_range *uses;
  size_t use_count;
  const char *op; // that defines it; this and the next two may be NULL
  const char *type;
  const char *lowered_type; // what upstream's passes make of a type that is not lowered
  bool is_lowered;
} irgate_entity;

// False if no name stands at that offset.
bool irgate_entity_at(irgate_document *document, size_t offset, irgate_entity *entity);

typedef enum irgate_symbol_kind {
  IRGATE_SYMBOL_MODULE,
  IRGATE_SYMBOL_FUNCTION,
  IRGATE_SYMBOL_GLOBAL
} irgate_symbol_kind;

typedef struct irgate_symbol {
  const char *name, *op;
  irgate_symbol_kind kind;
  size_t depth; // how many of the symbols before it hold it
  irgate_range range, name_range;
} irgate_symbol;

// In file order. Returns how many.
size_t irgate_outline(irgate_document *document, const irgate_symbol **symbols);

// Tracing

// A finding in the final state of a log, with the pass after which it first appears and stays.
typedef struct irgate_blame {
  const char *rule;
  irgate_severity severity;
  const char *message;
  const char *help, *symbol; // either may be NULL
  size_t line, column;       // in the log
  size_t count;              // of like findings in that symbol with this history
  const char *pass;
  size_t pass_line;    // of the header of the dump that first shows it
  bool is_first_view;  // no earlier dump shows that code, so it may come from the input
  bool is_before_pass; // that dump was made before `pass` ran
} irgate_blame;

typedef struct irgate_trace_result {
  const irgate_blame *blames; // in the order of the log
  size_t blame_count, dump_count;
  bool is_cut_short; // the log ends inside a dump, which is left out
} irgate_trace_result;

typedef struct irgate_trace irgate_trace;

// A trace takes the output of mlir-opt --mlir-print-ir-after-all in pieces of any size, and keeps
// one dump at a time. These fail only when a dump is too large for memory or for irgate's limit.
// The result lives as long as the trace.
irgate_trace *irgate_trace_new(const irgate_context *context);
bool irgate_trace_feed(irgate_trace *trace, irgate_bytes log);
const irgate_trace_result *irgate_trace_finish(irgate_trace *trace);
void irgate_trace_free(irgate_trace *trace);

// Reports

typedef enum irgate_format {
  IRGATE_FORMAT_TEXT,
  IRGATE_FORMAT_CONCISE,
  IRGATE_FORMAT_JSON,
  IRGATE_FORMAT_SARIF,
  IRGATE_FORMAT_GITHUB,
  IRGATE_FORMAT_BASELINE,
} irgate_format;

typedef struct irgate_report_options {
  irgate_format format;
  bool color;
  bool all;                  // do not fold long runs of like findings in IRGATE_FORMAT_TEXT
  const char *baseline_path; // where a baseline will be saved; it must outlive the report
} irgate_report_options;

typedef struct irgate_report irgate_report;

// A report renders the findings of any number of documents. Each call gives the next piece to
// print, which may be empty, and lasts until the next call. They fail only when memory runs out.
irgate_report *irgate_report_new(const irgate_report_options *options);
bool irgate_report_add(irgate_report *report, irgate_document *document, irgate_bytes *piece);
bool irgate_report_finish(irgate_report *report, irgate_bytes *piece);
void irgate_report_free(irgate_report *report);

// A copy of `text` that cannot control a terminal or a CI runner. Release it with free().
char *irgate_escape(const char *text);

#ifdef __cplusplus
}
#endif

#endif
