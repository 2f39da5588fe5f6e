// What the pages in rules/ say about the built-in rules.
#ifndef IRGATE_REPORT_PAGES_H
#define IRGATE_REPORT_PAGES_H

#include "base/finding.h"

typedef struct RulePage {
  Slice name, summary, text;
  Severity severity;
  bool is_guard;
} RulePage;

// These return false when there is no such page.
bool rule_page_at(size_t index, RulePage *page);
bool rule_page_named(Slice name, RulePage *page);

// The text under a heading such as "## Cure", without the blank lines around it.
Slice rule_page_section(const RulePage *page, const char *heading);

#endif
