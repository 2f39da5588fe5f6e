// Which ops need something from the seed.
#include "emit/aggregate.h"
#include "emit/body.h"
#include "emit/long_lists.h"
#include "emit/memory.h"
#include "emit/metadata.h"
#include "emit/symbols.h"

static void branch_seed(Emitter *e, Op *op) { md_seed_loop(e, op_attr(op, "loop_annotation")); }

OpEmitter *seeder_of(const Op *op, bool is_in_function) {
  switch (op_id(op)) {
  case OP_LLVM_EXTRACTVALUE:
  case OP_LLVM_INSERTVALUE: return is_in_function ? aggregate_seed : NULL;
  case OP_LLVM_CALL:
  case OP_LLVM_INVOKE: return is_long_call(op) ? long_call_seed : NULL;
  case OP_LLVM_ALLOCA: return alloca_seed;
  case OP_LLVM_DSO_LOCAL_EQUIVALENT: return equivalent_seed;
  case OP_LLVM_BR:
  case OP_LLVM_COND_BR: return op_attr(op, "loop_annotation") ? branch_seed : NULL;
  default: return NULL;
  }
}
