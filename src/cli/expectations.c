// --verify-diagnostics, by upstream's rules. A comment such as
//   // expected-error @+1 {{text}}
// is met by any finding of that severity on that line whose message, followed by " [rule-name]",
// contains the text. With -re, inner {{...}} parts are POSIX extended regular expressions.
#include "cli/cli.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

static const char EXPECTATION[] = "expected-(error|note|remark|warning)(-re)? *"
                                  "(@([+-][0-9]+|above|below|unknown))? *\\{\\{(.*)\\}\\}[ \t\r]*$";
enum { GROUP_KIND = 1, GROUP_REGEX, GROUP_PLACE = 4, GROUP_TEXT, GROUP_COUNT };

typedef struct Expectation {
  char *kind, *text;
  regex_t *regex; // may be NULL
  long written_on, line;
  bool is_below, is_met;
} Expectation;

typedef struct Verifier {
  const char *file;
  Expectation *items; // sorted by line, once they are all read
  size_t count;
  bool allows_unexpected, has_failed;
} Verifier;

// Frees the message.
static void fail(Verifier *verifier, long line, char *message) {
  print_line(stderr, "%s:%ld:1: error: %s", verifier->file, line, message);
  free(message);
  verifier->has_failed = true;
}

// NULL if the text is not a valid pattern.
static regex_t *compile_text(const char *text) {
  char *source = allocated(calloc(2, strlen(text) + 1));
  char *out = source;
  while (*text) {
    const char *end = strncmp(text, "{{", 2) == 0 ? strstr(text, "}}") : NULL;
    if (end) {
      out += sprintf(out, "(%.*s)", (int)(end - text - 2), text + 2);
      text = end + 2;
      continue;
    }
    if (strchr("\\^$.|?*+()[{", *text))
      *out++ = '\\';
    *out++ = *text++;
  }
  regex_t *regex = allocated(malloc(sizeof(regex_t)));
  if (regcomp(regex, source, REG_EXTENDED | REG_NOSUB) != 0) {
    free(regex);
    regex = NULL;
  }
  free(source);
  return regex;
}

static char *group_text(const char *line, regmatch_t group) {
  return allocated(strndup(line + group.rm_so, (size_t)(group.rm_eo - group.rm_so)));
}

static void add_expectation(Verifier *verifier, const char *line, const regmatch_t *groups,
                            long number, long last_plain_line) {
  const char *place = groups[GROUP_PLACE].rm_so < 0 ? "" : line + groups[GROUP_PLACE].rm_so;
  Expectation expectation = {.kind = group_text(line, groups[GROUP_KIND]),
                             .text = group_text(line, groups[GROUP_TEXT]),
                             .written_on = number,
                             .line = number + (int)strtol(place, NULL, 10),
                             .is_below = *place == 'b'};
  if (*place == 'a')
    expectation.line = last_plain_line;
  if (*place == 'u')
    expectation.line = 0; // every finding has a place
  if (groups[GROUP_REGEX].rm_so >= 0 && !(expectation.regex = compile_text(expectation.text)))
    fail(verifier, number, format_string("invalid regular expression in the expectation"));
  verifier->items = grown(verifier->items, verifier->count, sizeof(Expectation));
  verifier->items[verifier->count++] = expectation;
}

static void read_expectations(Verifier *verifier, irgate_bytes content, long number) {
  regex_t pattern;
  if (regcomp(&pattern, EXPECTATION, REG_EXTENDED) != 0)
    out_of_memory();
  char *text = allocated(strndup(content.data, content.length));
  long last_plain_line = 0;
  size_t placed = 0;
  for (char *rest = text, *line; (line = strsep(&rest, "\n")); number++) {
    regmatch_t groups[GROUP_COUNT];
    if (strstr(line, "expected-") && regexec(&pattern, line, GROUP_COUNT, groups, 0) == 0) {
      add_expectation(verifier, line, groups, number, last_plain_line);
      continue;
    }
    last_plain_line = number;
    for (; placed < verifier->count; placed++)
      if (verifier->items[placed].is_below)
        verifier->items[placed].line = number;
  }
  free(text);
  regfree(&pattern);
}

static int compare_lines(const void *left, const void *right) {
  const Expectation *a = left;
  const Expectation *b = right;
  if (a->line != b->line)
    return a->line < b->line ? -1 : 1;
  return (a->written_on > b->written_on) - (a->written_on < b->written_on);
}

static size_t first_on_line(const Verifier *verifier, long line) {
  size_t low = 0;
  for (size_t high = verifier->count; low < high;) {
    size_t middle = low + ((high - low) / 2);
    if (verifier->items[middle].line < line)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static bool describes(const Expectation *expectation, const char *message) {
  return expectation->regex ? regexec(expectation->regex, message, 0, NULL, 0) == 0
                            : strstr(message, expectation->text) != NULL;
}

static void match(Verifier *verifier, long line, const char *kind, const char *message) {
  const Expectation *near_miss = NULL;
  for (size_t i = first_on_line(verifier, line);
       i < verifier->count && verifier->items[i].line == line; i++) {
    Expectation *expectation = &verifier->items[i];
    if (!describes(expectation, message))
      continue;
    if (strcmp(expectation->kind, kind) == 0) {
      expectation->is_met = true;
      return;
    }
    near_miss = expectation;
  }
  if (verifier->allows_unexpected)
    return;
  fail(verifier, line,
       near_miss ? format_string("expected %s, but found %s: %s", near_miss->kind, kind, message)
                 : format_string("unexpected %s: %s", kind, message));
}

static void match_finding(Verifier *verifier, const irgate_finding *finding) {
  char *message = format_string("%s [%s]", finding->message, finding->rule);
  match(verifier, (long)finding->range.start.line,
        finding->severity == IRGATE_ERROR ? "error" : "warning", message);
  free(message);
  for (size_t i = 0; i < finding->note_count; i++)
    match(verifier, (long)finding->notes[i].range.start.line, "note", finding->notes[i].message);
}

static void close_expectation(Verifier *verifier, Expectation *expectation) {
  if (!expectation->is_met)
    fail(
        verifier, expectation->written_on,
        format_string("expected %s \"%s\" was not produced", expectation->kind, expectation->text));
  if (expectation->regex)
    regfree(expectation->regex);
  free(expectation->regex);
  free(expectation->kind);
  free(expectation->text);
}

irgate_status verify_expectations(irgate_document *document, bool allows_unexpected) {
  Verifier verifier = {.file = irgate_name(document), .allows_unexpected = allows_unexpected};
  read_expectations(&verifier, irgate_content(document), (long)irgate_first_line(document));
  if (verifier.count)
    qsort(verifier.items, verifier.count, sizeof(Expectation), compare_lines);
  for (size_t i = 0; i < irgate_finding_count(document); i++)
    match_finding(&verifier, allocated((void *)irgate_finding_at(document, i)));
  for (size_t i = 0; i < verifier.count; i++)
    close_expectation(&verifier, &verifier.items[i]);
  free(verifier.items);
  return verifier.has_failed ? IRGATE_REJECTED : IRGATE_OK;
}
