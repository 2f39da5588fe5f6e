#include "base/text.h"

#include <stdio.h>

enum { MIN_CAPACITY = 64, USUAL_MESSAGE_LENGTH = 512, MAX_DECIMAL_DIGITS = 20 };

static void grow(Text *text, size_t needed) {
  size_t capacity = text->capacity ? text->capacity * arena_growth(text->capacity) : MIN_CAPACITY;
  if (capacity < needed)
    capacity = needed;
  char *data = arena_alloc(text->arena, capacity);
  if (text->data)
    memcpy(data, text->data, text->length);
  text->data = data;
  text->capacity = capacity;
}

static inline void reserve(Text *text, size_t more) {
  if (!text->data || text->length + more >= text->capacity)
    grow(text, text->length + more + 1);
}

void text_add_slice(Text *text, Slice slice) {
  reserve(text, slice.length);
  if (slice.length)
    memcpy(text->data + text->length, slice.text, slice.length);
  text->length += slice.length;
  text->data[text->length] = '\0';
}

void text_add_char(Text *text, char byte) {
  reserve(text, 1);
  text->data[text->length++] = byte;
  text->data[text->length] = '\0';
}

// Debug info writes numbers by the hundred thousand, which is too many for printf.
void text_add_unsigned(Text *text, uint64_t number) {
  char digits[MAX_DECIMAL_DIGITS];
  size_t first = sizeof digits;
  do {
    digits[--first] = (char)('0' + number % 10);
    number /= 10;
  } while (number);
  text_add_slice(text, (Slice){digits + first, sizeof digits - first});
}

void text_add_signed(Text *text, int64_t number) {
  if (number < 0)
    text_add_char(text, '-');
  text_add_unsigned(text, number < 0 ? -(uint64_t)number : (uint64_t)number);
}

void text_add_quoted(Text *text, Slice slice) {
  text_add_char(text, '"');
  size_t written = 0;
  for (size_t i = 0; i < slice.length; i++) {
    unsigned char byte = (unsigned char)slice.text[i];
    if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\')
      continue;
    text_add_slice(text, (Slice){slice.text + written, i - written});
    text_printf(text, "\\%02X", byte);
    written = i + 1;
  }
  text_add_slice(text, (Slice){slice.text + written, slice.length - written});
  text_add_char(text, '"');
}

void text_vprintf(Text *text, const char *format, va_list arguments) {
  va_list again;
  va_copy(again, arguments);
  reserve(text, 0);
  size_t room = text->capacity - text->length;
  int length = vsnprintf(text->data + text->length, room, format, arguments);
  if (length >= 0 && (size_t)length >= room) {
    reserve(text, (size_t)length);
    length = vsnprintf(text->data + text->length, (size_t)length + 1, format, again);
  }
  va_end(again);
  if (length < 0)
    arena_exhausted(text->arena);
  text->length += (size_t)length;
}

void text_printf(Text *text, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  text_vprintf(text, format, arguments);
  va_end(arguments);
}

void text_truncate(Text *text, size_t length) {
  if (length >= text->length)
    return;
  text->length = length;
  text->data[length] = '\0';
}

const char *arena_vprintf(Arena *arena, const char *format, va_list arguments) {
  char usual[USUAL_MESSAGE_LENGTH];
  Text text = {arena, usual, 0, sizeof usual};
  text_vprintf(&text, format, arguments);
  return text.data == usual ? arena_string(arena, usual, text.length) : text.data;
}

const char *arena_printf(Arena *arena, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *string = arena_vprintf(arena, format, arguments);
  va_end(arguments);
  return string;
}
