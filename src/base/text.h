// A string that grows in an arena. It is always NUL-terminated once anything was added.
#ifndef IRGATE_BASE_TEXT_H
#define IRGATE_BASE_TEXT_H

#include "base/name.h"

#include <stdarg.h>

// Start one as `Text text = {.arena = arena}`.
typedef struct Text {
  Arena *arena;
  char *data;
  size_t length, capacity;
} Text;

void text_add_slice(Text *text, Slice slice);
void text_add_char(Text *text, char byte);
void text_add_unsigned(Text *text, uint64_t number);
void text_add_signed(Text *text, int64_t number);
// In double quotes, with \XX escapes: a string literal in both MLIR and LLVM IR.
void text_add_quoted(Text *text, Slice slice);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_vprintf(Text *text, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
void text_truncate(Text *text, size_t length);

static inline void text_add(Text *text, const char *string) {
  text_add_slice(text, slice_of(string));
}
static inline const char *text_string(const Text *text) { return text->data ? text->data : ""; }
static inline Slice text_slice(const Text *text) {
  return (Slice){text_string(text), text->length};
}

const char *arena_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
const char *arena_vprintf(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

static inline bool is_utf8_continuation(char byte) { return ((unsigned char)byte & 0xc0) == 0x80; }

// "s", unless `count` is 1.
static inline const char *plural(size_t count) { return count == 1 ? "" : "s"; }

#endif
