#include "advice/remainder.h"

#include "base/text.h"

enum { MAX_LISTED_DIALECTS = 12 };

void remainder_add_ops(Arena *arena, Remainder *remainder, const Name *dialect, size_t ops) {
  const Name *own = name_intern(arena, &remainder->dialects, name_slice(dialect));
  if (own->id == remainder->counts.count)
    VEC_PUSH(arena, &remainder->counts, (DialectCount){own, 0});
  remainder->counts.items[own->id].ops += ops;
}

void remainder_add_all(Arena *arena, Remainder *remainder, const Remainder *more) {
  VEC_FOR_EACH (count, &more->counts)
    remainder_add_ops(arena, remainder, count->dialect, count->ops);
  remainder->cast_count += more->cast_count;
}

static void add_ops(Text *text, const Remainder *remainder) {
  size_t total = 0;
  VEC_FOR_EACH (count, &remainder->counts)
    total += count->ops;
  text_printf(text, "%zu op%s (", total, plural(total));
  for (uint32_t i = 0; i < remainder->counts.count && i < MAX_LISTED_DIALECTS; i++)
    text_printf(text, "%s%zu %.40s", i ? ", " : "", remainder->counts.items[i].ops,
                remainder->counts.items[i].dialect->text);
  text_add(text, remainder->counts.count > MAX_LISTED_DIALECTS ? ", ...)" : ")");
}

const char *remainder_text(Arena *arena, const Remainder *remainder) {
  Text text = {.arena = arena};
  if (remainder->counts.count)
    add_ops(&text, remainder);
  if (remainder->cast_count)
    text_printf(&text, "%s%zu cast%s", text.length ? " and " : "", remainder->cast_count,
                plural(remainder->cast_count));
  return text.length ? text.data : "a gpu.module";
}
