// A region arms one `attempt` for all its statements, and arms it again after each failure.
#include "read/regions.h"

#include "base/limits.h"
#include "read/attrs.h"
#include "read/boundary.h"
#include "read/stencil.h"
#include "read/types.h"

typedef struct Body {
  Draft draft;
  const char *statement; // where the current one starts
  bool is_file;
} Body;

static void limit_regions(Reader *r, const Op *op) {
  if (op->region_count == UINT16_MAX)
    fail_as(r, "limit-exceeded", r->at, "an op has more than %d regions", UINT16_MAX);
}

Region *add_region(Reader *r, Op *op) {
  uint32_t count = op->region_count;
  limit_regions(r, op);
  if (!(count & (count - 1))) { // full at each power of two
    Region *regions = NEW_ARRAY(r->arena, Region, count ? count * 2 : 1);
    for (uint32_t i = 0; i < count; i++) {
      regions[i] = op->regions[i];
      for (uint32_t j = 0; j < regions[i].block_count; j++)
        regions[i].blocks[j]->region = &regions[i];
    }
    op->regions = regions;
  }
  op->regions[count].op = op;
  return &op->regions[op->region_count++];
}

void read_argument(Reader *r) {
  if (*r->at != '%')
    fail_expected(r, "the %name of an argument");
  Definition argument = {.count = 1, .offset = here(r)};
  argument.key = read_key(r);
  expect(r, ':');
  argument.type = read_type(r);
  push_definition(r, argument);
}

// Those of an unknown op are a guess, so they give way to any other definition.
static void define_arguments(Reader *r, Block *block, Range names, bool are_guessed) {
  block->arguments = values_new(r->doc, names.count, NULL, block);
  block->argument_count = names.count;
  for (uint32_t i = 0; i < names.count; i++) {
    const Definition *name = &r->scratch.definitions.items[names.start + i];
    if (name->type)
      block->arguments[i].type = name->type;
    if (are_guessed)
      define_value_weakly(r, name, &block->arguments[i]);
    else
      define_values(r, name, &block->arguments[i], block->region->op);
  }
}

static void read_block_arguments(Reader *r) {
  uint32_t first = r->scratch.definitions.count;
  for (bool more = *r->at == '(' && open_list(r, '(', ')'); more; more = continue_list(r, ')')) {
    read_argument(r);
    read_argument_location(r, r->scope->block, r->scratch.definitions.count - first - 1);
  }
  expect(r, ':');
  define_arguments(r, r->scope->block, (Range){first, r->scratch.definitions.count - first}, false);
  r->scratch.definitions.count = first;
}

static void read_statements(Reader *r, void *context) {
  Body *body = context;
  for (stamp_plain_lines(r); !at_end(r) && (*r->at != '}' || body->is_file); stamp_plain_lines(r)) {
    body->statement = r->at;
    body->draft.op = NULL;
    if (body->is_file && read_file_statement(r))
      continue;
    if (*r->at == '^' && !body->is_file) {
      start_labelled_block(r);
      read_block_arguments(r);
    } else {
      read_op(r, &body->draft);
    }
  }
}

static void skip_broken_token(Reader *r, bool defines_names) {
  if (defines_names && *r->at == '%' && skip_sigil_name(r->at) > r->at + 1) {
    uint32_t offset = here(r);
    push_definition(r, (Definition){read_key(r), 1, offset, NULL});
    return;
  }
  const char *end = *r->at == '"'   ? skip_string(r, r->at)
                    : *r->at == '{' ? skip_brackets(r, r->at)
                                    : NULL;
  move_to(r, end ? end : r->at + 1);
}

static void define_without_block(Reader *r, Range names) {
  for (uint32_t i = 0; i < names.count; i++)
    define_value_weakly(r, &r->scratch.definitions.items[names.start + i],
                        values_new(r->doc, 1, NULL, NULL));
}

// Defines whatever %names a broken statement has before its `=`, so that their uses are no news.
static void skip_statement(Reader *r, const Body *body) {
  uint32_t first = r->scratch.definitions.count;
  bool defines_names = true;
  move_to(r, body->statement);
  do {
    defines_names &= *r->at != '=';
    skip_broken_token(r, defines_names);
  } while (!at_end(r) && (*r->at != '}' || body->is_file) &&
           !(starts_line(r) && starts_statement(r, r->at)));
  Range names = {first, r->scratch.definitions.count - first};
  Block *block = r->scope->block;
  if (*body->statement == '^' && block && block->offset == offset_of(r, body->statement))
    define_arguments(r, block, names, true);
  else
    define_without_block(r, names);
  r->scratch.definitions.count = first;
}

static void read_body(Reader *r, bool is_file) {
  Body body = {.is_file = is_file};
  while (!attempt(r, read_statements, &body)) {
    if (body.draft.op) {
      recover_op(r, &body.draft);
      continue;
    }
    report_failure(r, r->failure, NULL);
    if (!is_file) // what it lacks now would only give more findings
      report_failure(r, (Failure){0}, r->scope->region->op);
    skip_statement(r, &body);
  }
}

static void give_up(Reader *r, Op *op, Failure failure) {
  report_failure(r, failure, op);
  r->has_given_up = true;
  move_to(r, r->end);
}

static void start_entry_block(Reader *r, Op *op, Range arguments) {
  bool is_guessed = op->flags & OP_SKIMMED;
  bool has_label = *r->at == '^';
  if (has_label && !is_guessed && arguments.count)
    report_failure(r,
                   (Failure){"syntax",
                             "the entry block cannot have a label when the op names its arguments",
                             token_span(r->doc, here(r))},
                   op);
  if (!has_label && (arguments.count || *r->at != '}' || op_has_trait(op, TRAIT_SYMBOL_TABLE)))
    define_arguments(r, start_unlabelled_block(r), arguments, is_guessed);
  if (has_label)
    define_without_block(r, arguments);
}

void read_region(Reader *r, Op *op, Range arguments) {
  Span brace = {here(r), here(r) + 1};
  limit_regions(r, op); // before the brace, which recovery must see
  expect(r, '{');
  Scope scope;
  scope_open(r, &scope, add_region(r, op));
  if (scope.depth > MAX_REGION_DEPTH)
    give_up(
        r, op,
        (Failure){"limit-exceeded",
                  arena_printf(r->arena, "regions are nested more than %d deep", MAX_REGION_DEPTH),
                  brace});
  start_entry_block(r, op, arguments);
  read_body(r, false);
  if (!accept(r, '}'))
    give_up(r, op, (Failure){"syntax", "this '{' is never closed: the input ends early", brace});
  scope_close(r);
}

void read_top_level(Reader *r, Op *module) {
  Scope scope;
  scope_open(r, &scope, add_region(r, module));
  start_unlabelled_block(r);
  read_body(r, true);
  scope_close(r);
}
