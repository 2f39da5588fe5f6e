// Making contexts, and the one place where a mistake in their settings is caught.
#include "driver/settings.h"

#include "base/file.h"

#include <stdlib.h>

enum { MAX_LEVEL = 3 };

irgate_context *irgate_context_new(void) { return calloc(1, sizeof(irgate_context)); }

void irgate_context_free(irgate_context *context) {
  if (context)
    arena_free(&context->arena);
  free(context);
}

const char *irgate_context_failure(const irgate_context *context) { return context->failure; }

bool context_run(irgate_context *context, ContextStep *step, const void *argument) {
  jmp_buf escape;
  context->failure = NULL;
  context->arena.on_exhaustion = &escape;
  if (setjmp(escape) == 0)
    step(context, argument);
  else if (!context->failure)
    context->failure = "out of memory";
  context->arena.on_exhaustion = NULL;
  return !context->failure;
}

_Noreturn void context_fail(irgate_context *context, const YamlNode *at, const char *format, ...) {
  Text message = {.arena = &context->arena};
  if (at)
    text_printf(&message, "%s:%u:%u: ", context->config_path, at->position.line,
                at->position.column);
  va_list arguments;
  va_start(arguments, format);
  text_vprintf(&message, format, arguments);
  va_end(arguments);
  context->failure = message.data;
  longjmp(*context->arena.on_exhaustion, 1);
}

Slice context_read_file(irgate_context *context, const char *path) {
  Slice content;
  const char *failure = content_from_path(&context->arena, path, &content);
  if (failure)
    context_fail(context, NULL, "%s: %s", path, failure);
  size_t mark = bom_length(content);
  return (Slice){content.text + mark, content.length - mark};
}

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
