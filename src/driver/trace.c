// Traces, as irgate.h offers them: each dump of the log is checked as a document of its own.
#include "driver/driver.h"

#include "advice/blame.h"

#include <stdlib.h>

struct irgate_trace {
  Arena arena;
  const irgate_context *context;
  DumpCutter cutter;
  Blame blame;
  AdviceSource *advice_source; // for all the dumps
  irgate_document *dump;       // the one being checked
  VEC(irgate_blame) results;
  irgate_trace_result result;
  bool has_failed;
};

typedef void TraceStep(irgate_trace *trace, Slice bytes);

static bool trace_run(irgate_trace *trace, TraceStep *step, Slice bytes) {
  if (trace->has_failed)
    return false;
  jmp_buf escape;
  trace->arena.on_exhaustion = &escape;
  trace->blame.now.arena.on_exhaustion = trace->blame.past.arena.on_exhaustion = &escape;
  if (setjmp(escape) == 0)
    step(trace, bytes);
  else
    trace->has_failed = true;
  return !trace->has_failed;
}

static void take_dump(void *user, const Dump *dump) {
  irgate_trace *trace = user;
  irgate_document *document = trace->dump =
      irgate_open(trace->context, &(irgate_input){.content = public_bytes(dump->text)});
  if (!document)
    arena_exhausted(&trace->arena);
  if (!trace->advice_source)
    trace->advice_source = new_advice_source(&trace->arena, trace->context);
  document->advice_source = trace->advice_source;
  if (irgate_check(document, IRGATE_VERIFY) == IRGATE_FAILED)
    arena_exhausted(&trace->arena);
  document->doc.arena.on_exhaustion = trace->arena.on_exhaustion;
  if (document->doc.root)
    blame_dump(&trace->blame, dump, &document->doc, &document->findings);
  irgate_close(document);
  trace->dump = NULL;
  trace->result.dump_count++;
}

irgate_trace *irgate_trace_new(const irgate_context *context) {
  irgate_trace *trace = calloc(1, sizeof(irgate_trace));
  if (!trace)
    return NULL;
  Text empty = {.arena = &trace->arena};
  trace->context = context;
  trace->cutter = (DumpCutter){
      .take = take_dump, .user = trace, .text = empty, .pass = empty, .partial_line = empty};
  return trace;
}

static void feed(irgate_trace *trace, Slice bytes) { cutter_feed(&trace->cutter, bytes); }

bool irgate_trace_feed(irgate_trace *trace, irgate_bytes log) {
  return trace_run(trace, feed, (Slice){log.data, log.length});
}

static const char *text_or_null(const Name *name) { return name ? name->text : NULL; }

static void publish_trail(irgate_trace *trace, const Trail *trail) {
  VEC_FOR_EACH (sighting, &trail->sightings) {
    const Culprit *culprit = &sighting->culprit;
    if (sighting != trail->sightings.items && sighting[-1].culprit.line == culprit->line) {
      VEC_LAST(&trace->results).count++;
      continue;
    }
    VEC_PUSH(&trace->arena, &trace->results,
             (irgate_blame){.rule = trail->rule->text,
                            .severity = public_severity(trail->severity),
                            .message = trail->message->text,
                            .help = text_or_null(trail->help),
                            .symbol = text_or_null(trail->symbol),
                            .line = sighting->line,
                            .column = sighting->column,
                            .count = 1,
                            .pass = culprit->pass->text,
                            .pass_line = culprit->line,
                            .is_first_view = culprit->is_first_view,
                            .is_before_pass = culprit->is_before});
  }
}

static int compare_blames(const void *left, const void *right) {
  const irgate_blame *a = left;
  const irgate_blame *b = right;
  if (a->line != b->line)
    return a->line < b->line ? -1 : 1;
  return (a->column > b->column) - (a->column < b->column);
}

static void finish(irgate_trace *trace, Slice nothing) {
  (void)nothing;
  trace->result.is_cut_short = !cutter_finish(&trace->cutter);
  trace->results.count = 0;
  VEC_FOR_EACH (trail, &trace->blame.now.trails)
    publish_trail(trace, *trail);
  if (trace->results.count)
    qsort(trace->results.items, trace->results.count, sizeof(irgate_blame), compare_blames);
  trace->result.blames = trace->results.items;
  trace->result.blame_count = trace->results.count;
}

const irgate_trace_result *irgate_trace_finish(irgate_trace *trace) {
  return trace_run(trace, finish, (Slice){0}) ? &trace->result : NULL;
}

void irgate_trace_free(irgate_trace *trace) {
  if (!trace)
    return;
  irgate_close(trace->dump);
  blame_free(&trace->blame);
  arena_free(&trace->arena);
  free(trace);
}
