#include "read/failure.h"

#include "base/limits.h"
#include "read/lexer.h"

enum { MAX_QUOTED_TOKEN = 40 };

static _Noreturn void fail_with(Reader *r, const char *rule, const char *place,
                                const char *message) {
  r->failure = (Failure){rule, message, token_span(r->doc, offset_of(r, place))};
  longjmp(*r->on_failure, 1);
}

_Noreturn void fail_at(Reader *r, const char *place, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_vprintf(r->arena, format, arguments);
  va_end(arguments);
  fail_with(r, "syntax", place, message);
}

_Noreturn void fail_as(Reader *r, const char *rule, const char *place, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_vprintf(r->arena, format, arguments);
  va_end(arguments);
  fail_with(r, rule, place, message);
}

_Noreturn void fail_silently(Reader *r) { fail_with(r, "syntax", r->at, NULL); }

_Noreturn void fail_expected(Reader *r, const char *what) {
  if (at_end(r))
    fail_at(r, r->token_end, "expected %s, but the input ends here", what);
  // What is missing belongs at the end of the line that lacks it, unless a list goes on.
  if (starts_line(r) && r->token_end > r->text && r->token_end[-1] != ',')
    fail_at(r, r->token_end, "expected %s at the end of the line", what);
  Slice token = source_slice(&r->doc->source, token_span(r->doc, here(r)));
  if ((unsigned char)*r->at < ' ' || (unsigned char)*r->at > '~')
    fail_at(r, r->at, "expected %s, found the byte 0x%02X", what, (unsigned char)*r->at);
  fail_at(r, r->at, "expected %s, found '%.*s'", what,
          token.length < MAX_QUOTED_TOKEN ? (int)token.length : MAX_QUOTED_TOKEN, token.text);
}

static bool run_guarded(Reader *r, void (*read)(Reader *r, void *context), void *context) {
  jmp_buf on_failure;
  if (setjmp(on_failure))
    return false;
  r->on_failure = &on_failure;
  read(r, context);
  r->on_failure = NULL;
  return true;
}

bool attempt(Reader *r, void (*read)(Reader *r, void *context), void *context) {
  jmp_buf *outer = r->on_failure;
  Marks marks = scratch_marks(r);
  unsigned nesting = r->nesting;
  const struct OpenStruct *open_structs = r->open_structs;
  bool succeeded = run_guarded(r, read, context);
  r->on_failure = outer;
  if (!succeeded) {
    scratch_restore(r, marks);
    r->nesting = nesting;
    r->open_structs = open_structs;
  }
  return succeeded;
}

bool speculate(Reader *r, void (*read)(Reader *r, void *context), void *context) {
  const char *token_end = r->token_end;
  if (attempt(r, read, context))
    return true;
  move_to(r, token_end);
  return false;
}

static Finding *add_error(Reader *r, Op *op, const char *rule, Span span, const char *message) {
  Finding *finding = finding_add(r->arena, &r->doc->findings, SEVERITY_ERROR, rule, span, message);
  finding->op = op;
  if (op)
    op->flags |= OP_FAULTY;
  return finding;
}

void report_failure(Reader *r, Failure failure, Op *op) {
  if (failure.message && !r->has_given_up)
    add_error(r, op, failure.rule, failure.span, failure.message);
  if (op)
    op->flags |= OP_FAULTY | OP_DAMAGED;
  op_reject(op);
}

Finding *report_at(Reader *r, Op *op, const char *rule, uint32_t offset, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_vprintf(r->arena, format, arguments);
  va_end(arguments);
  return add_error(r, op, rule, token_span(r->doc, offset), message);
}

void enter_nested(Reader *r) {
  if (++r->nesting > MAX_WRITTEN_DEPTH)
    fail_as(r, "limit-exceeded", r->at,
            "types, attributes and locations are nested more than %d deep", MAX_WRITTEN_DEPTH);
}
