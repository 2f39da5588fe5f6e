#include "read/boundary.h"

// Keeps the look-ahead from being quadratic in a long list of operands.
enum { MAX_RESULT_NAMES = 4096 };

// Where the op's name starts after a list of results; NULL if there is no such list.
static const char *skip_results(const Reader *r, const char *at) {
  for (unsigned i = 0; *at == '%' && i < MAX_RESULT_NAMES; i++) {
    at = skip_blanks(r, skip_sigil_name(at));
    if (*at == ':')
      at = skip_blanks(r, skip_chars(skip_blanks(r, at + 1), CHAR_DIGIT));
    if (*at != ',')
      return *at == '=' ? skip_blanks(r, at + 1) : NULL;
    at = skip_blanks(r, at + 1);
  }
  return NULL;
}

static bool starts_generic_op(const Reader *r, const char *at) {
  const char *end = *at == '"' ? skip_string(r, at) : NULL;
  return end && *skip_blanks(r, end) == '(' && memchr(at, '.', (size_t)(end - at));
}

static bool has_dialect(Slice word) { return word.length && memchr(word.text, '.', word.length); }

bool starts_results(const Reader *r, const char *at) {
  const char *name = skip_results(r, at);
  return name && (char_is(*name, CHAR_LETTER) || starts_generic_op(r, name));
}

bool starts_certain_op(const Reader *r, const char *at) {
  const char *name = skip_results(r, at);
  return name && (has_dialect(word_at(name)) || starts_generic_op(r, name));
}

static bool starts_label(const Reader *r, const char *at) {
  at = skip_blanks(r, skip_sigil_name(at));
  if (*at == '(')
    at = skip_brackets(r, at);
  return at && *skip_blanks(r, at) == ':';
}

static bool starts_named_op(const Reader *r, const char *at) {
  Slice word = word_at(at);
  if (!word.length || *skip_blanks(r, at + word.length) == '=')
    return false;
  return has_dialect(word) || slice_is_one_of(word, "return yield call call_indirect module func");
}

bool starts_statement(const Reader *r, const char *at) {
  switch (*at) {
  case '%': return starts_results(r, at);
  case '^': return starts_label(r, at);
  case '"': return starts_generic_op(r, at);
  case '#':
  case '!': return *skip_blanks(r, skip_sigil_name(at)) == '=';
  case '{': return has_prefix(at, "{-#");
  default: return starts_named_op(r, at);
  }
}

bool starts_region(const Reader *r, const char *brace) {
  const char *at = skip_blanks(r, brace + 1);
  Slice word = word_at(at);
  if (!word.length)
    return *at != '#' && *at != '!' && *at != '{' && starts_statement(r, at);
  char after = *skip_blanks(r, at + word.length);
  if (after == '}') // a lone unit attribute, or a lone terminator
    return slice_ends_with(word, "yield") || slice_ends_with(word, "return") ||
           slice_ends_with(word, "terminator") || slice_is(word, "llvm.unreachable");
  if (after == '=' || after == ',' || after == ':')
    return false;
  return starts_named_op(r, at) || after == '%' || after == '@' ||
         memchr(brace, '\n', (size_t)(at - brace));
}
