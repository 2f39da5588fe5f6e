// The primitives of bytecode. Each checks its bounds, and leaves through the reader's failure.
#ifndef IRGATE_READ_BYTECODE_CURSOR_H
#define IRGATE_READ_BYTECODE_CURSOR_H

#include "read/failure.h"

typedef struct Cursor {
  Reader *r;
  const char *at, *end;
} Cursor;

typedef struct Flagged {
  uint64_t number;
  bool flag;
} Flagged;

// `what` completes "the bytecode is damaged: ".
_Noreturn void fail_damaged(const Cursor *c, const char *what);

static inline size_t bytes_left(const Cursor *c) { return (size_t)(c->end - c->at); }

Slice take_bytes(Cursor *c, uint64_t count);
static inline Cursor take_cursor(Cursor *c, uint64_t size) {
  Slice bytes = take_bytes(c, size);
  return (Cursor){c->r, bytes.text, bytes.text + bytes.length};
}
static inline uint8_t take_byte(Cursor *c) {
  return (uint8_t)(c->at < c->end ? *c->at++ : *take_bytes(c, 1).text);
}

uint64_t take_long_number(Cursor *c);
// The trailing zeros of the first byte count the bytes that follow. Short numbers of all lengths
// are mixed, so they take one path; the source's padding makes a whole word safe to load.
static inline uint64_t take_number(Cursor *c) {
  uint64_t word = load_bytes((const uint8_t *)c->at, sizeof word);
  unsigned length = (unsigned)__builtin_ctzll(word | 0x80) + 1;
  if (length == sizeof word || length > bytes_left(c))
    return take_long_number(c);
  c->at += length;
  return (word & (((uint64_t)1 << 8 * length) - 1)) >> length;
}
static inline Flagged take_flagged(Cursor *c) {
  uint64_t number = take_number(c);
  return (Flagged){number >> 1, number & 1};
}
static inline int64_t take_signed(Cursor *c) {
  Flagged zigzag = take_flagged(c);
  return (int64_t)(zigzag.flag ? ~zigzag.number : zigzag.number);
}

static inline uint32_t checked_index(const Cursor *c, uint64_t index, size_t count) {
  if (index >= count)
    fail_damaged(c, "an index is out of range");
  return (uint32_t)index;
}
static inline uint32_t take_index(Cursor *c, size_t count) {
  return checked_index(c, take_number(c), count);
}
// Of items that follow, and take a byte or more each.
static inline uint32_t take_count(Cursor *c) {
  uint64_t count = take_number(c);
  if (count > bytes_left(c))
    fail_damaged(c, "a count is larger than what follows");
  return (uint32_t)count;
}

// Without its NUL.
Slice take_terminated(Cursor *c);
void skip_padding(Cursor *c, uint64_t alignment);
Cursor take_section(Cursor *c, uint8_t *id);

#endif
