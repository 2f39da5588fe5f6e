// Turns a survey into words: the help of each finding, what is left, and the pipeline or its
// obstacle.
#include "advice/advice.h"

#include "advice/survey.h"
#include "check/lowering/casts.h"

bool advice_rows_are_valid(Arena *arena, const YamlNode *project_rows, YamlError *error) {
  return advice_table_load(arena, project_rows, error) != NULL;
}

bool finding_is_leftover(const Finding *finding) {
  return slice_is_one_of(slice_of(finding->rule), "unlowered-op unlowered-type unrealized-cast") ||
         (finding->op && op_is_cast(finding->op) && finding->severity == SEVERITY_ERROR);
}

static const char *why_no_pass(Advisor *advisor, const Need *need) {
  if (need->row)
    return need->row->note;
  Slice name = name_slice(need->name);
  Slice dialect = slice_split(&name, '.');
  return arena_printf(&advisor->doc->arena,
                      "no upstream pass lowers it; run the conversion of the project that defines "
                      "'%.*s' (a row under 'advice' in .irgate.yaml can name that pass here)",
                      (int)dialect.length, dialect.text);
}

static void add_dialects_left(Text *help, const Need *need) {
  Words dialects = {0};
  VEC_FOR_EACH (leaf, &need->leaves) {
    const char *name = (*leaf)->name->text;
    const char *dialect = arena_string(help->arena, name, strcspn(name, "."));
    if (!words_have(&dialects, dialect))
      VEC_PUSH(help->arena, &dialects, dialect);
  }
  for (uint32_t i = 0; i < dialects.count; i++) {
    const char *joint = i + 1 < dialects.count ? "," : " and";
    text_printf(help, "%s %s", i ? joint : ", then lower the", dialects.items[i]);
  }
  text_add(help, dialects.count ? " ops that it may leave" : "");
}

static const char *help_for(Advisor *advisor, const Need *need) {
  const AdviceRow *row = need->row;
  if (!need_pass(need))
    return why_no_pass(advisor, need);
  Text help = {.arena = &advisor->doc->arena};
  Words options = {.items = (const char **)&row->option, .count = row->option != NULL};
  text_printf(&help, "run %s", pass_spelling(advisor, row->pass, &options));
  VEC_FOR_EACH (earlier, &row->after)
    text_printf(&help, "%s %s", earlier == row->after.items ? " after" : " and", *earlier);
  add_dialects_left(&help, need);
  if (row->note)
    text_printf(&help, "; %s", row->note);
  return text_string(&help);
}

static void give_help(const Survey *survey, Finding *finding) {
  Need *need = finding->op ? survey->by_op[finding->op->id] : NULL;
  if (!need || !slice_starts_with(slice_of(finding->rule), "unlowered-") ||
      (!need->row && strcmp(finding->rule, "unlowered-type") == 0))
    return;
  if (!need->help)
    need->help = help_for(survey->advisor, need);
  finding->help = need->help;
}

// Whether the module is unfit for mlir-opt, or has a leftover that no pass removes.
static bool defeats_passes(const Survey *survey, const Finding *finding) {
  if (slice_is_one_of(slice_of(finding->rule), "syntax undefined-value unknown-op"))
    return true;
  if (!finding->op || !finding_is_leftover(finding))
    return slice_is_one_of(slice_of(finding->rule), "double-mapped-value incompatible-cast");
  const Need *need = survey->by_op[finding->op->id];
  return need ? !need_pass(need) : !finding->is_removable;
}

static void find_obstacle(const Survey *survey, const Findings *findings, const Schedule *schedule,
                          Advice *advice) {
  Advisor *advisor = survey->advisor;
  VEC_FOR_EACH (finding, findings)
    if (!advice->blocker && defeats_passes(survey, *finding))
      advice->blocker = *finding;
  if (advice->blocker)
    advice->obstacle = advice->blocker->message;
  else if (schedule->blocker)
    advice->obstacle =
        arena_printf(&advisor->doc->arena, "the passes would leave '%s': %s",
                     schedule->blocker->name->text, why_no_pass(advisor, schedule->blocker));
  else if (schedule->is_endless)
    advice->obstacle = "the project's rows of advice lead in a circle";
  VEC_FOR_EACH (need, &survey->needs)
    if (!advice->obstacle && advisor->settings.has_two_vendors && need_pass(*need) &&
        need_pass(*need)->side == SIDE_DEVICE)
      advice->obstacle = "its kernels are for both NVVM and ROCDL, and a pipeline cannot tell "
                         "them apart; lower each gpu.module on its own";
}

static const char *join_steps(Arena *arena, const Words *steps) {
  Text text = {.arena = arena};
  VEC_FOR_EACH (step, steps)
    text_printf(&text, "%s%s", text.length ? "," : "", *step);
  return arena_printf(arena, "builtin.module(%s)", text_string(&text));
}

const Advice *advise(Document *doc, const Findings *findings, AdviceSource *source) {
  if (!source->table)
    source->table = advice_table_load(source->arena, source->project_rows, &(YamlError){0});
  Advisor advisor = {.doc = doc, .table = source->table, .settings = settings_of(doc)};
  Survey survey = survey_document(&advisor, findings);
  VEC_FOR_EACH (finding, findings)
    give_help(&survey, *finding);
  Schedule schedule = schedule_passes(&advisor, &survey.needs,
                                      survey.remainder.cast_count || survey.has_unlowered_types);
  Advice *advice = NEW(&doc->arena, Advice);
  *advice = (Advice){.remainder = survey.remainder,
                     .is_needed = schedule.steps.count != 0,
                     .is_untouched = !survey.llvm_op_count && !survey.remainder.cast_count};
  VEC_FOR_EACH (row, &advisor.table->rows)
    if (row->is_used)
      VEC_PUSH(&doc->arena, &advice->row_lines, row->line);
  find_obstacle(&survey, findings, &schedule, advice);
  if (!advice->obstacle)
    advice->pipeline = join_steps(&doc->arena, &schedule.steps);
  if (advice->pipeline && survey.lacks_target)
    advice->remark = arena_printf(
        &doc->arena, "the kernels have no target, so %s is a guess; change it to your chip",
        advisor.settings.chip);
  return advice;
}
