// Giving up on an op: a longjmp to the nearest attempt, so that emitters need no error paths.
#include "emit/emitter.h"

enum { MAX_TYPE_TEXT = 120 };

void emit_abandon(Emitter *e) {
  e->has_failed = true;
  longjmp(*e->on_abandon, 1);
}

void emit_fail(Emitter *e, const char *rule, const char *help, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *message = arena_vprintf(e->arena, format, arguments);
  va_end(arguments);
  if (!(e->op->flags & OP_FAULTY)) {
    Finding *finding = op_error(e->doc, e->op, rule, "%s", message);
    if (help)
      finding_help(finding, "%s", help);
  }
  op_reject(e->op);
  emit_abandon(e);
}

bool emit_attempt(Emitter *e, Op *op, OpEmitter *step) {
  jmp_buf here;
  jmp_buf *outer = e->on_abandon;
  Op *outer_op = e->op;
  e->on_abandon = &here;
  e->op = op;
  volatile bool is_done = false;
  if (!setjmp(here)) {
    step(e, op);
    is_done = true;
  }
  e->on_abandon = outer;
  e->op = outer_op;
  return is_done;
}

const char *op_title(const Op *op) {
  const Name *intrinsic = attr_text(op_attr(op, "intrin"));
  return intrinsic && op_id(op) == OP_LLVM_CALL_INTRINSIC ? intrinsic->text : op_name(op);
}

const char *llvm_take_message(Emitter *e, char *message) {
  const char *copy = arena_string(e->arena, message, strlen(message));
  LLVMDisposeMessage(message);
  return copy;
}

const char *llvm_type_text(Emitter *e, LLVMTypeRef type) {
  char *printed = LLVMPrintTypeToString(type);
  const char *brief = arena_printf(&e->doc->arena, "%.*s%s", MAX_TYPE_TEXT, printed,
                                   strlen(printed) > MAX_TYPE_TEXT ? "..." : "");
  LLVMDisposeMessage(printed);
  return brief;
}
