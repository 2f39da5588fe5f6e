#include "read/outline.h"

#include "read/boundary.h"
#include "read/keys.h"

enum { MAX_LOCATION_LENGTH = 64, GROUP_SIZE = 16 };

typedef struct Outline {
  uint32_t number, length;
  char text[];
} Outline;

// Past the first `=`, if the line starts with the names of results.
static const char *skip_result_names(const Reader *r, Line *line) {
  const char *at = r->at;
  line->result = NO_KEY;
  if (*at != '%')
    return at;
  const char *end = skip_numbered(at, "%", TABLE_VALUE, &line->result);
  if (end && has_prefix(end, " = "))
    return end + strlen(" = ");
  line->result = NO_KEY;
  line->is_plain = false;
  at += strcspn(at, "=\n");
  return at + (has_prefix(at, "= ") ? strlen("= ") : 0);
}

static inline uint32_t copy_and_mark(char *to, const char *from) {
  Chunk bytes = chunk_at(from);
  memcpy(to, &bytes, sizeof bytes);
  return mark_bits((bytes == '%') | (bytes == '^') | (bytes == '\n') | (bytes == '\0'));
}

// Copies up to the next sigil or line end, and returns how much that is; or up to `limit` or more.
static inline size_t copy_plain_text(char *to, const char *from, const char *limit) {
  for (size_t done = 0;; done += 2 * sizeof(Chunk)) {
    uint32_t marks = copy_and_mark(to + done, from + done) |
                     copy_and_mark(to + done + sizeof(Chunk), from + done + sizeof(Chunk))
                         << sizeof(Chunk);
    if (marks || to + done >= limit)
      return done + (marks ? (size_t)__builtin_ctz(marks) : 0);
  }
}

static inline const char *skip_mention(const Reader *r, const char *sigil, Mention *mention) {
  mention->offset = offset_of(r, sigil);
  const char *end = skip_numbered_key(sigil, &mention->key);
  if (end && *end != '#')
    return end;
  mention->key = NO_KEY;
  end = skip_sigil_name(sigil);
  return *end == '#' && char_is(end[1], CHAR_DIGIT) ? skip_chars(end + 1, CHAR_DIGIT) : end;
}

// Where the op ends on a line whose last plain text is [from, end).
static const char *before_location(const char *from, const char *end) {
  while (end > from && (end[-1] == ' ' || end[-1] == '\r'))
    end--;
  for (const char *at = end - strlen("loc()");
       end[-1] == ')' && at >= from && end - at < MAX_LOCATION_LENGTH; at--)
    if (has_prefix(at, " loc(")) {
      while (at > from && at[-1] == ' ')
        at--;
      return at;
    }
  return end;
}

// A sigil in a string or a comment is taken for a name too. Then the op has fewer operands or
// successors than its line has mentions, and never becomes a stencil. Leaves the cursor on the
// line, and returns the end of the outline, or NULL.
static const char *copy_outline(Reader *r, Line *line, const char *from, Slice *outline) {
  Mention labels[MAX_MENTIONS];
  unsigned use_count = 0;
  unsigned label_count = 0;
  char *to = (char *)outline->text;
  const char *limit = to + MAX_OUTLINE_LENGTH;
  const char *stop = NULL;
  for (;; *to++ = *stop) {
    stop = from + copy_plain_text(to, from, limit);
    to += stop - from;
    if (*stop == '\n' || to >= limit || !*stop || !char_is(stop[1], CHAR_WORD) ||
        use_count + label_count == MAX_MENTIONS)
      break;
    from =
        skip_mention(r, stop, *stop == '^' ? &labels[label_count++] : &line->mentions[use_count++]);
  }
  r->at = stop;
  if (*stop != '\n')
    return NULL;
  for (unsigned i = 0; i < label_count; i++)
    line->mentions[use_count + i] = labels[i];
  line->use_count = (uint8_t)use_count;
  line->label_count = (uint8_t)label_count;
  const char *end = before_location(from, stop);
  outline->length = (size_t)(to - outline->text - (stop - end));
  return end[-1] == '{' ? NULL : end;
}

// An optional part of the op could stand on the next line, though no printer puts it there.
static bool starts_something_else(const Reader *r, const char *next) {
  Key key = NO_KEY;
  const char *end = skip_numbered(next, "%", TABLE_VALUE, &key);
  return (end && has_prefix(end, " = ")) || has_prefix(next, "llvm.") || *next == '}' ||
         *next == '^' || starts_statement(r, next);
}

static void describe_ending(const Reader *r, Line *line, const char *end) {
  const char *alias = end + strlen(" loc(");
  const char *alias_end = has_prefix(end, " loc(")
                              ? skip_numbered(alias, "#loc", TABLE_LOCATION, &line->location.key)
                              : NULL;
  if (alias_end && *alias_end == ')')
    end = alias_end + 1;
  else
    line->location.key = NO_KEY;
  const char *next = skip_blanks(r, end);
  bool is_whole = starts_something_else(r, next);
  line->location.offset = offset_of(r, alias);
  line->whole_end = offset_of(r, end);
  line->next_token = offset_of(r, next);
  line->is_plain &= is_whole;
  line->ends_op = is_whole || line->location.key != NO_KEY || has_prefix(next, "loc(");
}

// No two symbols are alike, and some modules have little else.
static bool may_repeat(const char *name) {
  const char *word = name + (*name == '"');
  return char_is(*word, CHAR_LETTER) && !has_prefix(word, "llvm.func") &&
         !has_prefix(word, "llvm.mlir.global");
}

static bool describe_line(Reader *r, Line *line, Slice *outline) {
  line->start = here(r);
  line->is_plain = true;
  const char *name = skip_result_names(r, line);
  const char *end = may_repeat(name) ? copy_outline(r, line, name, outline) : NULL;
  if (!end)
    return false;
  line->name = offset_of(r, name);
  line->end = offset_of(r, end);
  describe_ending(r, line, end);
  return true;
}

static bool describe_next_line(Reader *r, Line *line, Slice *outline) {
  while (!at_end(r)) {
    bool is_op = describe_line(r, line, outline);
    if (is_op && line->is_plain) {
      r->at = r->text + line->next_token;
      return true;
    }
    const char *line_end = memchr(r->at, '\n', (size_t)(r->end - r->at));
    r->at = line_end ? skip_more_blanks(r, line_end) : r->end;
    if (is_op)
      return true;
  }
  return false;
}

static bool has_text(const void *item, const void *key) {
  const Outline *outline = item;
  const Slice *text = key;
  return outline->length == text->length && memcmp(outline->text, text->text, text->length) == 0;
}

static uint32_t number_outline(Outliner *outliner, Slice text, uint64_t hash) {
  const Outline *known = hash_set_find(&outliner->outlines, hash, has_text, &text);
  if (known)
    return known->number;
  Arena *arena = outliner->cursor.arena;
  Outline *outline = arena_alloc(arena, sizeof(Outline) + text.length);
  *outline = (Outline){outliner->outlines.count, (uint32_t)text.length};
  memcpy(outline->text, text.text, text.length);
  hash_set_add(arena, &outliner->outlines, hash, outline);
  return outline->number;
}

// Hashing a text that was only just copied stalls, and so does looking up a hash that was only just
// made. So each step is taken for a group of lines at a time.
static Line *outline_group(Outliner *outliner, Line *first, const char *last) {
  char buffer[(MAX_OUTLINE_LENGTH + SOURCE_PADDING) * 2];
  Slice texts[GROUP_SIZE + 1] = {{buffer, 0}};
  uint64_t hashes[GROUP_SIZE];
  size_t count = 0;
  for (Line *line = first; count < GROUP_SIZE && (char *)line <= last &&
                           texts[count].text < buffer + MAX_OUTLINE_LENGTH &&
                           describe_next_line(&outliner->cursor, line, &texts[count]);
       line = line_after(line), count++)
    texts[count + 1].text = texts[count].text + texts[count].length;
  for (size_t i = 0; i < count; i++) {
    hashes[i] = hash_bytes(0, texts[i].text, texts[i].length);
    hash_set_prefetch(&outliner->outlines, hashes[i]);
  }
  for (size_t i = 0; i < count; i++, first = line_after(first))
    first->outline = number_outline(outliner, texts[i], hashes[i]);
  return first;
}

Line *outline_lines(Outliner *outliner, Line *first, const char *last) {
  while ((char *)first <= last && !at_end(&outliner->cursor))
    first = outline_group(outliner, first, last);
  return first;
}
