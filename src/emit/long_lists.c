#include "emit/long_lists.h"

#include "dialect/intrinsics.h"
#include "emit/attributes.h"
#include "emit/seed.h"
#include "emit/symbols.h"

enum { LONG_LIST = 1024 };

static const char KEY;

static bool is_long(const Attr *list) { return list && list->count > LONG_LIST; }

bool is_long_call(const Op *op) {
  return op->operand_count > LONG_LIST && is_long(op_attr(op, "arg_attrs")) &&
         !dense_length(op_attr(op, "op_bundle_sizes"));
}

// Leaves out what needs more checking than the parser can report well.
static void write_attribute(Emitter *e, Text *out, Slice name, const Attr *value) {
  if (!is_parameter_attribute(name) || !slice_take_prefix(&name, "llvm."))
    return;
  LlvmAttributeKind kind = llvm_attribute_kind(name);
  if (slice_is(name, "nocapture")) {
    text_add(out, " captures(none)");
  } else if (kind == LLVM_ATTRIBUTE_FLAG && value->kind == ATTR_UNIT) {
    text_printf(out, " %s", name.text);
  } else if (kind == LLVM_ATTRIBUTE_INTEGER && value->kind == ATTR_INTEGER && value->value > 0) {
    text_printf(out, " %s(%lld)", name.text, (long long)value->value);
  } else if (kind == LLVM_ATTRIBUTE_TYPE && value->kind == ATTR_TYPE) {
    text_printf(out, " %s(", name.text);
    seed_write_type(e, out, value->type);
    text_add(out, ")");
  }
}

static void write_parameter(Emitter *e, Text *out, const Type *type, const Attr *list,
                            uint32_t index) {
  text_add(out, index ? ", " : "");
  seed_write_type(e, out, type);
  const Attr *attrs = list && index < list->count ? list->items[index] : NULL;
  for (uint32_t i = 0; attrs && i < attrs->count; i++)
    write_attribute(e, out, name_slice(attrs->entries[i].name), attrs->entries[i].value);
}

void long_function_seed(Emitter *e, Op *op) {
  const Attr *list = op_attr(op, "arg_attrs");
  const Attr *listed = op_attr(op, "passthrough");
  if (op_is_rejected(op) || (!is_long(list) && !is_long(listed)) ||
      name_starts_with(symbol_name(op), "llvm."))
    return;
  const Type *type = op_type_attr(op, "function_type");
  const char *name = arena_printf(e->arena, "\1long.%u", op->id);
  Text text = {.arena = e->arena};
  text_add(&text, "declare ");
  seed_write_type(e, &text, type->element);
  text_printf(&text, " @\"%s\"(", name);
  for (uint32_t i = 0; i < type->member_count; i++)
    write_parameter(e, &text, type->members[i], list, i);
  text_add(&text, !type->is_variadic ? ")" : type->member_count ? ", ...)" : "...)");
  attributes_write_listed_strings(e, &text, listed);
  text_add_char(&text, '\n');
  text_add_slice(seed_text(e), text_slice(&text));
  *map_slot(e->arena, &e->memo, op, &KEY) = (void *)name;
}

LLVMValueRef long_function(Emitter *e, const Op *op) {
  const char *name = map_get(&e->memo, op, &KEY);
  LLVMValueRef function = name ? LLVMGetNamedFunction(e->module, name) : NULL;
  if (function)
    LLVMSetValueName2(function, symbol_name(op)->text, symbol_name(op)->length);
  return function;
}

void long_call_seed(Emitter *e, Op *op) {
  const Type *variadic = op_type_attr(op, "var_callee_type");
  const Type *result = op->result_count ? op->results[0].type : type_simple(e->doc, TYPE_VOID);
  Text text = {.arena = e->arena};
  bool is_invoke = op_id(op) == OP_LLVM_INVOKE;
  text_add(&text, is_invoke ? "invoke " : "call ");
  seed_write_type(e, &text, variadic ? variadic : result);
  text_add(&text, " poison(");
  const Attr *list = op_attr(op, "arg_attrs");
  ValueList operands = op_operand_group(op, 0);
  for (uint32_t first = !op_attr(op, "callee"), i = first; i < operands.count; i++) {
    write_parameter(e, &text, operands.items[i]->type, list, i - first);
    text_add(&text, " poison");
  }
  text_add(&text, is_invoke ? ") to label %holder unwind label %holder" : ")");
  text_add_slice(seed_new_template(e, op, &KEY), text_slice(&text));
}

LLVMValueRef long_call_template(Emitter *e, const Op *op) {
  return is_long_call(op) && seed_has_template(e, op, &KEY) ? seed_template(e, op, &KEY) : NULL;
}
