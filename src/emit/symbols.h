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

// Names `value` after the op, and puts it in its symbol_slot.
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
void globals_seed(Emitter *e);
OpEmitter global_declare, global_define;
// The constant that the region of a global or an alias returns.
LLVMValueRef emit_initializer(Emitter *e, const Op *op);
// Adds a global that no op defines.
LLVMValueRef global_add(Emitter *e, const char *name, LLVMLinkage linkage, LLVMValueRef value,
                        unsigned space);

// structors.c

typedef VEC(LLVMValueRef) Structors;
// `data` may be NULL.
LLVMValueRef structor_entry(const Emitter *e, int64_t priority, LLVMValueRef function,
                            LLVMValueRef data);
// Makes llvm.global_ctors and llvm.global_dtors from the ops that add to them.
void structors_define(Emitter *e);
// Later, adds entries to the one with this name.
void structors_append(Emitter *e, const char *name, const Structors *added);

// alias.c

// The type of the alias as a value.
const Type *alias_pointer(Emitter *e, const Op *alias);
// Declares in the seed the aliases up to the last one that needs it, and at least up to `needed`,
// which may be NULL.
void aliases_seed(Emitter *e, const Op *needed);
OpEmitter alias_declare, alias_define, alias_limit_chain, ifunc_define;

// equivalent.c

// Before the seed is parsed, for each llvm.dso_local_equivalent.
OpEmitter equivalent_seed;
// After those: the last alias that one of them names, or NULL.
const Op *equivalents_last_alias(Emitter *e);
// Once all functions and aliases are declared.
void equivalents_resolve(Emitter *e);

#endif
