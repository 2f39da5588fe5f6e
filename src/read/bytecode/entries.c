// Attributes and types refer to each other in chains of any length, so decoding does not recurse.
// An entry that meets parts which are not decoded yet puts them all on a stack, and has another
// turn after them. What a dialect has no encoding for is text, and goes to the text reader.
#include "read/bytecode/file.h"

#include "ir/location.h"
#include "read/attrs.h"
#include "read/lexer.h"
#include "read/types.h"

static const void *want(File *f, const Cursor *c, Entry *entry) {
  if (entry->meaning)
    return entry->meaning;
  if (entry->is_waiting)
    fail_damaged(c, "an attribute or a type contains itself");
  VEC_PUSH(f->r->arena, &f->wanted, entry);
  f->lacks_parts = true;
  return NULL;
}

const Attr *take_attr_part(File *f, Cursor *c) {
  return want(f, c, &f->entries[take_index(c, f->attr_count)]);
}

const Attr *take_optional_part(File *f, Cursor *c) {
  Flagged index = take_flagged(c);
  return index.flag ? want(f, c, &f->entries[checked_index(c, index.number, f->attr_count)]) : NULL;
}

const Type *take_type_part(File *f, Cursor *c) {
  return want(f, c, &f->entries[f->attr_count + take_index(c, f->type_count)]);
}

const Attr *as_location(File *f, const Cursor *c, const Attr *attr) {
  if (attr_is_location(attr))
    return attr;
  if (attr->kind != ATTR_OPAQUE)
    fail_damaged(c, "an attribute stands where a location must");
  return location_unknown(f->doc);
}

static bool is_type(const File *f, const Entry *entry) {
  return entry >= f->entries + f->attr_count;
}

static void read_text(Reader *r, void *result) {
  *(const void **)result = *(const void **)result ? (const void *)read_type(r) : read_attr(r);
  if (!at_end(r))
    fail_expected(r, "nothing more");
}

// Each text numbers its distinct attributes from 0, and shares none with another.
static const void *decode_text(File *f, const Entry *entry, Cursor *c) {
  enum { MAX_QUOTED_TEXT = 60 };
  Reader *r = f->r;
  const char *file_end = r->end;
  Slice text = take_terminated(c);
  const void *result = is_type(f, entry) ? entry : NULL;
  r->end = text.text + text.length;
  move_to(r, text.text);
  bool is_read = attempt(r, read_text, (void *)&result);
  r->end = file_end;
  if (!is_read)
    fail_as(r, r->failure.rule, text.text, "the bytecode holds '%.*s%s', which cannot be read: %s",
            MAX_QUOTED_TEXT, text.text, text.length > MAX_QUOTED_TEXT ? "..." : "",
            r->failure.message ? r->failure.message : "an alias is not defined");
  return result;
}

static const void *opaque_entry(File *f, const Entry *entry) {
  const Name *name = intern_string(f->doc, arena_printf(f->r->arena, "%c%s.encoded<%td>",
                                                        is_type(f, entry) ? '!' : '#',
                                                        entry->dialect->text, entry - f->entries));
  if (is_type(f, entry))
    return type_get(f->doc, &(Type){.kind = TYPE_OPAQUE, .name = name});
  return attr_get(f->doc, &(Attr){.kind = ATTR_OPAQUE, .name = name});
}

static const void *try_entry(File *f, const Entry *entry, Cursor *c) {
  f->r->distinct_base = (uint64_t)(entry - f->entries) << 32;
  if (!entry->is_encoded)
    return decode_text(f, entry, c);
  if (name_is(entry->dialect, "builtin"))
    return is_type(f, entry) ? (const void *)decode_builtin_type(f, c) : decode_builtin_attr(f, c);
  if (name_is(entry->dialect, "llvm") && is_type(f, entry))
    fail_too_new(f, "an unknown encoding of an LLVM type");
  if (name_is(entry->dialect, "llvm"))
    return decode_llvm_attr(f, c);
  c->at = c->end;
  return opaque_entry(f, entry);
}

static void take_turn(File *f, Entry *entry) {
  Cursor c = {f->r, entry->bytes.text, entry->bytes.text + entry->bytes.length};
  Marks marks = scratch_marks(f->r);
  f->lacks_parts = false;
  entry->is_waiting = true;
  const void *meaning = try_entry(f, entry, &c);
  scratch_restore(f->r, marks);
  if (f->lacks_parts)
    return;
  if (bytes_left(&c))
    fail_too_new(f, "an attribute or a type with unknown fields");
  entry->meaning = meaning;
}

const void *decode_entry(File *f, Entry *entry) {
  VEC_PUSH(f->r->arena, &f->wanted, entry);
  while (f->wanted.count)
    if (VEC_LAST(&f->wanted)->meaning)
      f->wanted.count--;
    else
      take_turn(f, VEC_LAST(&f->wanted));
  return entry->meaning;
}
