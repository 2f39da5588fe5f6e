// dso_local_equivalent can only be parsed: over a stand-in that is then replaced by the function,
// or over the alias itself, since replacing looks through aliases.
#include "emit/layout.h"
#include "emit/seed.h"
#include "emit/symbols.h"

typedef struct Equivalents {
  VEC(const Name *) functions;
  const Op *last_alias;
} Equivalents;

static const char EQUIVALENTS;

static Equivalents *equivalents(Emitter *e) {
  void **slot = map_slot(e->arena, &e->memo, NULL, &EQUIVALENTS);
  if (!*slot)
    *slot = NEW(e->arena, Equivalents);
  return *slot;
}

static void seed_function_equivalent(Emitter *e, Text *template, const Name *name) {
  uint32_t number = seed_new_stand_in(e);
  text_printf(seed_text(e), "declare void @%u()\n", number);
  text_printf(template, "freeze ptr addrspace(%u) dso_local_equivalent @%u", layout_number(e, 'P'),
              number);
  Equivalents *all = equivalents(e);
  VEC_PUSH(e->arena, &all->functions, name);
}

static void seed_alias_equivalent(Emitter *e, Text *template, const Op *alias) {
  Equivalents *all = equivalents(e);
  if (!all->last_alias || all->last_alias->id < alias->id)
    all->last_alias = alias;
  text_printf(template, "freeze ptr addrspace(%u) dso_local_equivalent @",
              alias_pointer(e, alias)->address_space);
  text_add_quoted(template, slice_of(symbol_name(alias)->text));
}

void equivalent_seed(Emitter *e, Op *op) {
  const Name *name = op_attr(op, "function_name")->name;
  const Op *target = symbol_in_table(e->doc, e->module_op, name);
  if (!target || op_is_malformed(target))
    return;
  const Type *aliased = op_type_attr(target, "alias_type");
  if (op_id(target) != OP_LLVM_FUNC && (!aliased || aliased->kind != TYPE_LLVM_FUNCTION))
    emit_fail(e, "invalid-global", "name a function, or an alias whose type is a function type",
              "'@%s' is not a function, so it has no dso_local_equivalent", name->text);
  Text *template = seed_new_template(e, name, &EQUIVALENTS);
  if (template && aliased)
    seed_alias_equivalent(e, template, target);
  else if (template)
    seed_function_equivalent(e, template, name);
}

const Op *equivalents_last_alias(Emitter *e) { return equivalents(e)->last_alias; }

void equivalents_resolve(Emitter *e) {
  VEC_FOR_EACH (name, &equivalents(e)->functions) {
    LLVMValueRef stand_in = LLVMGetFirstFunction(e->module);
    LLVMValueRef function = *symbol_slot(e, *name);
    if (!function)
      function = LLVMAddFunction(e->module, "", LLVMGlobalGetValueType(stand_in));
    LLVMReplaceAllUsesWith(stand_in, function);
    LLVMDeleteFunction(stand_in);
  }
}

void emit_dso_local_equivalent(Emitter *e, Op *op) {
  const Name *name = op_attr(op, "function_name")->name;
  emit_symbol(e, name);
  if (!seed_has_template(e, name, &EQUIVALENTS))
    emit_abandon(e);
  emit_result(e, op, LLVMGetOperand(seed_template(e, name, &EQUIVALENTS), 0));
}
