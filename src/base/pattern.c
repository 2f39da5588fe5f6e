#include "base/pattern.h"

#include "base/text.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

enum { MATCH_LIMIT = 1000000, HEAP_LIMIT_KIB = 16 << 10, MAX_ERROR_LENGTH = 256 };

struct Pattern {
  pcre2_code *code;
  pcre2_match_context *limits;
  pcre2_match_data *match;
  Slice subject;
};

static void *allocate(size_t size, void *arena) { return arena_alloc(arena, size); }

static void leave_to_arena(void *memory, void *arena) {
  (void)memory;
  (void)arena;
}

Pattern *pattern_compile(Arena *arena, const char *source, bool whole, const char **error) {
  pcre2_general_context *memory = pcre2_general_context_create(allocate, leave_to_arena, arena);
  int status = 0;
  PCRE2_SIZE offset = 0;
  pcre2_code *code = pcre2_compile((PCRE2_SPTR)source, PCRE2_ZERO_TERMINATED,
                                   whole ? PCRE2_ANCHORED | PCRE2_ENDANCHORED : 0, &status, &offset,
                                   pcre2_compile_context_create(memory));
  if (!code) {
    PCRE2_UCHAR message[MAX_ERROR_LENGTH];
    pcre2_get_error_message(status, message, sizeof message);
    *error = arena_printf(arena, "%s, at offset %zu", (const char *)message, offset);
    return NULL;
  }
  Pattern *pattern = NEW(arena, Pattern);
  *pattern = (Pattern){.code = code,
                       .limits = pcre2_match_context_create(memory),
                       .match = pcre2_match_data_create_from_pattern(code, memory)};
  pcre2_set_match_limit(pattern->limits, MATCH_LIMIT);
  pcre2_set_heap_limit(pattern->limits, HEAP_LIMIT_KIB);
  return pattern;
}

Match pattern_match(Pattern *pattern, Slice subject) {
  pattern->subject = subject;
  int status = pcre2_match(pattern->code, (PCRE2_SPTR)subject.text, subject.length, 0, 0,
                           pattern->match, pattern->limits);
  return status >= 0 ? MATCH_FOUND : status == PCRE2_ERROR_NOMATCH ? MATCH_NONE : MATCH_GAVE_UP;
}

Slice pattern_group(const Pattern *pattern, unsigned number) {
  const PCRE2_SIZE *offsets = pcre2_get_ovector_pointer(pattern->match) + (size_t)number * 2;
  if (number >= pcre2_get_ovector_count(pattern->match) || offsets[0] == PCRE2_UNSET ||
      offsets[1] < offsets[0])
    return slice_of("");
  return (Slice){pattern->subject.text + offsets[0], offsets[1] - offsets[0]};
}

const char *pattern_expand(Arena *arena, const Pattern *pattern, const char *template,
                           const char *const *words) {
  Text text = {.arena = arena};
  for (const char *at = template; *at; at++) {
    const char *const *word = words;
    while (*word && strncmp(at, *word, strlen(*word)) != 0)
      word += 2;
    if (*word) {
      text_add(&text, word[1]);
      at += strlen(*word) - 1;
    } else if (*at == '$' && at[1] >= '0' && at[1] <= '9') {
      text_add_slice(&text, pattern_group(pattern, (unsigned)(*++at - '0')));
    } else {
      text_add_char(&text, *at);
    }
  }
  return text_string(&text);
}
