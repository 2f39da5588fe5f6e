// What only the top of a file holds: alias definitions, and the resources in {-# ... #-}.
#include "read/regions.h"

#include "read/attrs.h"
#include "read/types.h"

// A blob starts with its alignment.
enum { BLOB_HEADER_SIZE = 4 };

static void read_alias_definition(Reader *r) {
  const char *start = r->at;
  Key key = read_key(r);
  Slice name = {start, (size_t)(r->token_end - start)};
  expect(r, '=');
  if (binding_of(r, key)->count)
    fail_at(r, start, "the alias '%.*s' is defined twice", (int)name.length, name.text);
  if (memchr(name.text, '.', name.length))
    fail_at(r, start, "the name of an alias cannot hold a '.'");
  // If its meaning cannot be read, the count keeps each use from being one more finding.
  binding_of(r, key)->count = 1;
  const void *meaning = *start == '#' ? (const void *)read_attr(r) : read_type(r);
  binding_of(r, key)->target = meaning;
  if (*start == '#' && attr_has_kind(meaning, ATTR_RECORD))
    VEC_PUSH(r->arena, &r->doc->aliases, (Alias){meaning, offset_of(r, start)});
}

static void read_blob(Reader *r, const Name *key) {
  const char *start = r->at;
  Slice blob = read_hex_string(r);
  if (blob.length < BLOB_HEADER_SIZE)
    fail_at(r, start, "a resource starts with its alignment, in %d bytes", BLOB_HEADER_SIZE);
  Slice data = {blob.text + BLOB_HEADER_SIZE, blob.length - BLOB_HEADER_SIZE};
  *map_slot(r->arena, &r->doc->resources, key, NULL) = arena_copy(r->arena, &data, sizeof data);
}

// Only the builtin dialect's resources can be referred to by what we translate.
static void read_resource_group(Reader *r, bool is_of_dialect) {
  bool is_wanted =
      name_is(read_name(r, "the name of a group of resources"), "builtin") && is_of_dialect;
  expect(r, ':');
  for (bool more = open_list(r, '{', '}'); more; more = continue_list(r, '}')) {
    const Name *key = read_name(r, "the name of a resource");
    expect(r, ':');
    if (is_wanted)
      read_blob(r, key);
    else
      read_name(r, "a string, true or false");
  }
}

static void read_file_metadata(Reader *r) {
  if (accept_text(r, "#-}"))
    return;
  do {
    bool is_of_dialect = accept_keyword(r, "dialect_resources");
    if (!is_of_dialect && !accept_keyword(r, "external_resources"))
      fail_expected(r, "'dialect_resources' or 'external_resources'");
    expect(r, ':');
    for (bool more = open_list(r, '{', '}'); more; more = continue_list(r, '}'))
      read_resource_group(r, is_of_dialect);
  } while (accept(r, ','));
  expect_text(r, "#-}");
}

bool read_file_statement(Reader *r) {
  if (*r->at == '#' || *r->at == '!')
    read_alias_definition(r);
  else if (accept_text(r, "{-#"))
    read_file_metadata(r);
  else
    return false;
  return true;
}
