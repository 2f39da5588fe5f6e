// Puts passes in order by playing the lowering through: of the passes that some op still needs, run
// the earliest, and take on the needs of the ops that it leaves. A pass may so come up twice.
#include "advice/advisor.h"

enum { MAX_STEPS = 200, DEFAULT_INDEX_WIDTH = 64 };

static const char RECONCILE[] = "reconcile-unrealized-casts";

typedef struct Scheduler {
  Advisor *advisor;
  Needs pending;
  Schedule schedule;
} Scheduler;

// NULL if the option is to be left out.
static const char *setting(Advisor *advisor, const Pass *pass, const char *option) {
  const Settings *settings = &advisor->settings;
  uint32_t width = settings->index_width[pass->side == SIDE_DEVICE ? SIDE_DEVICE : SIDE_HOST];
  if (!width)
    width = settings->index_width[SIDE_DEVICE];
  if (strcmp(option, "index-bitwidth") == 0 && width && width != DEFAULT_INDEX_WIDTH)
    return arena_printf(&advisor->doc->arena, "%s=%u", option, width);
  if (strcmp(option, "chip") == 0 ||
      (strcmp(option, "chipset") == 0 && strcmp(settings->vendor, "rocdl") == 0))
    return arena_printf(&advisor->doc->arena, "%s=%s", option, settings->chip);
  return strstr(option, "use-bare-") && settings->has_bare_kernels ? option : NULL;
}

// Each with a space before it.
static const char *options_text(Advisor *advisor, const Pass *pass, const Words *options) {
  Text text = {.arena = &advisor->doc->arena};
  VEC_FOR_EACH (option, &pass->takes) {
    const char *value = setting(advisor, pass, *option);
    if (value)
      text_printf(&text, " %s", value);
  }
  for (uint32_t i = 0; options && i < options->count; i++)
    text_printf(&text, " %s", options->items[i]);
  return text_string(&text);
}

const char *pass_spelling(Advisor *advisor, const Pass *pass, const Words *options) {
  static const char VENDOR[] = "{vendor}";
  Arena *arena = &advisor->doc->arena;
  const char *text = pass->text;
  const char *vendor = strstr(text, VENDOR);
  if (vendor)
    text = arena_printf(arena, "%.*s%s%s", (int)(vendor - text), text, advisor->settings.vendor,
                        vendor + strlen(VENDOR));
  const char *more = options_text(advisor, pass, options);
  int end = (int)strcspn(text, "})");
  if (!*more || text[end] == '}')
    return arena_printf(arena, "%.*s%s%s", end, text, more, text + end);
  return arena_printf(arena, "%.*s{%s}%s", end, text, more + 1, text + end);
}

static void take_on(Scheduler *scheduler, Need *need) {
  if (!need_pass(need) && !scheduler->schedule.blocker)
    scheduler->schedule.blocker = need;
  if (need_pass(need) && !need->is_pending)
    VEC_PUSH(&scheduler->advisor->doc->arena, &scheduler->pending, need);
  need->is_pending = need_pass(need) != NULL;
}

// A pending pass that must run before `pass`, or NULL.
static const Pass *prerequisite(const Scheduler *scheduler, const Pass *pass) {
  Words after = {0};
  VEC_FOR_EACH (need, &scheduler->pending)
    if (need_pass(*need) == pass)
      VEC_FOR_EACH (word, &(*need)->row->after)
        if (!words_have(&after, *word))
          VEC_PUSH(&scheduler->advisor->doc->arena, &after, *word);
  VEC_FOR_EACH (need, &scheduler->pending) {
    const Pass *other = need_pass(*need);
    if (other != pass && (*need)->side & pass->side &&
        (words_have(&after, other->text) || words_have(&pass->after, other->text)))
      return other;
  }
  return NULL;
}

static const Pass *next_pass(const Scheduler *scheduler) {
  const Pass *pass = need_pass(scheduler->pending.items[0]);
  VEC_FOR_EACH (need, &scheduler->pending)
    if (need_pass(*need)->rank < pass->rank)
      pass = need_pass(*need);
  const Pass *earlier = NULL;
  for (unsigned steps = 0; steps < MAX_STEPS && (earlier = prerequisite(scheduler, pass)); steps++)
    pass = earlier;
  return pass;
}

static bool meets(const Pass *pass, const Need *need) {
  return need_pass(need) == pass ||
         (need->side & pass->side && words_have(&pass->absorbs, need_pass(need)->text));
}

static void run_pass(Scheduler *scheduler, const Pass *pass) {
  Arena *arena = &scheduler->advisor->doc->arena;
  Needs before = scheduler->pending;
  Words options = {0};
  scheduler->pending = (Needs){0};
  VEC_FOR_EACH (need, &before)
    (*need)->is_pending = false;
  VEC_FOR_EACH (item, &before) {
    Need *need = *item;
    if (!meets(pass, need)) {
      take_on(scheduler, need);
      continue;
    }
    if (need->row->option && !words_have(&options, need->row->option))
      VEC_PUSH(arena, &options, need->row->option);
    VEC_FOR_EACH (leaf, &need->leaves)
      take_on(scheduler, *leaf);
  }
  const char *step = pass_spelling(scheduler->advisor, pass, &options);
  VEC_PUSH(arena, &scheduler->schedule.steps, step);
}

Schedule schedule_passes(Advisor *advisor, const Needs *needs, bool reconciles) {
  Scheduler scheduler = {.advisor = advisor};
  Words *steps = &scheduler.schedule.steps;
  VEC_FOR_EACH (need, needs)
    take_on(&scheduler, *need);
  uint32_t reconcile_rank = advice_pass_named(advisor->table, RECONCILE)->rank;
  for (bool is_converting = true; steps->count < MAX_STEPS;) {
    const Pass *pass = scheduler.pending.count ? next_pass(&scheduler) : NULL;
    if (is_converting && (!pass || pass->rank > reconcile_rank)) {
      is_converting = false;
      // One conversion alone leaves no casts between its own ops.
      if (reconciles || steps->count > 1)
        VEC_PUSH(&advisor->doc->arena, steps, RECONCILE);
    }
    if (!pass)
      break;
    run_pass(&scheduler, pass);
  }
  scheduler.schedule.is_endless = scheduler.pending.count != 0;
  VEC_FOR_EACH (need, &scheduler.pending)
    (*need)->is_pending = false;
  return scheduler.schedule;
}
