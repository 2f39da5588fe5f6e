// Turns the code generator's records into findings. rules/backend-messages.yaml gives each message
// a rule and plain words; it is read only when the backend has said something.
#include "driver/codegen.h"

#include "base/embedded.h"
#include "base/pattern.h"
#include "ir/symbols.h"

#include <stdlib.h>

typedef struct Row {
  Pattern *pattern;
  const YamlNode *entry;
} Row;

typedef VEC(Row) Rows;

typedef struct Reporter {
  Document *doc;
  Translation *translation;
  Op *module;
  const Target *target;
  Rows rows;
  Map said; // (Op, Name) for each symbol and message
  Finding *last;
  bool is_for_output, is_explained;
} Reporter;

static Rows load_rows(Arena *arena) {
  const EmbeddedFile *file = embedded_file("backend-messages.yaml");
  YamlError unused;
  const YamlNode *list = yaml_read(arena, (Slice){file->text, file->length}, &unused);
  Rows rows = {0};
  for (uint32_t i = 0; list && i < list->items.count; i++) {
    const char *error = NULL;
    const YamlNode *entry = list->items.items[i];
    Row row = {pattern_compile(arena, yaml_get_text(entry, "match"), false, &error), entry};
    if (row.pattern)
      VEC_PUSH(arena, &rows, row);
  }
  return rows;
}

static const Row *row_for(const Rows *rows, Slice message, bool is_fatal) {
  VEC_FOR_EACH (row, rows)
    if (!yaml_get(row->entry, "warning") == is_fatal &&
        pattern_match(row->pattern, message) == MATCH_FOUND)
      return row;
  return NULL;
}

bool backend_warning_matters(Document *doc, Slice words) {
  Rows rows = words.length ? load_rows(&doc->arena) : (Rows){0};
  return row_for(&rows, words, false) != NULL;
}

static const char *machine_text(Arena *arena, const char *chip, const char *features) {
  return *features ? arena_printf(arena, "%s with %s", chip, features) : chip;
}

// NULL if the row lacks the key.
static const char *expand(const Reporter *reporter, const Row *row, const char *key, const Op *op) {
  Arena *arena = &reporter->doc->arena;
  const Target *target = reporter->target;
  const char *chip = *target->chip ? target->chip : target->triple;
  const char *template = yaml_get_text(row->entry, key);
  const char *const words[] = {"$op", op_name(op), "$chip",
                               target->vendor ? machine_text(arena, chip, target->features) : chip,
                               NULL};
  return template ? pattern_expand(arena, row->pattern, template, words) : NULL;
}

static Op *symbol_named(const Reporter *reporter, const char *name) {
  return name && *name
             ? symbol_in_table(reporter->doc, reporter->module, intern_string(reporter->doc, name))
             : NULL;
}

static Op *first_op_named(const Op *holder, const char *name) {
  if (name)
    FOR_EACH_NESTED_OP (op, holder)
      if (name_is(op->kind->name, name))
        return op;
  return NULL;
}

// The search ends at an instruction or a symbol, and the row may know better.
static Op *place_of(const Reporter *reporter, const Row *row, const Fault *fault) {
  Op *op = symbol_named(reporter, expand(reporter, row, "symbol", reporter->module));
  if (!op && *fault->op_number)
    op = emit_op_numbered(reporter->translation, (uint32_t)strtoul(fault->op_number, NULL, 10));
  op = op ? op : symbol_named(reporter, fault->symbol);
  op = op ? op : reporter->module;
  const char *reference = yaml_get_text(row->entry, "follow");
  Op *better = reference && attr_has_kind(op_attr(op, reference), ATTR_SYMBOL)
                   ? symbol_resolve(reporter->doc, op, op_attr(op, reference))
                   : first_op_named(op, expand(reporter, row, "inside", op));
  return better ? better : op;
}

static const char *remedy_text(const Reporter *reporter, const Fault *fault) {
  Arena *arena = &reporter->doc->arena;
  const Target *target = reporter->target;
  if (strcmp(fault->chip, target->chip) == 0)
    return arena_printf(arena, "%s has it with features = \"%s\"", fault->chip, fault->features);
  bool needs_features = *fault->features && strcmp(fault->features, target->features) != 0;
  return arena_printf(arena, "the oldest chip that has it is %s; target that, or do without the op",
                      machine_text(arena, fault->chip, needs_features ? fault->features : ""));
}

// A symbol with an error from an earlier gate stays as a declaration, on which its users may fail.
static bool follows_from_error(const Reporter *reporter, const Op *symbol) {
  if (!symbol || symbol->flags & OP_REJECTED)
    return symbol != NULL;
  if (reporter->module->flags & OP_REJECTED)
    FOR_EACH_NESTED_OP (op, symbol) {
      const Attr *name = op_id(op) == OP_LLVM_MLIR_ADDRESSOF ? op_attr(op, "global_name") : NULL;
      const Op *used = name ? symbol_resolve(reporter->doc, op, name) : NULL;
      if (used && used->flags & OP_REJECTED && op_id(used) == OP_LLVM_MLIR_GLOBAL)
        return true;
    }
  return false;
}

static bool is_repeat(Reporter *reporter, const Fault *fault, const char *message) {
  void **slot =
      map_slot(&reporter->doc->arena, &reporter->said, symbol_named(reporter, fault->symbol),
               intern_string(reporter->doc, message));
  bool was_said = *slot != NULL;
  *slot = reporter;
  return was_said;
}

static void report(Reporter *reporter, const Fault *fault) {
  Document *doc = reporter->doc;
  bool is_fatal = strcmp(fault->kind, "error") == 0;
  const Row *row = row_for(&reporter->rows, slice_of(fault->message), is_fatal);
  if (!row)
    return;
  reporter->is_explained |= is_fatal;
  Op *op = place_of(reporter, row, fault);
  const char *message = expand(reporter, row, "say", op);
  if (follows_from_error(reporter, symbol_named(reporter, fault->symbol)) ||
      is_repeat(reporter, fault, message))
    return;
  const char *rule = yaml_get_text(row->entry, is_fatal ? "rule" : "warning");
  reporter->last =
      is_fatal ? op_error(doc, op, rule, "%s", message) : op_warning(doc, op, rule, "%s", message);
  reporter->last->is_guard = is_fatal && reporter->is_for_output;
  finding_help(reporter->last, "%s",
               *fault->chip ? remedy_text(reporter, fault) : expand(reporter, row, "help", op));
}

static bool take_fault(Slice *records, Fault *fault) {
  const char **fields[] = {&fault->kind,    &fault->symbol, &fault->op_number,
                           &fault->message, &fault->chip,   &fault->features};
  for (size_t i = 0; i < COUNT_OF(fields); i++) {
    if (!memchr(records->text, '\0', records->length))
      return false;
    *fields[i] = slice_split(records, '\0').text;
  }
  return true;
}

bool report_backend_faults(irgate_document *document, Op *module, const Target *target,
                           Slice records) {
  Document *doc = &document->doc;
  Reporter reporter = {.doc = doc,
                       .translation = &document->translation,
                       .module = module,
                       .target = target,
                       .is_for_output = document->translated == module,
                       .rows = load_rows(&doc->arena)};
  for (Fault fault; take_fault(&records, &fault);)
    if (strcmp(fault.kind, "late") != 0)
      report(&reporter, &fault);
    else if (reporter.last)
      finding_note(reporter.last, op_span(doc, module),
                   "the search for faults in this module ran out of time; there may be more");
  return reporter.is_explained;
}
