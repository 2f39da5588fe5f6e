// Turns the output of LLVM's verifier into findings. A complaint is one line of words, followed by
// the values, types and metadata that it is about. rules/llvm-messages.yaml gives it a rule and
// plain words; it is read only when there is a complaint.
#include "base/embedded.h"
#include "base/pattern.h"
#include "base/yaml.h"
#include "emit/symbols.h"
#include "emit/verify.h"

// LLVM prints a type after a space and without a line end, so the next complaint may follow it.
static const char LEADING_TYPES[] =
    "^((?: (?:(?:%(?:\"[^\"]*\"|[-\\w.$]+)(?: = type (?:opaque|(?2)))?|target(?2)|(?2)|"
    "ptr(?: addrspace(?2))?|i\\d+|void|half|bfloat|float|double|fp128|x86_fp80|ppc_fp128|token|"
    "label|metadata|x86_amx)(?: (?=\\()(?2))?))+)"
    "(?(DEFINE)([<\\[{(](?:[^<>\\[\\]{}()\"]++|\"[^\"]*\"|(?2))*+[>\\]})]))";

// A line that shows a value or metadata.
static const char EVIDENCE[] =
    "^(?:$|[ %$@<\\[{;]|![\\d{\"A-Z]|!\\S+ = |#dbg_\\w+\\(|distinct |target\\(|label %|\\d+$|"
    "(?:ptr|i\\d+|void|half|bfloat|float|double|fp128|x86_fp80|ppc_fp128|token|metadata|x86_amx) )";

typedef struct Row {
  Pattern *pattern;
  const YamlNode *entry;
} Row;

typedef struct Table {
  Pattern *leading_types, *evidence;
  VEC(Row) rows;
  Map by_message; // (Name, NULL) to a Row
} Table;

typedef struct Complaint {
  Slice words, evidence;
} Complaint;

static Pattern *compile(Emitter *e, const char *source) {
  const char *error = NULL;
  Pattern *pattern = pattern_compile(e->arena, source, false, &error);
  if (!pattern)
    op_error(e->doc, e->module_op, "internal", "the pattern '%s' is broken: %s", source, error);
  return pattern;
}

static bool matches(Pattern *pattern, Slice text) {
  return pattern && pattern_match(pattern, text) == MATCH_FOUND;
}

static Table *table_of(Emitter *e) {
  void **slot = map_slot(e->arena, &e->memo, NULL, EVIDENCE);
  if (*slot)
    return *slot;
  Table *table = *slot = NEW(e->arena, Table);
  table->leading_types = compile(e, LEADING_TYPES);
  table->evidence = compile(e, EVIDENCE);
  const EmbeddedFile *file = embedded_file("llvm-messages.yaml");
  YamlError error;
  const YamlNode *list = yaml_read(e->arena, (Slice){file->text, file->length}, &error);
  for (uint32_t i = 0; list && i < list->items.count; i++) {
    const YamlNode *entry = list->items.items[i];
    VEC_PUSH(e->arena, &table->rows, (Row){compile(e, yaml_get_text(entry, "match")), entry});
  }
  return table;
}

// The last row matches anything.
static const Row *row_for(Emitter *e, Table *table, Slice words) {
  void **slot = map_slot(e->arena, &table->by_message, intern(e->doc, words), NULL);
  for (uint32_t i = 0; !*slot && i < table->rows.count; i++)
    if (matches(table->rows.items[i].pattern, words) || i + 1 == table->rows.count)
      *slot = &table->rows.items[i];
  return *slot;
}

static const char *expand(Emitter *e, const Row *row, const char *key, const Op *op) {
  return pattern_expand(e->arena, row->pattern, yaml_get_text(row->entry, key),
                        (const char *const[]){"$op", op_title(op), NULL});
}

// The last top-level op of this name.
static Op *find_named_op(Emitter *e, const char *name) {
  void **slot = map_slot(e->arena, &e->memo, name, LEADING_TYPES);
  if (!*slot)
    FOR_EACH_OP (op, op_body(e->module_op))
      if (name_is(op->kind->name, name))
        *slot = op;
  return *slot;
}

static Op *place_of(Emitter *e, const Row *row, Complaint complaint) {
  const char *name = yaml_get_text(row->entry, "at");
  Op *op = name ? find_named_op(e, name) : NULL;
  if (!op)
    op = tags_find(e, complaint.evidence);
  return op ? op : tags_find_symbol(e, complaint.evidence);
}

// A symbol that has a fault was built only in part, so LLVM may well find more in it.
static bool is_explained(const Op *op) {
  return op->flags & OP_FAULTY || (op->flags & OP_REJECTED && (op_id(op) == OP_LLVM_MLIR_GLOBAL ||
                                                               op_id(op) == OP_LLVM_MLIR_ALIAS));
}

static bool report(Emitter *e, Table *table, Complaint complaint, Op *fallback) {
  const Row *row = complaint.words.length ? row_for(e, table, complaint.words) : NULL;
  if (!row || !yaml_get(row->entry, "rule"))
    return false;
  Op *op = place_of(e, row, complaint);
  op = op ? op : fallback;
  if (!op || is_explained(op))
    return op != NULL;
  matches(row->pattern, complaint.words);
  const char *rule = intern_string(e->doc, yaml_get_text(row->entry, "rule"))->text;
  Finding *finding = op_error(e->doc, op, rule, "%s", expand(e, row, "say", op));
  finding_help(finding, "%s", expand(e, row, "help", op));
  op_reject(op);
  return true;
}

// The part of the line that starts a new complaint; empty if there is none.
static Slice words_in(const Table *table, Slice line) {
  if (slice_starts_with(line, " ") && matches(table->leading_types, line)) {
    size_t length = pattern_group(table->leading_types, 1).length;
    line = (Slice){line.text + length, line.length - length};
  }
  return matches(table->evidence, line) ? (Slice){NULL, 0} : line;
}

static bool is_bare(Complaint complaint) { return !complaint.evidence.length; }
static bool is_any(Complaint complaint) { return complaint.words.length; }

static bool report_each(Emitter *e, Slice output, Op *fallback, bool (*is_wanted)(Complaint)) {
  Table *table = output.length ? table_of(e) : NULL;
  Complaint complaint = {{NULL, 0}, {output.text, 0}};
  bool has_placed = false;
  for (Slice rest = output; rest.length;) {
    Slice line = slice_split(&rest, '\n');
    Slice words = words_in(table, line);
    if (words.length) {
      has_placed |= is_wanted(complaint) && report(e, table, complaint, fallback);
      complaint = (Complaint){words, {line.text + line.length, 0}};
    } else {
      complaint.evidence.length = (size_t)(line.text + line.length - complaint.evidence.text);
    }
  }
  return (is_wanted(complaint) && report(e, table, complaint, fallback)) || has_placed;
}

bool complaints_report(Emitter *e, Slice output, Op *fallback) {
  return report_each(e, output, fallback, is_any);
}

void complaints_report_bare(Emitter *e, Slice output, Op *op) {
  report_each(e, output, op, is_bare);
}
