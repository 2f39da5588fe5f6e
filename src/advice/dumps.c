// MLIR prints a dump as aliases, then one op whose last line is the only other one that is not
// indented, then location aliases and resources. Any other line is someone else's output.
#include "advice/dumps.h"

#include <ctype.h>

static Slice trimmed(Slice line) {
  while (line.length && isspace((unsigned char)line.text[line.length - 1]))
    line.length--;
  return line;
}

// What follows `mark` in the line; its text is NULL if there is no such mark.
static Slice after(Slice line, const char *mark) {
  const char *found = memmem(line.text, line.length, mark, strlen(mark));
  if (!found)
    return (Slice){0};
  return (Slice){found + strlen(mark), line.length - strlen(mark) - (size_t)(found - line.text)};
}

static Slice before(Slice line, const char *mark) {
  Slice rest = after(line, mark);
  return rest.text ? (Slice){line.text, line.length - rest.length - strlen(mark)} : line;
}

static bool is_whole(const DumpCutter *cutter) {
  return cutter->state == DUMP_LOCATIONS || cutter->state == DUMP_GAP;
}

static void end_dump(DumpCutter *cutter) {
  cutter->dump.pass = text_slice(&cutter->pass);
  cutter->dump.text = text_slice(&cutter->text);
  if (is_whole(cutter))
    cutter->take(cutter->user, &cutter->dump);
  cutter->state = DUMP_NONE;
}

static bool read_header(DumpCutter *cutter, Slice line) {
  Slice title = *line.text == ' ' ? (Slice){0} : after(line, "// IR Dump ");
  if (!title.text && (slice_starts_with(line, "// *** ") || slice_starts_with(line, "*** ")))
    title = after(line, "*** IR Dump ");
  if (!title.text)
    return false;
  end_dump(cutter);
  cutter->dump =
      (Dump){.is_before = slice_is(slice_split(&title, ' '), "Before"), .line = cutter->line_count};
  text_truncate(&cutter->pass, 0);
  text_truncate(&cutter->text, 0);
  text_add_slice(&cutter->pass, before(before(before(title, " //-"), " ***"), " ('"));
  cutter->state = DUMP_ALIASES;
  return true;
}

static bool starts_op(Slice line) {
  Slice name = slice_split(&line, ' ');
  return slice_is(name, "module") || slice_is(name, "func") || *name.text == '"' ||
         (isalpha((unsigned char)*name.text) && memchr(name.text, '.', name.length) &&
          !memchr(name.text, ':', name.length));
}

// Moves on by a line that is not empty, and returns whether that belongs to the dump.
static bool advance(DumpCutter *cutter, Slice line) {
  char first = *line.text;
  DumpState past_line = slice_ends_with(line, "{") ? DUMP_OP : DUMP_LOCATIONS;
  switch (cutter->state) {
  case DUMP_ALIASES:
    cutter->state = starts_op(line) ? past_line : DUMP_ALIASES;
    return cutter->state != DUMP_ALIASES || first == '#' || first == '!';
  case DUMP_OP:
    cutter->state = first == '}' ? past_line : DUMP_OP;
    return first == '}' || first == ' ' || first == '^';
  case DUMP_RESOURCES:
    cutter->state = slice_is(line, "#-}") ? DUMP_GAP : DUMP_RESOURCES;
    return true;
  default: break;
  }
  if (slice_is(line, "{-#"))
    cutter->state = DUMP_RESOURCES;
  else if (cutter->state != DUMP_LOCATIONS || (first != '#' && first != '!'))
    end_dump(cutter);
  return cutter->state != DUMP_NONE;
}

static void read_line(DumpCutter *cutter, Slice line) {
  cutter->line_count++;
  line = trimmed(line);
  if ((line.length && read_header(cutter, line)) || cutter->state == DUMP_NONE)
    return;
  if (!line.length && cutter->state == DUMP_LOCATIONS)
    cutter->state = DUMP_GAP;
  if (line.length && advance(cutter, line))
    text_add_slice(&cutter->text, line);
  text_add_char(&cutter->text, '\n'); // also for a line that is left out, to keep the count
}

void cutter_feed(DumpCutter *cutter, Slice bytes) {
  Text *partial = &cutter->partial_line;
  while (bytes.length && memchr(bytes.text, '\n', bytes.length)) {
    Slice line = slice_split(&bytes, '\n');
    if (partial->length) {
      text_add_slice(partial, line);
      line = text_slice(partial);
    }
    read_line(cutter, line);
    text_truncate(partial, 0);
  }
  text_add_slice(partial, bytes);
}

bool cutter_finish(DumpCutter *cutter) {
  cutter_feed(cutter, slice_of("\n"));
  bool is_complete = cutter->state == DUMP_NONE || is_whole(cutter);
  end_dump(cutter);
  return is_complete;
}
