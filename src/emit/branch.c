// Terminators, and the addresses of blocks.
#include "emit/body.h"
#include "emit/constant.h"
#include "emit/metadata.h"
#include "emit/symbols.h"
#include "ir/cfg.h"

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

static void require_only_unwind_edges(Emitter *e, const Op *pad) {
  const CfgNode *node = &cfg_of(e->doc, pad->block->region)->nodes[pad->block->index];
  for (const Edge *edge = node->predecessors; edge < node->predecessors + node->predecessor_count;
       edge++)
    if (op_id(edge->branch) != OP_LLVM_INVOKE || edge->index != 1) {
      e->op = edge->branch;
      emit_fail(e, "invalid-landingpad",
                "put the shared code in a block after the landing pad, and go there",
                "'%s' goes to a landing pad, which only the unwind edge of an invoke may enter",
                op_name(e->op));
    }
}

void emit_landingpad(Emitter *e, Op *op) {
  require_only_unwind_edges(e, op);
  LLVMValueRef pad =
      LLVMBuildLandingPad(e->builder, emit_result_type(e, op), NULL, op->operand_count, "");
  LLVMSetCleanup(pad, op_flag(op, "cleanup"));
  for (uint32_t i = 0; i < op->operand_count; i++) {
    LLVMValueRef clause = emit_operand(e, op, i);
    if (!LLVMIsConstant(clause))
      emit_fail(e, "invalid-landingpad", "use the address of a global, or a constant array of them",
                "the clause %s is not a constant", value_text(e->doc, op->operands[i]));
    LLVMAddClause(pad, clause);
  }
  emit_result(e, op, pad);
}

void emit_blocktag(Emitter *e, Op *op) { (void)e, (void)op; }

// A map from a function's tags to their ops.
static const Map *tags_of(Emitter *e, const Op *function) {
  static const char TAGS;
  void **slot = map_slot(e->arena, &e->memo, function, &TAGS);
  if (*slot)
    return *slot;
  Map *tags = *slot = NEW(e->arena, Map);
  FOR_EACH_NESTED_OP (op, function)
    if (op_id(op) == OP_LLVM_BLOCKTAG)
      *map_slot(e->arena, tags, op_attr(op, "tag"), NULL) = op;
  return tags;
}

void emit_blockaddress(Emitter *e, Op *op) {
  const Attr *address = op_attr(op, "block_addr");
  const Name *name = attr_field(address, "function")->name;
  LLVMValueRef function = emit_symbol(e, name);
  const Op *owner = symbol_in_table(e->doc, e->module_op, name);
  if (op_body(owner) && !function_has_body(e, owner))
    emit_abandon(e);
  Op *tag = map_get(tags_of(e, owner), attr_field(address, "tag"), NULL);
  if (!tag || op_id(owner) != OP_LLVM_FUNC)
    emit_fail(e, "invalid-symbol-use", "put an llvm.blocktag with this id into the block",
              "'@%s' has no block with this tag", name->text);
  const Block *block = tag->block;
  if (!block->index) {
    e->op = tag;
    emit_fail(e, "misplaced-op", "branch from the entry to a new block, and tag that one",
              "this tag's address is taken, but the entry block of a function can have none");
  }
  body_create_blocks(e, owner, function);
  emit_result(e, op, LLVMBlockAddress(function, emit_block(e, block)));
}
