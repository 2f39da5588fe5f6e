// Large tables of numbers in the printed module.
#ifndef IRGATE_EMIT_NUMBER_TABLES_H
#define IRGATE_EMIT_NUMBER_TABLES_H

#include "emit/emitter.h"

typedef struct NumberTable {
  LLVMValueRef global, initializer;
  uint32_t position; // among the module's globals
} NumberTable;

typedef VEC(NumberTable) NumberTables;

// Replaces each large table by poison, so that LLVM need not print it.
NumberTables number_tables_hide(Emitter *e);
// Undoes that in the module, and returns `printed` with the tables written in.
Slice number_tables_restore(Emitter *e, const NumberTables *tables, Slice printed);

#endif
