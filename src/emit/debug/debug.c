// Debug info is refused, so that it is never dropped.
#include "emit/debug/debug.h"

static _Noreturn void refuse(Emitter *e) {
  emit_fail(e, "untranslatable", NULL, "debug info cannot be translated");
}

void debug_seed_symbol(Emitter *e, Op *symbol) { (void)e, (void)symbol; }
void debug_seed_loop_location(Emitter *e, const Attr *location) { (void)e, (void)location; }
void debug_seed_finish(Emitter *e) { (void)e; }
void debug_begin_function(Emitter *e, Op *op) { (void)e, (void)op; }
void debug_locate(Emitter *e, const Op *op) { (void)e, (void)op; }
void debug_finish(Emitter *e) { (void)e; }
void debug_release(Emitter *e) { (void)e; }

void debug_declare_function(Emitter *e, Op *op, LLVMValueRef function) {
  (void)function;
  if (attr_has_kind(op->location, ATTR_LOC_FUSED) &&
      attr_is_record(op->location->inner, "llvm.di_subprogram"))
    refuse(e);
}

void debug_declare_global(Emitter *e, Op *op, LLVMValueRef global) {
  (void)global;
  if (op_attr(op, "dbg_exprs"))
    refuse(e);
}

LLVMMetadataRef debug_loop_location(Emitter *e, const Attr *location) {
  (void)location;
  refuse(e);
}
