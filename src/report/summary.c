// The modules of one project mostly come from one pipeline and lack the same passes, so they are
// grouped by their cure.
#include "report/summary.h"

enum { MAX_SHOWN_CURES = 5, MAX_SHOWN_MODULES = 3 };

static const char *kept(Arena *arena, const char *text) {
  return text ? arena_string(arena, text, strlen(text)) : NULL;
}

static const char *cure_text(Arena *arena, const Advice *advice) {
  if (advice->pipeline)
    return arena_printf(arena, "mlir-opt --pass-pipeline='%s'", advice->pipeline);
  return advice->blocker ? "upstream's passes cannot mend these lines; see their help"
                         : advice->obstacle;
}

static Cure *cure_for(Arena *arena, Summary *summary, Document *doc, const Advice *advice) {
  const char *text = cure_text(&doc->arena, advice);
  const char *key = arena_printf(&doc->arena, "%s\n%s", text, advice->remark ? advice->remark : "");
  uint32_t id = name_intern(arena, &summary->cure_keys, slice_of(key))->id;
  if (id == summary->cures.count)
    VEC_PUSH(arena, &summary->cures,
             (Cure){.text = kept(arena, text),
                    .remark = kept(arena, advice->remark),
                    .is_pipeline = advice->pipeline != NULL});
  return &summary->cures.items[id];
}

// With the line that no pass can mend, or else the first line of a part of a file.
static const char *module_label(Arena *arena, const Source *source, uint32_t blocked_line,
                                bool is_untouched) {
  Text label = {.arena = arena};
  text_add(&label, source->name);
  if (blocked_line || source->lines_before)
    text_printf(&label, ":%u", blocked_line ? blocked_line : source->lines_before + 1);
  if (is_untouched)
    text_add(&label, " (not lowered at all)");
  return text_string(&label);
}

void summary_add(Arena *arena, Summary *summary, Document *doc, const Advice *advice) {
  uint32_t blocked_line =
      advice->blocker ? source_position(&doc->arena, &doc->source, advice->blocker->span.start).line
                      : 0;
  Cure *cure = cure_for(arena, summary, doc, advice);
  VEC_PUSH(arena, &cure->modules,
           module_label(arena, &doc->source, blocked_line, advice->is_untouched));
  remainder_add_all(arena, &summary->remainder, &advice->remainder);
  if (summary->module_count++)
    return;
  summary->first.name = kept(arena, doc->source.name);
  summary->first.is_untouched = advice->is_untouched;
  summary->first.blocked_line = blocked_line;
}

static void add_line(Arena *arena, SummaryLines *lines, const char *label, const char *text) {
  if (text)
    VEC_PUSH(arena, lines, (SummaryLine){label, text});
}

static void add_cure(Arena *arena, SummaryLines *lines, const Cure *cure) {
  add_line(arena, lines, cure->is_pipeline ? "cure" : "no cure", cure->text);
  add_line(arena, lines, "note", cure->remark);
}

static void sum_up_one(Arena *arena, SummaryLines *lines, const Summary *summary) {
  add_line(arena, lines, "summary",
           arena_printf(arena,
                        summary->first.is_untouched ? "%s was not lowered at all: it has %s"
                                                    : "%s still has %s to lower",
                        summary->first.name, remainder_text(arena, &summary->remainder)));
  Cure cure = summary->cures.items[0];
  if (summary->first.blocked_line)
    cure.text = arena_printf(arena, "upstream's passes cannot mend line %u; see its help",
                             summary->first.blocked_line);
  add_cure(arena, lines, &cure);
}

// It takes no more room to show one item than to say that it is left out.
static uint32_t shown_count(uint32_t count, uint32_t limit, bool shows_all) {
  return shows_all || count <= limit + 1 ? count : limit;
}

static const char *list_modules(Arena *arena, const Cure *cure, bool shows_all) {
  Text list = {.arena = arena};
  uint32_t shown = shown_count(cure->modules.count, MAX_SHOWN_MODULES, shows_all);
  for (uint32_t i = 0; i < shown; i++)
    text_printf(&list, "%s%s", i ? ", " : "", cure->modules.items[i]);
  if (shown < cure->modules.count)
    text_printf(&list, " and %u more", cure->modules.count - shown);
  return text_string(&list);
}

static void sum_up_many(Arena *arena, SummaryLines *lines, const Summary *summary, bool shows_all) {
  add_line(arena, lines, "summary",
           arena_printf(arena, "%zu modules still have %s to lower", summary->module_count,
                        remainder_text(arena, &summary->remainder)));
  size_t left_out = summary->module_count;
  for (uint32_t i = 0; i < shown_count(summary->cures.count, MAX_SHOWN_CURES, shows_all); i++) {
    const Cure *cure = &summary->cures.items[i];
    add_line(arena, lines, "for", list_modules(arena, cure, shows_all));
    add_cure(arena, lines, cure);
    left_out -= cure->modules.count;
  }
  if (left_out)
    add_line(
        arena, lines, "more",
        arena_printf(arena, "%zu further modules need other cures; --all shows them", left_out));
}

SummaryLines summary_lines(Arena *arena, const Summary *summary, bool shows_all) {
  SummaryLines lines = {0};
  if (summary->module_count == 1)
    sum_up_one(arena, &lines, summary);
  else if (summary->module_count)
    sum_up_many(arena, &lines, summary, shows_all);
  return lines;
}
