// A context's settings, and how they apply to a document.
#ifndef IRGATE_DRIVER_SETTINGS_H
#define IRGATE_DRIVER_SETTINGS_H

#include "base/yaml.h"
#include "driver/driver.h"

typedef struct RuleSetting {
  bool is_own; // the project defines it
  bool has_severity, is_off, is_selected;
  Severity severity;
} RuleSetting;

struct irgate_context {
  Arena arena;
  const char *failure;

  NameTable rule_names;
  VEC(RuleSetting) rules; // by the id of the name
  bool has_selection, denies_warnings;
  irgate_codegen_options codegen;

  const char *config_path, *config_folder;
  const YamlNode *config;   // valid throughout; NULL when there is none
  const char *own_dialects; // separated by spaces; may be NULL

  const char *baseline_folder; // NULL when there is no baseline
  NameTable baseline_keys;
  VEC(uint64_t) baseline_counts; // by the id of the key
};

// context.c

// As document_run and document_fail. `at` may be NULL, or a place in the configuration.
typedef void ContextStep(irgate_context *context, const void *argument);
bool context_run(irgate_context *context, ContextStep *step, const void *argument);
_Noreturn void context_fail(irgate_context *context, const YamlNode *at, const char *format, ...)
    PRINTF_LIKE(3, 4);
Slice context_read_file(irgate_context *context, const char *path);

// rule_settings.c

// These fail on an unknown rule, and on weakening a guard.
void set_rule_severity(irgate_context *context, const YamlNode *at, Slice rule,
                       irgate_severity severity);
void select_rule(irgate_context *context, const YamlNode *at, Slice rule);
void define_own_rule(irgate_context *context, const YamlNode *name);

bool rule_exists(const irgate_context *context, Slice rule);
bool rule_is_guard(Slice rule);
// "; did you mean ...?", or "".
const char *suggest_rule(Arena *arena, const irgate_context *context, Slice rule);
// What the settings make of a finding of this rule. --deny-warnings is not applied.
irgate_severity configured_severity(const irgate_context *context, Slice rule, Severity found);

// config.c: for those who check a part of the configuration. Each fails with a located message.

// `node` must be a map whose keys are among the space-separated `keys`, each at most once.
void config_expect_keys(irgate_context *context, const YamlNode *node, const char *keys);
const char *config_text(irgate_context *context, const YamlNode *node);
void config_expect_pattern(irgate_context *context, const YamlNode *node);
// The place of the node's text among the space-separated `choices`.
int config_choice(irgate_context *context, const YamlNode *node, const char *choices);

// own_rules.c

void configure_own_rule(irgate_context *context, const YamlNode *rule);
void run_own_rules(irgate_document *document);

// comments.c: `// irgate: ignore[rule]`

void read_ignore_comments(irgate_document *document);
// Marks the comment as used.
bool comment_ignores(irgate_document *document, const Finding *finding);
void report_unused_comments(irgate_document *document, Findings *findings);

// baseline.c

void drop_baseline_findings(irgate_document *document);

#endif
