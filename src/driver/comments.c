// `// irgate: ignore[a, b]` silences those rules on its line or, if it stands alone, on the next
// line of code. `// irgate: ignore-file[a]` silences them everywhere. A comment that does nothing
// is itself a finding.
#include "driver/settings.h"

#include "read/read.h"

#include <ctype.h>

static const char RULE[] = "unused-ignore";
static const char PREFIX[] = "irgate:";

typedef struct Ignore {
  const Name *rule;
  Span span;
  bool is_used;
} Ignore;

typedef struct Comments {
  VEC(Ignore *) ignores;
  Map by_place; // by rule and the start of a line, or NULL for the whole file
  Span last_target;
} Comments;

static void complain(Document *doc, Findings *findings, Span span, const char *message,
                     const char *help) {
  finding_add(&doc->arena, findings, SEVERITY_WARNING, RULE, span, message)->help = help;
}

static const char *skip_blanks(const char *at) { return at + strspn(at, " \t"); }

static Span span_of(const Document *doc, const char *start, size_t length) {
  uint32_t offset = (uint32_t)(start - doc->source.text);
  return (Span){offset, offset + (uint32_t)length};
}

static const char *line_start(Document *doc, uint32_t offset) {
  return doc->source.text + source_line(&doc->arena, &doc->source, offset).start;
}

// The start of the line that a comment is about.
static const char *target_of(Document *doc, Comments *comments, const char *comment) {
  uint32_t offset = span_of(doc, comment, 0).start;
  const char *line = line_start(doc, offset);
  if (skip_blanks(line) != comment)
    return line;
  if (offset >= comments->last_target.end) { // else this run of comments was crossed already
    const char *at = comment;
    while (at[0] == '/' && at[1] == '/')
      for (at += strcspn(at, "\n"); isspace((unsigned char)*at);)
        at++;
    comments->last_target = span_of(doc, at, 0);
  }
  return line_start(doc, comments->last_target.end);
}

static void add_ignore(irgate_document *document, Slice rule, const char *target) {
  Document *doc = &document->doc;
  Span span = span_of(doc, rule.text, rule.length);
  const Name *name = intern(doc, rule);
  if (!rule_exists(document->context, rule)) {
    complain(doc, &doc->findings, span,
             arena_printf(&doc->arena, "there is no rule '%s'%s", name->text,
                          suggest_rule(&doc->arena, document->context, rule)),
             "'irgate explain' lists the rules");
  } else if (rule_is_guard(rule)) {
    complain(doc, &doc->findings, span,
             arena_printf(&doc->arena,
                          "'%s' is a guard: translation depends on it, so it cannot be ignored",
                          name->text),
             "cure the finding, or record it in a baseline with --write-baseline");
  } else {
    Ignore *ignore = arena_copy(&doc->arena, &(Ignore){name, span, false}, sizeof(Ignore));
    VEC_PUSH(&doc->arena, &document->comments->ignores, ignore);
    *map_slot(&doc->arena, &document->comments->by_place, name, target) = ignore;
  }
}

// `at` follows the prefix.
static void read_directive(irgate_document *document, const char *comment, const char *at) {
  Document *doc = &document->doc;
  Slice verb = {at, strspn(at, "abcdefghijklmnopqrstuvwxyz-")};
  if (!slice_starts_with(verb, "ignore"))
    return;
  at = skip_blanks(at + verb.length);
  const char *end = at + strcspn(at, "]\n");
  if (!slice_is_one_of(verb, "ignore ignore-file") || *at != '[' || *end != ']' ||
      at + strspn(at, "[, \t") == end) {
    complain(doc, &doc->findings, span_of(doc, verb.text, verb.length),
             "this comment names no rule, so it ignores nothing",
             "write 'irgate: ignore[rule-name]' or 'irgate: ignore-file[rule-name]'");
    return;
  }
  if (!document->comments)
    document->comments = NEW(&doc->arena, Comments);
  const char *target =
      slice_is(verb, "ignore") ? target_of(doc, document->comments, comment) : NULL;
  for (at++; (at += strspn(at, ", \t")) < end; at += strcspn(at, ", \t]"))
    add_ignore(document, (Slice){at, strcspn(at, ", \t]")}, target);
}

// Where the line's comment starts, or `end`.
static const char *comment_in(const char *line, const char *end) {
  bool is_in_string = false;
  for (const char *at = line; at < end; at++) {
    if (!is_in_string && at[0] == '/' && at[1] == '/')
      return at;
    is_in_string ^= *at == '"';
    at += is_in_string && *at == '\\';
  }
  return end;
}

void read_ignore_comments(irgate_document *document) {
  Document *doc = &document->doc;
  if (is_bytecode(document->content))
    return;
  // Slashes are rare in MLIR, so this is much quicker than a search for the prefix.
  const char *end = doc->source.text + doc->source.length;
  for (const char *at = doc->source.text; (at = memchr(at, '/', (size_t)(end - at)));) {
    const char *slashes = at;
    at += strspn(at, "/");
    const char *word = skip_blanks(at);
    if (at - slashes < 2 || strncmp(word, PREFIX, strlen(PREFIX)) != 0)
      continue;
    const char *line_end = at + strcspn(at, "\n");
    const char *comment = comment_in(line_start(doc, span_of(doc, at, 0).start), line_end);
    if (comment <= slashes)
      read_directive(document, comment, skip_blanks(word + strlen(PREFIX)));
    at = comment <= slashes ? line_end : comment;
  }
}

bool comment_ignores(irgate_document *document, const Finding *finding) {
  if (!document->comments)
    return false;
  Document *doc = &document->doc;
  const char *targets[] = {line_start(doc, finding->span.start),
                           line_start(doc, finding->op ? finding->op->start : finding->span.start),
                           NULL};
  for (size_t i = 0; i < COUNT_OF(targets); i++) {
    Ignore *ignore =
        map_get(&document->comments->by_place, intern_string(doc, finding->rule), targets[i]);
    if (ignore) {
      ignore->is_used = true;
      return true;
    }
  }
  return false;
}

void report_unused_comments(irgate_document *document, Findings *findings) {
  Document *doc = &document->doc;
  if (!document->comments)
    return;
  VEC_FOR_EACH (ignore, &document->comments->ignores)
    if (!(*ignore)->is_used && !name_is((*ignore)->rule, RULE))
      complain(doc, findings, (*ignore)->span,
               arena_printf(&doc->arena, "there is no '%s' finding to ignore here",
                            (*ignore)->rule->text),
               "remove the comment");
}
