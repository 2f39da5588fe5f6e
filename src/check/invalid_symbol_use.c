// undefined-symbol and invalid-symbol-use: each reference must name something, and something of the
// right kind. Calls are call-mismatch's, and launches the GPU rules'.
#include "check/fault.h"

static const char NAME[] = "invalid-symbol-use";

// Whether a definition could not be read, so that any name may be its.
static bool has_damaged_definition(Checker *checker, const Op *table) {
  Document *doc = checker->doc;
  static const char KEY = 0;
  void **known = map_slot(&doc->arena, &doc->symbols, table, &KEY);
  if (!*known) {
    bool *answer = *known = NEW(&doc->arena, bool);
    FOR_EACH_OP (op, op_body(table))
      *answer |= op->flags & OP_DAMAGED && !symbol_name(op);
  }
  return *(bool *)*known;
}

Op *symbol_or_fault(Checker *checker, Op *op, const Attr *reference) {
  Op *target = symbol_resolve(checker->doc, op, reference);
  if (target && !(target->flags & OP_DAMAGED))
    return target;
  if (target || has_damaged_definition(checker, checker->module))
    op_abandon(op);
  else
    op_fault(checker, op, "undefined-symbol", "declare it in this module, or correct the name",
             "refers to %s, which this module does not define",
             attr_brief(checker->doc, reference));
  return NULL;
}

static void note_definition(Checker *checker, Finding *finding, const Op *target) {
  finding_note(finding, op_span(checker->doc, target), "@%s is defined here",
               symbol_name(target)->text);
}

void report_wrong_symbol(Checker *checker, Op *op, const Op *target, const char *wanted) {
  const char *help = op_id(target) == OP_FUNC_FUNC ? "lower the function with convert-func-to-llvm"
                                                   : "refer to a symbol of that kind";
  note_definition(checker,
                  op_fault(checker, op, NAME, help, "refers to the '%s' @%s, but needs %s",
                           op_name(target), symbol_name(target)->text, wanted),
                  target);
}

static Op *resolve_as(Checker *checker, Op *op, const Attr *reference, OpId id,
                      const char *wanted) {
  Op *target = symbol_or_fault(checker, op, reference);
  if (target && op_id(target) != id)
    report_wrong_symbol(checker, op, target, wanted);
  return target && op_id(target) == id ? target : NULL;
}

static const Op *resolve_definition(Checker *checker, Op *op, const Attr *reference) {
  const Op *function = resolve_as(checker, op, reference, OP_LLVM_FUNC, "an llvm.func");
  if (!function || op_body(function))
    return function;
  report_wrong_symbol(checker, op, function, "a function with a body");
  return NULL;
}

// What the initializer of an alias returns; NULL if it is malformed.
static const Value *aliasee(const Op *alias) {
  const Op *last = op_body(alias) ? op_body(alias)->last : NULL;
  return last && last->operand_count ? last->operands[0] : NULL;
}

static void check_address_space(Checker *checker, const Op *op, const Op *target, uint32_t space) {
  const Type *type = op->results[0].type;
  if (type->kind != TYPE_POINTER || type->address_space == space)
    return;
  note_definition(checker,
                  op_fault(checker, op, NAME,
                           "take it in the symbol's space, then use llvm.addrspacecast",
                           "gives %s, but @%s is in address space %u",
                           type_text(checker->doc, type), symbol_name(target)->text, space),
                  target);
}

static void check_address(Checker *checker, Op *op) {
  const Op *target = symbol_or_fault(checker, op, op_attr(op, "global_name"));
  if (!target || op_id(target) == OP_LLVM_FUNC || op_id(target) == OP_LLVM_MLIR_IFUNC)
    return;
  if (op_id(target) != OP_LLVM_MLIR_GLOBAL && op_id(target) != OP_LLVM_MLIR_ALIAS)
    report_wrong_symbol(checker, op, target, "an LLVM global, alias or function");
  else if (target->flags & OP_FAULTY)
    return;
  else if (op_id(target) == OP_LLVM_MLIR_GLOBAL)
    check_address_space(checker, op, target,
                        (uint32_t)attr_int_or(op_attr(target, "addr_space"), 0));
  else if (aliasee(target) && aliasee(target)->type->kind == TYPE_POINTER)
    check_address_space(checker, op, target, aliasee(target)->type->address_space);
}

static bool is_alias_of_function(Document *doc, const Op *alias) {
  FOR_EACH_OP (op, op_body(alias)) {
    const Op *target = symbol_resolve(doc, op, op_attr(op, "global_name"));
    if (target && op_id(target) != OP_LLVM_FUNC && op_id(target) != OP_LLVM_MLIR_ALIAS)
      return false;
  }
  return true;
}

static void check_local_equivalent(Checker *checker, Op *op) {
  const Op *target = symbol_or_fault(checker, op, op_attr(op, "function_name"));
  if (!target)
    return;
  if (op_id(target) != OP_LLVM_FUNC &&
      (op_id(target) != OP_LLVM_MLIR_ALIAS || !is_alias_of_function(checker->doc, target)))
    report_wrong_symbol(checker, op, target, "an llvm.func or an alias of one");
  else if (op_enum_is(target, "linkage", "extern_weak"))
    report_wrong_symbol(checker, op, target, "a function that is not extern_weak");
}

static void check_structors(Checker *checker, Op *op, const Attr *functions) {
  for (uint32_t i = 0; i < functions->count; i++)
    if (!resolve_definition(checker, op, functions->items[i]))
      return;
}

static void check_resolver(Checker *checker, Op *op) {
  const Attr *reference = op_attr(op, "resolver");
  const Op *resolver = symbol_resolve(checker->doc, op, reference);
  if (resolver && op_id(resolver) == OP_LLVM_MLIR_ALIAS)
    return;
  resolver = resolve_definition(checker, op, reference);
  const Type *signature = resolver ? llvm_signature(resolver) : NULL;
  if (signature && signature->element->kind != TYPE_POINTER)
    report_wrong_symbol(checker, op, resolver, "a resolver that returns a pointer");
  else if (signature && op_enum_is(resolver, "linkage", "available_externally"))
    report_wrong_symbol(checker, op, resolver, "a resolver that this module emits");
}

static void check_linked_symbols(Checker *checker, Op *op) {
  const Attr *comdat = op_attr(op, "comdat");
  const Attr *personality = op_id(op) == OP_LLVM_FUNC ? op_attr(op, "personality") : NULL;
  if (comdat &&
      !resolve_as(checker, op, comdat, OP_LLVM_COMDAT_SELECTOR, "an llvm.comdat_selector"))
    return;
  if (personality)
    resolve_as(checker, op, personality, OP_LLVM_FUNC, "an llvm.func as its personality");
}

// The first llvm.blocktag of `function` with this tag. Each function is searched once.
static const Op *find_tag(Checker *checker, const Op *function, const Attr *tag) {
  Arena *arena = &checker->doc->arena;
  if (!checker->state)
    checker->state = NEW(arena, Map);
  void **is_searched = map_slot(arena, checker->state, function, NULL);
  for (Op *op = *is_searched ? NULL : op_walk_next(function, function); op;
       op = op_walk_next(op, function)) {
    const Attr *own = op_id(op) == OP_LLVM_BLOCKTAG ? op_attr(op, "tag") : NULL;
    if (own && !map_get(checker->state, function, own))
      *map_slot(arena, checker->state, function, own) = op;
  }
  *is_searched = checker->state;
  return map_get(checker->state, function, tag);
}

static void check_block_address(Checker *checker, Op *op) {
  const Attr *address = op_attr(op, "block_addr");
  const Attr *tag = attr_field(address, "tag");
  const Op *function =
      resolve_as(checker, op, attr_field(address, "function"), OP_LLVM_FUNC, "an llvm.func");
  if (function && !find_tag(checker, function, tag))
    op_fault(checker, op, NAME, "put an llvm.blocktag with this id in the block",
             "refers to block tag %lld, which @%s does not have", (long long)tag->value,
             symbol_name(function)->text);
}

static void check_block_tag(Checker *checker, const Op *op) {
  const Attr *tag = op_attr(op, "tag");
  checker->has_looked_around = true;
  const Op *first = checker->function ? find_tag(checker, checker->function, tag) : op;
  if (first != op)
    finding_note(op_fault(checker, op, NAME, "give each tag of a function its own id",
                          "repeats the id %lld", (long long)tag->value),
                 op_span(checker->doc, first), "it is first used here");
}

static void check_op(Checker *checker, Op *op) {
  switch (op_id(op)) {
  case OP_LLVM_MLIR_ADDRESSOF: check_address(checker, op); break;
  case OP_LLVM_DSO_LOCAL_EQUIVALENT: check_local_equivalent(checker, op); break;
  case OP_LLVM_MLIR_GLOBAL_CTORS: check_structors(checker, op, op_attr(op, "ctors")); break;
  case OP_LLVM_MLIR_GLOBAL_DTORS: check_structors(checker, op, op_attr(op, "dtors")); break;
  case OP_LLVM_MLIR_IFUNC: check_resolver(checker, op); break;
  case OP_LLVM_BLOCKADDRESS: check_block_address(checker, op); break;
  case OP_LLVM_BLOCKTAG: check_block_tag(checker, op); break;
  default: check_linked_symbols(checker, op);
  }
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_MLIR_ADDRESSOF, OP_LLVM_DSO_LOCAL_EQUIVALENT,
                        OP_LLVM_MLIR_GLOBAL_CTORS, OP_LLVM_MLIR_GLOBAL_DTORS, OP_LLVM_MLIR_IFUNC,
                        OP_LLVM_BLOCKADDRESS, OP_LLVM_BLOCKTAG, OP_LLVM_FUNC, OP_LLVM_MLIR_GLOBAL);
}

const Rule rule_invalid_symbol_use = {PHASE_MEANING, applies_to, check_op, NULL};
