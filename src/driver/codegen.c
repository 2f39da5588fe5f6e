// Gate 3. A module goes to the code generator as it is. Only if that has a complaint does it go
// again, with each instruction tagged by its op, for the program to find out where.
#include "driver/codegen.h"

#include "ir/symbols.h"

#include <sys/wait.h>

enum { SEARCH_SECONDS = 20, EXIT_REJECTED = 1, MAX_QUOTED = 300, MAX_LEVEL = 3 };

static void set_codegen(irgate_context *context, const void *argument) {
  irgate_codegen_options options = *(const irgate_codegen_options *)argument;
  if (options.has_level && options.level > MAX_LEVEL)
    context_fail(context, NULL, "the optimization level must be from 0 to 3");
  if (options.chip)
    options.chip = arena_printf(&context->arena, "%s", options.chip);
  if (options.features)
    options.features = arena_printf(&context->arena, "%s", options.features);
  context->codegen = options;
}

bool irgate_set_codegen(irgate_context *context, const irgate_codegen_options *options) {
  return context_run(context, set_codegen, options);
}

// A target attribute is the module's own business; the settings are for modules without one.
static Target target_for(irgate_document *document, const Op *module, uint32_t index) {
  const irgate_codegen_options *options = &document->context->codegen;
  Target target = module_target(&document->doc, module, index);
  if (target.attr)
    return target;
  target.chip = options->chip ? options->chip : target.chip;
  target.features = options->features ? options->features : target.features;
  target.level = options->has_level ? (int)options->level : target.level;
  if (target.vendor && !*target.chip) // the defaults of #nvvm.target and #rocdl.target
    target.chip = target.vendor == VENDOR_NVIDIA ? "sm_50" : "gfx900";
  return target;
}

static Arguments arguments_for(Arena *arena, const Target *target, bool wants_object) {
  Arguments arguments = {0};
  VEC_PUSH(arena, &arguments, arena_printf(arena, "--triple=%s", target->triple));
  VEC_PUSH(arena, &arguments, arena_printf(arena, "--chip=%s", target->chip));
  VEC_PUSH(arena, &arguments, arena_printf(arena, "--features=%s", target->features));
  VEC_PUSH(arena, &arguments, arena_printf(arena, "--level=%d", target->level));
  if (wants_object)
    VEC_PUSH(arena, &arguments, "--object");
  return arguments;
}

static _Noreturn void fail_with(irgate_document *document, const Finished *run) {
  Slice rest = run->errors;
  slice_take_prefix(&rest, "error: ");
  Slice line = slice_split(&rest, '\n');
  if (WIFSIGNALED(run->status))
    document_fail(document, "the code generator crashed (%s)", strsignal(WTERMSIG(run->status)));
  document_fail(document, "the code generator failed with status %d%s%.*s",
                WEXITSTATUS(run->status), line.length ? ": " : "",
                line.length < MAX_QUOTED ? (int)line.length : MAX_QUOTED, line.text);
}

static void locate_faults(irgate_document *document, Op *module, const Target *target,
                          Arguments arguments, const Finished *first) {
  Document *doc = &document->doc;
  double half = code_generator_seconds(document->context) / 2.0;
  VEC_PUSH(&doc->arena, &arguments,
           arena_printf(&doc->arena, "--locate=%d",
                        half < SEARCH_SECONDS ? (int)half + 1 : SEARCH_SECONDS));
  emit_tag_instructions(&document->translation);
  Finished run = run_code_generator(document, &arguments, emit_bitcode(&document->translation));
  if (run.status != 0)
    fail_with(document, &run);
  if (!report_backend_faults(document, module, target, run.output) && first->status != 0)
    fail_with(document, first);
}

static Finished compile(irgate_document *document, Op *module, const Target *target,
                        Arguments arguments) {
  Finished run = run_code_generator(document, &arguments, emit_bitcode(&document->translation));
  if (WIFEXITED(run.status) && WEXITSTATUS(run.status) > EXIT_REJECTED)
    fail_with(document, &run);
  if (run.status != 0 || backend_warning_matters(&document->doc, run.errors))
    locate_faults(document, module, target, arguments, &run);
  return run;
}

void driver_check_code(irgate_document *document, Op *module) {
  uint32_t count = module_target_count(module);
  if (!document->translation.is_valid)
    return;
  for (uint32_t i = 0; i < (count ? count : 1); i++) {
    Target target = target_for(document, module, i);
    if (*target.triple)
      compile(document, module, &target,
              arguments_for(&document->doc.arena, &target, target.vendor != VENDOR_NVIDIA));
  }
}

Slice driver_generate_code(irgate_document *document, Op *module, bool wants_object) {
  Arena *arena = &document->doc.arena;
  Target target = target_for(document, module, 0);
  if (op_id(module) == OP_GPU_MODULE && !*target.triple)
    document_fail(document, "gpu.module @%s has no #nvvm.target or #rocdl.target to compile for",
                  symbol_name(module)->text);
  if (wants_object && target.vendor == VENDOR_NVIDIA)
    document_fail(document,
                  "LLVM makes no objects for NVIDIA's chips; give the PTX of --emit=asm to ptxas");
  Arguments arguments = arguments_for(arena, &target, wants_object);
  const Attr *libraries = attr_field(target.attr, "link");
  for (uint32_t i = 0; libraries && i < libraries->count; i++)
    VEC_PUSH(arena, &arguments, arena_printf(arena, "--link=%s", libraries->items[i]->name->text));
  Finished run = compile(document, module, &target, arguments);
  return run.status == 0 ? run.output : (Slice){0};
}

void require_binaries(irgate_document *document, Op *module) {
  Document *doc = &document->doc;
  FOR_EACH_NESTED_OP (op, module) {
    const Op *container = op_id(op) == OP_GPU_LAUNCH_FUNC ? launch_container(doc, op) : NULL;
    if (!container || op_id(container) != OP_GPU_MODULE || op_parent(container) != module ||
        (op->flags | container->flags) & OP_FAULTY)
      continue;
    Finding *finding =
        op_error(doc, op, "invalid-launch",
                 "the kernel is still in gpu.module @%s, so the host has no binary to load",
                 symbol_name(container)->text);
    finding_help(
        finding,
        "run gpu-module-to-binary first; --gpu-module=%s translates the kernels themselves",
        symbol_name(container)->text);
  }
}
