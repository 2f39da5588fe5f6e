// What the printers of types and of attributes share. Every level of nesting adds text, so the
// length limit bounds the recursion too.
#ifndef IRGATE_IR_PRINTER_H
#define IRGATE_IR_PRINTER_H

#include "ir/attr.h"

typedef struct Printer {
  Text *out;
  size_t limit;
} Printer;

// Inside a type of the LLVM dialect, its other types go without "!llvm.".
void print_type(const Printer *p, const Type *type, bool inside_llvm);
void print_attr(const Printer *p, const Attr *attr);

static inline bool is_full(const Printer *p) { return p->out->length > p->limit; }
static inline void put(const Printer *p, const char *text) { text_add(p->out, text); }
static inline void put_separator(const Printer *p, uint64_t index) { put(p, index ? ", " : ""); }

#endif
