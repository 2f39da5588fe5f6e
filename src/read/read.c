#include "read/read.h"

#include "dialect/fields.h"
#include "read/attrs.h"
#include "read/bytecode/bytecode.h"
#include "read/regions.h"
#include "read/scout.h"

// Code indexes the stacks even when they are empty, so they must exist.
static void create_stacks(Reader *r) {
  Scratch *scratch = &r->scratch;
  VEC_RESERVE(r->arena, &scratch->uses, 1);
  VEC_RESERVE(r->arena, &scratch->definitions, 1);
  VEC_RESERVE(r->arena, &scratch->types, 1);
  VEC_RESERVE(r->arena, &scratch->items, 1);
  VEC_RESERVE(r->arena, &scratch->entries, 1);
  VEC_RESERVE(r->arena, &scratch->successors, 1);
  VEC_RESERVE(r->arena, &scratch->numbers, 1);
  VEC_RESERVE(r->arena, &r->blocks, 1);
}

// A file that holds one module and nothing else is that module.
static Op *outermost_module(Op *implicit) {
  Op *first = op_body(implicit)->first;
  if (!first || first->next || op_id(first) != OP_BUILTIN_MODULE || first->flags & OP_DAMAGED)
    return implicit;
  first->block = NULL;
  return first;
}

static void read_module(Reader *r) {
  Document *doc = r->doc;
  Slice text = {r->text, doc->source.length};
  if (text.length >= LARGE_INPUT) {
    arena_expect_much(r->arena);
    arena_expect_much(r->passing_arena);
  }
  create_stacks(r);
  move_to(r, r->text + bom_length(text));
  Op *module = op_new(doc, op_kind_named(doc, intern_string(doc, "builtin.module")));
  module->flags = OP_IMPLICIT;
  module->start = module->offset = here(r);
  module->end = doc->source.length;
  if (is_bytecode(text)) {
    read_bytecode(r, module);
  } else {
    start_scout(r);
    read_top_level(r, module);
  }
  resolve_late_locations(r);
  report_undefined_values(r);
  doc->root = outermost_module(module);
}

static bool read_unless_memory_ends(Reader *r) {
  jmp_buf on_exhaustion;
  jmp_buf *outer = r->arena->on_exhaustion;
  r->arena->on_exhaustion = r->passing_arena->on_exhaustion = &on_exhaustion;
  if (!setjmp(on_exhaustion))
    read_module(r);
  r->arena->on_exhaustion = r->passing_arena->on_exhaustion = outer;
  return r->doc->root != NULL;
}

void read_document(Document *doc) {
  Arena passing_arena = {0};
  Reader reader = {.doc = doc,
                   .arena = &doc->arena,
                   .passing_arena = &passing_arena,
                   .text = doc->source.text,
                   .end = doc->source.text + doc->source.length,
                   .c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0),
                   .buffer = {.arena = &doc->arena}};
  if (!reader.c_locale)
    arena_exhausted(&doc->arena);
  bool is_read = read_unless_memory_ends(&reader);
  stop_scout(&reader);
  arena_free(&passing_arena);
  freelocale(reader.c_locale);
  if (!is_read)
    arena_exhausted(&doc->arena);
}
