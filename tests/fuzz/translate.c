// Fuzzes `check` and `translate` on text.
#include "promises.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (is_bytecode(data, size))
    return UNINTERESTING;
  check_and_translate(data, size);
  return 0;
}
