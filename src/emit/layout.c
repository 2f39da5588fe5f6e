// The layout is llvm.data_layout, or else dlti.dl_spec written out; it never comes from the triple.
#include "emit/layout.h"

#include "emit/gpu/gpu.h"
#include "emit/seed.h"

#include <ctype.h>
#include <stdlib.h>

static const char SPEC_HELP[] = "leave the entry out, or give the layout as llvm.data_layout";

static const struct {
  const char *key, *prefix;
} NUMBER_KEYS[] = {{"dlti.program_memory_space", "P"},
                   {"dlti.global_memory_space", "G"},
                   {"dlti.alloca_memory_space", "A"},
                   {"dlti.stack_alignment", "S"}};

static bool write_number_entry(Text *out, const Name *key, const Attr *value) {
  for (size_t i = 0; i < COUNT_OF(NUMBER_KEYS); i++)
    if (name_is(key, NUMBER_KEYS[i].key)) {
      if (value->value)
        text_printf(out, "-%s%llu", NUMBER_KEYS[i].prefix, (unsigned long long)value->value);
      return true;
    }
  return false;
}

static void write_function_alignment(Text *out, const Attr *value) {
  long long alignment = attr_int_or(attr_field(value, "alignment"), 0);
  if (alignment)
    text_printf(out, "-F%c%lld",
                attr_int_or(attr_field(value, "function_dependent"), 0) ? 'n' : 'i', alignment);
}

static bool write_named_entry(Text *out, const Name *key, const Attr *value) {
  if (value->kind == ATTR_INTEGER)
    return write_number_entry(out, key, value);
  if (name_is(key, "dlti.endianness") && value->kind == ATTR_STRING)
    text_add(out, name_is(value->name, "little") ? "-e" : "-E");
  else if (name_is(key, "dlti.mangling_mode") && value->kind == ATTR_STRING)
    text_printf(out, "-m:%s", value->name->text);
  else if (name_is(key, "dlti.function_pointer_alignment") && value->kind == ATTR_RECORD)
    write_function_alignment(out, value);
  else if (name_is(key, "dlti.legal_int_widths") && value->kind == ATTR_DENSE_ARRAY)
    for (uint64_t i = 0; i < dense_length(value); i++)
      text_printf(out, "%s%lld", i ? ":" : "-n", (long long)dense_integer(value, i));
  else
    return false;
  return true;
}

static long long number_or(const Attr *numbers, uint64_t index, long long absent) {
  return index < dense_length(numbers) ? dense_integer(numbers, index) : absent;
}

static void write_pointer_entry(Text *out, const Type *type, const Attr *numbers) {
  long long size = number_or(numbers, 0, 0);
  long long alignment = number_or(numbers, 1, 0);
  text_printf(out, "-p%u:%lld:%lld:%lld:%lld", type->address_space, size, alignment,
              number_or(numbers, 2, alignment), number_or(numbers, 3, size));
}

static void write_scalar_entry(Text *out, const Type *type, const Attr *numbers) {
  long long alignment = number_or(numbers, 0, 0);
  text_printf(out, "-%c%u:%lld", type->kind == TYPE_FLOAT ? 'f' : 'i', type->width, alignment);
  if (number_or(numbers, 1, alignment) != alignment)
    text_printf(out, ":%lld", number_or(numbers, 1, alignment));
}

static bool write_type_entry(Text *out, const Type *type, const Attr *value) {
  if (type->kind == TYPE_INDEX)
    return true;
  if (value->kind != ATTR_DENSE || value->type->element->kind != TYPE_INTEGER)
    return false;
  if (type->kind == TYPE_POINTER)
    write_pointer_entry(out, type, value);
  else if (type->kind == TYPE_INTEGER ||
           (type->kind == TYPE_FLOAT && type->is_lowered && type->float_kind != FLOAT_BF16))
    write_scalar_entry(out, type, value);
  else
    return false;
  return true;
}

static void write_entries(Emitter *e, Text *out, const Attr *entries, AttrKind key_kind) {
  for (uint32_t i = 0; entries && i < entries->count; i++) {
    const Attr *key = attr_field(entries->items[i], "key");
    const Attr *value = attr_field(entries->items[i], "value");
    if (!attr_has_kind(key, key_kind) || !value)
      continue;
    if (!(key_kind == ATTR_STRING ? write_named_entry(out, key->name, value)
                                  : write_type_entry(out, key->type, value)))
      emit_fail(e, "data-layout", SPEC_HELP, "LLVM's data layout cannot express the entry %s = %s",
                attr_brief(e->doc, key), attr_brief(e->doc, value));
  }
}

// NULL if the module has no such attribute.
static const char *string_attr(Emitter *e, const Op *module, const char *name) {
  const Attr *attr = op_attr(module, name);
  if (attr && attr->kind != ATTR_STRING)
    emit_fail(e, "invalid-attribute", "write one string in double quotes", "%s is %s, not a string",
              name, attr_brief(e->doc, attr));
  return attr ? attr->name->text : NULL;
}

static const char *layout_of(Emitter *e, const Op *module) {
  const char *written = string_attr(e, module, "llvm.data_layout");
  if (written)
    return written;
  const Attr *entries = attr_field(op_attr(module, "dlti.dl_spec"), "entries");
  Text text = {.arena = e->arena};
  write_entries(e, &text, entries, ATTR_STRING);
  write_entries(e, &text, entries, ATTR_TYPE);
  return text.length ? text.data + 1 : "";
}

// The C API aborts on a bad layout, but the parser does not.
static void require_valid_layout(Emitter *e, const char *layout) {
  Text text = {.arena = e->arena};
  write_layout_line(&text, layout);
  const char *error = NULL;
  LLVMModuleRef module = parse_llvm_text(e, text_slice(&text), &error);
  if (!module)
    emit_fail(e, "data-layout",
              "copy the layout from what clang -S -emit-llvm writes for the target",
              "the data layout \"%.200s\" is malformed: %s", layout, error);
  LLVMDisposeModule(module);
}

void layout_choose(Emitter *e, Op *op) {
  const char *triple = string_attr(e, op, "llvm.target_triple");
  e->triple = triple ? triple : "";
  e->layout_text = layout_of(e, op);
  if (*e->layout_text)
    require_valid_layout(e, e->layout_text);
  const char *final = gpu_target_layout(e); // folded addresses must be right for it
  e->layout = LLVMCreateTargetData(final ? final : e->layout_text);
  e->alloca_space = layout_number(e, 'A');
}

// The field must be followed by something that is no digit.
static unsigned field_number(Slice field) {
  while (field.length && !isdigit((unsigned char)*field.text))
    field = (Slice){field.text + 1, field.length - 1};
  return field.length ? (unsigned)strtoul(field.text, NULL, 10) : 0;
}

unsigned layout_number(const Emitter *e, char letter) {
  unsigned number = 0;
  for (Slice rest = slice_of(e->layout_text); rest.length;) {
    Slice component = slice_split(&rest, '-');
    if (component.length && *component.text == letter)
      number = field_number(component);
  }
  return number;
}

// "p[flags][space]:size:alignment[:preferred[:index]]"; the flags u and e forbid integer forms.
static void read_pointer_component(AddressSpace *space, Slice head, Slice fields) {
  space->pointer_width = field_number(slice_split(&fields, ':'));
  slice_split(&fields, ':');
  slice_split(&fields, ':');
  space->index_width = fields.length ? field_number(fields) : space->pointer_width;
  if (head.length > 1 && !isdigit((unsigned char)head.text[1]))
    space->is_integral = false;
}

static void read_components(const Emitter *e, AddressSpace *space, unsigned number) {
  for (Slice rest = slice_of(e->layout_text); rest.length;) {
    Slice fields = slice_split(&rest, '-');
    Slice head = slice_split(&fields, ':');
    if (slice_starts_with(head, "p") && field_number(head) == number)
      read_pointer_component(space, head, fields);
    while (slice_is(head, "ni") && fields.length)
      space->is_integral &= field_number(slice_split(&fields, ':')) != number;
  }
}

const AddressSpace *layout_address_space(Emitter *e, unsigned number) {
  void **slot =
      map_slot(e->arena, &e->memo, LLVMPointerTypeInContext(e->context, number), SPEC_HELP);
  if (!*slot) {
    AddressSpace space = {64, 64, true};
    read_components(e, &space, 0);
    read_components(e, &space, number);
    *slot = arena_copy(e->arena, &space, sizeof space);
  }
  return *slot;
}
