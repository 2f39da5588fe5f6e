// The seed's text holds, beside what its users write: the named structs that they mention, each
// with a stand-in global by which to find it again, and one holder function whose instructions are
// the templates and whose `ret` lists the metadata nodes.
#include "emit/seed.h"

#include "emit/metadata.h"

#include <llvm-c/DebugInfo.h>
#include <llvm-c/IRReader.h>

typedef struct Seed {
  Text text, structs, templates;
  VEC(const Type *) named_structs;
  VEC(void **) template_slots;
  Map template_keys;
  size_t empty_length; // of the text, before anything is added
  uint32_t node_count, stand_in_count;
  LLVMValueRef holder;
  LLVMValueRef *nodes;
} Seed;

static const char MODULE_NAME[] = "LLVMDialectModule";

void write_layout_line(Text *out, const char *layout) {
  text_add(out, "target datalayout = ");
  text_add_quoted(out, slice_of(layout));
  text_add_char(out, '\n');
}

void seed_begin(Emitter *e) {
  e->seed = NEW(e->arena, Seed);
  e->seed->text.arena = e->seed->structs.arena = e->seed->templates.arena = e->arena;
  write_layout_line(&e->seed->text, e->layout_text);
  e->seed->empty_length = e->seed->text.length;
}

Text *seed_text(Emitter *e) { return &e->seed->text; }
uint32_t seed_new_node(Emitter *e) { return e->seed->node_count++; }
uint32_t seed_new_stand_in(Emitter *e) { return e->seed->stand_in_count++; }

Text *seed_new_struct(Emitter *e, const Type *type) {
  VEC_PUSH(e->arena, &e->seed->named_structs, type);
  return &e->seed->structs;
}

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
      LLVMCreateMemoryBufferWithMemoryRange(text.text, text.length, MODULE_NAME, true);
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
  text_printf(out, "define void @%u() {\nholder:", seed->stand_in_count);
  text_add_slice(out, text_slice(&seed->templates));
  text_add(out, "\nret void, !annotation !{");
  for (uint32_t i = 0; i < seed->node_count; i++) {
    text_add(out, i ? ",!" : "!");
    text_add_unsigned(out, i);
  }
  text_add(out, "}\n}\n");
}

static void take_structs(Emitter *e) {
  while (e->seed->named_structs.count) {
    const Type *type = VEC_POP(&e->seed->named_structs);
    LLVMValueRef stand_in = LLVMGetLastGlobal(e->module);
    *VEC_SLOT(e->arena, &e->types, type->id) = LLVMGlobalGetValueType(stand_in);
    LLVMDeleteGlobal(stand_in);
  }
}

// An invoke ends its block.
static LLVMValueRef instruction_after(LLVMValueRef instruction) {
  LLVMValueRef next = LLVMGetNextInstruction(instruction);
  return next ? next
              : LLVMGetFirstInstruction(
                    LLVMGetNextBasicBlock(LLVMGetInstructionParent(instruction)));
}

static void take_templates_and_nodes(Emitter *e) {
  Seed *seed = e->seed;
  seed->holder = LLVMGetLastFunction(e->module);
  LLVMValueRef instruction = LLVMGetFirstInstruction(LLVMGetFirstBasicBlock(seed->holder));
  VEC_FOR_EACH (slot, &seed->template_slots) {
    **slot = instruction;
    instruction = instruction_after(instruction);
  }
  seed->nodes = NEW_ARRAY(e->arena, LLVMValueRef, seed->node_count);
  LLVMGetMDNodeOperands(LLVMGetMetadata(instruction, md_kind(e, "annotation")), seed->nodes);
}

static bool parse_text(Emitter *e) {
  Seed *seed = e->seed;
  text_add_slice(&seed->text, text_slice(&seed->structs));
  write_holder(seed, &seed->text);
  const char *error = NULL;
  e->module = parse_llvm_text(e, text_slice(&seed->text), &error);
  if (!e->module) {
    op_error(e->doc, e->module_op, "untranslatable",
             "LLVM refuses a type or a debug attribute of this module: %s", error);
    return false;
  }
  take_structs(e);
  take_templates_and_nodes(e);
  return true;
}

// Most modules need nothing from the parser, and a small one would spend much of its time there.
bool seed_parse(Emitter *e) {
  Seed *seed = e->seed;
  if (seed->text.length > seed->empty_length || seed->templates.length || seed->structs.length)
    return parse_text(e);
  e->module = LLVMModuleCreateWithNameInContext(MODULE_NAME, e->context);
  LLVMSetDataLayout(e->module, e->layout_text);
  seed->holder = LLVMAddFunction(e->module, "", LLVMFunctionType(e->void_type, NULL, 0, false));
  LLVMAppendBasicBlockInContext(e->context, seed->holder, "");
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

// The copy must not use anything of the function, which may yet be deleted.
void seed_keep_template(Emitter *e, const void *first, const void *second,
                        LLVMValueRef instruction) {
  LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(e->seed->holder);
  LLVMValueRef copy = LLVMInstructionClone(instruction);
  for (unsigned i = 0; i < (unsigned)LLVMGetNumOperands(copy); i++) {
    LLVMValueRef operand = LLVMGetOperand(copy, i);
    LLVMSetOperand(copy, i,
                   LLVMValueIsBasicBlock(operand) ? LLVMBasicBlockAsValue(block)
                                                  : LLVMGetPoison(LLVMTypeOf(operand)));
  }
  LLVMInstructionSetDebugLoc(copy, NULL);
  LLVMPositionBuilderAtEnd(e->folder, block);
  LLVMInsertIntoBuilder(e->folder, copy);
  LLVMClearInsertionPosition(e->folder);
  *map_slot(e->arena, &e->seed->template_keys, first, second) = copy;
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
