// The settings for a file: the nearest .irgate.yaml above it, and then the command line. There is
// one context for each configuration file. A mistake in either ends the program.
#include "cli/cli.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

typedef struct Known {
  struct Known *next;
  char *config_path; // "" for none
  irgate_context *context;
} Known;

static Known *known;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static bool set_severities(irgate_context *context, const char *list) {
  char *copy = allocated(strdup(list));
  bool is_valid = true;
  for (char *rest = copy, *item; is_valid && (item = strsep(&rest, ","));) {
    const char *rule = strsep(&item, "=");
    int severity = item ? word_index("warning error off", " ", item) : -1;
    if (severity < 0)
      die("--severity takes RULE=warning, RULE=error or RULE=off");
    is_valid = irgate_set_severity(context, rule, (irgate_severity)severity);
  }
  free(copy);
  return is_valid;
}

static bool set_codegen(irgate_context *context, const Options *options) {
  int seconds =
      options->codegen_timeout ? positive_number("--codegen-timeout", options->codegen_timeout) : 0;
  return irgate_set_codegen(context,
                            &(irgate_codegen_options){.seconds = (unsigned)seconds,
                                                      .chip = options->chip,
                                                      .features = options->features,
                                                      .has_level = options->level != NULL,
                                                      .level = (unsigned)CHOICE(options, level)});
}

static irgate_context *new_context(const Options *options, const char *config_path) {
  irgate_context *context = allocated(irgate_context_new());
  bool is_valid = (!*config_path || irgate_configure(context, config_path)) &&
                  set_codegen(context, options) &&
                  (!options->select || irgate_select(context, options->select)) &&
                  (!options->severity || set_severities(context, options->severity)) &&
                  (!options->ignore || irgate_set_severity(context, options->ignore, IRGATE_OFF)) &&
                  (!options->baseline || irgate_load_baseline(context, options->baseline));
  if (!is_valid)
    die("%s", irgate_context_failure(context));
  if (options->deny_warnings)
    irgate_deny_warnings(context);
  return context;
}

static char *config_path_for(const Options *options, const char *path) {
  if (options->config && options->isolated)
    die("--config cannot go with --isolated");
  char *found = NULL;
  if (!options->config && !options->isolated && !irgate_find_config(path, &found))
    out_of_memory();
  return found ? found : allocated(strdup(options->config ? options->config : ""));
}

const irgate_context *context_for(const Options *options, const char *path) {
  char *config_path = config_path_for(options, path);
  pthread_mutex_lock(&lock);
  Known *entry = known;
  while (entry && strcmp(entry->config_path, config_path) != 0)
    entry = entry->next;
  if (entry) {
    free(config_path);
  } else {
    entry = allocated(malloc(sizeof(Known)));
    *entry = (Known){known, config_path, new_context(options, config_path)};
    known = entry;
  }
  pthread_mutex_unlock(&lock);
  return entry->context;
}
