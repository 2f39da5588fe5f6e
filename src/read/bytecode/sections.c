// The header and the tables: strings, dialects and op names, where each attribute and type is,
// resources, and properties.
#include "read/bytecode/file.h"

#include <inttypes.h>

typedef enum SectionId {
  SECTION_STRINGS,
  SECTION_DIALECTS,
  SECTION_ENTRIES,
  SECTION_ENTRY_SIZES,
  SECTION_OPS,
  SECTION_RESOURCES,
  SECTION_RESOURCE_SIZES,
  SECTION_DIALECT_VERSION,
  SECTION_PROPERTIES,
  SECTION_COUNT
} SectionId;

enum { MAGIC_SIZE = 4, RESOURCE_BLOB = 0, MAX_QUOTED_PRODUCER = 40, MAX_NAME_LENGTH = 1024 };

_Noreturn void fail_too_new(const File *f, const char *what) {
  fail_at(f->r, f->r->text,
          "this bytecode, from '%.*s', has %s; irgate reads what MLIR %d to %d write",
          f->producer.length < MAX_QUOTED_PRODUCER ? (int)f->producer.length : MAX_QUOTED_PRODUCER,
          f->producer.text, what, OLDEST_MLIR, NEWEST_MLIR);
}

static void read_header(File *f, Cursor *c) {
  take_bytes(c, MAGIC_SIZE);
  f->format = take_number(c);
  Slice number = f->producer = take_terminated(c);
  if (f->format > NEWEST_FORMAT)
    fail_too_new(f, arena_printf(f->r->arena, "format version %" PRIu64 ", which is newer than %d",
                                 f->format, NEWEST_FORMAT));
  uint32_t major = slice_take_prefix(&number, "MLIR") ? slice_number(number) : 0;
  f->names_its_version = major != 0;
  f->mlir_version = !major || major > NEWEST_MLIR ? NEWEST_MLIR
                    : major < OLDEST_MLIR         ? OLDEST_MLIR
                                                  : (int)major;
  f->r->has_lost_identities = f->mlir_version < NEWEST_MLIR;
}

static void find_sections(Cursor *c, Cursor *sections) {
  while (bytes_left(c)) {
    uint8_t id = 0;
    Cursor section = take_section(c, &id);
    if (id >= SECTION_COUNT || sections[id].r)
      fail_damaged(&section, "a section is unknown or repeated");
    sections[id] = section;
  }
  for (SectionId id = 0; id <= SECTION_OPS; id++)
    if (!sections[id].r)
      fail_damaged(c, "a section is missing");
  if (!sections[SECTION_RESOURCES].r != !sections[SECTION_RESOURCE_SIZES].r)
    fail_damaged(c, "a section is missing");
}

// The sizes come last first, and count a final NUL.
static void read_strings(File *f, Cursor *c) {
  uint32_t count = take_count(c);
  VEC_RESERVE(f->r->passing_arena, &f->strings, count);
  f->strings.count = count;
  for (uint32_t i = count; i > 0; i--) {
    uint32_t size = take_count(c);
    if (!size)
      fail_damaged(c, "a string has no end");
    c->end -= size;
    f->strings.items[i - 1].bytes = (Slice){c->end, size - 1};
  }
}

static const Name *string_at(File *f, const Cursor *c, uint64_t index) {
  String *string = &f->strings.items[checked_index(c, index, f->strings.count)];
  if (!string->name)
    string->name = intern(f->doc, string->bytes);
  return string->name;
}

// Of a dialect or an op. These are copied into other names, so a long one would be costly.
static const Name *short_name_at(File *f, const Cursor *c, uint64_t index) {
  const Name *name = string_at(f, c, index);
  if (name->length > MAX_NAME_LENGTH)
    fail_damaged(c, "the name of a dialect or an op is too long");
  return name;
}

const Name *take_string(File *f, Cursor *c) { return string_at(f, c, take_number(c)); }

static const Name *take_dialect(const File *f, Cursor *c) {
  return f->dialects.items[take_index(c, f->dialects.count)];
}

static Flagged take_flagged_since(const File *f, Cursor *c, uint64_t format) {
  return f->format >= format ? take_flagged(c) : (Flagged){take_number(c), false};
}

static void read_op_names(File *f, Cursor *c) {
  Text *whole = &f->r->buffer;
  const Name *dialect = take_dialect(f, c);
  for (uint32_t count = take_count(c); count; count--) {
    Flagged name = take_flagged_since(f, c, FORMAT_PROPERTIES);
    text_truncate(whole, 0);
    text_printf(whole, "%s.%s", dialect->text, short_name_at(f, c, name.number)->text);
    OpName op = {op_kind_named(f->doc, intern(f->doc, text_slice(whole))),
                 .was_registered = name.flag};
    VEC_PUSH(f->r->arena, &f->op_names, op);
  }
}

static void read_dialects(File *f, Cursor *c) {
  for (uint32_t count = take_count(c); count; count--) {
    Flagged name = take_flagged_since(f, c, FORMAT_DIALECT_VERSIONS);
    VEC_PUSH(f->r->arena, &f->dialects, short_name_at(f, c, name.number));
    if (name.flag)
      take_section(c, &(uint8_t){0});
  }
  if (f->format >= FORMAT_OPTIONAL_LOCATIONS)
    take_number(c); // how many op names follow
  while (bytes_left(c))
    read_op_names(f, c);
}

static void read_entries(File *f, Cursor *sizes, Cursor *data) {
  f->attr_count = take_count(sizes);
  f->type_count = take_count(sizes);
  uint32_t total = f->attr_count + f->type_count;
  f->entries = NEW_ARRAY(f->r->passing_arena, Entry, total);
  for (uint32_t next = 0; next < total;) {
    const Name *dialect = take_dialect(f, sizes);
    for (uint32_t count = take_count(sizes); count; count--) {
      Flagged size = take_flagged(sizes);
      f->entries[checked_index(sizes, next++, total)] = (Entry){
          .dialect = dialect, .bytes = take_bytes(data, size.number), .is_encoded = size.flag};
    }
  }
}

static void keep_blob(File *f, const Name *key, Cursor *c) {
  uint64_t alignment = take_number(c);
  uint64_t size = take_number(c);
  skip_padding(c, alignment);
  Slice blob = take_bytes(c, size);
  *map_slot(f->r->arena, &f->doc->resources, key, NULL) =
      arena_copy(f->r->arena, &blob, sizeof blob);
}

// `dialect` is NULL for a group that belongs to a tool. A resource without bytes is only declared.
static void read_resource_group(File *f, const Name *dialect, Cursor *sizes, Cursor *data) {
  for (uint32_t count = take_count(sizes); count; count--) {
    const Name *key = take_string(f, sizes);
    Cursor bytes = take_cursor(data, take_number(sizes));
    if (take_byte(sizes) == RESOURCE_BLOB && name_is(dialect, "builtin") && bytes_left(&bytes))
      keep_blob(f, key, &bytes);
    if (dialect)
      VEC_PUSH(f->r->arena, &f->resources, key);
  }
}

static void read_resources(File *f, Cursor *sizes, Cursor *data) {
  for (uint32_t count = take_count(sizes); count; count--) {
    take_string(f, sizes);
    read_resource_group(f, NULL, sizes, data);
  }
  while (bytes_left(sizes))
    read_resource_group(f, take_dialect(f, sizes), sizes, data);
}

static void read_properties_table(File *f, Cursor *c) {
  for (uint32_t count = take_count(c); count; count--)
    VEC_PUSH(f->r->passing_arena, &f->properties, take_bytes(c, take_number(c)));
}

Cursor read_sections(File *f) {
  Cursor file = {f->r, f->r->text, f->r->end};
  Cursor sections[SECTION_COUNT] = {0};
  read_header(f, &file);
  find_sections(&file, sections);
  read_strings(f, &sections[SECTION_STRINGS]);
  read_dialects(f, &sections[SECTION_DIALECTS]);
  read_entries(f, &sections[SECTION_ENTRY_SIZES], &sections[SECTION_ENTRIES]);
  if (sections[SECTION_RESOURCES].r)
    read_resources(f, &sections[SECTION_RESOURCE_SIZES], &sections[SECTION_RESOURCES]);
  if (bytes_left(&sections[SECTION_PROPERTIES]))
    read_properties_table(f, &sections[SECTION_PROPERTIES]);
  return sections[SECTION_OPS];
}
