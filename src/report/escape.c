#include "report/escape.h"

enum { TAB_WIDTH = 4, ESCAPE_WIDTH = 4 };

typedef struct Character {
  uint32_t code;
  size_t length; // 0 for invalid UTF-8
} Character;

// Overlong forms, surrogates and codes beyond Unicode are invalid.
static Character decode(const char *text, size_t room) {
  static const uint32_t LEAST_CODE[] = {0, 0, 0x80, 0x800, 0x10000};
  unsigned char lead = (unsigned char)text[0];
  if (lead < 0x80)
    return (Character){lead, 1};
  size_t length = (size_t)2 + (lead >= 0xe0) + (lead >= 0xf0);
  if (lead < 0xc0 || lead > 0xf4 || length > room)
    return (Character){0};
  uint32_t code = lead & (0x7fU >> length);
  for (size_t i = 1; i < length; i++) {
    if (!is_utf8_continuation(text[i]))
      return (Character){0};
    code = code << 6 | ((unsigned char)text[i] & 0x3fU);
  }
  bool is_valid = code >= LEAST_CODE[length] && code <= 0x10ffff && (code & ~0x7ffU) != 0xd800;
  return is_valid ? (Character){code, length} : (Character){0};
}

// C0, DEL and C1; the line and paragraph separators; and what overrides or isolates the writing
// direction. Invalid UTF-8 decodes to 0, so it counts too.
static bool is_control(uint32_t code) {
  return code < ' ' || (code >= 0x7f && code < 0xa0) || (code >= 0x2028 && code <= 0x202e) ||
         (code >= 0x2066 && code <= 0x2069);
}

// GitHub's runner obeys "##[" anywhere in a line, and "::" after leading blanks.
static bool completes_command(const Text *out, char next) {
  Slice before = text_slice(out);
  if (next == '[')
    return slice_ends_with(before, "##");
  if (next != ':' || !slice_ends_with(before, ":"))
    return false;
  size_t start = before.length - 1;
  while (start && (before.text[start - 1] == ' ' || (unsigned char)before.text[start - 1] >= 0x80))
    start--;
  return !start || before.text[start - 1] == '\n';
}

// Of the printable ASCII at the start that can take no part in a workflow command.
static size_t plain_length(const char *text, size_t room) {
  size_t length = 0;
  while (length < room && text[length] >= ' ' && text[length] <= '~' && text[length] != '[' &&
         text[length] != ':')
    length++;
  return length;
}

size_t text_add_escaped(Text *out, Slice raw) {
  size_t columns = 0;
  for (size_t i = 0; i < raw.length;) {
    Character character = decode(raw.text + i, raw.length - i);
    size_t plain = plain_length(raw.text + i, raw.length - i);
    if (plain) {
      text_add_slice(out, (Slice){raw.text + i, plain});
      columns += plain;
      i += plain;
    } else if (raw.text[i] == '\t') {
      text_printf(out, "%*s", TAB_WIDTH, "");
      columns += TAB_WIDTH;
      i++;
    } else if (is_control(character.code) || completes_command(out, raw.text[i])) {
      text_printf(out, "\\x%02X", (unsigned char)raw.text[i++]);
      columns += ESCAPE_WIDTH;
    } else {
      text_add_slice(out, (Slice){raw.text + i, character.length});
      columns++;
      i += character.length;
    }
  }
  return columns;
}

const char *as_utf8(Arena *arena, const char *text) {
  Text valid = {.arena = arena};
  for (const char *end = text + strlen(text); text < end;) {
    size_t length = decode(text, (size_t)(end - text)).length;
    text_add_slice(&valid, length ? (Slice){text, length} : slice_of("\xef\xbf\xbd"));
    text += length ? length : 1;
  }
  return text_string(&valid);
}
