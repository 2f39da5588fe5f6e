// The module's triple and data layout.
#ifndef IRGATE_EMIT_LAYOUT_H
#define IRGATE_EMIT_LAYOUT_H

#include "emit/emitter.h"

typedef struct AddressSpace {
  unsigned pointer_width, index_width;
  bool is_integral; // a pointer can be made from its address
} AddressSpace;

// Sets e->triple, e->layout_text and e->layout, from the module's attributes or its GPU target.
OpEmitter layout_choose;

// These two answer what the C API does not.
const AddressSpace *layout_address_space(Emitter *e, unsigned number);
// The number in the component that starts with `letter`, such as A for allocas; 0 without one.
unsigned layout_number(const Emitter *e, char letter);

#endif
