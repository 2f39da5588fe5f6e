// abi-mismatch: a call that passes its arguments in another way than the callee takes them. LLVM
// accepts it as undefined behaviour. A direct call takes from the callee the attributes that it
// does not have itself, so only those on the call can conflict.
#include "check/fault.h"

static const char NAME[] = "abi-mismatch";

static const char ABI_ATTRS[] = "llvm.byval llvm.sret llvm.inalloca llvm.preallocated llvm.byref "
                                "llvm.inreg llvm.nest llvm.alignstack";

typedef struct Call {
  const Op *op, *callee;
  ValueList arguments;
  bool is_direct;
} Call;

static const Attr *attrs_at(const Op *op, const char *list_name, uint32_t index) {
  return parameter_attrs(op_attr(op, list_name), index);
}

static bool report(Checker *checker, const Call *call, const char *help, const char *difference) {
  finding_note(op_doubt(checker, call->op, NAME, help, "%s", difference),
               op_span(checker->doc, call->callee), "@%s is declared here",
               symbol_name(call->callee)->text);
  return false;
}

static bool check_convention(Checker *checker, const Call *call) {
  if (attr_int_or(op_attr(call->op, "CConv"), 0) == attr_int_or(op_attr(call->callee, "CConv"), 0))
    return true;
  const char *wanted = op_enum_spelling(call->callee, "CConv");
  Arena *arena = &checker->doc->arena;
  return report(checker, call, arena_printf(arena, "write '%s %s'", op_name(call->op), wanted),
                arena_printf(arena,
                             "uses the convention %s for a function that has %s, so LLVM's "
                             "optimizer takes the call for unreachable",
                             op_enum_spelling(call->op, "CConv"), wanted));
}

static const char *attr_spelling(Document *doc, const Name *name, const Attr *value) {
  return value->kind == ATTR_UNIT
             ? name->text
             : arena_printf(&doc->arena, "%s = %s", name->text, attr_brief(doc, value));
}

// What the callee has instead of `attr`; NULL if the two agree.
static const char *conflict_with(Document *doc, NamedAttr attr, const Attr *declared) {
  if (name_is(attr.name, "llvm.signext"))
    return attr_field(declared, "llvm.zeroext") ? "llvm.zeroext" : NULL;
  if (name_is(attr.name, "llvm.zeroext"))
    return attr_field(declared, "llvm.signext") ? "llvm.signext" : NULL;
  const Attr *own = attr_field(declared, attr.name->text);
  if (own == attr.value || !slice_is_one_of(name_slice(attr.name), ABI_ATTRS))
    return NULL;
  return own ? attr_spelling(doc, attr.name, own) : "no such attribute";
}

static bool check_attrs(Checker *checker, const Call *call, bool is_result, uint32_t index) {
  Document *doc = checker->doc;
  const char *list = is_result ? "res_attrs" : "arg_attrs";
  const Attr *passed = attrs_at(call->op, list, index);
  const Attr *declared = passed && passed->count ? attrs_at(call->callee, list, index) : passed;
  for (uint32_t i = 0; passed && passed != declared && i < passed->count; i++) {
    NamedAttr attr = passed->entries[i];
    const char *other = conflict_with(doc, attr, declared);
    if (other)
      return report(checker, call, "give the call and the function the same attribute",
                    arena_printf(&doc->arena, "has %s on %s, where the callee has %s",
                                 attr_spelling(doc, attr.name, attr.value),
                                 place_text(doc, is_result, index), other));
  }
  return true;
}

// A call through a pointer takes nothing from the callee.
static bool check_repeated(Checker *checker, const Call *call, uint32_t index) {
  const Attr *declared = call->is_direct ? NULL : attrs_at(call->callee, "arg_attrs", index);
  for (uint32_t i = 0; declared && i < declared->count; i++) {
    const Name *name = declared->entries[i].name;
    if (slice_is_one_of(name_slice(name), ABI_ATTRS) &&
        !attr_field(attrs_at(call->op, "arg_attrs", index), name->text))
      return report(
          checker, call, "repeat the attribute on the call",
          arena_printf(&checker->doc->arena,
                       "lacks the %s that the function behind the pointer has on parameter %u",
                       name->text, index));
  }
  return true;
}

// Old C calls a function without a prototype through another type, on purpose; one of the two is
// then variadic. Arguments that are left over and results that are ignored do no harm.
static bool check_types(Checker *checker, const Call *call, const Type *signature) {
  static const char HELP[] = "call the function with its own type";
  Document *doc = checker->doc;
  if (call->is_direct || op_attr(call->op, "var_callee_type") ||
      (signature->is_variadic && !signature->member_count))
    return true;
  if (signature->is_variadic)
    return report(checker, call, "write the callee's type as vararg(!llvm.func<...>)",
                  "is not variadic, but the function behind the pointer is");
  for (uint32_t i = 0; i < signature->member_count; i++) {
    const Type *passed = i < call->arguments.count ? call->arguments.items[i]->type : NULL;
    if (!passed || !type_may_equal(passed, signature->members[i]))
      return report(
          checker, call, HELP,
          arena_printf(&doc->arena,
                       "passes %s as argument %u, but the function behind the pointer takes %s",
                       passed ? type_text(doc, passed) : "nothing", i,
                       type_text(doc, signature->members[i])));
  }
  if (!call->op->result_count || type_may_equal(call->op->results[0].type, signature->element))
    return true;
  return report(
      checker, call, HELP,
      arena_printf(&doc->arena, "expects %s, but the function behind the pointer returns %s",
                   type_text(doc, call->op->results[0].type), type_text(doc, signature->element)));
}

// C promotes such arguments, so printf reads a double. OpenCL's printf does not.
static void check_promotions(Checker *checker, const Call *call, const Type *signature) {
  if (!slice_is_one_of(name_slice(symbol_name(call->callee)), "printf fprintf sprintf snprintf") ||
      op_int(call->callee, "CConv") || op_id(checker->module) == OP_GPU_MODULE)
    return;
  for (uint32_t i = signature->member_count; i < call->arguments.count; i++) {
    const Type *type = call->arguments.items[i]->type;
    if (type->kind != TYPE_FLOAT || type->width >= 64)
      continue;
    report(checker, call, "widen it to f64 with llvm.fpext",
           arena_printf(&checker->doc->arena,
                        "passes %s as variadic argument %u, where the callee reads an f64",
                        type_text(checker->doc, type), i));
    return;
  }
}

static Call describe_call(const Document *doc, const Op *op) {
  Call call = {.op = op, .arguments = op_operand_group(op, 0)};
  const Attr *reference = op_attr(op, "callee");
  call.is_direct = reference != NULL;
  if (!reference) {
    const Op *source = call.arguments.items[0]->op;
    reference =
        source && op_id(source) == OP_LLVM_MLIR_ADDRESSOF ? op_attr(source, "global_name") : NULL;
    call.arguments = (ValueList){call.arguments.items + 1, call.arguments.count - 1};
  }
  call.callee = reference ? symbol_resolve(doc, op, reference) : NULL;
  return call;
}

static void check_op(Checker *checker, Op *op) {
  Call call = describe_call(checker->doc, op);
  checker->has_looked_around |= !call.is_direct;
  if (!call.callee || op_id(call.callee) != OP_LLVM_FUNC ||
      call.callee->flags & (OP_FAULTY | OP_DAMAGED))
    return;
  const Type *signature = llvm_signature(call.callee);
  bool agrees = check_convention(checker, &call) && check_types(checker, &call, signature) &&
                check_attrs(checker, &call, true, 0);
  uint32_t count = op_attr(op, "arg_attrs") || !call.is_direct ? signature->member_count : 0;
  for (uint32_t i = 0; agrees && i < count; i++)
    agrees = check_attrs(checker, &call, false, i) && check_repeated(checker, &call, i);
  if (agrees && signature->is_variadic)
    check_promotions(checker, &call, signature);
}

const Rule rule_abi_mismatch = {PHASE_MEANING, kind_is_call, check_op, NULL};
