// The state of the bytecode reader. A file is a set of tables, and ops that refer to them by index.
// The entries of the tables are decoded when an op first needs them.
#ifndef IRGATE_READ_BYTECODE_FILE_H
#define IRGATE_READ_BYTECODE_FILE_H

#include "read/bytecode/cursor.h"

// The version of the format that brought each feature.
enum {
  FORMAT_DIALECT_VERSIONS = 1,
  FORMAT_NESTED_SECTIONS = 2,
  FORMAT_USE_LIST_ORDERS = 3,
  FORMAT_OPTIONAL_LOCATIONS = 4,
  FORMAT_PROPERTIES = 5,
  FORMAT_NATIVE_SEGMENTS = 6,
  NEWEST_FORMAT = 6,
};

enum { OLDEST_MLIR = 19, NEWEST_MLIR = 22 };

// An attribute or a type.
typedef struct Entry {
  const void *meaning; // NULL until it is decoded
  const Name *dialect;
  Slice bytes;
  bool is_encoded; // by its dialect; else the bytes are text
  bool is_waiting; // for its parts
} Entry;

typedef struct String {
  Slice bytes;
  const Name *name; // NULL until it is needed
} String;

typedef struct OpName {
  const OpKind *kind; // as written, which may be an older name
  bool was_registered;
  const struct Layout *layouts[NEWEST_MLIR - OLDEST_MLIR + 1];
} OpName;

typedef struct File {
  Reader *r;
  Document *doc;
  uint64_t format;
  Slice producer;
  int mlir_version; // the likeliest, from OLDEST_MLIR to NEWEST_MLIR
  bool names_its_version;

  VEC(String) strings;
  VEC(const Name *) dialects;
  VEC(OpName) op_names;
  VEC(const Name *) resources;
  VEC(Slice) properties;
  Entry *entries; // the attributes, then the types
  uint32_t attr_count, type_count;

  VEC(Entry *) wanted; // a stack of entries to decode
  bool lacks_parts;    // the entry being decoded has just wanted another
  const RecordSchema *record_schemas[32];
  HashSet stencils;       // the first op of each
  Map decoded_properties; // (OpName, Slice) to Properties
} File;

// sections.c

// Reads the tables, and returns the section of the ops.
Cursor read_sections(File *f);
const Name *take_string(File *f, Cursor *c);

// entries.c

const void *decode_entry(File *f, Entry *entry);

static inline const Attr *attr_at(File *f, const Cursor *c, uint64_t index) {
  Entry *entry = &f->entries[checked_index(c, index, f->attr_count)];
  return entry->meaning ? entry->meaning : decode_entry(f, entry);
}
static inline const Type *type_at(File *f, const Cursor *c, uint64_t index) {
  Entry *entry = &f->entries[f->attr_count + checked_index(c, index, f->type_count)];
  return entry->meaning ? entry->meaning : decode_entry(f, entry);
}

// For use inside an entry. They return NULL, and set lacks_parts, for a part that is not decoded
// yet; the entry is then decoded again later. An absent optional part is NULL too.
const Attr *take_attr_part(File *f, Cursor *c);
const Attr *take_optional_part(File *f, Cursor *c);
const Type *take_type_part(File *f, Cursor *c);

// An attribute of an unknown dialect may be a location, and counts as an unknown one.
const Attr *as_location(File *f, const Cursor *c, const Attr *attr);

// builtin_attrs.c, builtin_types.c and llvm_attrs.c. The result means nothing if parts are lacking.

const Attr *decode_builtin_attr(File *f, Cursor *c);
const Type *decode_builtin_type(File *f, Cursor *c);
const Attr *decode_llvm_attr(File *f, Cursor *c);
// For a kind of entry that MLIR 22 does not have.
_Noreturn void fail_too_new(const File *f, const char *what);

// properties.c

// Sets the op's attributes and segments.
void take_properties(File *f, Cursor *c, OpName *name, Op *op);

// ops.c

void read_ops(File *f, Cursor *c, Op *module);

// listing.c

void write_listing(Document *doc);

#endif
