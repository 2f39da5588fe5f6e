// The LLVM dialect's encoding of its debug attributes, since MLIR 22: a code, then the fields of
// the record in the order of its table row.
#include "read/bytecode/file.h"

#include "dialect/fields.h"
#include "read/attrs.h"
#include "read/upgrade.h"

enum { MAX_FIELDS = 24 };

// By code. A field is one of: `a` attribute, `o` optional attribute, `s` string, `b` bool,
// `n` number, `m` optional number, `L` list of attributes, `N` list of numbers.
static const struct {
  const char *name, *fields;
} ENCODINGS[] = {
    {"llvm.di_basic_type", "nsnn"},
    {"llvm.di_compile_unit", "anaobnn"},
    {"llvm.di_composite_type", "obnoonoonnnooooL"},
    {"llvm.di_derived_type", "noonnnmo"},
    {"llvm.di_expression_elem", "nN"},
    {"llvm.di_expression", "L"},
    {"llvm.di_file", "ss"},
    {"llvm.di_global_variable", "oooanabbn"},
    {"llvm.di_global_variable_expression", "ao"},
    {"llvm.di_imported_entity", "naaonoL"},
    {"llvm.di_label", "aoon"},
    {"llvm.di_lexical_block", "aonn"},
    {"llvm.di_lexical_block_file", "aon"},
    {"llvm.di_local_variable", "aoonnnon"},
    {"llvm.di_namespace", "oob"},
    {"llvm.di_subprogram", "oboooooonnnoLL"},
    {"llvm.di_subrange", "oooo"},
    {"llvm.di_subroutine_type", "nL"},
    {"llvm.loop_annotation", "ooooooooooooooL"},
};

static const Attr *number_field(File *f, const AttrField *field, uint64_t number) {
  if (field->default_value && number == (uint64_t)field->default_value->value)
    return field->default_value;
  return field->enumeration ? enum_attr(f->doc, field, number)
                            : attr_integer(f->doc, type_integer(f->doc, 64), (int64_t)number);
}

static const Attr *take_list(File *f, Cursor *c, const AttrField *field, bool holds_numbers) {
  uint32_t mark = f->r->scratch.items.count;
  for (uint32_t count = take_count(c); count; count--) {
    push_item(f->r,
              holds_numbers ? number_field(f, field, take_number(c)) : take_optional_part(f, c));
    if (!VEC_LAST(&f->r->scratch.items) && !f->lacks_parts)
      fail_damaged(c, "a list has a gap");
  }
  return f->lacks_parts ? NULL : finish_array(f->r, mark);
}

static const Attr *take_field(File *f, Cursor *c, char encoding, const AttrField *field) {
  switch (encoding) {
  case 'a': return take_attr_part(f, c);
  case 'o': return take_optional_part(f, c);
  case 's': return attr_string(f->doc, take_string(f, c));
  case 'b': return attr_bool(f->doc, take_byte(c));
  case 'n': return number_field(f, field, take_number(c));
  case 'm': {
    Flagged optional = take_flagged(c);
    return optional.flag ? number_field(f, field, optional.number) : NULL;
  }
  default: return take_byte(c) ? take_list(f, c, field, encoding == 'N') : NULL;
  }
}

const Attr *decode_llvm_attr(File *f, Cursor *c) {
  _Static_assert(COUNT_OF(ENCODINGS) <= COUNT_OF(f->record_schemas), "each needs a slot");
  uint64_t code = take_number(c);
  if (code >= COUNT_OF(ENCODINGS))
    fail_too_new(f, "an unknown kind of LLVM attribute");
  if (!f->record_schemas[code])
    f->record_schemas[code] =
        record_schema_named(f->doc, intern_string(f->doc, ENCODINGS[code].name));
  const RecordSchema *schema = f->record_schemas[code];
  const Attr *values[MAX_FIELDS] = {0};
  for (uint32_t i = 0; ENCODINGS[code].fields[i]; i++) {
    values[i] = take_field(f, c, ENCODINGS[code].fields[i], &schema->fields[i]);
    if (values[i] && values[i] != schema->fields[i].default_value &&
        !field_admits(&schema->fields[i], values[i]))
      fail_damaged(c, arena_printf(f->r->arena, "'%s' of a #%s is of the wrong kind",
                                   schema->fields[i].name->text, schema->name->text));
  }
  if (f->lacks_parts)
    return NULL;
  upgrade_record(f->doc, schema, values);
  return record_get(f->doc, schema, values, NULL);
}
