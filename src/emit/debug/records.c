// The debug intrinsics, which become records, and the faults of scope that show only once
// locations are translated.
#include "emit/debug/state.h"

#include <llvm-c/DebugInfo.h>

static const char WARNED;

static const char *name_of(const Attr *attr) {
  const Name *name = attr_text(attr_field(attr, "name"));
  return name ? name->text : "";
}

// An unknown location is what stripping debug info leaves, so that is no surprise.
static void warn_of_dropped_record(Emitter *e, Op *op) {
  void **is_warned = map_slot(e->arena, &e->memo, e->symbol, &WARNED);
  if (*is_warned || attr_has_kind(op->location, ATTR_LOC_UNKNOWN))
    return;
  *is_warned = e;
  finding_help(op_warning(e->doc, op, "incomplete-debug-info",
                          "the debug record of '%s' is dropped, as its function has no subprogram",
                          name_of(debug_subject(op))),
               "give the function a location that is fused with its #llvm.di_subprogram");
}

static void check_argument_number(Emitter *e, Op *op, const Node *variable) {
  uintptr_t number = (uint16_t)attr_int_or(attr_field(variable->attr, "arg"), 0);
  if (!number)
    return;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the number is only a key
  void **first = map_slot(&e->debug->arena, &e->debug->arguments, e->symbol, (const void *)number);
  if (!*first)
    *first = (void *)variable->attr;
  // Attributes that differ in other ways can be one node to LLVM, which has the last word.
  if (strcmp(name_of(*first), name_of(variable->attr)) != 0)
    finding_help(op_error(e->doc, op, "invalid-debug-info",
                          "the variables '%s' and '%s' are both argument %u of this function",
                          name_of(*first), name_of(variable->attr), (unsigned)number),
                 "give each #llvm.di_local_variable of a function an 'arg' of its own");
}

void record_check(Emitter *e, Op *op, const Place *place, const Node *function) {
  if (!place) {
    if (!function)
      warn_of_dropped_record(e, op);
    return;
  }
  const Node *subject = node_of(e, debug_subject(op));
  if (e->debug->is_broken)
    return;
  const Node *owner = node_subprogram(subject);
  const Node *located = node_subprogram(place->scope);
  if (owner != located)
    finding_help(op_error(e->doc, op, "debug-scope-mismatch",
                          "'%s' belongs to the subprogram '%s', but this op is located in '%s'",
                          name_of(subject->attr), name_of(owner->attr), name_of(located->attr)),
                 "if the op was inlined, locate it at callsite(callee at caller), with the callee "
                 "fused with its own scope");
  else if (function && place->function != function)
    finding_help(op_error(e->doc, op, "debug-scope-mismatch",
                          "this op is located in the subprogram '%s', but its function is '%s'",
                          name_of(place->function->attr), name_of(function->attr)),
                 "if the op was inlined, locate it at callsite(callee at caller)");
  else if (function && !place->inlined_at)
    check_argument_number(e, op, subject);
  if (op->flags & OP_FAULTY)
    op_reject(op);
}

static LLVMMetadataRef expression_of(Emitter *e, const Op *op) {
  DebugInfo *d = e->debug;
  expression_words(&d->arena, op_attr(op, "locationExpr"), &d->words);
  return LLVMDIBuilderCreateExpression(d->builder, d->words.items, d->words.count);
}

// A record without a location is invalid, and is dropped.
void emit_debug_record(Emitter *e, Op *op) {
  Place *place = e->has_locations ? op_place(e, op) : NULL;
  if (!place)
    return;
  DebugInfo *d = e->debug;

  LLVMMetadataRef subject = node_of(e, debug_subject(op))->built;
  LLVMBasicBlockRef block = LLVMGetInsertBlock(e->builder);
  if (op_id(op) == OP_LLVM_INTR_DBG_LABEL)
    LLVMDIBuilderInsertLabelAtEnd(d->builder, subject, place->built, block);
  else if (op_id(op) == OP_LLVM_INTR_DBG_DECLARE)
    LLVMDIBuilderInsertDeclareRecordAtEnd(d->builder, emit_operand(e, op, 0), subject,
                                          expression_of(e, op), place->built, block);
  else
    LLVMDIBuilderInsertDbgValueRecordAtEnd(d->builder, emit_operand(e, op, 0), subject,
                                           expression_of(e, op), place->built, block);
}
