// data-layout: the entries of a dlti.dl_spec. LLVM judges the layout that they make, but by then a
// repeated key or a list of the wrong length has turned into some other valid layout.
#include "check/fault.h"

static const char *type_entry_fault(const Type *key, const Attr *value) {
  bool is_pointer = key->kind == TYPE_POINTER;
  if (key->kind == TYPE_INDEX)
    return value->kind == ATTR_INTEGER ? NULL : "needs a width in bits";
  if (!is_pointer && key->kind != TYPE_INTEGER && key->kind != TYPE_FLOAT)
    return NULL;
  uint64_t least = is_pointer ? 3 : 1;
  if (value->kind == ATTR_DENSE && type_is_integer(value->type->element, 64) &&
      dense_length(value) >= least && dense_length(value) <= least + 1)
    return NULL;
  return is_pointer
             ? "needs a dense<...> of three or four i64: the size, two alignments and the index "
               "width"
             : "needs a dense<...> of one or two i64: the required and the preferred alignment";
}

static const char *entry_fault(Checker *checker, Op *op, const Attr *entry) {
  const Attr *key = attr_field(entry, "key");
  void **holder = rule_memo(checker, key, NULL);
  if (*holder == op)
    return "is given twice";
  *holder = op;
  const Attr *value = attr_field(entry, "value");
  if (name_is(attr_text(key), "dlti.legal_int_widths"))
    return attr_is_i32_array(value) ? NULL : "needs an array<i32: ...>";
  if (key->kind == ATTR_STRING)
    return key->name->length ? NULL : "is empty";
  return type_entry_fault(key->type, value);
}

static void check_op(Checker *checker, Op *op) {
  const Attr *entries = attr_field(op_attr(op, "dlti.dl_spec"), "entries");
  for (uint32_t i = 0; entries && i < entries->count; i++) {
    const char *fault = entry_fault(checker, op, entries->items[i]);
    if (!fault)
      continue;
    op_fault(checker, op, "data-layout",
             "correct the entry, or give the layout as llvm.data_layout",
             "has a layout whose key %s %s",
             attr_brief(checker->doc, attr_field(entries->items[i], "key")), fault);
    return;
  }
}

const Rule rule_data_layout = {PHASE_MEANING, kind_is_module, check_op, NULL};
