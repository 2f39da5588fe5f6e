// Types as MLIR text.
#include "ir/printer.h"

#include <inttypes.h>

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

void print_type(const Printer *p, const Type *type, bool inside_llvm) {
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
