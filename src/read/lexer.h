// The cursor: white space, punctuation, words, strings and brackets.
#ifndef IRGATE_READ_LEXER_H
#define IRGATE_READ_LEXER_H

#include "read/chunk.h"
#include "read/failure.h"

enum {
  CHAR_DIGIT = 1,
  CHAR_LETTER = 2,   // and `_`: what starts a word
  CHAR_WORD = 4,     // what continues one
  CHAR_NAME = 8,     // what continues a %name
  CHAR_BLANK = 16,   // what may start white space or a comment
  CHAR_BRACKET = 32, // what skip_brackets must look at
};

extern const unsigned char CHAR_CLASSES[256];

static inline bool char_is(char byte, unsigned classes) {
  return (CHAR_CLASSES[(unsigned char)byte] & classes) != 0;
}

static inline const char *skip_chars(const char *at, unsigned classes) {
  while (char_is(*at, classes))
    at++;
  return at;
}

const char *skip_more_blanks(const Reader *r, const char *at);

static inline const char *skip_blanks(const Reader *r, const char *at) {
  at += *at == ' ';
  return char_is(*at, CHAR_BLANK) ? skip_more_blanks(r, at) : at;
}

// Ends the current token at `token_end`, and goes on to the next.
static inline void move_to(Reader *r, const char *token_end) {
  r->token_end = token_end;
  r->at = skip_blanks(r, token_end);
}

static inline bool at_end(const Reader *r) { return r->at >= r->end; }
// Whether a line ends between the previous token and this one.
static inline bool starts_line(const Reader *r) {
  return memchr(r->token_end, '\n', (size_t)(r->at - r->token_end)) != NULL;
}

static inline bool accept(Reader *r, char punctuation) {
  if (*r->at != punctuation)
    return false;
  move_to(r, r->at + 1);
  return true;
}

_Noreturn void fail_expected_text(Reader *r, Slice text);

static inline void expect(Reader *r, char punctuation) {
  if (!accept(r, punctuation))
    fail_expected_text(r, (Slice){&punctuation, 1});
}

// For a literal no longer than SOURCE_PADDING.
static inline bool has_prefix(const char *at, const char *prefix) {
  return memcmp(at, prefix, strlen(prefix)) == 0;
}

static inline bool accept_text(Reader *r, const char *text) {
  if (!has_prefix(r->at, text))
    return false;
  move_to(r, r->at + strlen(text));
  return true;
}

static inline void expect_text(Reader *r, const char *text) {
  if (!accept_text(r, text))
    fail_expected_text(r, slice_of(text));
}

// Empty if no word starts there.
static inline Slice word_at(const char *at) {
  return (Slice){at, char_is(*at, CHAR_LETTER)
                         ? (size_t)(skip_chars(skip_alphanumerics(at), CHAR_WORD) - at)
                         : 0};
}
static inline void move_past(Reader *r, Slice token) { move_to(r, token.text + token.length); }
static inline bool at_keyword(const Reader *r, const char *keyword) {
  return has_prefix(r->at, keyword) && !char_is(r->at[strlen(keyword)], CHAR_WORD);
}
static inline bool accept_keyword(Reader *r, const char *keyword) {
  return at_keyword(r, keyword) && accept_text(r, keyword);
}

static inline void expect_keyword(Reader *r, const char *keyword) {
  if (!accept_keyword(r, keyword))
    fail_expected_text(r, slice_of(keyword));
}

// The body of a loop over a bracketed list: `for (bool more = open_list(...); more; more =
// continue_list(...))`.
static inline bool open_list(Reader *r, char open, char close) {
  expect(r, open);
  return !accept(r, close);
}

static inline bool continue_list(Reader *r, char close) {
  if (accept(r, ','))
    return true;
  expect(r, close);
  return false;
}

// The place after the string that starts at `quote`; NULL if it does not end on its line.
const char *skip_string(const Reader *r, const char *quote);
// The place after the bracket that closes the one at `open`; NULL if none does.
const char *skip_brackets(const Reader *r, const char *open);

// The bytes of a string literal, valid until the next one is read.
Slice read_string(Reader *r);
// A word or a string.
const Name *read_name(Reader *r, const char *what);
// @name or @"name".
const Name *read_symbol_name(Reader *r);
// The bytes that a string of the form "0x1A2B" spells, in the arena.
Slice read_hex_string(Reader *r);

// -1 for a byte that is no hexadecimal digit.
static inline int hex_digit(char byte) {
  unsigned letter = (unsigned)(byte | 0x20) - 'a';
  return char_is(byte, CHAR_DIGIT) ? byte - '0' : letter < 6 ? (int)letter + 10 : -1;
}

#endif
