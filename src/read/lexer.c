#include "read/lexer.h"

#include "base/limits.h"

enum { DIGIT = CHAR_DIGIT | CHAR_WORD | CHAR_NAME, LETTER = CHAR_LETTER | CHAR_WORD | CHAR_NAME };

const unsigned char CHAR_CLASSES[256] = {
    ['0' ... '9'] = DIGIT,
    ['a' ... 'z'] = LETTER,
    ['A' ... 'Z'] = LETTER,
    ['_'] = LETTER,
    ['.'] = CHAR_WORD | CHAR_NAME,
    ['$'] = CHAR_WORD | CHAR_NAME,
    ['-'] = CHAR_NAME,
    [' '] = CHAR_BLANK,
    ['\t'] = CHAR_BLANK,
    ['\r'] = CHAR_BLANK,
    ['\n'] = CHAR_BLANK,
    ['/'] = CHAR_BLANK | CHAR_BRACKET,
    ['\0'] = CHAR_BRACKET,
    ['"'] = CHAR_BRACKET,
    ['('] = CHAR_BRACKET,
    [')'] = CHAR_BRACKET,
    ['['] = CHAR_BRACKET,
    [']'] = CHAR_BRACKET,
    ['{'] = CHAR_BRACKET,
    ['}'] = CHAR_BRACKET,
    ['<'] = CHAR_BRACKET,
    ['>'] = CHAR_BRACKET,
};

// As in MLIR, a lone CR ends a comment too.
static const char *skip_line(const Reader *r, const char *at) {
  while (at < r->end && *at != '\n' && *at != '\r')
    at++;
  return at;
}

const char *skip_more_blanks(const Reader *r, const char *at) {
  for (;;) {
    if (*at == '\n') // and the indentation
      at += 1 + first_mark(chunk_at(at + 1) != ' ');
    while (*at == ' ' || *at == '\n' || *at == '\t' || *at == '\r')
      at++;
    if (!has_prefix(at, "//"))
      return at;
    at = skip_line(r, at);
  }
}

_Noreturn void fail_expected_text(Reader *r, Slice text) {
  fail_expected(r, arena_printf(r->arena, "'%.*s'", (int)text.length, text.text));
}

const char *skip_string(const Reader *r, const char *quote) {
  for (const char *at = quote + 1; at < r->end; at += *at == '\\' && at[1] != '\n' ? 2 : 1) {
    at += strcspn(at, "\"\\\n");
    if (*at == '"' || *at == '\n')
      return *at == '"' ? at + 1 : NULL;
  }
  return NULL;
}

static char closer_of(char open) { return (char)(open == '(' ? ')' : open + 2); }

// `->`, and the comparisons of an affine set.
static bool is_operator(const char *at, char awaited) {
  return (*at == '>' && at[-1] == '-') ||
         ((*at == '<' || *at == '>') && at[1] == '=' && awaited == ')');
}

const char *skip_brackets(const Reader *r, const char *open) {
  char awaited[MAX_WRITTEN_DEPTH * 2];
  size_t depth = 0;
  awaited[0] = closer_of(*open);
  for (const char *at = open + 1; at && at < r->end;) {
    while (!char_is(*at, CHAR_BRACKET))
      at++;
    if (*at == '"') {
      at = skip_string(r, at);
    } else if (*at == '/' || !*at || is_operator(at, awaited[depth])) {
      at = has_prefix(at, "//") ? skip_line(r, at) : at + 1;
    } else if (*at == awaited[depth]) {
      if (!depth--)
        return at + 1;
      at++;
    } else if ((*at == '<' || *at == '(' || *at == '[' || *at == '{') &&
               depth + 1 < sizeof awaited) {
      awaited[++depth] = closer_of(*at++);
    } else {
      return NULL;
    }
  }
  return NULL;
}

static const char *unescape(Reader *r, const char *backslash) {
  char escape = backslash[1];
  if (hex_digit(escape) >= 0 && hex_digit(backslash[2]) >= 0) {
    text_add_char(&r->buffer, (char)(hex_digit(escape) * 16 + hex_digit(backslash[2])));
    return backslash + 3;
  }
  if (escape != '"' && escape != '\\' && escape != 'n' && escape != 't')
    fail_at(r, backslash, "unknown escape in a string");
  text_add_char(&r->buffer, (char)(escape == 'n' ? '\n' : escape == 't' ? '\t' : escape));
  return backslash + 2;
}

static Slice read_raw_string(Reader *r) {
  if (*r->at != '"')
    fail_expected(r, "a string");
  const char *start = r->at + 1;
  const char *end = skip_string(r, r->at);
  if (!end)
    fail_at(r, r->at, "this string does not end on its line");
  move_to(r, end);
  return (Slice){start, (size_t)(end - 1 - start)};
}

Slice read_string(Reader *r) {
  Slice raw = read_raw_string(r);
  if (!memchr(raw.text, '\\', raw.length))
    return raw;
  text_truncate(&r->buffer, 0);
  for (const char *at = raw.text, *end = at + raw.length; at < end;) {
    const char *backslash = memchr(at, '\\', (size_t)(end - at));
    text_add_slice(&r->buffer, (Slice){at, (size_t)((backslash ? backslash : end) - at)});
    at = backslash ? unescape(r, backslash) : end;
  }
  return text_slice(&r->buffer);
}

const Name *read_name(Reader *r, const char *what) {
  if (*r->at == '"')
    return intern(r->doc, read_string(r));
  Slice word = word_at(r->at);
  if (!word.length)
    fail_expected(r, what);
  move_past(r, word);
  return intern(r->doc, word);
}

const Name *read_symbol_name(Reader *r) {
  if (*r->at != '@' || char_is(r->at[1], CHAR_BLANK))
    fail_expected(r, "a @symbol");
  move_to(r, r->at + 1);
  return read_name(r, "a name after '@'");
}

// Weights come as megabytes of this, so it goes a chunk at a time. It may read and write past the
// ends by less than a chunk.
static bool decode_hex(Slice digits, char *bytes) {
  typedef uint16_t Pairs __attribute__((vector_size(sizeof(Chunk))));
  typedef unsigned char Decoded __attribute__((vector_size(sizeof(Chunk) / 2)));
  for (size_t done = 0; done < digits.length; done += sizeof(Chunk)) {
    Chunk text = chunk_at(digits.text + done);
    ChunkMarks is_letter = (text | 0x20) - 'a' <= 'f' - 'a';
    unsigned valid = first_mark(~is_letter & (text - '0' > 9));
    if (valid < sizeof(Chunk) && done + valid < digits.length)
      return false;
    Pairs nibbles = (Pairs)((text & 15) + ((Chunk)is_letter & 9));
    Decoded decoded = __builtin_convertvector((nibbles << 4 | nibbles >> 8) & 0xff, Decoded);
    memcpy(bytes + done / 2, &decoded, sizeof decoded);
  }
  return true;
}

Slice read_hex_string(Reader *r) {
  const char *start = r->at;
  Slice raw = read_raw_string(r);
  if (!slice_starts_with(raw, "0x") || raw.length % 2)
    fail_at(r, start, "expected \"0x\" and an even number of hexadecimal digits");
  size_t count = raw.length / 2 - 1;
  char *bytes = arena_alloc(r->arena, count + sizeof(Chunk));
  if (!decode_hex((Slice){raw.text + 2, count * 2}, bytes))
    fail_at(r, start, "this string holds something other than hexadecimal digits");
  return (Slice){bytes, count};
}
