#include "read/stencil.h"

#include "read/boundary.h"

enum { MAX_LOCATION_LENGTH = 64 };

struct Stencil {
  Slice text;
  const Op *model;
  uint8_t use_of_operand[]; // operands are in the order of the schema, not of the text
};

// Copies up to the next sigil or line end, 16 bytes at a time, and returns its place.
static inline const char *copy_plain_text(Outline *outline, const char *at) {
  uint32_t length = outline->length;
  for (unsigned count = sizeof(Chunk); count == sizeof(Chunk) && length < MAX_OUTLINE_LENGTH;
       at += count, length += count) {
    Chunk bytes = chunk_at(at);
    memcpy(outline->text + length, &bytes, sizeof bytes);
    count = first_mark((bytes == '%') | (bytes == '^') | (bytes == '\n') | (bytes == '\0'));
  }
  outline->length = length;
  return at;
}

// A sigil in a string or a comment is taken for a name too. Then the op has fewer operands or
// successors than its outline has names, and never becomes a stencil.
static bool trace_name(Reader *r, Outline *outline, const char *sigil) {
  if (!char_is(sigil[1], CHAR_WORD) ||
      outline->use_count + outline->label_count == MAX_OUTLINE_NAMES)
    return false;
  outline->text[outline->length++] = *sigil;
  if (*sigil == '^') {
    outline->labels[outline->label_count++] = sigil;
    r->token_end = skip_sigil_name(sigil);
    return true;
  }
  r->at = sigil;
  Use use = outline->uses[outline->use_count++] = read_use(r);
  // Reading the op would settle an unknown type, and so change the outline's hash.
  return use.value && use.value->type->kind != TYPE_UNKNOWN;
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

static const char *trace_line(Reader *r, Outline *outline) {
  for (const char *from = r->at;; from = r->token_end) {
    const char *stop = copy_plain_text(outline, from);
    if (outline->length >= MAX_OUTLINE_LENGTH || !*stop)
      return NULL;
    if (*stop == '\n') {
      const char *end = before_location(from, stop);
      outline->length -= (uint32_t)(stop - end);
      return end;
    }
    if (!trace_name(r, outline, stop))
      return NULL;
  }
}

static bool has_outline(const void *item, const void *key) {
  const Stencil *stencil = item;
  const Outline *outline = key;
  if (stencil->text.length != outline->length ||
      memcmp(stencil->text.text, outline->text, outline->length) != 0)
    return false;
  for (uint32_t i = 0; i < outline->use_count; i++)
    if (outline->uses[stencil->use_of_operand[i]].value->type != stencil->model->operands[i]->type)
      return false;
  return true;
}

// An optional part of the op could stand on the next line, though no printer puts it there.
static bool ends_here(const Reader *r, const char *end) {
  const char *next = skip_blanks(r, end);
  if (*next == '%' && has_prefix(skip_chars(next + 1, CHAR_NAME), " = "))
    return true;
  return has_prefix(next, "llvm.") || has_prefix(next, "loc(") || *next == '}' || *next == '^' ||
         starts_statement(r, next);
}

const Stencil *find_stencil(Reader *r, uint32_t result_count) {
  Outline *outline = r->outline;
  const char *at = r->at;
  const char *token_end = r->token_end;
  outline->length = outline->use_count = outline->label_count = 0;
  outline->end = trace_line(r, outline);
  r->at = at;
  r->token_end = token_end;
  if (!outline->end)
    return NULL;
  outline->hash = hash_bytes(0, outline->text, outline->length);
  for (uint32_t i = 0; i < outline->use_count; i++)
    outline->hash += (uintptr_t)outline->uses[i].value->type * (i * 2 + 1) >> 3;
  const Stencil *stencil = hash_set_find(&r->stencils, outline->hash, has_outline, outline);
  if (!stencil || ((!result_count || result_count == stencil->model->result_count) &&
                   ends_here(r, outline->end)))
    return stencil;
  outline->end = NULL;
  return NULL;
}

const OpKind *stencil_kind(const Stencil *stencil) { return stencil->model->kind; }

static void stamp_successors(Reader *r, Op *op) {
  op->successor_count = r->outline->label_count;
  op->successors = NEW_ARRAY(r->arena, Block *, op->successor_count);
  for (uint32_t i = 0; i < op->successor_count; i++) {
    r->at = r->outline->labels[i];
    op->successors[i] = read_successor(r);
  }
}

void stamp_op(Reader *r, const Stencil *stencil, Op *op) {
  const Op *model = stencil->model;
  const Outline *outline = r->outline;
  op->stencil = model->stencil;
  op->attrs = model->attrs;
  op->attr_count = model->attr_count;
  op->segments = model->segments;
  op->result_count = model->result_count;
  op->results = values_new(r->doc, op->result_count, op, op->block);
  for (uint32_t i = 0; i < op->result_count; i++) {
    op->results[i].type = model->results[i].type;
    op->results[i].offset = op->offset;
  }
  op_allocate_operands(r->doc, op, outline->use_count);
  for (uint32_t i = 0; i < outline->use_count; i++)
    set_operand(r, op, i, &outline->uses[stencil->use_of_operand[i]], NULL);
  if (outline->label_count)
    stamp_successors(r, op);
  move_to(r, outline->end);
}

// A type that is unknown may be settled by a later use.
static bool has_settled_results(const Op *op) {
  for (uint32_t i = 0; i < op->result_count; i++)
    if (op->results[i].type->kind == TYPE_UNKNOWN)
      return false;
  return true;
}

void add_stencil(Reader *r, Op *op, const char *end) {
  const Outline *outline = r->outline;
  if (end != outline->end || op->flags || op->region_count || op_has_trait(op, TRAIT_SYMBOL) ||
      op->operand_count != outline->use_count || op->successor_count != outline->label_count ||
      !has_settled_results(op))
    return;
  Stencil *stencil = arena_alloc(r->arena, sizeof(Stencil) + op->operand_count);
  stencil->text = (Slice){arena_copy(r->arena, outline->text, outline->length), outline->length};
  stencil->model = op;
  for (uint32_t i = 0; i < op->operand_count; i++)
    for (uint32_t use = 0; use < op->operand_count; use++)
      if (outline->uses[use].offset == op_operand_offsets(op)[i])
        stencil->use_of_operand[i] = (uint8_t)use;
  hash_set_add(r->arena, &r->stencils, outline->hash, stencil);
  op->stencil = ++r->doc->stencil_count;
}
