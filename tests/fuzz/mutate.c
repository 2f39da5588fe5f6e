// Changing bytes seldom leaves a module that gets past the reader. Half of the mutations therefore
// work on words and lines: another value, symbol, op or number in one place, or another type in
// one place or in all, so that the types still agree.
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>

// NOLINTBEGIN(readability-identifier-naming)
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t max_size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed);
// NOLINTEND(readability-identifier-naming)

enum { TRIES = 64 };

// clang-format off
static const char *const TYPES[] = {
    "i0", "i1", "i8", "i32", "i64", "i65", "i128", "si32", "ui8", "index", "f16", "bf16", "f32", "f64",
    "f80", "f128", "f8E4M3FN", "tf32", "none", "complex<f32>", "memref<?xf32>", "tensor<2xi8>",
    "vector<1xi1>", "vector<4xi32>", "vector<2xf16>", "vector<[4]xf32>", "vector<[2]xi1>", "vector<f32>",
    "vector<2x2xi8>", "vector<2x!llvm.ptr>", "!llvm.ptr", "!llvm.ptr<3>", "!llvm.void", "!llvm.token",
    "!llvm.metadata", "!llvm.label", "!llvm.x86_amx", "!llvm.ppc_fp128", "!llvm.func<void ()>",
    "!llvm.struct<()>", "!llvm.struct<(i32, f32)>", "!llvm.struct<\"o\", opaque>",
    "!llvm.struct<(vector<[4]xi8>, i8)>", "!llvm.array<0 x i8>", "!llvm.array<2 x i64>",
    "!llvm.target<\"t\">", "!llvm.target<\"spirv.Event\">", "!ptr.ptr<#ptr.generic_space>", "!my.type"};
static const char *const NUMBERS[] = {
    "0", "1", "2", "3", "-1", "8", "16", "64", "255", "65536", "2147483647", "2147483648", "4294967295",
    "4294967296", "9223372036854775807", "-9223372036854775808"};
static const char *const ATTRIBUTES[] = {
    "unit", "1", "-1 : i32", "0.5", "true", "\"\"", "\"a\\00b\"", "[]", "[[]]", "[1]", "[\"a\"]", "[{}]", "{}",
    "@f", "@a::@b", "i8", "array<i32>", "array<i32: -1, 0>", "array<i64: 9>", "dense<1> : vector<2xi32>",
    "#llvm.zero", "#my.attribute", "distinct[9]<>"};
// clang-format on

typedef enum Sort { SORT_NONE, SORT_TYPE, SORT_NUMBER, SORT_ATTRIBUTE, SORT_OP } Sort; // or a sigil

typedef struct Module {
  char *text;
  size_t size, max_size;
  unsigned seed;
} Module;

static size_t below(Module *m, size_t bound) { return (size_t)rand_r(&m->seed) % bound; }

static bool is_in_word(char c) {
  return isalnum((unsigned char)c) || (c && strchr("_.%@#!^\"", c));
}

// With what follows it in angle brackets.
static Slice random_word(Module *m) {
  size_t start = below(m, m->size);
  size_t end = start;
  while (start && is_in_word(m->text[start - 1]))
    start--;
  for (unsigned depth = 0; end < m->size && m->text[end] != '\n' &&
                           (depth || is_in_word(m->text[end]) || m->text[end] == '<');
       end++)
    depth += (unsigned)((m->text[end] == '<') - (m->text[end] == '>'));
  return (Slice){m->text + start, end - start};
}

static Slice random_line(Module *m) {
  size_t at = below(m, m->size);
  const char *before = memrchr(m->text, '\n', at);
  const char *after = memchr(m->text + at, '\n', m->size - at);
  const char *start = before ? before + 1 : m->text;
  return (Slice){start, (size_t)((after ? after + 1 : m->text + m->size) - start)};
}

static int sort_of(const Module *m, Slice word) {
  if (!word.length)
    return SORT_NONE;
  char first = word.text[0];
  if (first == '!' || slice_starts_with(word, "vector<") || slice_is(word, "index") ||
      ((first == 'i' || first == 'f') && word.length > 1 && isdigit((unsigned char)word.text[1])))
    return SORT_TYPE;
  if (isdigit((unsigned char)first))
    return SORT_NUMBER;
  if (strchr("%@#^", first))
    return first;
  if (first != '"' && memchr(word.text, '.', word.length))
    return SORT_OP;
  return first == '"' || (word.text - m->text > 1 && word.text[-2] == '=') ? SORT_ATTRIBUTE
                                                                           : SORT_NONE;
}

static Slice other_word(Module *m, int sort) {
  if (sort == SORT_TYPE && below(m, 4))
    return slice_of(TYPES[below(m, COUNT_OF(TYPES))]);
  if (sort == SORT_NUMBER && below(m, 4))
    return slice_of(NUMBERS[below(m, COUNT_OF(NUMBERS))]);
  for (int i = sort == SORT_ATTRIBUTE || !below(m, 4) ? TRIES : 0; i < TRIES; i++) {
    Slice word = random_word(m);
    if (sort_of(m, word) == sort)
      return word;
  }
  return slice_of(ATTRIBUTES[below(m, COUNT_OF(ATTRIBUTES))]);
}

// False if the result would be too long.
static bool replace(Module *m, Slice old, Slice new, bool everywhere) {
  Arena arena = {0};
  Text out = {.arena = &arena};
  const char *at = m->text;
  const char *end = m->text + m->size;
  for (const char *found = old.text; found;
       found = everywhere ? memmem(at, (size_t)(end - at), old.text, old.length) : NULL) {
    text_add_slice(&out, (Slice){at, (size_t)(found - at)});
    text_add_slice(&out, new);
    at = found + old.length;
  }
  text_add_slice(&out, (Slice){at, (size_t)(end - at)});
  bool fits = out.length && out.length <= m->max_size;
  if (fits)
    memcpy(m->text, out.data, m->size = out.length);
  arena_free(&arena);
  return fits;
}

static bool change_word(Module *m) {
  for (int i = 0; i < TRIES; i++) {
    Slice word = random_word(m);
    int sort = sort_of(m, word);
    if (sort != SORT_NONE)
      return replace(m, word, other_word(m, sort), sort == SORT_TYPE && below(m, 4));
  }
  return false;
}

// Removes a line, or copies one to the start of another.
static bool change_line(Module *m) {
  Slice line = random_line(m);
  return below(m, 2) ? replace(m, line, slice_of(""), false)
                     : replace(m, (Slice){line.text, 0}, random_line(m), false);
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t max_size, unsigned seed) {
  Module m = {(char *)data, size, max_size, seed};
  bool is_changed = size && below(&m, 2) && (below(&m, 4) ? change_word(&m) : change_line(&m));
  return is_changed ? m.size : LLVMFuzzerMutate(data, size, max_size);
}
