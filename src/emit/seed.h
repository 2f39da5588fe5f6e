// The seed: LLVM IR text for what the C API cannot build. One walk over the input writes it, one
// parse turns it into the module, and the rest is added through the API. Text can refer neither to
// named structs nor to metadata that exist already, which is why there is only one parse.
#ifndef IRGATE_EMIT_SEED_H
#define IRGATE_EMIT_SEED_H

#include "emit/emitter.h"

// Before the parse.

void seed_begin(Emitter *e);
// Takes whole top-level lines, such as "!7 = distinct !{}\n".
Text *seed_text(Emitter *e);
// Reserves the number of a metadata node, which the caller must define in the text.
uint32_t seed_new_node(Emitter *e);
// Writes a type as LLVM spells it, and sees to the definition of the named structs in it.
void seed_write_type(Emitter *e, Text *out, const Type *type);
// For seed_write_type. Returns where to define the struct, and after it one global of that type.
Text *seed_new_struct(Emitter *e, const Type *type);
// Adds an instruction over poison operands, to be found again by a pair of keys. Returns where to
// write it, without a line end, or NULL if these keys have one already. It may branch to %holder.
Text *seed_new_template(Emitter *e, const void *first, const void *second);
bool seed_has_template(Emitter *e, const void *first, const void *second);
// Reserves the number of an unnamed function, `@N`, which the caller must declare in the text.
uint32_t seed_new_stand_in(Emitter *e);

// Makes e->module. False after reporting a fault.
bool seed_parse(Emitter *e);

// After the parse.

LLVMMetadataRef seed_node(Emitter *e, uint32_t number);
LLVMValueRef seed_template(Emitter *e, const void *first, const void *second);
// Makes a template from an instruction that was built.
void seed_keep_template(Emitter *e, const void *first, const void *second,
                        LLVMValueRef instruction);
// Inserts a copy of the template, with these operands.
LLVMValueRef seed_build(Emitter *e, LLVMValueRef template, const LLVMValueRef *operands,
                        uint32_t count);
// Takes the templates out of the module.
void seed_finish(Emitter *e);

void write_layout_line(Text *out, const char *layout);
// Parses a module of its own. Returns NULL after setting `error` to LLVM's bare message.
LLVMModuleRef parse_llvm_text(Emitter *e, Slice text, const char **error);

#endif
