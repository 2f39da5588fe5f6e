// Attributes that are given as a list of names and ["name", "value"] pairs: a function's
// `passthrough`, and a global's `target_specific_attrs`.
#include "dialect/intrinsics.h"
#include "emit/attributes.h"

#include <stdlib.h>

static const char LISTED;

typedef struct Listed {
  const Name *key;
  Slice value;
  LlvmAttributeKind kind;
  uint64_t number;
} Listed;

static Listed read_pair(Emitter *e, const Attr *item) {
  if (item->kind == ATTR_STRING)
    return (Listed){.key = item->name, .value = slice_of("")};
  if (item->kind != ATTR_ARRAY || item->count != 2 || item->items[0]->kind != ATTR_STRING ||
      item->items[1]->kind != ATTR_STRING)
    emit_fail(e, "invalid-attribute", "write \"name\" or [\"name\", \"value\"]",
              "%s is neither a name nor a pair of strings", attr_brief(e->doc, item));
  return (Listed){.key = item->items[0]->name, .value = name_slice(item->items[1]->name)};
}

// An integer attribute whose value is no number becomes a string attribute.
static Listed read_listed(Emitter *e, const Attr *item) {
  Listed listed = read_pair(e, item);
  const char *name = listed.key->text;
  if (strcspn(name, "\"\\") != listed.key->length)
    emit_fail(e, "invalid-attribute", "rename the attribute",
              "LLVM cannot write an attribute whose name holds a quote, a backslash or a NUL byte");
  listed.kind = llvm_attribute_kind(name_slice(listed.key));
  if (listed.kind == LLVM_ATTRIBUTE_TYPE || listed.kind == LLVM_ATTRIBUTE_RANGE)
    emit_fail(e, "invalid-attribute", "put it among the attributes of a parameter",
              "LLVM's attribute '%s' cannot be given as a string", name);
  if (listed.kind == LLVM_ATTRIBUTE_FLAG && listed.value.length)
    emit_fail(e, "invalid-attribute", "write the name alone",
              "LLVM's attribute '%s' takes no value", name);
  if (listed.kind != LLVM_ATTRIBUTE_INTEGER)
    return listed;
  if (!listed.value.length)
    emit_fail(e, "invalid-attribute", "write [\"name\", \"number\"]",
              "LLVM's attribute '%s' needs a value", name);
  char *end = NULL;
  listed.number = (uint64_t)strtoll(listed.value.text, &end, 0);
  if (*end)
    listed.kind = LLVM_ATTRIBUTE_STRING;
  return listed;
}

void attributes_add_listed(Emitter *e, LLVMValueRef function, const Attr *list) {
  if (!list)
    return;
  void **slot = attr_slot(e, list, &LISTED);
  if (!*slot) {
    AttributeList made = {0};
    for (uint32_t i = 0; i < list->count; i++) {
      Listed listed = read_listed(e, list->items[i]);
      VEC_PUSH(e->arena, &made,
               listed.kind == LLVM_ATTRIBUTE_STRING
                   ? string_attribute(e, name_slice(listed.key), listed.value)
                   : integer_attribute(e, listed.key->text, listed.number));
    }
    *slot = arena_copy(e->arena, &made, sizeof made);
  }
  attributes_add_list(function, LLVMAttributeFunctionIndex, *slot);
}

static void write_item(Text *out, Listed listed) {
  text_add_char(out, ' ');
  if (listed.kind == LLVM_ATTRIBUTE_STRING) {
    text_add_quoted(out, name_slice(listed.key));
    text_add_char(out, '=');
    text_add_quoted(out, listed.value);
  } else if (listed.kind == LLVM_ATTRIBUTE_FLAG) {
    text_add(out, listed.key->text);
  } else {
    text_printf(out, "%s=%llu", listed.key->text, (unsigned long long)listed.number);
  }
}

void attributes_write_listed(Emitter *e, Text *out, const Attr *list) {
  for (uint32_t i = 0; list && i < list->count; i++)
    write_item(out, read_listed(e, list->items[i]));
}

void attributes_write_listed_strings(Emitter *e, Text *out, const Attr *list) {
  for (uint32_t i = 0; list && i < list->count; i++) {
    Listed listed = read_listed(e, list->items[i]);
    if (listed.kind == LLVM_ATTRIBUTE_STRING)
      write_item(out, listed);
  }
}
