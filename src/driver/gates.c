// The stages in order: read, irgate's rules (gate 1), translation with LLVM's verifier (gate 2).
// What fails a gate is marked as rejected and goes on as a declaration, so one run reports all.
#include "driver/driver.h"

#include "check/check.h"
#include "dialect/fields.h"
#include "read/read.h"

static void collect_modules(irgate_document *document, Op *module) {
  VEC_PUSH(&document->doc.arena, &document->modules, module);
  FOR_EACH_OP (op, op_body(module))
    if (op_id(op) == OP_BUILTIN_MODULE || op_id(op) == OP_GPU_MODULE)
      collect_modules(document, op);
}

void driver_read(irgate_document *document) {
  if (document->is_read)
    return;
  document->is_read = true;
  Document *doc = &document->doc;
  Source source = doc->source;
  source.text = document->content.text;
  source.length = (uint32_t)document->content.length;
  document_init(doc, source);
  if (diagnose_foreign_content(doc))
    return;
  read_document(doc);
  collect_modules(document, doc->root);
}

static bool is_untranslated(const OpKind *kind) {
  return kind && (name_is(kind->dialect, "omp") || name_is(kind->dialect, "acc"));
}

static bool has_untranslated_ops(const Document *doc) {
  for (uint32_t i = 0; i < doc->op_kinds.capacity; i++)
    if (is_untranslated(doc->op_kinds.items[i]))
      return true;
  return false;
}

Op *first_untranslated_op(const irgate_document *document, const Op *module) {
  if (has_untranslated_ops(&document->doc))
    FOR_EACH_NESTED_OP (op, module)
      if (is_untranslated(op->kind))
        return op;
  return NULL;
}

static void reject_untranslatable_ops(Document *doc) {
  if (!doc->findings.count && !has_untranslated_ops(doc))
    return;
  for (Op *op = doc->root; op; op = op_walk_next(op, doc->root))
    if (op->flags & (OP_FAULTY | OP_DAMAGED) || is_untranslated(op->kind))
      op_reject(op);
  VEC_FOR_EACH (finding, &doc->findings)
    if ((*finding)->severity == SEVERITY_ERROR)
      op_reject((*finding)->op);
}

// An error that belongs to no op could have harmed any of them.
static bool has_stray_error(const Document *doc) {
  VEC_FOR_EACH (finding, &doc->findings)
    if ((*finding)->severity == SEVERITY_ERROR && !(*finding)->op)
      return true;
  return false;
}

void driver_run_rules(irgate_document *document) {
  driver_read(document);
  if (document->is_checked || !document->doc.root)
    return;
  document->is_checked = true;
  check_document(&document->doc);
  reject_untranslatable_ops(&document->doc);
  if (has_stray_error(&document->doc))
    VEC_FOR_EACH (module, &document->modules)
      (*module)->flags |= OP_FAULTY;
}

void driver_verify_module(irgate_document *document, Op *module, struct LLVMOpaqueContext *llvm) {
  emit_release(&document->translation);
  document->translation = (Translation){.context = llvm, .borrows_context = llvm != NULL};
  if (!(module->flags & (OP_FAULTY | OP_DAMAGED)))
    emit_module(&document->doc, module, &document->translation);
}

static void run_gates(irgate_document *document, void *argument) {
  irgate_depth depth = *(irgate_depth *)argument;
  driver_run_rules(document);
  if (depth >= IRGATE_VERIFY && !document->is_verified) {
    document->is_verified = true;
    VEC_FOR_EACH (module, &document->modules)
      driver_verify_module(document, *module, NULL);
  }
  driver_settle(document);
}

irgate_status irgate_check(irgate_document *document, irgate_depth depth) {
  document_run(document, run_gates, &depth);
  return document_status(document);
}
