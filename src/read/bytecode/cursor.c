#include "read/bytecode/cursor.h"

enum { SECTION_IS_ALIGNED = 0x80 };

_Noreturn void fail_damaged(const Cursor *c, const char *what) {
  fail_at(c->r, c->at, "the bytecode is damaged: %s, at byte %u", what, offset_of(c->r, c->at));
}

Slice take_bytes(Cursor *c, uint64_t count) {
  if (count > bytes_left(c))
    fail_damaged(c, c->end == c->r->end ? "the file ends early" : "a part of it ends early");
  c->at += count;
  return (Slice){c->at - count, count};
}

uint64_t take_long_number(Cursor *c) {
  uint8_t first = take_byte(c);
  unsigned more = first ? (unsigned)__builtin_ctz(first) : sizeof(uint64_t);

  uint64_t rest = load_bytes((const uint8_t *)take_bytes(c, more).text, sizeof rest);
  return first ? ((rest & (((uint64_t)1 << 8 * more) - 1)) << 8 | first) >> (more + 1) : rest;
}

Slice take_terminated(Cursor *c) {
  Slice text = take_bytes(c, strnlen(c->at, bytes_left(c)));
  take_byte(c);
  return text;
}

void skip_padding(Cursor *c, uint64_t alignment) {
  if (!alignment || alignment & (alignment - 1))
    fail_damaged(c, "an alignment is no power of two");
  take_bytes(c, -(uint64_t)offset_of(c->r, c->at) & (alignment - 1));
}

Cursor take_section(Cursor *c, uint8_t *id) {
  uint8_t header = take_byte(c);
  uint64_t size = take_number(c);
  if (header & SECTION_IS_ALIGNED)
    skip_padding(c, take_number(c));
  *id = header & (SECTION_IS_ALIGNED - 1);
  return take_cursor(c, size);
}
