// Aliases and ifuncs. A thread-local alias comes from the seed, for want of a setter, and so does
// one that a dso_local_equivalent names.
#include "base/limits.h"
#include "emit/seed.h"
#include "emit/symbols.h"

static const char SEEDED;

const Type *alias_pointer(Emitter *e, const Op *alias) {
  const Op *last = op_body(alias) ? op_body(alias)->last : NULL;
  if (last && last->operand_count && last->operands[0]->type->kind == TYPE_POINTER)
    return last->operands[0]->type;
  return type_pointer(e->doc, 0);
}

static void seed_alias(Emitter *e, Op *op) {
  if (!symbol_name(op) || !*symbol_name(op)->text)
    return;
  Text line = {.arena = e->arena};
  const Type *type = symbol_require_type(e, op, "alias_type");
  text_add_char(&line, '@');
  text_add_quoted(&line, slice_of(symbol_name(op)->text));
  text_add(&line, op_flag(op, "thread_local_") ? " = thread_local alias " : " = alias ");
  seed_write_type(e, &line, type);
  text_printf(seed_text(e), "%s, ptr addrspace(%u) poison\n", text_string(&line),
              alias_pointer(e, op)->address_space);
  *map_slot(e->arena, &e->memo, op, &SEEDED) = op;
}

void aliases_seed(Emitter *e, const Op *needed) {
  const OpList *aliases = &e->top.aliases;
  uint32_t count = aliases->count;
  while (count && aliases->items[count - 1] != needed &&
         !op_flag(aliases->items[count - 1], "thread_local_"))
    count--;
  for (uint32_t i = 0; i < count; i++)
    emit_attempt(e, aliases->items[i], seed_alias);
}

void alias_declare(Emitter *e, Op *op) {
  LLVMTypeRef type = emit_type(e, symbol_require_type(e, op, "alias_type"));
  const Type *pointer = alias_pointer(e, op);
  const char *name = symbol_name(op)->text;
  if (!*name) // gate 1 has said so
    emit_abandon(e);
  LLVMValueRef alias = map_get(&e->memo, op, &SEEDED)
                           ? LLVMGetNamedGlobalAlias(e->module, name, strlen(name))
                           : LLVMAddAlias2(e->module, type, pointer->address_space,
                                           LLVMGetPoison(emit_type(e, pointer)), "");
  symbol_enter(e, op, alias);
  if (op_is_malformed(op))
    return;
  symbol_set_linkage(op, alias, false);
}

static void set_aliasee(Emitter *e, Op *op) {
  LLVMValueRef alias = emit_symbol(e, symbol_name(op));
  if (!op_body(op))
    emit_fail(e, "invalid-global", "return the address from its region",
              "the alias points to nothing");
  LLVMAliasSetAliasee(alias, emit_initializer(e, op));
  emit_dialect_attrs(e, op, &alias, 1);
}

void alias_define(Emitter *e, Op *op) {
  if (!op_is_rejected(op) && !emit_attempt(e, op, set_aliasee))
    op_reject(op);
}

typedef struct AliasWalk {
  LLVMValueRef path[MAX_ALIAS_CHAIN + 1];
  uint32_t expressions;
} AliasWalk;

static _Noreturn void cut_alias(Emitter *e, LLVMValueRef alias, const char *rule,
                                const char *message) {
  LLVMAliasSetAliasee(alias, LLVMGetPoison(LLVMTypeOf(alias)));
  e->op = symbol_op_of(e, alias);
  emit_fail(e, rule, "point it at a function or a global", "%s", message);
}

static void follow(Emitter *e, AliasWalk *walk, LLVMValueRef at, uint32_t length) {
  if (LLVMIsAGlobalAlias(at)) {
    for (uint32_t i = 0; i < length; i++)
      if (walk->path[i] == at)
        cut_alias(e, at, "invalid-global", "this alias leads back to itself");
    if (length > MAX_ALIAS_CHAIN)
      cut_alias(
          e, walk->path[0], "limit-exceeded",
          arena_printf(e->arena, "this alias leads through more than %d others", MAX_ALIAS_CHAIN));
    walk->path[length] = at;
    follow(e, walk, LLVMAliasGetAliasee(at), length + 1);
  } else if (LLVMIsAConstantExpr(at) || LLVMIsAConstantVector(at)) {
    if (++walk->expressions > MAX_EXPRESSION_NODES)
      cut_alias(e, walk->path[0], "limit-exceeded",
                arena_printf(e->arena,
                             "with the aliases in it, this address has more than %d parts",
                             MAX_EXPRESSION_NODES));
    for (int i = 0; i < LLVMGetNumOperands(at); i++)
      follow(e, walk, LLVMGetOperand(at, (unsigned)i), length);
  }
}

// LLVM's verifier follows every way from each alias by recursion, and misses some cycles.
void alias_limit_chain(Emitter *e, Op *op) {
  AliasWalk walk = {0};
  if (!op_is_rejected(op)) // else its name may be another symbol's
    follow(e, &walk, emit_symbol(e, symbol_name(op)), 0);
}

void ifunc_define(Emitter *e, Op *op) {
  if (op_is_rejected(op))
    return;
  LLVMTypeRef type = emit_type(e, symbol_require_type(e, op, "i_func_type"));
  LLVMValueRef resolver = emit_symbol(e, op_attr(op, "resolver")->name);
  unsigned address_space = (unsigned)op_int(op, "address_space");
  require_buildable(e, type_pointer(e->doc, address_space), 0);
  LLVMValueRef ifunc = LLVMAddGlobalIFunc(e->module, "", 0, type, address_space, resolver);
  symbol_enter(e, op, ifunc);
  symbol_set_linkage(op, ifunc, true);
}
