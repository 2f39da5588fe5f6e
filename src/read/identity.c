#include "read/identity.h"

enum { MAX_KEY_FIELDS = 16 };

// These may hold recursion ids, which differ from text to text.
static const char UNSTABLE_FIELDS[] = "id recId scope type retainedNodes annotations";

void restore_identity(Document *doc, const RecordSchema *schema, const Attr **values) {
  if (!slice_is_one_of(name_slice(schema->name), "llvm.di_compile_unit llvm.di_subprogram"))
    return;
  NamedAttr key[MAX_KEY_FIELDS];
  uint32_t count = 0;
  for (uint32_t i = 0; i < schema->field_count; i++)
    if (values[i] && !slice_is_one_of(name_slice(schema->fields[i].name), UNSTABLE_FIELDS))
      key[count++] = (NamedAttr){schema->fields[i].name, values[i]};
  const Attr **id = &values[attr_field_index(schema->fields, schema->field_count, slice_of("id"))];
  if (*id)
    *id = attr_get(doc, &(Attr){.kind = ATTR_DISTINCT, .inner = attr_dictionary(doc, key, count)});
}
