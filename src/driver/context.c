#include "driver/driver.h"

#include <stdlib.h>

irgate_context *irgate_context_new(void) { return calloc(1, sizeof(irgate_context)); }

void irgate_context_free(irgate_context *context) {
  if (context)
    arena_free(&context->arena);
  free(context);
}
