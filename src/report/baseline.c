// Writes a baseline: each identity among the findings, and how many have it. docs/formats.md
// describes the file.
#include "base/file.h"
#include "report/identity.h"
#include "report/machine.h"

static const char OPENING[] = "{\"irgate-baseline\":1,\"findings\":[";

typedef struct Tally {
  Identity identity;
  uint32_t count;
} Tally;

void report_baseline(Report *report, Document *doc, const Findings *findings) {
  Arena *arena = &doc->arena;
  const char *file =
      path_relative(arena, path_folder(arena, report->baseline_path), doc->source.name);
  NameTable keys = {0};
  VEC(Tally) tallies = {0};
  VEC_FOR_EACH (finding, findings) {
    Identity identity = finding_identity(doc, *finding, file);
    uint32_t index = name_intern(arena, &keys, identity_key(arena, identity))->id;
    if (index == tallies.count)
      VEC_PUSH(arena, &tallies, (Tally){identity, 0});
    tallies.items[index].count++;
  }
  VEC_FOR_EACH (tally, &tallies)
    add_item(report, OPENING,
             json_pack("{ss ss ss ss sI}", "file", tally->identity.file, "rule",
                       tally->identity.rule, "symbol", tally->identity.symbol, "text",
                       tally->identity.text, "count", (json_int_t)tally->count));
}

void finish_baseline(Report *report) {
  close_items(report, OPENING);
  text_add(&report->out, "}\n");
}
