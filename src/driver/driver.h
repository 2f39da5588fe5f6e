// What the files behind irgate.h share.
#ifndef IRGATE_DRIVER_DRIVER_H
#define IRGATE_DRIVER_DRIVER_H

#include "advice/advice.h"
#include "base/mapped_file.h"
#include "emit/emit.h"
#include "irgate.h"

typedef VEC(Op *) Modules;

struct irgate_document {
  Document doc; // its findings are all that were made, whatever the settings
  const irgate_context *context;
  Slice content;     // as it was given
  MappedFile mapped; // if the content is that
  const char *failure;

  bool is_read, is_checked, is_verified;
  Modules modules;             // the root, then each builtin.module and gpu.module inside it
  Op *scope;                   // when set, only this module matters
  Findings findings;           // those that stand, in file order
  const Advice *advice;        // NULL unless lowering left something behind
  AdviceSource *advice_source; // NULL until it is needed, unless a trace lends its own
  Op *translated;              // the module that irgate_translate chose
  Op *printed_in_parallel;     // the same, if its text may be printed while a fork verifies it
  Translation translation;
  Translation delivered;     // whose output the caller holds, once a later check needs another
  irgate_depth depth;        // the deepest check so far
  struct Comments *comments; // those that ignore findings; NULL if there are none
};

// Runs `step` so that running out of memory, or document_fail, ends it with document->failure set.
// Every function of irgate.h that allocates goes through here. Calls may nest.
typedef void DocumentStep(irgate_document *document, void *argument);
bool document_run(irgate_document *document, DocumentStep *step, void *argument);
_Noreturn void document_fail(irgate_document *document, const char *format, ...) PRINTF_LIKE(2, 3);
irgate_status document_status(const irgate_document *document);

// The stages, for use inside a step. Each runs once, after those before it.
void driver_read(irgate_document *document);
void driver_run_rules(irgate_document *document);
// Translates one of document->modules into document->translation, if it is fit to be.
// `llvm` may be NULL.
void driver_verify_module(irgate_document *document, Op *module, struct LLVMOpaqueContext *llvm);
// All the gates up to `depth`, and then driver_settle.
void driver_run_gates(irgate_document *document, irgate_depth depth);
// Whether the settings or a comment keep this finding from being an error.
bool driver_tolerates(Document *doc, const Finding *finding);
// Works out document->findings from what the stages have found so far.
void driver_settle(irgate_document *document);
// The last step of that: works out document->advice.
void driver_advise(irgate_document *document);
AdviceSource *new_advice_source(Arena *arena, const irgate_context *context);

// Adds a finding and returns true if the content is plainly something other than MLIR.
bool diagnose_foreign_content(Document *doc);

// untranslated.c: ops that count as lowered, though irgate does not translate them.

// `dialects` is separated by spaces, and may be NULL.
void mark_own_dialects(Document *doc, const char *dialects);
void reject_untranslated_ops(Document *doc);
// The first one inside `module`, or NULL.
Op *first_untranslated_op(const Document *doc, const Op *module);

irgate_range public_range(irgate_document *document, Span span);
const irgate_edit *public_edits(irgate_document *document, const Edit *from, uint32_t count);

static inline irgate_bytes public_bytes(Slice slice) {
  return (irgate_bytes){slice.text, slice.length};
}
static inline irgate_severity public_severity(Severity severity) {
  return severity == SEVERITY_ERROR ? IRGATE_ERROR : IRGATE_WARNING;
}

#endif
