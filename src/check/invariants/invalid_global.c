// invalid-global: variables, aliases, ifuncs, constructor lists, comdats and module flags.
#include "check/fault.h"

static const char NAME[] = "invalid-global";
static const char DEFINED_LINKAGES[] =
    "external internal private weak weak_odr linkonce linkonce_odr";

static bool check_value_type(Checker *checker, const Op *op, const Type *type) {
  if (type->kind == TYPE_VOID || type->kind == TYPE_TOKEN || type->kind == TYPE_LABEL ||
      type->kind == TYPE_METADATA || type_scalar(type)->signedness != SIGNLESS)
    op_fault(checker, op, NAME, "give it an LLVM type that memory can hold",
             "cannot have the type %s", type_text(checker->doc, type));
  return !(op->flags & OP_FAULTY);
}

static bool check_initial_value(Checker *checker, const Op *op, const Type *type,
                                const Attr *value) {
  if (op_body(op))
    op_fault(checker, op, NAME, "keep one of them",
             "has both an initial value and an initializer region");
  else if (value->kind == ATTR_STRING && !type_holds_string(type, value->name))
    op_fault(checker, op, NAME, "leave the type out, and it follows from the string",
             "holds a string of %u bytes, so its type must be !llvm.array<%u x i8>",
             value->name->length, value->name->length);
  else if (value->kind == ATTR_RESOURCE && value->type->kind == TYPE_MEMREF)
    op_fault(checker, op, NAME, "give the resource a tensor type",
             "has a resource of a memref type");
  else if (type->kind == TYPE_TARGET_EXTENSION)
    op_fault(checker, op, NAME, "return llvm.mlir.zero from an initializer region",
             "has a target type, which takes no initial value");
  else if (op_enum_is(op, "linkage", "common") && !attr_is_all_zero(value, type->depth))
    op_fault(checker, op, NAME, "use weak linkage",
             "has common linkage, so its value must be zero");
  return !(op->flags & OP_FAULTY);
}

// `type` is NULL for an alias, which returns any pointer.
static void check_initializer(Checker *checker, const Op *op, const Type *type) {
  const Op *last = op_body(op) ? op_body(op)->last : NULL;
  if (!last || op_id(last) != OP_LLVM_RETURN || last->flags & OP_FAULTY)
    return;
  const Type *returned = last->operand_count ? last->operands[0]->type : NULL;
  if (returned && (type ? type_may_equal(type, returned)
                        : returned->kind == TYPE_POINTER || !returned->is_lowered))
    return;
  Finding *finding = op_fault(checker, op, NAME, "return a value of that type",
                              "needs its initializer to return %s, not %s",
                              type ? type_text(checker->doc, type) : "a pointer",
                              returned ? type_text(checker->doc, returned) : "nothing");
  finding_note(finding, op_span(checker->doc, last), "it returns here");
}

static bool defines_list_of_llvm(const Op *global) {
  const Name *name = symbol_name(global);
  return name_starts_with(name, "llvm.") && symbol_has_contents(global) &&
         slice_is_one_of(name_slice(name),
                         "llvm.global_ctors llvm.global_dtors llvm.used llvm.compiler.used");
}

static void check_variable(Checker *checker, const Op *op) {
  const Type *type = op_type_attr(op, "global_type");
  const Attr *value = op_attr(op, "value");
  uint64_t alignment = (uint64_t)attr_int_or(op_attr(op, "alignment"), 1);
  if (!check_value_type(checker, op, type) ||
      (value && !check_initial_value(checker, op, type, value)))
    return;
  if (op_int(op, "addr_space") < 0)
    op_fault(checker, op, NAME, "use an address space of the target",
             "has a negative address space");
  else if (!is_power_of_two(alignment))
    op_fault(checker, op, NAME, "use 1, 2, 4, 8 and so on",
             "has an alignment of %lld, which is no power of two", (long long)alignment);
  else if (type_is_register_only(type))
    op_fault(checker, op, NAME, "keep such a value in a register", "cannot have the type %s",
             type_text(checker->doc, type));
  else if (type->kind != TYPE_ARRAY && op_enum_is(op, "linkage", "appending"))
    op_fault(checker, op, NAME, "make it an array", "has appending linkage, but is no array");
  else if (defines_list_of_llvm(op) && !op_enum_is(op, "linkage", "appending"))
    op_fault(checker, op, NAME, "make it an array with appending linkage, or rename it",
             "defines @%s, a list that LLVM reads, but does not have appending linkage",
             symbol_name(op)->text);
  else
    check_initializer(checker, op, type);
}

static bool check_defined_linkage(Checker *checker, const Op *op) {
  if (op_enum_is(op, "linkage", DEFINED_LINKAGES) ||
      (op_id(op) == OP_LLVM_MLIR_ALIAS && op_enum_is(op, "linkage", "available_externally")))
    return true;
  op_fault(checker, op, NAME, "use external, internal, private, weak or linkonce linkage",
           "cannot have %s linkage", op_enum_spelling(op, "linkage"));
  return false;
}

static void check_alias(Checker *checker, const Op *op) {
  if (check_value_type(checker, op, op_type_attr(op, "alias_type")) &&
      check_defined_linkage(checker, op))
    check_initializer(checker, op, NULL);
}

static void check_ifunc(Checker *checker, const Op *op) {
  const Type *resolver = op_type_attr(op, "resolver_type");
  if (!llvm_signature(op))
    op_fault(checker, op, NAME, "write its type as !llvm.func<...>", "needs a function type");
  else if (resolver->kind != TYPE_POINTER || resolver->address_space != op_int(op, "address_space"))
    op_fault(checker, op, NAME, "write the resolver's type as !llvm.ptr",
             "needs a pointer in its own address space as the resolver's type");
  else
    check_defined_linkage(checker, op);
}

static void check_structors(Checker *checker, const Op *op, const Attr *functions) {
  const Attr *data = op_attr(op, "data");
  if (op_attr(op, "priorities")->count != functions->count ||
      (data && data->count != functions->count)) {
    op_fault(checker, op, NAME, "give each function one priority and one item of data",
             "has lists of different lengths");
    return;
  }
  for (uint32_t i = 0; data && i < data->count; i++)
    if (!attr_is_record(data->items[i], "llvm.zero") &&
        (data->items[i]->kind != ATTR_SYMBOL || data->items[i]->inner)) {
      op_fault(checker, op, NAME, "use a symbol or #llvm.zero", "cannot have %s as data",
               attr_brief(checker->doc, data->items[i]));
      return;
    }
}

// LLVM has one name space for the selectors of all llvm.comdat ops.
static void check_selector(Checker *checker, Op *op) {
  void **first = rule_memo(checker, checker->module, symbol_name(op));
  if (!*first)
    *first = op;
  else if (op_parent(*first) != op_parent(op))
    finding_note(op_fault(checker, op, NAME, "rename one of them",
                          "repeats the name @%s of a selector in another llvm.comdat",
                          symbol_name(op)->text),
                 op_span(checker->doc, *first), "the first is here");
}

static void check_flags(Checker *checker, const Op *op) {
  const Attr *flags = op_attr(op, "flags");
  for (uint32_t i = 0; i < flags->count; i++)
    if (!attr_is_record(flags->items[i], "llvm.mlir.module_flag")) {
      op_fault(checker, op, NAME, "write #llvm.mlir.module_flag<behavior, \"key\", value>",
               "lists %s, which is no module flag", attr_brief(checker->doc, flags->items[i]));
      return;
    }
}

static void check_op(Checker *checker, Op *op) {
  switch (op_id(op)) {
  case OP_LLVM_MLIR_GLOBAL: check_variable(checker, op); break;
  case OP_LLVM_MLIR_ALIAS: check_alias(checker, op); break;
  case OP_LLVM_MLIR_IFUNC: check_ifunc(checker, op); break;
  case OP_LLVM_MLIR_GLOBAL_CTORS: check_structors(checker, op, op_attr(op, "ctors")); break;
  case OP_LLVM_MLIR_GLOBAL_DTORS: check_structors(checker, op, op_attr(op, "dtors")); break;
  case OP_LLVM_COMDAT_SELECTOR: check_selector(checker, op); break;
  default: check_flags(checker, op);
  }
}

static bool applies_to(const OpKind *kind) {
  return KIND_IS_ONE_OF(kind, OP_LLVM_MLIR_GLOBAL, OP_LLVM_MLIR_ALIAS, OP_LLVM_MLIR_IFUNC,
                        OP_LLVM_MLIR_GLOBAL_CTORS, OP_LLVM_MLIR_GLOBAL_DTORS,
                        OP_LLVM_COMDAT_SELECTOR, OP_LLVM_MODULE_FLAGS);
}

const Rule rule_invalid_global = {PHASE_MEANING, applies_to, check_op, NULL};
