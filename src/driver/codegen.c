// Gate 3. Modules go to the code generator as they are, many to one process. Only one about which
// it has a complaint goes again, with each instruction tagged by its op, to find out where.
#include "driver/codegen.h"

#include "ir/symbols.h"

#include <sys/wait.h>

enum { EXIT_REJECTED = 1, MAX_QUOTED = 300, MAX_BATCH = 128 };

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

static void add_machine(Arena *arena, Arguments *arguments, const Target *target) {
  VEC_PUSH(arena, arguments, arena_printf(arena, "--triple=%s", target->triple));
  VEC_PUSH(arena, arguments, arena_printf(arena, "--chip=%s", target->chip));
  VEC_PUSH(arena, arguments, arena_printf(arena, "--features=%s", target->features));
  VEC_PUSH(arena, arguments, arena_printf(arena, "--level=%d", target->level));
}

static Arguments arguments_for(Arena *arena, const Target *target, bool wants_object) {
  Arguments arguments = {0};
  add_machine(arena, &arguments, target);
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
  unsigned half = (code_generator_seconds(document->context) / 2) + 1;
  VEC_PUSH(&doc->arena, &arguments, arena_printf(&doc->arena, "--locate=%u", half));
  emit_tag_instructions(&document->translation);
  Finished run = run_code_generator(document, &arguments, emit_bitcode(&document->translation));
  if (run.status != 0)
    fail_with(document, &run);
  if (!report_backend_faults(document, module, target, run.output) && first->status != 0)
    fail_with(document, first);
}

static bool has_complaint(irgate_document *document, const Finished *run) {
  if (WIFEXITED(run->status) && WEXITSTATUS(run->status) > EXIT_REJECTED)
    fail_with(document, run);
  return run->status != 0 || backend_warning_matters(&document->doc, run->errors);
}

void driver_queue_code(irgate_document *document, Op *module, CodeJobs *jobs) {
  Arena *arena = &document->doc.arena;
  uint32_t count = module_target_count(module);
  for (uint32_t i = 0; document->translation.is_valid && i < (count ? count : 1); i++) {
    Target target = target_for(document, module, i);
    if (!*target.triple)
      continue;
    Slice bitcode = emit_bitcode(&document->translation);
    bitcode.text = arena_copy(arena, bitcode.text, bitcode.length);
    VEC_PUSH(arena, jobs, (CodeJob){module, target, bitcode});
  }
}

static Finished try_jobs(irgate_document *document, const CodeJob *jobs, uint32_t count) {
  Arena *arena = &document->doc.arena;
  Arguments arguments = {0};
  Text input = {.arena = arena};
  for (const CodeJob *job = jobs; job < jobs + count; job++) {
    add_machine(arena, &arguments, &job->target);
    VEC_PUSH(arena, &arguments, arena_printf(arena, "--try=%zu", job->bitcode.length));
    text_add_slice(&input, job->bitcode);
  }
  return run_code_generator(document, &arguments, text_slice(&input));
}

// Returns how many jobs were dealt with: the program stops at the first that fails.
static uint32_t run_batch(irgate_document *document, const CodeJob *jobs, uint32_t count) {
  Finished run = try_jobs(document, jobs, count);
  for (uint32_t i = 0; i < count; i++) {
    bool has_compiled = memchr(run.errors.text, '\0', run.errors.length) != NULL;
    Finished own = {.status = has_compiled ? 0 : run.status,
                    .errors = slice_split(&run.errors, '\0')};
    if (!has_compiled && own.status == 0)
      document_fail(document, "the code generator ended without an answer");
    if (has_complaint(document, &own)) {
      const Target *target = &jobs[i].target;
      driver_verify_module(document, jobs[i].module, NULL);
      locate_faults(document, jobs[i].module, target,
                    arguments_for(&document->doc.arena, target, target->vendor != VENDOR_NVIDIA),
                    &own);
    }
    if (!has_compiled)
      return i + 1;
  }
  return count;
}

// Batches stay short while they end early, so that no job is sent many times.
void driver_check_code(irgate_document *document, const CodeJobs *jobs) {
  uint32_t size = MAX_BATCH;
  for (uint32_t done = 0; done < jobs->count;) {
    uint32_t left = jobs->count - done;
    uint32_t count = run_batch(document, jobs->items + done, left < size ? left : size);
    done += count;
    size = 2 * count < MAX_BATCH ? 2 * count : MAX_BATCH;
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
  Finished run = run_code_generator(document, &arguments, emit_bitcode(&document->translation));
  if (has_complaint(document, &run))
    locate_faults(document, module, &target, arguments, &run);
  return run.status == 0 ? run.output : (Slice){0};
}
