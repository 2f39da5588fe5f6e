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

static const char *first_error(const irgate_document *document) {
  VEC_FOR_EACH (finding, &document->findings)
    if ((*finding)->severity == SEVERITY_ERROR)
      return (*finding)->message;
  return NULL;
}

static void publish_advice(irgate_document *document, void *argument) {
  irgate_advice *result = argument;
  driver_run_rules(document);
  driver_settle(document);
  if (!document->advice && document->doc.root)
    make_advice(document);
  const Advice *advice = document->advice;
  if (advice && advice->pipeline && (advice->is_needed || !first_error(document))) {
    *result = (irgate_advice){.pipeline = advice->pipeline, .remark = advice->remark};
    return;
  }
  result->remark = advice && advice->obstacle ? advice->obstacle : first_error(document);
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
