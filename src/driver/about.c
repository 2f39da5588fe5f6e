// What the library says about itself: its version and its rules.
#include "driver/driver.h"
#include "report/pages.h"

const char *irgate_version(void) { return PACKAGE_VERSION; }

static bool publish(const RulePage *page, irgate_rule *rule) {
  *rule = (irgate_rule){.name = public_bytes(page->name),
                        .summary = public_bytes(page->summary),
                        .page = public_bytes(page->text),
                        .severity = public_severity(page->severity),
                        .is_guard = page->is_guard};
  return true;
}

bool irgate_rule_at(size_t index, irgate_rule *rule) {
  RulePage page;
  return rule_page_at(index, &page) && publish(&page, rule);
}

bool irgate_rule_named(const char *name, irgate_rule *rule) {
  RulePage page;
  return rule_page_named(slice_of(name), &page) && publish(&page, rule);
}
