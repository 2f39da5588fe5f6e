// Advice, as irgate.h offers it.
#include "driver/settings.h"

AdviceSource *new_advice_source(Arena *arena, const irgate_context *context) {
  AdviceSource source = {.arena = arena, .project_rows = yaml_get(context->config, "advice")};
  return arena_copy(arena, &source, sizeof source);
}

static void make_advice(irgate_document *document) {
  if (!document->advice_source)
    document->advice_source = new_advice_source(&document->doc.arena, document->context);
  document->advice = advise(&document->doc, &document->findings, document->advice_source);
}

void driver_advise(irgate_document *document) {
  document->advice = NULL;
  VEC_FOR_EACH (finding, &document->findings)
    if (finding_is_leftover(*finding)) {
      make_advice(document);
      return;
    }
}

// Passes leave an op alone that is already lowered, so what stops its translation stays.
static bool outlasts_passes(const Finding *finding) {
  const Op *op = finding->op;
  return finding->is_guard && op && !finding_is_leftover(finding) &&
         (op_in_dialect(op, "llvm") || op_in_dialect(op, "nvvm") || op_in_dialect(op, "rocdl"));
}

static bool needs_passes(const irgate_document *document) {
  return document->advice && document->advice->is_needed;
}

// Why the module would not translate after the pipeline, or NULL.
static const char *obstacle_of(const irgate_document *document) {
  if (document->advice && document->advice->obstacle)
    return document->advice->obstacle;
  VEC_FOR_EACH (finding, &document->findings)
    if ((*finding)->severity == SEVERITY_ERROR &&
        (!needs_passes(document) || outlasts_passes(*finding)))
      return (*finding)->message;
  return NULL;
}

static void check_and_advise(irgate_document *document, irgate_depth depth) {
  driver_run_gates(document, depth);
  if (!document->advice && document->doc.root)
    make_advice(document);
}

static void publish_advice(irgate_document *document, void *argument) {
  irgate_advice *result = argument;
  check_and_advise(document, IRGATE_VERIFY);
  if (!needs_passes(document) && !obstacle_of(document))
    check_and_advise(document, IRGATE_KERNELS);
  const Advice *advice = document->advice;
  result->remark = obstacle_of(document);
  if (advice && !result->remark) {
    *result = (irgate_advice){.pipeline = advice->pipeline, .remark = advice->remark};
    return;
  }
  for (uint32_t i = 0; !result->blocker && i < document->findings.count; i++)
    if (document->findings.items[i]->message == result->remark)
      result->blocker = irgate_finding_at(document, i);
}

irgate_status irgate_advise(irgate_document *document, irgate_advice *advice) {
  *advice = (irgate_advice){0};
  if (!document_run(document, publish_advice, advice))
    return IRGATE_FAILED;
  return advice->pipeline ? IRGATE_OK : IRGATE_REJECTED;
}
