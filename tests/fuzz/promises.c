#include "promises.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

enum { GUARDS_ONLY_EVERY = 5 };

void promise(bool is_kept, const char *what, const char *detail) {
  if (is_kept)
    return;
  fprintf(stderr, "broken promise: %s: %s\n", what, detail ? detail : "");
  abort();
}

bool is_bytecode(const uint8_t *data, size_t size) {
  static const char MAGIC[] = "ML\xefR";
  return size >= strlen(MAGIC) && memcmp(data, MAGIC, strlen(MAGIC)) == 0;
}

// The later gates must cope with whatever the rules that can be switched off would have stopped.
static const irgate_context *context_with(bool only_guards) {
  static irgate_context *contexts[2];
  if (!contexts[only_guards]) {
    contexts[only_guards] = irgate_context_new();
    promise(!only_guards || irgate_select(contexts[only_guards], "syntax"), "rules can be selected",
            NULL);
  }
  return contexts[only_guards];
}

irgate_document *open_bytes(const void *data, size_t size, bool only_guards) {
  return irgate_open(context_with(only_guards),
                     &(irgate_input){.name = "input.mlir", .content = {data, size}});
}

void expect_in_content(const irgate_document *document, irgate_range range) {
  irgate_bytes content = irgate_content(document);
  promise(range.start.offset <= range.end.offset, "a range runs forwards", NULL);
  promise(range.end.offset <= content.length ||
              is_bytecode((const uint8_t *)content.data, content.length),
          "a range lies in the text", NULL);
}

void expect_sound_findings(irgate_document *document) {
  const irgate_finding *finding = NULL;
  for (size_t i = 0; (finding = irgate_finding_at(document, i)); i++) {
    promise(strcmp(finding->rule, "internal") != 0, "no invariant breaks", finding->message);
    promise(irgate_rule_named(finding->rule, &(irgate_rule){0}), "a rule has a page",
            finding->rule);
    expect_in_content(document, finding->range);
    for (size_t note = 0; note < finding->note_count; note++)
      expect_in_content(document, finding->notes[note].range);
  }
  promise(!irgate_failure(document), "checking does not fail", irgate_failure(document));
}

static void expect_harmless(irgate_format format, const char *text, size_t length) {
  for (size_t i = 0; i < length; i++)
    promise((unsigned char)text[i] >= ' ' || text[i] == '\n' || text[i] == '\t',
            "a report holds no controls", text);
  if (format != IRGATE_FORMAT_JSON && format != IRGATE_FORMAT_SARIF &&
      format != IRGATE_FORMAT_BASELINE)
    return;
  json_t *json = json_loadb(text, length, JSON_ALLOW_NUL, NULL);
  promise(json != NULL, "a report is valid JSON", text);
  json_decref(json);
}

static void expect_report(irgate_document *document, irgate_format format) {
  char *text = NULL;
  size_t length = 0;
  FILE *out = open_memstream(&text, &length);
  irgate_report *report =
      irgate_report_new(&(irgate_report_options){.format = format, .baseline_path = "known.json"});
  irgate_bytes piece;
  promise(irgate_report_add(report, document, &piece), "a report is made", NULL);
  fwrite(piece.data, 1, piece.length, out);
  promise(irgate_report_finish(report, &piece), "a report is made", NULL);
  fwrite(piece.data, 1, piece.length, out);
  irgate_report_free(report);
  fclose(out);
  expect_harmless(format, text, length);
  free(text);
}

static void expect_output(irgate_document *document, irgate_output kind) {
  irgate_bytes output;
  irgate_status status =
      irgate_translate(document, &(irgate_translate_options){.output = kind}, &output);
  const char *failure = irgate_failure(document);
  irgate_bytes content = irgate_content(document);
  // A launched gpu.module passes the check before it is serialized.
  bool may_await_binary =
      memmem(content.data, content.length, "launch_func", strlen("launch_func"));
  promise(status == IRGATE_OK ? output.length != 0
          : failure           ? strstr(failure, "not supported") != NULL
                              : may_await_binary,
          "what passes the check translates", failure);
}

// The size chooses among settings, formats and outputs, which mutation soon varies.
void check_and_translate(const uint8_t *data, size_t size) {
  irgate_document *document = open_bytes(data, size, size % GUARDS_ONLY_EVERY == 0);
  irgate_status status = irgate_check(document, IRGATE_VERIFY);
  expect_sound_findings(document);
  expect_report(document, (irgate_format)(size % (IRGATE_FORMAT_BASELINE + 1)));
  if (status == IRGATE_OK)
    expect_output(document, size % 2 ? IRGATE_LLVM_BITCODE : IRGATE_LLVM_TEXT);
  else
    irgate_advise(document, &(irgate_advice){0});
  irgate_close(document);
}
