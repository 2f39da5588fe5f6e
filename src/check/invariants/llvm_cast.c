// incompatible-cast, for the cast ops of the LLVM dialect. MLIR checks only the class of each type,
// so a cast that LLVM refuses passes its verifier.
#include "check/rule.h"

typedef enum Direction { ANY_WIDTH, NARROWS, WIDENS } Direction;

typedef struct CastRow {
  const char *name;
  OpId id;
  TypeKind from, to;
  Direction direction;
  bool may_keep_type; // it is then folded away
} CastRow;

static const CastRow CASTS[] = {
    {"llvm.trunc", OP_LLVM_TRUNC, TYPE_INTEGER, TYPE_INTEGER, NARROWS, true},
    {"llvm.zext", OP_LLVM_ZEXT, TYPE_INTEGER, TYPE_INTEGER, WIDENS, false},
    {"llvm.sext", OP_LLVM_SEXT, TYPE_INTEGER, TYPE_INTEGER, WIDENS, false},
    {"llvm.fptrunc", OP_LLVM_FPTRUNC, TYPE_FLOAT, TYPE_FLOAT, NARROWS, true},
    {"llvm.fpext", OP_LLVM_FPEXT, TYPE_FLOAT, TYPE_FLOAT, WIDENS, true},
    {"llvm.sitofp", OP_LLVM_SITOFP, TYPE_INTEGER, TYPE_FLOAT, ANY_WIDTH, false},
    {"llvm.uitofp", OP_LLVM_UITOFP, TYPE_INTEGER, TYPE_FLOAT, ANY_WIDTH, false},
    {"llvm.fptosi", OP_LLVM_FPTOSI, TYPE_FLOAT, TYPE_INTEGER, ANY_WIDTH, false},
    {"llvm.fptoui", OP_LLVM_FPTOUI, TYPE_FLOAT, TYPE_INTEGER, ANY_WIDTH, false},
    {"llvm.ptrtoint", OP_LLVM_PTRTOINT, TYPE_POINTER, TYPE_INTEGER, ANY_WIDTH, false},
    {"llvm.inttoptr", OP_LLVM_INTTOPTR, TYPE_INTEGER, TYPE_POINTER, ANY_WIDTH, false},
    {"llvm.addrspacecast", OP_LLVM_ADDRSPACECAST, TYPE_POINTER, TYPE_POINTER, ANY_WIDTH, true},
};

enum { AMX_TILE_BITS = 8192 };

static const CastRow *row_for(uint32_t id) {
  for (size_t i = 0; i < COUNT_OF(CASTS); i++)
    if (CASTS[i].id == id)
      return &CASTS[i];
  return NULL;
}

// NULL when the cast is valid.
static const char *conversion_fault(const CastRow *row, const Type *from, const Type *to) {
  const Type *a = type_scalar(from);
  const Type *b = type_scalar(to);
  if (a->kind != row->from || b->kind != row->to)
    return "it does not convert between these kinds of type";
  if (!types_have_same_lanes(from, to))
    return "the lanes differ";
  if (from == to && row->may_keep_type)
    return NULL;
  if (row->direction == NARROWS && b->width >= a->width)
    return "the result must be narrower";
  return row->direction == WIDENS && b->width <= a->width ? "the result must be wider" : NULL;
}

// 0 for a type that is not made of numbers.
static uint64_t size_in_bits(const Type *type) {
  if (type->kind == TYPE_X86_AMX)
    return AMX_TILE_BITS;
  return type_scalar(type)->width * (type->kind == TYPE_VECTOR ? (uint64_t)type->shape[0] : 1);
}

static const char *bitcast_fault(Document *doc, const Type *from, const Type *to) {
  if (type_is_aggregate(from) || type_is_aggregate(to))
    return "it does not take structs or arrays";
  if (from == to)
    return NULL;
  const Type *a = type_scalar(from);
  const Type *b = type_scalar(to);
  if (a->kind == TYPE_POINTER && b->kind == TYPE_POINTER)
    return a == b ? "the lanes differ" : "the address spaces differ";
  if (a->kind == TYPE_POINTER || b->kind == TYPE_POINTER)
    return "only one side is a pointer";
  if (!size_in_bits(from) || !size_in_bits(to))
    return "only numbers and vectors of them have bits to keep";
  if (from->scalable_dims != to->scalable_dims)
    return "only one side is scalable";
  if (size_in_bits(from) == size_in_bits(to))
    return NULL;
  return arena_printf(&doc->arena, "the size changes from %llu to %llu bits",
                      (unsigned long long)size_in_bits(from), (unsigned long long)size_in_bits(to));
}

static void suggest(Finding *finding, const Type *from, const Type *to) {
  Text names = {.arena = finding->arena};
  for (size_t i = 0; i < COUNT_OF(CASTS); i++)
    if (!conversion_fault(&CASTS[i], from, to))
      text_printf(&names, "%s'%s'", names.length ? " or " : "", CASTS[i].name);
  if (from == to)
    finding_help(finding, "the types are the same: use the operand directly");
  else if (names.length)
    finding_help(finding, "%s converts the value to this type", text_string(&names));
  else if (types_have_same_lanes(from, to) && size_in_bits(from) &&
           size_in_bits(from) == size_in_bits(to))
    finding_help(finding, "convert through a wider type, or keep the bits with 'llvm.bitcast'");
  else
    finding_help(finding, "a cast works lane by lane, and a bitcast keeps the size: first extract, "
                          "insert or shuffle to reach the shape of the result");
}

static bool applies_to(const OpKind *kind) {
  return kind->id == OP_LLVM_BITCAST || row_for(kind->id);
}

static void check_op(Checker *checker, Op *op) {
  Document *doc = checker->doc;
  if (op->operand_count != 1 || op->result_count != 1)
    return;
  const Type *from = op->operands[0]->type;
  const Type *to = op->results[0].type;
  if (!from->is_lowered || !to->is_lowered)
    return;
  const CastRow *row = row_for(op_id(op));
  const char *fault = row ? conversion_fault(row, from, to) : bitcast_fault(doc, from, to);
  if (fault)
    suggest(op_error(doc, op, "incompatible-cast", "'%s' cannot turn '%s' into '%s': %s",
                     op_name(op), type_text(doc, from), type_text(doc, to), fault),
            from, to);
}

const Rule rule_llvm_cast = {.phase = PHASE_SHAPE, .applies_to = applies_to, .check_op = check_op};
