// The symbols of a module: functions, globals, aliases, ifuncs and comdats.
#ifndef IRGATE_EMIT_SYMBOLS_H
#define IRGATE_EMIT_SYMBOLS_H

#include "emit/emitter.h"

// An op with a fault may lack any of its attributes.
static inline bool op_is_malformed(const Op *op) { return op->flags & (OP_FAULTY | OP_DAMAGED); }
static inline bool op_is_rejected(const Op *op) {
  return op->flags & (OP_FAULTY | OP_DAMAGED | OP_REJECTED);
}

// linkage.c

// Names `value` after the op, and enters it in e->symbols.
void symbol_enter(Emitter *e, const Op *op, LLVMValueRef value);
// The attribute `name` as a type; abandons the op if it is malformed or is not the first of its
// name.
const Type *symbol_require_type(Emitter *e, const Op *op, const char *name);
// Linkage, visibility, unnamed_addr and, if `keeps_dso_local`, dso_local.
void symbol_set_linkage(const Op *op, LLVMValueRef value, bool keeps_dso_local);
// Comdat and alignment.
void symbol_set_placement(Emitter *e, const Op *op, LLVMValueRef object);
// The op's `alignment`, or 0.
unsigned emit_alignment(Emitter *e, const Op *op);
OpEmitter comdat_declare;

// function.c

OpEmitter function_declare, function_define, function_drop_if_for_host;
// False too for one that is, or will be, a stub.
bool function_has_body(const Emitter *e, const Op *op);
void function_move_body(LLVMValueRef from, LLVMValueRef to);
// Replaces the body, if the op has one, by a stub about which LLVM can conclude nothing.
void function_make_stub(Emitter *e, const Op *op, LLVMValueRef function);

// function_attributes.c

void function_add_attributes(Emitter *e, const Op *op, LLVMValueRef function);
// Those that only a function with a body gets.
void function_add_body_attributes(Emitter *e, const Op *op, LLVMValueRef function);

// global.c

// Declares in the seed the globals up to the last one with attributes, which the C API cannot set.
OpEmitter globals_seed;
OpEmitter global_declare, global_define;
// The constant that the region of a global or an alias returns.
LLVMValueRef emit_initializer(Emitter *e, const Op *op);
// Makes llvm.global_ctors or llvm.global_dtors, at the last op that adds to it.
OpEmitter structors_define;

// alias.c

// Before the seed is parsed, for each llvm.dso_local_equivalent.
OpEmitter equivalent_seed;
// Once, after those.
OpEmitter aliases_seed;
OpEmitter alias_declare, alias_define, alias_limit_chain, ifunc_define;
// Once all functions and aliases are declared.
void equivalents_resolve(Emitter *e);

#endif
