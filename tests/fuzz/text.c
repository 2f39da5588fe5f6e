// Fuzzes the text reader alone, with the outline and the names that an editor asks it for.
#include "promises.h"

enum { QUESTIONS = 4 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (is_bytecode(data, size))
    return UNINTERESTING;
  irgate_document *document = open_bytes(data, size, false);
  const irgate_symbol *symbols = NULL;
  for (size_t i = irgate_outline(document, &symbols); i--;) {
    expect_in_content(document, symbols[i].range);
    expect_in_content(document, symbols[i].name_range);
  }
  irgate_entity entity;
  for (size_t i = 1; i <= QUESTIONS; i++)
    if (irgate_entity_at(document, size * i / QUESTIONS, &entity))
      expect_in_content(document, entity.definition);
  expect_sound_findings(document);
  irgate_close(document);
  return 0;
}
