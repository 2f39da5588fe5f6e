// Locations. The alias in an op's loc(...) may be defined after it, as MLIR's printer does.
#include "read/attrs.h"

#include "ir/location.h"
#include "read/keys.h"
#include "read/numbers.h"
#include "read/spelling.h"

// A use of an alias.
typedef struct LateLocation {
  Op *op; // whose location it is; may be NULL
  Key alias;
  uint32_t offset;
} LateLocation;

// The arguments of a block exist only once all are read.
typedef struct ArgumentLocation {
  Block *block; // may be NULL
  uint32_t argument;
  const Attr *location; // NULL while only the alias is known
  LateLocation late;
} ArgumentLocation;

static const Attr *read_location(Reader *r);

static uint32_t read_position(Reader *r) {
  return (uint32_t)read_integer_between(r, 0, UINT32_MAX, "a line or column");
}

// "file":1:2, with or without the column and the end of a range.
static const Attr *read_file_location(Reader *r, const Name *file) {
  uint32_t line = read_position(r);
  uint32_t column = accept(r, ':') ? read_position(r) : 0;
  if (accept_keyword(r, "to")) {
    if (*r->at != ':')
      read_position(r);
    expect(r, ':');
    read_position(r);
  }
  return location_file(r->doc, file, line, column);
}

static const Attr *read_string_location(Reader *r) {
  const Name *name = intern(r->doc, read_string(r));
  if (accept(r, ':'))
    return read_file_location(r, name);
  if (!accept(r, '('))
    return location_named(r->doc, name, NULL);
  const Attr *child = read_location(r);
  expect(r, ')');
  return location_named(r->doc, name, child);
}

static const Attr *read_callsite(Reader *r) {
  expect(r, '(');
  const Attr *callee = read_location(r);
  expect_keyword(r, "at");
  const Attr *caller = read_location(r);
  expect(r, ')');
  return location_callsite(r->doc, callee, caller);
}

static const Attr *read_fused(Reader *r) {
  const Attr *metadata = NULL;
  if (accept(r, '<')) {
    metadata = read_attr(r);
    expect(r, '>');
  }
  uint32_t mark = r->scratch.items.count;
  for (bool more = open_list(r, '[', ']'); more; more = continue_list(r, ']'))
    push_item(r, read_location(r));
  const Attr *fused = location_fused(r->doc, r->scratch.items.items + mark,
                                     r->scratch.items.count - mark, metadata);
  r->scratch.items.count = mark;
  return fused;
}

static const Attr *read_aliased_location(Reader *r) {
  const char *start = r->at;
  const Attr *attr = read_hash_attr(r);
  if (attr->kind == ATTR_OPAQUE && name_starts_with(attr->name, "#")) // a dialect's own kind
    return location_unknown(r->doc);
  if (!attr_is_location(attr))
    fail_at(r, start, "this attribute is not a location");
  return attr;
}

static const Attr *read_location(Reader *r) {
  const Attr *location = NULL;
  enter_nested(r);
  if (*r->at == '#')
    location = read_aliased_location(r);
  else if (*r->at == '"')
    location = read_string_location(r);
  else if (accept_keyword(r, "fused"))
    location = read_fused(r);
  else if (accept_keyword(r, "callsite"))
    location = read_callsite(r);
  else if (accept_keyword(r, "unknown"))
    location = location_unknown(r->doc);
  else
    fail_expected(r, "a location");
  leave_nested(r);
  return location;
}

const void *read_bracketed_location(Reader *r) {
  expect(r, '(');
  const Attr *location = read_location(r);
  expect(r, ')');
  return location;
}

// Returns NULL for an alias, which it leaves in `late`.
static const Attr *read_location_or_alias(Reader *r, LateLocation *late) {
  const char *keyword_end = r->token_end;
  expect(r, '(');
  if (*r->at != '#' || !at_alias(r)) {
    move_to(r, keyword_end);
    return read_cached(r, r->at, read_bracketed_location);
  }
  late->offset = here(r);
  late->alias = read_key(r);
  expect(r, ')');
  return NULL;
}

// Room for as many as a printed module is likely to have costs less than growing would.
void await_location(Reader *r, Op *op, Key alias, uint32_t offset) {
  enum { BYTES_PER_OP = 64 };
  if (!r->late_locations.items)
    VEC_RESERVE(r->passing_arena, &r->late_locations, (size_t)(r->end - r->at) / BYTES_PER_OP + 1);
  VEC_PUSH(r->passing_arena, &r->late_locations, (LateLocation){op, alias, offset});
}

void read_trailing_location(Reader *r, Op *op) {
  if (!accept_keyword(r, "loc"))
    return;
  LateLocation late = {0};
  const Attr *location = read_location_or_alias(r, &late);
  if (!location)
    await_location(r, op, late.alias, late.offset);
  else if (op)
    op->location = location;
}

void read_argument_location(Reader *r, Block *block, uint32_t argument) {
  if (!accept_keyword(r, "loc"))
    return;
  ArgumentLocation place = {.block = block, .argument = argument};
  place.location = read_location_or_alias(r, &place.late);
  VEC_PUSH(r->passing_arena, &r->argument_locations, place);
}

// NULL after a finding.
static const Attr *resolve(Reader *r, const LateLocation *late) {
  Binding *binding = binding_of(r, late->alias);
  if (attr_is_location(binding->target))
    return binding->target;
  if ((binding->target || !binding->count) && !r->has_given_up)
    report_at(r, NULL, "syntax", late->offset,
              binding->target ? "this alias is not a location"
                              : "this location alias is never defined");
  *binding = (Binding){.count = 1}; // one finding for each alias
  op_reject(late->op);
  return NULL;
}

void resolve_late_locations(Reader *r) {
  VEC_FOR_EACH (late, &r->late_locations) {
    const Attr *location = resolve(r, late);
    if (late->op)
      late->op->location = location;
  }
  VEC_FOR_EACH (place, &r->argument_locations) {
    const Attr *location = place->location ? place->location : resolve(r, &place->late);
    if (place->block && place->argument < place->block->argument_count)
      place->block->arguments[place->argument].location = location;
  }
}
