// Fuzzes the bytecode reader. The later stages run too, since bytecode can describe IR that no
// text can.
#include "promises.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (!is_bytecode(data, size))
    return UNINTERESTING;
  check_and_translate(data, size);
  return 0;
}
