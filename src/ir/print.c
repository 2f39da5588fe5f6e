// Every level of nesting adds text, so the length limit bounds the recursion too.
#include "ir/print.h"

#include "ir/document.h"
#include "ir/location.h"

#include <inttypes.h>

enum { MESSAGE_LIMIT = 120, MAX_LIMIT = 1 << 14 };

typedef struct Printer {
  Text *out;
  size_t limit;
} Printer;

static void print_type(const Printer *p, const Type *type, bool inside_llvm);
static void print_attr(const Printer *p, const Attr *attr);

static bool is_full(const Printer *p) { return p->out->length > p->limit; }
static void put(const Printer *p, const char *text) { text_add(p->out, text); }
static void put_separator(const Printer *p, uint64_t index) { put(p, index ? ", " : ""); }

static void print_types(const Printer *p, const Type *const *types, uint32_t count,
                        bool inside_llvm) {
  for (uint32_t i = 0; i < count && !is_full(p); i++) {
    put_separator(p, i);
    print_type(p, types[i], inside_llvm);
  }
}

static void print_shaped(const Printer *p, const char *keyword, const Type *type) {
  text_printf(p->out, "%s<%s", keyword, type->is_unranked ? "*x" : "");
  for (uint32_t i = 0; i < type->rank && !is_full(p); i++) {
    if (type->shape[i] == DYNAMIC_SIZE)
      put(p, "?x");
    else
      text_printf(p->out,
                  i < 64 && type->scalable_dims >> i & 1 ? "[%" PRId64 "]x" : "%" PRId64 "x",
                  type->shape[i]);
  }
  print_type(p, type->element, false);
  const Attr *extras[] = {type->layout, type->memory_space};
  for (size_t i = 0; i < COUNT_OF(extras); i++) {
    put(p, extras[i] ? ", " : "");
    if (attr_has_kind(extras[i], ATTR_INTEGER))
      text_add_signed(p->out, extras[i]->value);
    else if (extras[i])
      print_attr(p, extras[i]);
  }
  put(p, ">");
}

static void print_function(const Printer *p, const Type *type) {
  uint32_t result_count = type->member_count - type->input_count;
  put(p, "(");
  print_types(p, type->members, type->input_count, false);
  put(p, result_count == 1 ? ") -> " : ") -> (");
  print_types(p, type->members + type->input_count, result_count, false);
  put(p, result_count == 1 ? "" : ")");
}

static void print_struct(const Printer *p, const Type *type) {
  put(p, "struct<");
  if (type->name) {
    text_add_quoted(p->out, name_slice(type->name));
    put(p, ", ");
  }
  put(p, type->is_opaque ? "opaque" : type->is_packed ? "packed (" : "(");
  print_types(p, type->members, type->member_count, true);
  put(p, type->is_opaque ? ">" : ")>");
}

static void print_llvm_function(const Printer *p, const Type *type) {
  put(p, "func<");
  print_type(p, type->element, true);
  put(p, " (");
  print_types(p, type->members, type->member_count, true);
  put(p, !type->is_variadic ? ")>" : type->member_count ? ", ...)>" : "...)>");
}

static void print_target_extension(const Printer *p, const Type *type) {
  put(p, "target<");
  text_add_quoted(p->out, name_slice(type->name));
  put_separator(p, type->member_count);
  print_types(p, type->members, type->member_count, true);
  for (uint32_t i = 0; i < type->rank && !is_full(p); i++)
    text_printf(p->out, ", %" PRId64, type->shape[i]);
  put(p, ">");
}

static void print_llvm_type(const Printer *p, const Type *type) {
  switch (type->kind) {
  case TYPE_POINTER:
    put(p, "ptr");
    if (type->address_space)
      text_printf(p->out, "<%u>", type->address_space);
    break;
  case TYPE_ARRAY:
    text_printf(p->out, "array<%" PRIu64 " x ", (uint64_t)type->shape[0]);
    print_type(p, type->element, true);
    put(p, ">");
    break;
  case TYPE_STRUCT: print_struct(p, type); break;
  case TYPE_LLVM_FUNCTION: print_llvm_function(p, type); break;
  case TYPE_TARGET_EXTENSION: print_target_extension(p, type); break;
  case TYPE_VOID: put(p, "void"); break;
  case TYPE_TOKEN: put(p, "token"); break;
  case TYPE_LABEL: put(p, "label"); break;
  case TYPE_METADATA: put(p, "metadata"); break;
  default: put(p, "x86_amx");
  }
}

static void print_type(const Printer *p, const Type *type, bool inside_llvm) {
  static const char *const INTEGER_PREFIXES[] = {
      [SIGNLESS] = "i", [SIGNED] = "si", [UNSIGNED] = "ui"};
  if (is_full(p))
    return;
  switch (type->kind) {
  case TYPE_UNKNOWN: put(p, "?"); break;
  case TYPE_OPAQUE: text_add_slice(p->out, name_slice(type->name)); break;
  case TYPE_INTEGER:
    text_printf(p->out, "%s%u", INTEGER_PREFIXES[type->signedness], type->width);
    break;
  case TYPE_INDEX: put(p, "index"); break;
  case TYPE_FLOAT: put(p, float_name(type->float_kind)); break;
  case TYPE_NONE: put(p, "none"); break;
  case TYPE_COMPLEX: print_shaped(p, "complex", type); break;
  case TYPE_VECTOR: print_shaped(p, "vector", type); break;
  case TYPE_TENSOR: print_shaped(p, "tensor", type); break;
  case TYPE_MEMREF: print_shaped(p, "memref", type); break;
  case TYPE_FUNCTION: print_function(p, type); break;
  case TYPE_TUPLE:
    put(p, "tuple<");
    print_types(p, type->members, type->member_count, false);
    put(p, ">");
    break;
  case TYPE_PTR:
    put(p, "!ptr.ptr<");
    print_attr(p, type->memory_space);
    put(p, ">");
    break;
  default: put(p, inside_llvm ? "" : "!llvm."); print_llvm_type(p, type);
  }
}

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

static void print_attr(const Printer *p, const Attr *attr) {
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

static Printer printer_for(Text *out, size_t limit) {
  return (Printer){out, limit < out->length + MAX_LIMIT ? limit : out->length + MAX_LIMIT};
}

static void mark_cut(const Printer *p) {
  if (!is_full(p))
    return;
  size_t length = p->limit;
  while (length && is_utf8_continuation(p->out->data[length]))
    length--;
  text_truncate(p->out, length);
  put(p, "...");
}

void type_print(Text *out, const Type *type, size_t limit) {
  Printer printer = printer_for(out, limit);
  print_type(&printer, type, false);
  mark_cut(&printer);
}

void attr_print(Text *out, const Attr *attr, size_t limit) {
  Printer printer = printer_for(out, limit);
  print_attr(&printer, attr);
  mark_cut(&printer);
}

const char *type_text(Document *doc, const Type *type) {
  Text text = {.arena = &doc->arena};
  type_print(&text, type, MESSAGE_LIMIT);
  return text_string(&text);
}

const char *attr_brief(Document *doc, const Attr *attr) {
  Text text = {.arena = &doc->arena};
  attr_print(&text, attr, MESSAGE_LIMIT);
  return text_string(&text);
}
