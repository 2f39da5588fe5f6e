// The stages in order: read, irgate's rules (gate 1), translation with LLVM's verifier (gate 2),
// and LLVM's code generator (gate 3).
// What fails a gate is marked as rejected and goes on as a declaration, so one run reports all.
#include "driver/codegen.h"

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
  read_ignore_comments(document);
  doc->tolerates = driver_tolerates;
  collect_modules(document, doc->root);
}

static bool is_standing_error(Document *doc, const Finding *finding) {
  return finding->severity == SEVERITY_ERROR && !driver_tolerates(doc, finding);
}

static void reject_faulty_ops(Document *doc) {
  if (!doc->findings.count)
    return;
  for (Op *op = doc->root; op; op = op_walk_next(op, doc->root))
    if (op->flags & (OP_FAULTY | OP_DAMAGED))
      op_reject(op);
  VEC_FOR_EACH (finding, &doc->findings)
    if (is_standing_error(doc, *finding))
      op_reject((*finding)->op);
}

// An error that belongs to no op could have harmed any of them.
static bool has_stray_error(Document *doc) {
  VEC_FOR_EACH (finding, &doc->findings)
    if (!(*finding)->op && is_standing_error(doc, *finding))
      return true;
  return false;
}

void driver_run_rules(irgate_document *document) {
  driver_read(document);
  if (document->is_checked || !document->doc.root)
    return;
  document->is_checked = true;
  mark_own_dialects(&document->doc, document->context->own_dialects);
  check_document(&document->doc);
  reject_faulty_ops(&document->doc);
  reject_untranslated_ops(&document->doc);
  if (has_stray_error(&document->doc))
    VEC_FOR_EACH (module, &document->modules)
      (*module)->flags |= OP_FAULTY;
  run_own_rules(document);
}

void driver_verify_module(irgate_document *document, Op *module, struct LLVMOpaqueContext *llvm) {
  emit_release(&document->translation);
  document->translation =
      (Translation){.context = llvm,
                    .borrows_context = llvm != NULL,
                    .may_fork_to_print = module == document->printed_in_parallel};
  if (module->flags & (OP_FAULTY | OP_DAMAGED))
    return;
  Findings *findings = &document->doc.findings;
  uint32_t first_new = findings->count;
  emit_module(&document->doc, module, &document->translation);
  if (document->is_verified) // they would repeat those of the first translation
    findings->count = first_new;
  for (uint32_t i = first_new; i < findings->count; i++)
    findings->items[i]->is_guard = findings->items[i]->severity == SEVERITY_ERROR;
}

// Takes each module through what lies deeper than `done`, up to `depth`.
static void verify_modules(irgate_document *document, irgate_depth done, irgate_depth depth) {
  if (document->translated && !document->delivered.context) {
    document->delivered = document->translation;
    document->translation = (Translation){0};
  }
  CodeJobs jobs = {0};
  VEC_FOR_EACH (module, &document->modules) {
    irgate_depth needed = module_target_count(*module) ? IRGATE_KERNELS : IRGATE_CODEGEN;
    bool is_due = done < needed && needed <= depth;
    if (is_due || !document->is_verified)
      driver_verify_module(document, *module, NULL);
    if (is_due)
      driver_queue_code(document, *module, &jobs);
  }
  document->is_verified = true;
  driver_check_code(document, &jobs);
}

void driver_run_gates(irgate_document *document, irgate_depth depth) {
  irgate_depth done = document->depth;
  document->depth = depth > done ? depth : done;
  driver_run_rules(document);
  if (depth >= IRGATE_VERIFY)
    verify_modules(document, done, depth);
  driver_settle(document);
}

static void run_gates(irgate_document *document, void *depth) {
  driver_run_gates(document, *(irgate_depth *)depth);
}

irgate_status irgate_check(irgate_document *document, irgate_depth depth) {
  document_run(document, run_gates, &depth);
  return document_status(document);
}
