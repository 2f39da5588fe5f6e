// invalid-launch: a gpu.launch_func must name a kernel that the host will be able to load. The
// rules for launches that follow this one may rely on it.
#include "check/gpu/device.h"

static const char NAME[] = "invalid-launch";

static bool has_container_mark(const Op *launch) {
  const Op *module = op_parent(launch);
  while (module && op_id(module) != OP_BUILTIN_MODULE)
    module = op_parent(module);
  return module && op_attr(module, "gpu.container_module");
}

// The kernel may hide in an op that could not be read in full.
static bool is_fully_read(Checker *checker, const Op *module) {
  void **verdict = rule_memo(checker, module, NAME);
  if (!*verdict) {
    bool *is_read = *verdict = NEW(&checker->doc->arena, bool);
    *is_read = true;
    FOR_EACH_OP (op, op_body(module))
      *is_read &= op_is_understood(op);
  }
  return *(bool *)*verdict;
}

static const char *function_fault(const Op *function) {
  if (op_id(function) != OP_LLVM_FUNC)
    return "is not a function";
  if (!op_attr(function, "gpu.kernel"))
    return "lacks the attribute gpu.kernel";
  if (!op_body(function) && !module_links_libraries(op_parent(function)))
    return "has no body";
  return op_enum_is(function, "linkage", "private internal available_externally")
             ? "has a linkage that keeps it out of the binary"
             : NULL;
}

static void check_in_module(Checker *checker, Op *op, const Op *module, const Name *name) {
  const Op *function = symbol_in_table(checker->doc, module, name);
  if (!function && is_fully_read(checker, module))
    op_fault(checker, op, NAME, "name one of its kernels",
             "launches @%s, which is not in gpu.module @%s", name->text, symbol_name(module)->text);
  if (!function || !op_is_understood(function) || function->flags & OP_FAULTY ||
      op_id(function) == OP_FUNC_FUNC || !function_fault(function))
    return;
  finding_note(op_fault(checker, op, NAME,
                        "launch an external llvm.func that has a body and gpu.kernel",
                        "launches @%s, which %s", name->text, function_fault(function)),
               op_span(checker->doc, function), "@%s is here", name->text);
}

// PTX declares each kernel as `.entry NAME(`.
static bool ptx_lacks_entry(Checker *checker, const Attr *object, const Name *name) {
  static const char ENTRY[] = ".entry ";
  const Name *text = attr_text(attr_field(object, "object"));
  if (!text || !object_is_assembly(object) || !strstr(text->text, ENTRY))
    return false;
  if (is_first_time(checker, object, NULL))
    for (const char *at = text->text; (at = strstr(at, ENTRY));) {
      at += strlen(ENTRY);
      at += strspn(at, " \t");
      *rule_memo(checker, object, intern(checker->doc, (Slice){at, strcspn(at, "( \t\r\n{")})) =
          checker->doc;
    }
  return !*rule_memo(checker, object, name);
}

// mlir-translate looks its own globals up by name, and so takes the input's for them.
static void check_name_is_free(Checker *checker, const Op *binary, const char *suffix) {
  Document *doc = checker->doc;
  const char *name = arena_printf(&doc->arena, "%s_%s", symbol_name(binary)->text, suffix);
  const Op *global =
      symbol_in_table(doc, op_parent(binary), name_find(&doc->names, slice_of(name)));
  if (!global || op_id(global) != OP_LLVM_MLIR_GLOBAL || !is_first_time(checker, global, NULL))
    return;

  op_doubt(checker, global, "upstream-bug", "rename it",
           "has a name that mlir-translate takes for a global of its own, in launches from @%s",
           symbol_name(binary)->text);
}

static void check_in_binary(Checker *checker, Op *op, const Op *binary, const Name *name) {
  check_name_is_free(checker, binary, "module");
  check_name_is_free(checker, binary, arena_printf(&checker->doc->arena, "%s_name", name->text));
  const Attr *object = binary_selected_object(binary);
  bool has_table = attr_field(attr_field(object, "kernels"), "kernel_table") != NULL;
  if (has_table ? launched_kernel(checker, op).entry != NULL
                : !ptx_lacks_entry(checker, object, name))
    return;
  finding_note(op_fault(checker, op, NAME, "name one of its kernels",
                        "launches @%s, which is not in gpu.binary @%s", name->text,
                        symbol_name(binary)->text),
               op_span(checker->doc, binary), "the binary is here");
}

static void check_kernel(Checker *checker, Op *op, const Attr *kernel) {
  const Op *container = launch_container(checker->doc, op);
  if (!container)
    op_fault(checker, op, NAME, "define it in the module around the launch",
             "names @%s, but there is no such gpu.module or gpu.binary", kernel->name->text);
  else if (!op_is_understood(container) ||
           (op_id(container) == OP_GPU_BINARY && container->flags & OP_FAULTY))
    op_abandon(op);
  else if (op_id(container) == OP_GPU_MODULE)
    check_in_module(checker, op, container, kernel->inner->name);
  else if (op_id(container) == OP_GPU_BINARY)
    check_in_binary(checker, op, container, kernel->inner->name);
  else
    report_wrong_symbol(checker, op, container, "a gpu.module or a gpu.binary");
}

static void check_op(Checker *checker, Op *op) {
  const Attr *kernel = op_attr(op, "kernel");
  const Value *stream = op_operand(op, "asyncObject");
  uint32_t cluster_sizes = op_operands(op, "clusterSizeX").count +
                           op_operands(op, "clusterSizeY").count +
                           op_operands(op, "clusterSizeZ").count;
  if (!has_container_mark(op))
    op_fault(checker, op, NAME, "write 'module attributes {gpu.container_module}'",
             "is in a module that lacks the attribute gpu.container_module");
  else if (op_id(checker->module) == OP_GPU_MODULE)
    op_fault(checker, op, NAME, "launch the kernel from the host",
             "is in device code, where there is no GPU runtime");
  else if (!kernel->inner || kernel->inner->inner)
    op_fault(checker, op, NAME, "write @module::@kernel", "must name a module and a kernel in it");
  else if (cluster_sizes % DIMENSIONS)
    op_fault(checker, op, NAME, "give all three, or none", "has only some of the cluster sizes");
  else if (stream && stream->type->is_lowered && stream->type != type_pointer(checker->doc, 0))
    op_fault(checker, op, NAME, "pass what mgpuStreamCreate returns",
             "has a stream of type %s, not !llvm.ptr", type_text(checker->doc, stream->type));
  else
    check_kernel(checker, op, kernel);
}

const Rule rule_invalid_launch = {PHASE_MEANING, kind_is_launch, check_op, NULL};
