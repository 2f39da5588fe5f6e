#include "cli/cli.h"

const irgate_context *context_for(const Options *options, const char *path) {
  (void)options;
  (void)path;
  static irgate_context *context;
  if (!context)
    context = allocated(irgate_context_new());
  return context;
}
