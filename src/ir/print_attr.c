// Attributes and locations as MLIR text.
#include "ir/printer.h"

#include "ir/location.h"

#include <inttypes.h>

static void print_items(const Printer *p, const char *open, const Attr *attr, const char *close) {
  put(p, open);
  for (uint32_t i = 0; i < attr->count && !is_full(p); i++) {
    put(p, !i ? "" : attr->kind == ATTR_LOC_CALLSITE ? " at " : ", ");
    print_attr(p, attr->items[i]);
  }
  put(p, close);
}

static void print_entries(const Printer *p, const char *open, const Attr *attr, const char *close) {
  put(p, open);
  for (uint32_t i = 0; i < attr->count && !is_full(p); i++) {
    put_separator(p, i);
    put(p, attr->entries[i].name->text);
    if (attr->entries[i].value->kind != ATTR_UNIT) {
      put(p, " = ");
      print_attr(p, attr->entries[i].value);
    }
  }
  put(p, close);
}

static void print_bits(const Printer *p, const uint8_t *bytes, size_t size) {
  put(p, "0x");
  while (size-- && !is_full(p))
    text_printf(p->out, "%02X", bytes[size]);
}

static void print_scalar(const Printer *p, const Attr *attr) {
  if (attr->kind == ATTR_FLOAT || attr->count)
    print_bits(p, (const uint8_t *)attr_words(attr), element_size(attr->type));
  else if (type_is_integer(attr->type, 1))
    put(p, attr->value ? "true" : "false");
  else
    text_add_signed(p->out, attr->value);
}

static void print_elements(const Printer *p, const Attr *dense, const Type *element) {
  uint64_t count = dense->value ? 1 : dense_length(dense);
  for (uint64_t i = 0; i < count && !is_full(p); i++) {
    put_separator(p, i);
    if (element->kind == TYPE_INDEX || (element->kind == TYPE_INTEGER && element->width <= 64))
      text_add_signed(p->out, dense_integer(dense, i));
    else
      print_bits(p, dense_element(dense, i), element_size(element));
  }
}

static void print_record(const Printer *p, const Attr *attr) {
  text_printf(p->out, "#%s", attr->name->text);
  if (attr->count == 1 && attr->entries[0].value->kind == ATTR_INTEGER) {
    put(p, "<");
    print_attr(p, attr->entries[0].value);
    put(p, ">");
  } else if (attr->count) {
    print_entries(p, "<", attr, ">");
  }
}

// Returns whether the attribute's type follows it.
static bool print_typed_attr(const Printer *p, const Attr *attr) {
  switch (attr->kind) {
  case ATTR_INTEGER:
  case ATTR_FLOAT:
    if (attr->name) // a case of an enum
      put(p, attr->name->text);
    else
      print_scalar(p, attr);
    return !attr->name && !type_is_integer(attr->type, 1);
  case ATTR_STRING: text_add_quoted(p->out, name_slice(attr->name)); break;
  case ATTR_DENSE:
    put(p, attr->value ? "dense<" : "dense<[");
    print_elements(p, attr, attr->type->element);
    put(p, attr->value ? ">" : "]>");
    break;
  case ATTR_DENSE_STRINGS: print_items(p, "dense<[", attr, "]>"); break;
  case ATTR_SPARSE: print_items(p, "sparse<", attr, ">"); break;
  case ATTR_RESOURCE: text_printf(p->out, "dense_resource<%s>", attr->name->text); break;
  case ATTR_RECORD: print_record(p, attr); break;
  default: text_add_slice(p->out, name_slice(attr->name));
  }
  return attr->type != NULL;
}

void print_attr(const Printer *p, const Attr *attr) {
  if (!attr || is_full(p))
    return;
  switch (attr->kind) {
  case ATTR_UNIT: put(p, "unit"); break;
  case ATTR_TYPE: print_type(p, attr->type, false); break;
  case ATTR_SYMBOL:
    text_printf(p->out, "@%s%s", attr->name->text, attr->inner ? "::" : "");
    print_attr(p, attr->inner);
    break;
  case ATTR_ARRAY: print_items(p, "[", attr, "]"); break;
  case ATTR_DICTIONARY: print_entries(p, "{", attr, "}"); break;
  case ATTR_DENSE_ARRAY:
    put(p, "array<");
    print_type(p, attr->type, false);
    put(p, attr->count ? ": " : "");
    print_elements(p, attr, attr->type);
    put(p, ">");
    break;
  case ATTR_DISTINCT: text_printf(p->out, "distinct[%" PRId64 "]<>", attr->value); break;
  case ATTR_LOC_UNKNOWN: put(p, "unknown"); break;
  case ATTR_LOC_FILE:
    text_add_quoted(p->out, name_slice(attr->name));
    text_printf(p->out, ":%u:%u", location_line(attr), location_column(attr));
    break;
  case ATTR_LOC_NAME: text_add_quoted(p->out, name_slice(attr->name)); break;
  case ATTR_LOC_CALLSITE: print_items(p, "callsite(", attr, ")"); break;
  case ATTR_LOC_FUSED: print_items(p, "fused[", attr, "]"); break;
  default:
    if (print_typed_attr(p, attr)) {
      put(p, " : ");
      print_type(p, attr->type, false);
    }
  }
}
