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

void read_document(Document *doc) {
  const char *text = doc->source.text;
  Reader reader = {.doc = doc,
                   .arena = &doc->arena,
                   .text = text,
                   .end = text + doc->source.length,
                   .buffer = {.arena = &doc->arena}};
  create_stacks(&reader);

  reader.c_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
  if (!reader.c_locale)
    arena_exhausted(&doc->arena);
  move_to(&reader, text + bom_length((Slice){text, doc->source.length}));

  Op *module = op_new(doc, op_kind_named(doc, intern_string(doc, "builtin.module")));
  module->flags = OP_IMPLICIT;
  module->start = module->offset = here(&reader);
  module->end = doc->source.length;
  if (is_bytecode((Slice){text, doc->source.length}))
    read_bytecode(&reader, module);
  else
    read_with_scout(&reader, read_top_level, module);
  freelocale(reader.c_locale);
  resolve_late_locations(&reader);
  report_undefined_values(&reader);
  doc->root = outermost_module(module);
}
