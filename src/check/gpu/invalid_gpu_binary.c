// invalid-gpu-binary: the objects of a gpu.binary, and the handler that selects one of them.
#include "check/gpu/device.h"

static const char NAME[] = "invalid-gpu-binary";

static const Name *repeated_kernel(Checker *checker, const Attr *object) {
  const Attr *table = attr_field(attr_field(object, "kernels"), "kernel_table");
  Map seen = {0};
  for (uint32_t i = 0; table && i < table->count; i++) {
    const Name *name = attr_text(attr_field(table->items[i], "name"));
    if (map_count(&checker->doc->arena, &seen, name, NULL) > 1)
      return name;
  }
  return NULL;
}

static bool check_object(Checker *checker, const Op *op, const Attr *object) {
  const Attr *level = attr_field(attr_field(object, "properties"), "O");
  const Name *repeated = repeated_kernel(checker, object);
  if (!attr_may_be_target(attr_field(object, "target")))
    op_fault(checker, op, NAME, "write a target such as #nvvm.target first",
             "has an object for %s, which is not a GPU target",
             attr_brief(checker->doc, attr_field(object, "target")));
  else if (level && level->kind != ATTR_INTEGER)
    op_fault(checker, op, NAME, "write O = 2 : i32",
             "has an optimization level that is not an integer");
  else if (repeated)
    op_fault(checker, op, NAME, "list each kernel once", "lists the kernel \"%s\" twice",
             repeated->text);
  return !(op->flags & OP_FAULTY);
}

static void check_op(Checker *checker, Op *op) {
  const Attr *objects = op_attr(op, "objects");
  const Attr *handler = op_attr(op, "offloadingHandler");
  for (uint32_t i = 0; i < objects->count; i++)
    if (!check_object(checker, op, objects->items[i]))
      return;
  if (!objects->count)
    op_fault(checker, op, NAME, "give it a #gpu.object", "has no objects");
  else if (handler && !attr_is_record(handler, "gpu.select_object"))
    op_fault(checker, op, NAME, "use #gpu.select_object",
             "has the handler %s, which has no translation", attr_brief(checker->doc, handler));
  else if (!binary_selected_object(op))
    op_fault(checker, op, NAME, "select an index from 0, or the exact target of an object",
             "selects %s, which is none of its %u object%s",
             attr_brief(checker->doc, attr_field(handler, "target")), objects->count,
             plural(objects->count));
}

static bool applies_to(const OpKind *kind) { return kind->id == OP_GPU_BINARY; }

const Rule rule_invalid_gpu_binary = {PHASE_MEANING, applies_to, check_op, NULL};
