// The attributes of the target dialects are refused, so that they are never dropped.
#include "emit/targets/targets.h"

static void refuse(Emitter *e, NamedAttr attr) {
  if (name_starts_with(attr.name, "nvvm.") || name_starts_with(attr.name, "rocdl."))
    emit_fail(e, "untranslatable", NULL, "'%s' cannot be translated", attr.name->text);
}

void targets_amend(Emitter *e, Op *op, NamedAttr attr, const LLVMValueRef *built, uint32_t count) {
  (void)op, (void)built, (void)count;
  refuse(e, attr);
}

void targets_amend_parameter(Emitter *e, LLVMValueRef function, uint32_t position, NamedAttr attr) {
  (void)function, (void)position;
  refuse(e, attr);
}
