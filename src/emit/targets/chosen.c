// A row of chosen.def holds two templates. They are expanded once for each variant of an op, into
// a plan, which says where each argument of the call comes from.
#include "emit/targets/chosen.h"

#include "dialect/condition.h"
#include "emit/fold.h"
#include "emit/intrinsic.h"
#include "emit/targets/template.h"

enum { FEW_ARGUMENTS = 32 };

typedef enum ResultUse {
  AS_RETURNED,
  CONVERTED,    // to the type that the op declares; nvvm.barrier may leave out its i32
  SECOND_MEMBER // of the struct that the intrinsic returns
} ResultUse;

typedef struct Row {
  const char *name, *arguments;
  ResultUse result;
} Row;

enum {
  NO_ROW,
#define CHOSEN(id, ...) ROW_##id,
#include "emit/targets/chosen.def"
#undef CHOSEN
};

static const uint8_t ROW_OF[OP_ID_COUNT] = {
#define CHOSEN(id, ...) [OP_##id] = ROW_##id,
#include "emit/targets/chosen.def"
#undef CHOSEN
};

static const Row ROWS[] = {
#define CHOSEN(id, intrinsic, ...)                                                                 \
  [ROW_##id] = {.name = "llvm." intrinsic, .arguments = __VA_ARGS__},
#include "emit/targets/chosen.def"
#undef CHOSEN
};

// A constant, or else an operand, which is converted if there is a type.
typedef struct Argument {
  LLVMValueRef constant;
  uint32_t operand;
  LLVMTypeRef type;
} Argument;

typedef struct Plan {
  Slice name;
  VEC(Argument) arguments;
  uint32_t operands_used;
  LLVMValueRef function; // set by the first call
} Plan;

static const char HELP[] = "choose a form that the target's instruction set has";

static LLVMTypeRef type_spelled(Emitter *e, Slice spelling) {
  if (slice_take_prefix(&spelling, "ptr"))
    return LLVMPointerTypeInContext(e->context, slice_number(spelling));
  bool is_integer = slice_take_prefix(&spelling, "i") && slice_number(spelling);
  return is_integer ? emit_type(e, type_integer(e->doc, slice_number(spelling))) : NULL;
}

static void plan_operands(Emitter *e, Plan *plan, ValueList values, LLVMTypeRef type) {
  for (uint32_t i = 0; i < values.count; i++)
    VEC_PUSH(e->arena, &plan->arguments,
             (Argument){NULL, (uint32_t)(values.items + i - e->op->operands), type});
  plan->operands_used += values.count;
}

static void plan_constant(Emitter *e, Plan *plan, Slice source, LLVMTypeRef type) {
  const Attr *attr = op_attr_at(e->op, source);
  bool is_enum = attr_has_kind(attr, ATTR_RECORD) && op_word_at(e->op, source);
  if (!type || (attr && attr->kind != ATTR_INTEGER && !is_enum))
    emit_fail(e, "invalid-attribute", "give it a value such as '1 : i32'",
              "'%s' needs an integer as '%.*s'", op_name(e->op), (int)source.length, source.text);
  uint64_t value = attr ? (uint64_t)attr->value : slice_number(source);
  VEC_PUSH(e->arena, &plan->arguments, (Argument){LLVMConstInt(type, value, true), 0, NULL});
}

static void plan_argument(Emitter *e, const Op *op, Plan *plan, Slice word) {
  Slice source = slice_split(&word, ':');
  LLVMTypeRef type = type_spelled(e, word);
  int group = schema_group_index(op->kind->schema, source);
  if (slice_is(source, "*"))
    plan_operands(e, plan, op_all_operands(op), type);
  else if (group >= 0)
    plan_operands(e, plan, op_operand_group(op, (uint32_t)group), type);
  else if (source.length)
    plan_constant(e, plan, source, type);
}

static Plan *make_plan(Emitter *e, const Op *op, const Row *row) {
  Plan *plan = NEW(e->arena, Plan);
  plan->name = template_expand(e, op, row->name);
  if (!LLVMLookupIntrinsicID(plan->name.text, plan->name.length))
    emit_fail(e, "unknown-intrinsic", HELP, "this form of '%s' needs '%s', which LLVM 22 lacks",
              op_name(op), plan->name.text);
  for (Slice rest = template_expand(e, op, row->arguments); rest.length;)
    plan_argument(e, op, plan, slice_split(&rest, ' '));
  if (plan->operands_used != op->operand_count)
    emit_fail(e, "intrinsic-signature", HELP, "'%s' has an operand for which '%s' has no place",
              op_name(op), plan->name.text);
  return plan;
}

static bool is_integer(LLVMTypeRef type) { return LLVMGetTypeKind(type) == LLVMIntegerTypeKind; }

// Returns `value` as it is if no cast applies; the signature or the value table then objects.
static LLVMValueRef convert(Emitter *e, LLVMValueRef value, LLVMTypeRef to) {
  LLVMTypeRef from = LLVMTypeOf(value);
  if (from == to || from == e->void_type || LLVMGetTypeKind(from) == LLVMScalableVectorTypeKind ||
      LLVMGetTypeKind(to) == LLVMScalableVectorTypeKind)
    return value;
  if (to == e->i1)
    return build_icmp(e, LLVMIntNE, value, LLVMConstNull(from));
  if (is_integer(from) && is_integer(to))
    return build_cast(e, LLVMGetIntTypeWidth(from) < LLVMGetIntTypeWidth(to) ? LLVMZExt : LLVMTrunc,
                      value, to);
  bool is_pointer = LLVMGetTypeKind(to) == LLVMPointerTypeKind;
  return build_cast(e, is_pointer ? LLVMAddrSpaceCast : LLVMBitCast, value, to);
}

static LLVMValueRef build_argument(Emitter *e, const Op *op, const Argument *argument) {
  if (argument->constant)
    return argument->constant;
  LLVMValueRef value = emit_operand(e, op, argument->operand);
  return argument->type ? convert(e, value, argument->type) : value;
}

static LLVMValueRef call_as_planned(Emitter *e, const Op *op, Plan *plan) {
  uint32_t count = plan->arguments.count;
  LLVMValueRef few[FEW_ARGUMENTS];
  LLVMValueRef *values = count <= FEW_ARGUMENTS ? few : NEW_ARRAY(e->arena, LLVMValueRef, count);
  for (uint32_t i = 0; i < count; i++)
    values[i] = build_argument(e, op, &plan->arguments.items[i]);
  if (!plan->function)
    plan->function = intrinsic_declare(e, plan->name, emit_result_type(e, op), values, count);
  return LLVMBuildCall2(e->builder, LLVMGlobalGetValueType(plan->function), plan->function, values,
                        count, "");
}

bool has_chosen_intrinsic(const Op *op) { return ROW_OF[op_id(op)] != NO_ROW; }

void emit_chosen_intrinsic(Emitter *e, Op *op) {
  const Row *row = &ROWS[ROW_OF[op_id(op)]];
  const void *variant = op_variant(e->doc, op);
  Plan *plan = map_get(&e->memo, variant, ROWS);
  if (!plan) {
    plan = make_plan(e, op, row);
    *map_slot(e->arena, &e->memo, variant, ROWS) = plan;
  }
  LLVMValueRef value = call_as_planned(e, op, plan);
  if (row->result == CONVERTED)
    value = convert(e, value, op->result_count ? emit_result_type(e, op) : e->i32);
  else if (row->result == SECOND_MEMBER)
    value = LLVMBuildExtractValue(e->builder, value, 1, "");
  emit_result(e, op, value);
}
