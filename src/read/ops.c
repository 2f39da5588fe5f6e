// One op: its result names, its name, one of its forms, and its location. An op that cannot be read
// by its grammar is read again as an unknown one, which keeps its results and regions.
#include "read/regions.h"

#include "base/limits.h"
#include "ir/symbols.h"
#include "read/attrs.h"
#include "read/boundary.h"
#include "read/forms.h"
#include "read/numbers.h"
#include "read/stencil.h"
#include "read/upgrade.h"

// Returns how many results they name.
static uint32_t read_result_names(Reader *r, Draft *draft) {
  draft->name_count = 0;
  if (*r->at != '%')
    return 0;
  uint32_t total = 0;
  do {
    if (*r->at != '%')
      fail_expected(r, "the %name of a result");
    Definition name = {.offset = here(r)};
    name.key = read_key(r);
    name.count = accept(r, ':')
                     ? (uint32_t)read_integer_between(r, 1, MAX_RESULTS, "a count of results")
                     : 1;
    total += name.count;
    if (total > MAX_RESULTS)
      fail_as(r, "limit-exceeded", r->text + name.offset, "an op has more than %d results",
              MAX_RESULTS);
    push_definition(r, name);
    draft->name_count++;
  } while (accept(r, ','));
  expect(r, '=');
  return total;
}

static const char *implied_dialect(Reader *r, Slice word) {
  const Op *parent = r->scope->region->op;
  r->has_bare_ops |= slice_is(word, "func");
  if (slice_is_one_of(word, "module unrealized_conversion_cast"))
    return "builtin";
  if (!parent->kind->schema)
    return slice_is_one_of(word, "return call") ? "func" : parent->kind->dialect->text;
  if (slice_is_one_of(word, "return call call_indirect constant func"))
    return "func";
  return r->has_bare_ops ? "std" : NULL;
}

static const Name *read_op_name(Reader *r) {
  if (*r->at == '"')
    return intern(r->doc, read_string(r));
  Slice word = word_at(r->at);
  const Name *name = word.length ? intern(r->doc, word) : NULL;
  bool is_known = name && name->id < r->doc->op_kinds.capacity && r->doc->op_kinds.items[name->id];
  if (name && !is_known && !memchr(word.text, '.', word.length)) {
    const char *dialect = implied_dialect(r, word);
    name = dialect ? intern_string(r->doc, arena_printf(r->arena, "%s.%s", dialect, name->text))
                   : NULL;
  }
  if (!name) {
    r->token_end = r->at; // the fault is on this line, not at the end of the last
    fail_expected(r, "an op");
  }
  move_past(r, word);
  return name;
}

static void define_results(Reader *r, Draft *draft) {
  Op *op = draft->op;
  op->end = offset_of(r, r->token_end);
  Value *results = op->results;
  for (uint32_t i = 0; i < draft->name_count; i++) {
    const Definition *name = &r->scratch.definitions.items[draft->base.definitions + i];
    define_values(r, name, results, op);
    results += name->count;
  }
  if (op_has_trait(op, TRAIT_SYMBOL) || !draft->schema)
    symbol_define(r->doc, op);
  scratch_restore(r, draft->base);
}

static bool is_generic(const Reader *r, const Op *op) { return r->text[op->offset] == '"'; }

// An older form may begin as today's does, and go on.
static void expect_end_of_op(Reader *r) {
  if (!at_end(r) && *r->at != '}' && !starts_line(r) && !starts_statement(r, r->at))
    fail_expected(r, "the end of the op");
}

static void finish_form(Reader *r, Draft *draft) {
  const char *end = r->token_end;
  read_trailing_location(r, draft->op);
  if (draft->upgrade->syntax.count)
    expect_end_of_op(r);
  draft_finish(r, draft);
  if (is_generic(r, draft->op))
    adopt_properties(r->doc, draft->op);
  if (draft->upgrade->changes)
    upgrade_apply(r->doc, draft->op, draft->upgrade);
  add_stencil(r, draft->op, end);
  define_results(r, draft);
}

static void read_by_grammar(Reader *r, Draft *draft, Span head) {
  draft->groups_with_uses = draft->groups_with_types = 0;
  draft->upgrade = upgrade_for(r->doc, op_kind_named(r->doc, read_op_name(r)));
  Op *op = draft->op = append_op(r, draft->upgrade->kind, head);
  draft->schema = op->kind->schema;
  op->end = offset_of(r, r->token_end); // of the name, until the op is whole
  if (is_generic(r, op))
    read_generic_form(r, draft);
  else if (draft->schema)
    read_custom_form(r, draft, draft->schema->syntax);
  else
    skim_op(r, draft);
  finish_form(r, draft);
}

void read_op(Reader *r, Draft *draft) {
  uint32_t start = here(r);
  draft->base = scratch_marks(r);
  draft->op = stamp_op(r, start, read_result_names(r, draft));
  if (!draft->op) {
    read_by_grammar(r, draft, (Span){start, here(r)});
    return;
  }
  draft->schema = draft->op->kind->schema;
  read_trailing_location(r, draft->op);
  define_results(r, draft);
}

// The failure emptied the scratch stacks, so the names are read again.
static void restart(Reader *r, Draft *draft, const char *resume) {
  move_to(r, r->text + draft->op->start);
  read_result_names(r, draft);
  draft->groups_with_uses = draft->groups_with_types = 0;
  move_to(r, resume);
}

static void read_older_form(Reader *r, void *context) {
  Draft *draft = context;
  restart(r, draft, r->text + draft->op->end);
  read_custom_form(r, draft, draft->upgrade->syntax);
  finish_form(r, draft);
}

void recover_op(Reader *r, Draft *draft) {
  Op *op = draft->op;
  Failure failure = r->failure;
  bool is_stamped = op->stencil;
  op->stencil = 0;
  if (!is_stamped && draft->upgrade->syntax.count && !is_generic(r, op) &&
      attempt(r, read_older_form, draft))
    return;
  report_failure(r, failure, op);
  // Regions that were read stay as they are.
  restart(r, draft, op->region_count ? r->token_end : r->text + op->end);
  skim_op(r, draft);
  draft_finish(r, draft);
  define_results(r, draft);
}
