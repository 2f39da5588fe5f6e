// Locations. The alias in an op's loc(...) may be defined after it, as MLIR's printer does.
#include "read/attrs.h"

#include "ir/location.h"
#include "read/keys.h"
#include "read/numbers.h"

typedef struct LateLocation {
  Op *op;       // whose location it is, or NULL
  Block *block; // else, if not NULL, it is that of this block's argument
  uint32_t argument;
  const Attr *location; // NULL while only the alias is known
  Key alias;
  uint32_t offset;
} LateLocation;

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

const Attr *read_location(Reader *r) {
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

// Room for as many as a printed module is likely to have costs nothing until it is used, whereas
// growing would touch it all twice.
static void defer(Reader *r, LateLocation late) {
  enum { BYTES_PER_OP = 64 };
  if (!r->late_locations.items)
    VEC_RESERVE(r->arena, &r->late_locations, (size_t)(r->end - r->at) / BYTES_PER_OP + 1);
  VEC_PUSH(r->arena, &r->late_locations, late);
}

static void read_location_of(Reader *r, LateLocation late) {
  expect(r, '(');
  late.offset = here(r);
  if (*r->at == '#' && at_alias(r))
    late.alias = read_key(r);
  else
    late.location = read_location(r);
  if (late.location && late.op)
    late.op->location = late.location;
  else
    defer(r, late);
  expect(r, ')');
}

void read_trailing_location(Reader *r, Op *op) {
  if (accept_keyword(r, "loc"))
    read_location_of(r, (LateLocation){.op = op});
}

void read_argument_location(Reader *r, Block *block, uint32_t argument) {
  if (accept_keyword(r, "loc"))
    read_location_of(r, (LateLocation){.block = block, .argument = argument});
}

static void place_location(const LateLocation *late, const Attr *location) {
  if (late->op)
    late->op->location = location;
  else if (late->block && late->argument < late->block->argument_count)
    late->block->arguments[late->argument].location = location;
}

void resolve_late_locations(Reader *r) {
  VEC_FOR_EACH (late, &r->late_locations) {
    if (late->location) {
      place_location(late, late->location);
      continue;
    }
    Binding *binding = binding_of(r, late->alias);
    if (attr_is_location(binding->target)) {
      place_location(late, binding->target);
      continue;
    }
    if ((binding->target || !binding->count) && !r->has_given_up)
      report_at(r, NULL, "syntax", late->offset,
                binding->target ? "this alias is not a location"
                                : "this location alias is never defined");
    *binding = (Binding){.count = 1}; // one finding for each alias
    op_reject(late->op);
  }
}
