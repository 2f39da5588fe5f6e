// Writes types into the seed, as LLVM spells them.
#include "emit/seed.h"

static const char *const FLOAT_NAMES[] = {[FLOAT_F16] = "half",           [FLOAT_BF16] = "bfloat",
                                          [FLOAT_F32] = "float",          [FLOAT_F64] = "double",
                                          [FLOAT_F80] = "x86_fp80",       [FLOAT_F128] = "fp128",
                                          [FLOAT_PPC_FP128] = "ppc_fp128"};
static const char *const PLAIN_NAMES[] = {[TYPE_VOID] = "void",
                                          [TYPE_TOKEN] = "token",
                                          [TYPE_LABEL] = "label",
                                          [TYPE_METADATA] = "metadata",
                                          [TYPE_X86_AMX] = "x86_amx"};

static const char DEFINED;

static void write_type(Emitter *e, Text *out, const Type *type, uint32_t depth);

static void write_members(Emitter *e, Text *out, const Type *type, uint32_t depth) {
  for (uint32_t i = 0; i < type->member_count; i++) {
    text_add(out, i ? ", " : "");
    write_type(e, out, type->members[i], depth + 1);
  }
}

static void write_struct_body(Emitter *e, Text *out, const Type *type, uint32_t depth) {
  text_add(out, type->is_packed ? "<{" : "{");
  write_members(e, out, type, depth);
  text_add(out, type->is_packed ? "}>" : "}");
}

static void write_struct_name(Text *out, const Type *type) {
  text_add_char(out, '%');
  if (type->name->length)
    text_add_quoted(out, slice_of(type->name->text));
  else
    text_add_char(out, '0');
}

static void define_struct(Emitter *e, const Type *type, uint32_t depth) {
  if (map_get(&e->memo, type, &DEFINED))
    return;
  Text body = {.arena = e->arena};
  if (type->has_body && !type->is_opaque)
    write_struct_body(e, &body, type, depth);
  Text *out = seed_new_struct(e, type);
  write_struct_name(out, type);
  text_printf(out, " = type %s\n@\"\\01seed.%u\" = external global ",
              body.length ? body.data : "opaque", type->id);
  write_struct_name(out, type);
  text_add_char(out, '\n');
  *map_slot(e->arena, &e->memo, type, &DEFINED) = e;
}

static void write_pointer(Text *out, const Type *type) {
  text_add(out, "ptr");
  if (type->address_space)
    text_printf(out, " addrspace(%u)", type->address_space);
}

static void write_sequence(Emitter *e, Text *out, const Type *type, uint32_t depth) {
  text_add(out, type->kind == TYPE_ARRAY ? "[" : type->scalable_dims ? "<vscale x " : "<");
  text_add_unsigned(out, (uint64_t)type->shape[0]);
  text_add(out, " x ");
  write_type(e, out, type->element, depth + 1);
  text_add(out, type->kind == TYPE_ARRAY ? "]" : ">");
}

static void write_function(Emitter *e, Text *out, const Type *type, uint32_t depth) {
  write_type(e, out, type->element, depth + 1);
  text_add(out, " (");
  write_members(e, out, type, depth);
  text_add(out, !type->is_variadic ? ")" : type->member_count ? ", ...)" : "...)");
}

static void write_extension(Emitter *e, Text *out, const Type *type, uint32_t depth) {
  text_add(out, "target(");
  text_add_quoted(out, slice_of(type->name->text));
  text_add(out, type->member_count ? ", " : "");
  write_members(e, out, type, depth);
  for (uint32_t i = 0; i < type->rank; i++)
    text_printf(out, ", %u", (unsigned)type->shape[i]);
  text_add(out, ")");
}

static void write_struct(Emitter *e, Text *out, const Type *type, uint32_t depth) {
  if (!type->name) {
    write_struct_body(e, out, type, depth);
    return;
  }
  define_struct(e, type, depth);
  write_struct_name(out, type);
}

static void write_type(Emitter *e, Text *out, const Type *type, uint32_t depth) {
  require_buildable(e, type, depth);
  switch (type->kind) {
  case TYPE_INTEGER:
    text_add_char(out, 'i');
    text_add_unsigned(out, type->width);
    break;
  case TYPE_FLOAT: text_add(out, FLOAT_NAMES[type->float_kind]); break;
  case TYPE_POINTER:
  case TYPE_PTR: write_pointer(out, type); break;
  case TYPE_VECTOR:
  case TYPE_ARRAY: write_sequence(e, out, type, depth); break;
  case TYPE_STRUCT: write_struct(e, out, type, depth); break;
  case TYPE_LLVM_FUNCTION: write_function(e, out, type, depth); break;
  case TYPE_TARGET_EXTENSION: write_extension(e, out, type, depth); break;
  default: text_add(out, PLAIN_NAMES[type->kind]);
  }
}

void seed_write_type(Emitter *e, Text *out, const Type *type) { write_type(e, out, type, 0); }
