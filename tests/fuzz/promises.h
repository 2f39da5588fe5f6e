// What irgate promises about any input, beyond not crashing. A broken promise aborts, so that
// libFuzzer keeps the input.
#ifndef IRGATE_TESTS_FUZZ_PROMISES_H
#define IRGATE_TESTS_FUZZ_PROMISES_H

#include "irgate.h"

#include <stdint.h>

// What a target returns for an input that libFuzzer should not keep.
enum { UNINTERESTING = -1 };

// NOLINTNEXTLINE(readability-identifier-naming)
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

void promise(bool is_kept, const char *what, const char *detail);

bool is_bytecode(const uint8_t *data, size_t size);
irgate_document *open_bytes(const void *data, size_t size, bool only_guards);
void expect_in_content(const irgate_document *document, irgate_range range);
// No failure, and no finding that is out of place or blames irgate itself.
void expect_sound_findings(irgate_document *document);
// Takes the input through gates 1 and 2, every report format, and the output.
void check_and_translate(const uint8_t *data, size_t size);

#endif
