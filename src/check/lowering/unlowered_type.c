// unlowered-type: an op that could be translated, were it not for one of its types. A type is
// reported where it first meets such ops, and not again at each op that passes it on.
#include "check/lowering/leftovers.h"

static const char *cure_for(const Type *type) {
  switch (type->kind) {
  case TYPE_INDEX: return "use an integer of the target's index width, such as 'i64'";
  case TYPE_FLOAT: return "hold its bits in an integer of the same width";
  case TYPE_COMPLEX: return "use a struct of its two parts";
  case TYPE_VECTOR: return "use a 1-D vector, inside arrays for the outer dimensions";
  case TYPE_MEMREF: return "use its descriptor struct, or a pointer";
  case TYPE_TENSOR: return "bufferize it first, or use an '!llvm.array'";
  case TYPE_FUNCTION: return "use '!llvm.ptr' for a value, and '!llvm.func' for a signature";
  default: return "give the type an LLVM form";
  }
}

static Finding *describe(Document *doc, Finding *finding, const Type *type) {
  const Type *part = type_unlowered_part(type);
  finding->message = arena_printf(&doc->arena, "%s the type '%s', which LLVM does not have",
                                  finding->message, type_text(doc, part));
  if (part != type)
    finding_note(finding, finding->span, "it is part of '%s'", type_text(doc, type));
  finding_help(finding, "%s: the pass that made this op must put each type through its converter",
               cure_for(part));
  return finding;
}

// The earlier unlowered-type finding that covers the op's operands, if there is one.
static Finding *inherited_cause(const Leftovers *leftovers, const Op *op) {
  Finding *cause = NULL;
  for (uint32_t i = 0; i < op->operand_count; i++) {
    if (!type_is_unlowered(op->operands[i]->type))
      continue;
    cause = cause_of_value(leftovers, op->operands[i]);
    if (!cause || strcmp(cause->rule, "unlowered-type") != 0)
      return NULL;
  }
  return cause;
}

Finding *report_unlowered_types(Leftovers *leftovers, Op *op) {
  Document *doc = leftovers->doc;
  const Value *operand = op_unlowered_operand(op);
  const Type *declared = op_declared_unlowered_type(op);
  Finding *cause = inherited_cause(leftovers, op);
  if (cause && (!declared || declared == operand->type))
    return cause;
  Finding *finding = op_error(doc, op, "unlowered-type", "'%s' still uses", op_name(op));
  return describe(doc, finding, declared ? declared : operand->type);
}

void report_block_arguments(Leftovers *leftovers, const Block *block) {
  Document *doc = leftovers->doc;
  Finding **cause = &leftovers->block_causes[block->id];
  Op *holder = block->region->op;
  if (!*cause)
    *cause = leftovers->op_causes[holder->id];
  for (uint32_t i = 0; !*cause && i < block->argument_count; i++) {
    const Value *argument = &block->arguments[i];
    if (!type_is_unlowered(argument->type))
      continue;
    *cause = finding_add(&doc->arena, &doc->findings, SEVERITY_ERROR, "unlowered-type",
                         value_span(doc, argument), "this block argument still has");
    describe(doc, *cause, argument->type)->op = holder;
    op_reject(holder);
  }
}
