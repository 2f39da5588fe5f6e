// Fuzzes `fix`: a second run must change nothing.
#include "promises.h"

#include <string.h>

static bool is_same(irgate_bytes a, irgate_bytes b) {
  return a.length == b.length && (!a.length || memcmp(a.data, b.data, a.length) == 0);
}

static irgate_fixed fixed_text(irgate_document *document) {
  irgate_fixed fixed;
  irgate_fix(document, &fixed);
  expect_sound_findings(document);
  promise(is_same(fixed.text, irgate_content(document)) == !fixed.count,
          "the text changes just when something is fixed", NULL);
  return fixed;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (is_bytecode(data, size))
    return UNINTERESTING;
  irgate_document *document = open_bytes(data, size, false);
  irgate_fixed fixed = fixed_text(document);
  if (fixed.count) {
    irgate_document *result = open_bytes(fixed.text.data, fixed.text.length, false);
    promise(!fixed_text(result).count, "a second fix changes nothing", NULL);
    irgate_close(result);
  }
  irgate_close(document);
  return 0;
}
