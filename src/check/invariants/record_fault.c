#include "check/invariants/record_fault.h"

#include "base/nearest.h"
#include "dialect/fields.h"

static bool all_items(const Attr *list, AttrKind kind, const char *record) {
  for (uint32_t i = 0; list && i < list->count; i++)
    if (list->items[i]->kind != kind || (record && !name_is(list->items[i]->name, record)))
      return false;
  return true;
}

static const char *scope_fault(Document *doc, const Attr *record) {
  AttrKind kind = record_field_or_default(doc, record, "id")->kind;
  return kind == ATTR_STRING || kind == ATTR_DISTINCT ? NULL : "a string or a distinct[...] as id";
}

static const char *range_fault(Document *doc, const Attr *record) {
  (void)doc;
  bool same_width = attr_field(record, "lower")->type == attr_field(record, "upper")->type;
  return same_width ? NULL : "bounds of one width";
}

static const char *features_fault(Document *doc, const Attr *record) {
  const Attr *features = record_field_or_default(doc, record, "features");
  for (uint32_t i = 0; features && i < features->count; i++) {
    const Name *feature = features->items[i]->name;
    if (feature->text[0] != '+' && feature->text[0] != '-')
      return "each feature to start with '+' or '-'";
    if (memchr(feature->text, ',', feature->length))
      return "a string of its own for each feature, without commas";
  }
  return NULL;
}

static const char *module_flag_fault(Document *doc, const Attr *record) {
  const Name *key = record_field_or_default(doc, record, "key")->name;
  const Attr *value = attr_field(record, "value");
  if (name_is(key, "CG Profile"))
    return value->kind == ATTR_ARRAY && all_items(value, ATTR_RECORD, "llvm.cgprofile_entry")
               ? NULL
               : "a list of #llvm.cgprofile_entry for this key";
  if (name_is(key, "ProfileSummary"))
    return attr_is_record(value, "llvm.profile_summary") ? NULL
                                                         : "a #llvm.profile_summary for this key";
  return value->kind == ATTR_INTEGER || value->kind == ATTR_STRING
             ? NULL
             : "an integer or a string as its value";
}

static const char *target_fault(Document *doc, const Attr *record) {
  const Attr *abi = record_field_or_default(doc, record, "abi");
  if ((uint64_t)record_field_or_default(doc, record, "O")->value > 3)
    return "an optimization level from 0 to 3";
  if (!record_field_or_default(doc, record, "triple")->name->length ||
      !record_field_or_default(doc, record, "chip")->name->length)
    return "a triple and a chip that are not empty";
  if (abi && !slice_is_one_of(name_slice(abi->name), "400 500 600"))
    return "an abi of 400, 500 or 600";
  return all_items(attr_field(record, "link"), ATTR_STRING, NULL) ? NULL : "strings in 'link'";
}

static const char *pointer_spec_fault(Document *doc, const Attr *record) {
  (void)doc;
  for (uint32_t i = 0; i < record->count; i++)
    if (record->entries[i].value->value % 8)
      return "whole bytes: each number must be a multiple of 8";
  return attr_field(record, "abi")->value > attr_field(record, "preferred")->value
             ? "a preferred alignment of at least the ABI's"
             : NULL;
}

static const char *selection_fault(Document *doc, const Attr *record) {
  const Attr *target = record_field_or_default(doc, record, "target");
  return attr_has_kind(target, ATTR_INTEGER) && target->value < 0 ? "an index that is not negative"
                                                                  : NULL;
}

static const char *layout_entry_fault(Document *doc, const Attr *record) {
  (void)doc;
  const Name *order = attr_text(attr_field(record, "value"));
  bool is_order = name_is(order, "big") || name_is(order, "little");
  return is_order || !name_is(attr_text(attr_field(record, "key")), "dlti.endianness")
             ? NULL
             : "\"big\" or \"little\" as the endianness";
}

static const struct {
  const char *name;
  const char *(*fault)(Document *doc, const Attr *record);
} SPECIAL_RECORDS[] = {
    {"dlti.dl_entry", layout_entry_fault},
    {"gpu.select_object", selection_fault},
    {"llvm.alias_scope", scope_fault},
    {"llvm.constant_range", range_fault},
    {"llvm.mlir.module_flag", module_flag_fault},
    {"llvm.target_features", features_fault},
    {"nvvm.target", target_fault},
    {"ptr.spec", pointer_spec_fault},
    {"rocdl.target", target_fault},
};

const char *record_fault(Document *doc, const Attr *record) {
  if (name_starts_with(record->name, "llvm.di_")) // by far the commonest
    return NULL;
  for (size_t i = 0; i < COUNT_OF(SPECIAL_RECORDS); i++)
    if (name_is(record->name, SPECIAL_RECORDS[i].name))
      return SPECIAL_RECORDS[i].fault(doc, record);
  return NULL;
}

// It is spelt #dialect.mnemonic<...> or #dialect<mnemonic ...>. Bytecode that we cannot decode has
// no spelling, and is given the mnemonic `encoded`.
const Name *unknown_record_name(Document *doc, const Attr *attr) {
  if (attr->name->text[0] != '#')
    return NULL;
  const char *text = attr->name->text + 1;
  Slice dialect = {text, strcspn(text, ".<")};
  if (!text[dialect.length] || !slice_is_one_of(dialect, "llvm nvvm rocdl"))
    return NULL;
  text += dialect.length + 1;
  text += strspn(text, " ");
  Slice mnemonic = {text, strcspn(text, "<> \t\r\n")};
  const Name *name =
      intern_string(doc, arena_printf(&doc->arena, "%.*s.%.*s", (int)dialect.length, dialect.text,
                                      (int)mnemonic.length, mnemonic.text));
  return slice_is(mnemonic, "encoded") || record_schema_named(doc, name) ? NULL : name;
}

const char *advice_on_record_name(Document *doc, const Name *name) {
  static const char *const NAMES[] = {
#define RECORD(name, ...) name,
#include "dialect/tables/records.def"
#undef RECORD
  };
  Nearest nearest = {.word = name_slice(name)};
  for (size_t i = 0; i < COUNT_OF(NAMES); i++)
    nearest_offer(&nearest, slice_of(NAMES[i]));
  return nearest.best.text ? arena_printf(&doc->arena, "did you mean #%s?", nearest.best.text)
                           : "remove it; irgate knows the attributes of MLIR 19 to 22";
}
