// device-runtime-call: calls into Flang's runtime from code that runs on the device. That is the
// body of an offloaded region, the recipes that it names, and the functions that a device module
// declares for the target. Each routine is reported once for each of these.
#include "check/fault.h"

static bool is_recipe(const Op *op) {
  return slice_is_one_of(name_slice(op->kind->name), "omp.private omp.declare_reduction");
}

static bool is_offloaded(const OpKind *kind) {
  return slice_is_one_of(name_slice(kind->name), "omp.target acc.parallel acc.kernels acc.serial");
}

// One statement of input or output makes several calls.
static bool starts_runtime_work(const Name *callee) {
  return name_starts_with(callee, name_starts_with(callee, "_FortranAio") ? "_FortranAioBegin"
                                                                          : "_FortranA");
}

static void check_call(Checker *checker, const Op *holder, const Op *call) {
  const Name *callee = attr_text(op_attr(call, "callee"));
  if (!starts_runtime_work(callee) || call->flags & OP_FAULTY ||
      !is_first_time(checker, holder, callee))
    return;
  const char *help = name_starts_with(callee, "_FortranAio")
                         ? "do the input and output on the host, or link a Flang runtime that was "
                           "built for the device"
                         : "compile at -O1 or above, or write the operation as a loop";
  finding_note(
      op_doubt(checker, call, "device-runtime-call", help,
               "calls @%s on the device, which needs Flang's runtime there, and a large stack",
               callee->text),
      op_span(checker->doc, holder), "this '%s' runs on the device", op_name(holder));
}

static void check_code(Checker *checker, const Op *holder);

static void check_recipes(Checker *checker, const Op *op) {
  for (uint32_t i = 0; i < op->attr_count; i++) {
    const Attr *list = op->attrs[i].value;
    for (uint32_t j = 0; list->kind == ATTR_ARRAY && j < list->count; j++) {
      const Op *recipe = list->items[j]->kind == ATTR_SYMBOL
                             ? symbol_resolve(checker->doc, op, list->items[j])
                             : NULL;
      if (recipe && is_recipe(recipe))
        check_code(checker, recipe);
    }
  }
}

// The recipes of a recipe are not followed, which bounds the depth.
static void check_code(Checker *checker, const Op *holder) {
  if (!is_first_time(checker, holder, NULL))
    return;
  for (const Op *op = holder; op; op = op_walk_next(op, holder))
    if (kind_is_call(op->kind))
      check_call(checker, holder, op);
    else if (op != holder && is_offloaded(op->kind))
      *rule_memo(checker, op, NULL) = (Op *)op; // this walk covers it
    else if (op_in_dialect(op, "omp") && !is_recipe(holder))
      check_recipes(checker, op);
}

static bool is_device_function(const Op *module, const Op *function) {
  const Attr *mark = op_attr(function, "omp.declare_target");
  return attr_has_kind(mark, ATTR_OPAQUE) && !strstr(mark->name->text, "(host)") &&
         op_flag(module, "omp.is_target_device");
}

// In a module for the host, an omp.target is the fallback that runs there.
static bool runs_on_device(const Op *module, const Op *op) {
  if (op_id(op) == OP_LLVM_FUNC)
    return is_device_function(module, op);
  return op_in_dialect(op, "acc") || attr_int_or(op_attr(module, "omp.is_target_device"), true);
}

static void check_op(Checker *checker, Op *op) {
  if (checker->module && runs_on_device(checker->module, op))
    check_code(checker, op);
}

static bool applies_to(const OpKind *kind) {
  return kind->id == OP_LLVM_FUNC || is_offloaded(kind);
}

const Rule rule_device_runtime_call = {PHASE_MEANING, applies_to, check_op, NULL};
