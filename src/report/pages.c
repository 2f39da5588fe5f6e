#include "report/pages.h"

#include "base/embedded.h"

static const char SUFFIX[] = ".md";

static bool is_page(const EmbeddedFile *file) {
  return slice_ends_with(slice_of(file->name), SUFFIX);
}

static Slice rule_name(const EmbeddedFile *file) {
  return (Slice){file->name, strlen(file->name) - strlen(SUFFIX)};
}

static RulePage read_page(const EmbeddedFile *file) {
  RulePage page = {
      .name = rule_name(file), .text = {file->text, file->length}, .severity = SEVERITY_ERROR};
  for (Slice rest = page.text; rest.length && !slice_starts_with(rest, "## ");) {
    Slice line = slice_split(&rest, '\n');
    if (slice_starts_with(line, "Severity: warning"))
      page.severity = SEVERITY_WARNING;
    else if (slice_starts_with(line, "Guard: yes"))
      page.is_guard = true;
    else if (!page.summary.length && !slice_starts_with(line, "# "))
      page.summary = line;
  }
  return page;
}

bool rule_page_at(size_t index, RulePage *page) {
  for (const EmbeddedFile *file = embedded_files; file->name; file++)
    if (is_page(file) && index-- == 0) {
      *page = read_page(file);
      return true;
    }
  return false;
}

bool rule_page_named(Slice name, RulePage *page) {
  for (const EmbeddedFile *file = embedded_files; file->name; file++)
    if (is_page(file) && rule_name(file).length == name.length &&
        memcmp(file->name, name.text, name.length) == 0) {
      *page = read_page(file);
      return true;
    }
  return false;
}

Slice rule_page_section(const RulePage *page, const char *heading) {
  Slice rest = page->text;
  while (rest.length && !slice_is(slice_split(&rest, '\n'), heading))
    continue;
  while (slice_starts_with(rest, "\n"))
    slice_split(&rest, '\n');
  const char *next = strstr(rest.text, "\n## ");
  Slice section = {rest.text, next ? (size_t)(next - rest.text) : rest.length};
  while (slice_ends_with(section, "\n"))
    section.length--;
  return section;
}
