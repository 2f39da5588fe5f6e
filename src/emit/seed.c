// The seed's text holds, beside what its users write: the named structs that they mention, each
// with a stand-in global by which to find it again, and one holder function whose instructions are
// the templates and whose `ret` lists the metadata nodes.
#include "emit/seed.h"

#include <llvm-c/IRReader.h>

typedef struct Seed {
  Text text, structs, templates;
  VEC(const Type *) named_structs;
  VEC(bool) is_written; // by Type.id
  VEC(void **) template_slots;
  Map template_keys;
  uint32_t node_count, stand_in_count;
  LLVMValueRef holder;
  LLVMValueRef *nodes;
} Seed;

static const char *const FLOAT_NAMES[] = {[FLOAT_F16] = "half",           [FLOAT_BF16] = "bfloat",
                                          [FLOAT_F32] = "float",          [FLOAT_F64] = "double",
                                          [FLOAT_F80] = "x86_fp80",       [FLOAT_F128] = "fp128",
                                          [FLOAT_PPC_FP128] = "ppc_fp128"};
static const char *const PLAIN_NAMES[] = {[TYPE_VOID] = "void",
                                          [TYPE_TOKEN] = "token",
                                          [TYPE_LABEL] = "label",
                                          [TYPE_METADATA] = "metadata",
                                          [TYPE_X86_AMX] = "x86_amx"};

void seed_begin(Emitter *e) {
  e->seed = NEW(e->arena, Seed);
  e->seed->text.arena = e->seed->structs.arena = e->seed->templates.arena = e->arena;
}

Text *seed_text(Emitter *e) { return &e->seed->text; }
uint32_t seed_new_node(Emitter *e) { return e->seed->node_count++; }
uint32_t seed_new_stand_in(Emitter *e) { return e->seed->stand_in_count++; }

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
  Seed *seed = e->seed;
  if (*VEC_SLOT(e->arena, &seed->is_written, type->id))
    return;
  Text body = {.arena = e->arena};
  if (type->has_body && !type->is_opaque)
    write_struct_body(e, &body, type, depth);
  write_struct_name(&seed->structs, type);
  text_printf(&seed->structs, " = type %s\n@\"\\01seed.%u\" = external global ",
              body.length ? body.data : "opaque", seed->named_structs.count);
  write_struct_name(&seed->structs, type);
  text_add_char(&seed->structs, '\n');
  seed->is_written.items[type->id] = true;
  VEC_PUSH(e->arena, &seed->named_structs, type);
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
  case TYPE_INTEGER: text_printf(out, "i%u", type->width); break;
  case TYPE_FLOAT: text_add(out, FLOAT_NAMES[type->float_kind]); break;
  case TYPE_POINTER:
  case TYPE_PTR: text_printf(out, "ptr addrspace(%u)", type->address_space); break;
  case TYPE_VECTOR:
  case TYPE_ARRAY: write_sequence(e, out, type, depth); break;
  case TYPE_STRUCT: write_struct(e, out, type, depth); break;
  case TYPE_LLVM_FUNCTION: write_function(e, out, type, depth); break;
  case TYPE_TARGET_EXTENSION: write_extension(e, out, type, depth); break;
  default: text_add(out, PLAIN_NAMES[type->kind]);
  }
}

void seed_write_type(Emitter *e, Text *out, const Type *type) { write_type(e, out, type, 0); }

bool seed_has_template(Emitter *e, const void *first, const void *second) {
  return map_get(&e->seed->template_keys, first, second) != NULL;
}

Text *seed_new_template(Emitter *e, const void *first, const void *second) {
  Seed *seed = e->seed;
  void **slot = map_slot(e->arena, &seed->template_keys, first, second);
  if (*slot)
    return NULL;
  *slot = seed;
  VEC_PUSH(e->arena, &seed->template_slots, slot);
  text_add_char(&seed->templates, '\n');
  return &seed->templates;
}

// LLVM's text is "buffer:line:column: error: message", then the line and a caret.
static const char *bare_message(Emitter *e, const char *diagnostic) {
  const char *start = strstr(diagnostic, "error: ");
  start = start ? start + strlen("error: ") : diagnostic;
  return arena_string(&e->doc->arena, start, strcspn(start, "\n"));
}

LLVMModuleRef parse_llvm_text(Emitter *e, Slice text, const char **error) {
  LLVMMemoryBufferRef buffer =
      LLVMCreateMemoryBufferWithMemoryRange(text.text, text.length, "LLVMDialectModule", true);
  LLVMModuleRef module = NULL;
  char *diagnostic = NULL;
  bool has_failed = LLVMParseIRInContext2(e->context, buffer, &module, &diagnostic);
  LLVMDisposeMemoryBuffer(buffer);
  if (has_failed)
    *error = bare_message(e, diagnostic);
  LLVMDisposeMessage(diagnostic);
  return has_failed ? NULL : module;
}

static void write_holder(Seed *seed, Text *out) {
  text_printf(out, "define void @%u() {", seed->stand_in_count);
  text_add_slice(out, text_slice(&seed->templates));
  text_add(out, "\nret void, !annotation !{");
  for (uint32_t i = 0; i < seed->node_count; i++) {
    text_add(out, i ? ",!" : "!");
    text_add_unsigned(out, i);
  }
  text_add(out, "}\n}\n");
}

static void take_structs(Emitter *e) {
  VEC_FOR_EACH (type, &e->seed->named_structs) {
    LLVMValueRef stand_in = LLVMGetFirstGlobal(e->module);
    *VEC_SLOT(e->arena, &e->types, (*type)->id) = LLVMGlobalGetValueType(stand_in);
    LLVMDeleteGlobal(stand_in);
  }
}

static void take_templates_and_nodes(Emitter *e) {
  Seed *seed = e->seed;
  seed->holder = LLVMGetLastFunction(e->module);
  LLVMValueRef instruction = LLVMGetFirstInstruction(LLVMGetFirstBasicBlock(seed->holder));
  VEC_FOR_EACH (slot, &seed->template_slots) {
    **slot = instruction;
    instruction = LLVMGetNextInstruction(instruction);
  }
  unsigned kind = LLVMGetMDKindIDInContext(e->context, "annotation", strlen("annotation"));
  seed->nodes = NEW_ARRAY(e->arena, LLVMValueRef, seed->node_count);
  LLVMGetMDNodeOperands(LLVMGetMetadata(instruction, kind), seed->nodes);
}

bool seed_parse(Emitter *e) {
  Text whole = {.arena = e->arena};
  text_add(&whole, "target datalayout = ");
  text_add_quoted(&whole, slice_of(e->layout_text));
  text_add_char(&whole, '\n');
  text_add_slice(&whole, text_slice(&e->seed->structs));
  text_add_slice(&whole, text_slice(&e->seed->text));
  write_holder(e->seed, &whole);
  const char *error = NULL;
  e->module = parse_llvm_text(e, text_slice(&whole), &error);
  if (!e->module) {
    op_error(e->doc, e->module_op, "untranslatable",
             "LLVM refuses a type or a debug attribute of this module: %s", error);
    return false;
  }
  take_structs(e);
  take_templates_and_nodes(e);
  return true;
}

LLVMMetadataRef seed_node(Emitter *e, uint32_t number) {
  return LLVMValueAsMetadata(e->seed->nodes[number]);
}

LLVMValueRef seed_template(Emitter *e, const void *first, const void *second) {
  LLVMValueRef template = map_get(&e->seed->template_keys, first, second);
  if (!template)
    emit_fail(e, "internal", NULL, "'%s' has no template in the seed", op_name(e->op));
  return template;
}

LLVMValueRef seed_build(Emitter *e, LLVMValueRef template, const LLVMValueRef *operands,
                        uint32_t count) {
  LLVMValueRef instruction = LLVMInstructionClone(template);
  for (uint32_t i = 0; i < count; i++)
    LLVMSetOperand(instruction, i, operands[i]);
  LLVMInsertIntoBuilder(e->builder, instruction);
  return instruction;
}

void seed_finish(Emitter *e) { LLVMDeleteFunction(e->seed->holder); }
