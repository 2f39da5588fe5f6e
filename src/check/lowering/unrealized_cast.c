// Gives each unrealized cast the one finding that accounts for it: a conflict of its own, that of
// the group with which it would vanish, that of the op which keeps it alive, or else a new one.
#include "check/fault.h"
#include "check/lowering/leftovers.h"

static void attach(Document *doc, Cast *cast, Finding *finding, const char *remark) {
  if (cast->finding || !finding)
    return;
  cast->finding = finding;
  finding_note(finding, op_span(doc, cast->op), "%s this cast from %s to %s", remark,
               types_text(doc, cast->from), types_text(doc, cast->to));
}

// A conflict among casts that cancel does no harm, so they are left out.
static void report_conflicts(const CastGraph *graph) {
  Document *doc = graph->doc;
  bool *is_linked = NEW_ARRAY(&doc->arena, bool, doc->op_count);
  VEC_FOR_EACH (cast, &graph->casts)
    if (cast_group(*cast) != *cast)
      is_linked[(*cast)->op->id] = is_linked[cast_group(*cast)->op->id] = true;
  Map forms = {0};
  VEC_FOR_EACH (item, &graph->order) {
    Cast *cast = *item;
    if (cast->undoes || is_linked[cast->op->id])
      continue;
    cast->finding = report_incompatible_cast(doc, cast);
    if (!cast->finding)
      cast->finding = report_second_form(doc, cast, &forms);
  }
}

static Finding *report_cast(Document *doc, const Cast *cast, const char *why, const char *help) {
  Finding *finding = op_error(doc, cast->op, "unrealized-cast", "a cast from %s to %s %s",
                              types_text(doc, cast->from), types_text(doc, cast->to), why);
  finding->help = help;
  return finding;
}

static void report_removable(const CastGraph *graph) {
  Document *doc = graph->doc;
  bool *cancels = NEW_ARRAY(&doc->arena, bool, doc->op_count);
  VEC_FOR_EACH (cast, &graph->casts)
    cancels[cast_group(*cast)->op->id] |= (*cast)->undoes != NULL;
  VEC_FOR_EACH (cast, &graph->casts) {
    Cast *first = cast_group(*cast);
    if (first->is_needed)
      continue;
    const char *why = first->undoes            ? "only restores a value that is already there"
                      : cancels[first->op->id] ? "is undone by a later one, but both are still here"
                                               : "is left over, though nothing uses its result";
    if (!first->finding)
      first->finding = report_cast(doc, first, why,
                                   "run reconcile-unrealized-casts after the last conversion, or "
                                   "'irgate fix'");
    first->finding->is_removable = true;
    attach(doc, *cast, first->finding, "it would vanish with");
  }
}

// What keeps a cast alive keeps alive those that it takes values from.
static void blame_users(const Leftovers *leftovers, const CastGraph *graph) {
  VEC_FOR_EACH (user, &graph->users)
    for (uint32_t i = 0; i < (*user)->operand_count; i++) {
      Cast *cast = cast_defining(graph, cast_replacement(graph, (*user)->operands[i]));
      if (cast)
        attach(graph->doc, cast, leftovers->op_causes[(*user)->id], "it takes a value through");
    }
  for (uint32_t n = graph->order.count; n--;) {
    const Cast *cast = graph->order.items[n];
    for (uint32_t i = 0; cast->is_needed && i < cast->from.count; i++) {
      Cast *source = cast_defining(graph, cast->inputs[i]);
      if (source)
        attach(graph->doc, source, cast->finding, "it takes a value through");
    }
  }
}

static void blame_producers(const Leftovers *leftovers, const CastGraph *graph, Cast *cast) {
  for (uint32_t i = 0; i < cast->from.count; i++) {
    const Cast *source = cast_defining(graph, cast->inputs[i]);
    attach(graph->doc, cast, source ? source->finding : cause_of_value(leftovers, cast->inputs[i]),
           "it gives a value through");
  }
  if (!cast->finding)
    cast->finding = report_cast(graph->doc, cast, "is still needed, and nothing cancels it",
                                "no pass gives a cast a meaning: change the pass that made it to "
                                "emit a real op, or to convert the type on both sides");
}

void report_casts(Leftovers *leftovers) {
  const CastGraph *graph = cast_graph_build(leftovers->doc);
  report_conflicts(graph);
  report_removable(graph);
  blame_users(leftovers, graph);
  VEC_FOR_EACH (cast, &graph->order) {
    blame_producers(leftovers, graph, *cast);
    op_abandon((*cast)->op);
  }
  cast_add_edits(graph);
}
