// What the search tells the driver.
#include "codegen/codegen.h"

#include <stdio.h>

// Empty if the instruction has no tag.
static const char *op_number(Arena *arena, LLVMValueRef value) {
  static const char KIND[] = "irgate.op";
  if (!LLVMIsAInstruction(value))
    return "";
  LLVMContextRef context = LLVMGetTypeContext(LLVMTypeOf(value));
  LLVMValueRef tag = LLVMGetMetadata(value, LLVMGetMDKindIDInContext(context, KIND, strlen(KIND)));
  return tag ? arena_printf(arena, "%llu", LLVMConstIntGetZExtValue(LLVMGetOperand(tag, 0))) : "";
}

void print_record(Search *search, const char *kind, const Unit *unit, Outcome outcome,
                  Machine remedy) {
  size_t length = 0;
  const char *fields[] = {kind,
                          unit ? LLVMGetValueName2(unit->symbol, &length) : "",
                          unit ? op_number(search->arena, unit->value) : "",
                          outcome.message,
                          remedy.chip ? remedy.chip : "",
                          remedy.chip ? remedy.features : ""};
  for (size_t i = 0; i < COUNT_OF(fields); i++)
    fwrite(fields[i], 1, strlen(fields[i]) + 1, stdout);
  search->record_count++;
}
