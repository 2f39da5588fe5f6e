#include "emit/verify.h"

#include <llvm-c/Analysis.h>

bool verify_module(Emitter *e) {
  if (!LLVMVerifyModule(e->module, LLVMReturnStatusAction, NULL))
    return true;
  tags_attach(e);
  char *message = NULL;
  LLVMVerifyModule(e->module, LLVMReturnStatusAction, &message);
  Op *op = tags_find(e, slice_of(message));
  op = op ? op : tags_find_symbol(e, slice_of(message));
  op_error(e->doc, op ? op : e->module_op, "llvm-verifier", "%.*s", (int)strcspn(message, "\n"),
           message);
  LLVMDisposeMessage(message);
  return false;
}
