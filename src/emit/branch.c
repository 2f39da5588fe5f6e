// Terminators, and the addresses of blocks.
#include "emit/body.h"
#include "emit/constant.h"
#include "emit/metadata.h"
#include "emit/symbols.h"

void emit_br(Emitter *e, Op *op) {
  md_attach_branch(e, op, LLVMBuildBr(e->builder, body_edge_target(e, op, 0)));
}

void emit_cond_br(Emitter *e, Op *op) {
  LLVMValueRef branch = LLVMBuildCondBr(e->builder, emit_operand(e, op, 0),
                                        body_edge_target(e, op, 0), body_edge_target(e, op, 1));
  md_attach_branch(e, op, branch);
}

void emit_switch(Emitter *e, Op *op) {
  const Attr *cases = op_attr(op, "case_values");
  LLVMValueRef branch = LLVMBuildSwitch(e->builder, emit_operand(e, op, 0),
                                        body_edge_target(e, op, 0), op->successor_count - 1);
  for (uint32_t i = 1; i < op->successor_count; i++)
    LLVMAddCase(branch,
                constant_of_bytes(e, dense_element(cases, i - 1), cases->type->element,
                                  op->operands[0]->type),
                body_edge_target(e, op, i));
  md_attach_branch(e, op, branch);
}

void emit_indirectbr(Emitter *e, Op *op) {
  LLVMValueRef branch =
      LLVMBuildIndirectBr(e->builder, emit_operand(e, op, 0), op->successor_count);
  for (uint32_t i = 0; i < op->successor_count; i++) {
    if (body_edge_target(e, op, i) != emit_block(e, op->successors[i]))
      emit_fail(e, "untranslatable", "name each block once",
                "'llvm.indirectbr' passes arguments to one block twice, and an address cannot "
                "tell the two apart");
    LLVMAddDestination(branch, body_edge_target(e, op, i));
  }
}

void emit_return(Emitter *e, Op *op) {
  if (op->operand_count)
    LLVMBuildRet(e->builder, emit_operand(e, op, 0));
  else
    LLVMBuildRetVoid(e->builder);
}

void emit_resume(Emitter *e, Op *op) { LLVMBuildResume(e->builder, emit_operand(e, op, 0)); }

void emit_unreachable(Emitter *e, Op *op) {
  (void)op;
  LLVMBuildUnreachable(e->builder);
}

void emit_landingpad(Emitter *e, Op *op) {
  LLVMValueRef pad =
      LLVMBuildLandingPad(e->builder, emit_result_type(e, op), NULL, op->operand_count, "");
  LLVMSetCleanup(pad, op_flag(op, "cleanup"));
  for (uint32_t i = 0; i < op->operand_count; i++) {
    LLVMValueRef clause = emit_operand(e, op, i);
    if (!LLVMIsConstant(clause))
      emit_fail(e, "exception-handling", "use the address of a global, or a constant array of them",
                "the clause %s is not a constant", value_text(e->doc, op->operands[i]));
    LLVMAddClause(pad, clause);
  }
  emit_result(e, op, pad);
}

void emit_blocktag(Emitter *e, Op *op) { (void)e, (void)op; }

// A map from a function's tags to its blocks.
static const Map *tags_of(Emitter *e, const Op *function) {
  static const char TAGS;
  void **slot = map_slot(e->arena, &e->memo, function, &TAGS);
  if (*slot)
    return *slot;
  Map *tags = *slot = NEW(e->arena, Map);
  FOR_EACH_NESTED_OP (op, function)
    if (op_id(op) == OP_LLVM_BLOCKTAG)
      *map_slot(e->arena, tags, op_attr(op, "tag"), NULL) = op->block;
  return tags;
}

void emit_blockaddress(Emitter *e, Op *op) {
  const Attr *address = op_attr(op, "block_addr");
  const Name *name = attr_field(address, "function")->name;
  LLVMValueRef function = emit_symbol(e, name);
  const Op *owner = symbol_in_table(e->doc, e->module_op, name);
  if (op_body(owner) && !function_has_body(e, owner))
    emit_abandon(e);
  const Block *block = map_get(tags_of(e, owner), attr_field(address, "tag"), NULL);
  if (!block || op_id(owner) != OP_LLVM_FUNC)
    emit_fail(e, "control-flow", "put an llvm.blocktag with this id into the block",
              "'@%s' has no block with this tag", name->text);
  if (!block->index)
    emit_fail(e, "control-flow", "branch from the entry to a new block, and tag that one",
              "the entry block of '@%s' can have no address", name->text);
  body_create_blocks(e, owner, function);
  emit_result(e, op, LLVMBlockAddress(function, emit_block(e, block)));
}
