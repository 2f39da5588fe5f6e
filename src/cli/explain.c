// irgate explain
#include "cli/cli.h"

static void list_rules(void) {
  irgate_rule rule;
  size_t width = 0;
  for (size_t i = 0; irgate_rule_at(i, &rule); i++)
    width = rule.name.length > width ? rule.name.length : width;
  for (size_t i = 0; irgate_rule_at(i, &rule); i++)
    printf("%-*.*s  %-7s  %-5s  %.*s\n", (int)width, (int)rule.name.length, rule.name.data,
           rule.severity == IRGATE_ERROR ? "error" : "warning", rule.is_guard ? "guard" : "",
           (int)rule.summary.length, rule.summary.data);
}

irgate_status command_explain(const Options *options) {
  if (!options->operand_count)
    list_rules();
  for (size_t i = 0; i < options->operand_count; i++) {
    irgate_rule rule;
    if (!irgate_rule_named(options->operands[i], &rule))
      return complain("there is no rule '%s'; 'irgate explain' lists them", options->operands[i]);
    write_stream(stdout, rule.page);
  }
  return IRGATE_OK;
}
