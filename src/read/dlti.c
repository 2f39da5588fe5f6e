// The data layout attributes. They are records without a schema, since their keys may be types.
#include "read/attrs.h"

#include "read/numbers.h"
#include "read/types.h"

static const Attr *make_record(Reader *r, const char *name, const NamedAttr *fields,
                               uint32_t count) {
  return attr_get(r->doc, &(Attr){.kind = ATTR_RECORD,
                                  .name = intern_string(r->doc, name),
                                  .entries = fields,
                                  .count = count});
}

static NamedAttr field(Reader *r, const char *name, const Attr *value) {
  return (NamedAttr){intern_string(r->doc, name), value};
}

static const Attr *read_entry(Reader *r, char separator) {
  NamedAttr fields[2];
  fields[0] = field(r, "key",
                    *r->at == '"' ? attr_string(r->doc, read_name(r, "a key"))
                                  : attr_of_type(r->doc, read_type(r)));
  expect(r, separator);
  fields[1] = field(r, "value", read_attr(r));
  return make_record(r, "dlti.dl_entry", fields, COUNT_OF(fields));
}

static const Attr *read_spec(Reader *r) {
  uint32_t mark = r->scratch.items.count;
  for (bool more = open_list(r, '<', '>'); more; more = continue_list(r, '>')) {
    const char *start = r->at;
    push_item(r, *r->at == '#' ? read_attr(r) : read_entry(r, '='));
    if (!attr_is_record(VEC_LAST(&r->scratch.items), "dlti.dl_entry"))
      fail_at(r, start, "expected a #dlti.dl_entry, or 'key = value'");
  }
  NamedAttr entries = field(r, "entries", finish_array(r, mark));
  return make_record(r, "dlti.dl_spec", &entries, 1);
}

static const Attr *read_function_pointer_alignment(Reader *r) {
  NamedAttr fields[2];
  fields[0] = field(r, "alignment", read_scalar(r, type_integer(r->doc, 64)));
  expect(r, ',');
  expect_keyword(r, "function_dependent");
  expect(r, '=');
  fields[1] = field(r, "function_dependent", read_scalar(r, type_integer(r->doc, 1)));
  return make_record(r, "dlti.function_pointer_alignment", fields, COUNT_OF(fields));
}

const Attr *read_dlti_attr(Reader *r, const Name *name) {
  if (name_is(name, "dlti.dl_spec"))
    return read_spec(r);
  bool is_entry = name_is(name, "dlti.dl_entry");
  if (!is_entry && !name_is(name, "dlti.function_pointer_alignment"))
    return NULL;
  expect(r, '<');
  const Attr *attr = is_entry ? read_entry(r, ',') : read_function_pointer_alignment(r);
  expect(r, '>');
  return attr;
}
