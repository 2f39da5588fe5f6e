// invalid-debug-info: visits each attribute that a location or a debug op leads to, once, and
// reports a fault at the alias that defines it. Whatever else leads there is left out quietly.
#include "check/debug/debug_fault.h"
#include "check/fault.h"
#include "ir/location.h"

static const char NAME[] = "invalid-debug-info";
static const char HELP[] = "correct it, or drop all debug info with mlir-opt --strip-debuginfo";

typedef enum Verdict { UNSEEN, SOUND, FAULTY } Verdict;

typedef struct Visit {
  const Attr *attr;
  uint32_t next; // part
} Visit;

typedef struct State {
  bool has_debug_info, is_all_sound, has_warned;
  uint8_t *verdicts; // by Attr.id
  VEC(Visit) stack;
  ExpressionWords words;
  Map owners; // (subprogram or its id, module) to the function
} State;

static void move_to_nearest_alias(Document *doc, const State *state, Finding *finding) {
  uint32_t holder = state->stack.count;
  while (holder && !finding_move_to_alias(doc, finding, state->stack.items[holder - 1].attr))
    holder--;
}

static bool lacks_type(const Attr *subprogram) {
  enum { EMISSION_FULL = 1 };
  return !attr_field(subprogram, "type") && subprogram_is_definition(subprogram) &&
         attr_int_or(attr_field(attr_field(subprogram, "compileUnit"), "emissionKind"), 0) ==
             EMISSION_FULL;
}

static void warn_of_missing_type(Document *doc, State *state, const Op *op) {
  state->has_warned = true;
  Finding *finding = op_warning(doc, op, "incomplete-debug-info",
                                "this subprogram definition has no type, on which LLVM's code "
                                "generator crashes");
  finding_help(finding, "add type = #llvm.di_subroutine_type<>");
  move_to_nearest_alias(doc, state, finding);
}

// Judges the attribute on top of the stack, whose parts are sound.
static bool judge(Document *doc, State *state, const Op *op) {
  const Attr *attr = VEC_LAST(&state->stack).attr;
  DebugKind kind = debug_kind(attr);
  const char *fault = kind ? debug_fault(doc, attr, kind, &state->words) : NULL;
  if (fault) {
    Finding *finding = op_error(doc, op, NAME, "#%s needs %s", attr->name->text, fault);
    finding_help(finding, HELP);
    move_to_nearest_alias(doc, state, finding);
  } else if (kind == DI_SUBPROGRAM && !state->has_warned && lacks_type(attr)) {
    warn_of_missing_type(doc, state, op);
  }
  return !fault;
}

static bool has_parts(const Attr *attr) {
  return attr &&
         (attr->kind == ATTR_RECORD || attr->kind == ATTR_ARRAY || attr->kind >= ATTR_LOC_NAME);
}

// The part after the last item is `inner`.
static const Attr *part_of(const Attr *attr, uint32_t index) {
  if (index == attr->count)
    return attr->inner;
  return attr->kind == ATTR_RECORD ? attr->entries[index].value : attr->items[index];
}

static bool enter(Document *doc, State *state, const Attr *attr) {
  if (!has_parts(attr))
    return true;
  if (state->verdicts[attr->id] == UNSEEN)
    VEC_PUSH(&doc->arena, &state->stack, (Visit){attr, 0});
  return state->verdicts[attr->id] != FAULTY;
}

static bool is_sound(Document *doc, State *state, const Op *op, const Attr *root) {
  bool is_fine = enter(doc, state, root);
  while (state->stack.count) {
    Visit *visit = &VEC_LAST(&state->stack);
    if (is_fine && visit->next <= visit->attr->count) {
      is_fine = enter(doc, state, part_of(visit->attr, visit->next++));
      continue;
    }
    is_fine = is_fine && judge(doc, state, op);
    state->verdicts[VEC_POP(&state->stack).attr->id] = is_fine ? SOUND : FAULTY;
  }
  return is_fine;
}

static void check_function(Checker *checker, State *state, Op *op) {
  const Attr *subprogram = location_subprogram(op->location);
  if (!subprogram || debug_is_self_reference(subprogram))
    return;
  if (subprogram_is_definition(subprogram) != (op_body(op) != NULL)) {
    op_fault(checker, op, NAME,
             op_body(op)
                 ? "give the #llvm.di_subprogram the flag Definition and a compileUnit"
                 : "take the flag Definition and the compileUnit off the #llvm.di_subprogram",
             op_body(op) ? "has a body, but its subprogram is only a declaration"
                         : "has no body, but its subprogram is a definition");
    return;
  }
  const Attr *id = attr_field(subprogram, "id");
  void **owner =
      map_slot(&checker->doc->arena, &state->owners, id ? id : subprogram, checker->module);
  if (*owner && op_body(op))
    finding_note(op_fault(checker, op, NAME, "give each #llvm.di_subprogram an id of its own",
                          "has the same subprogram as another function"),
                 op_span(checker->doc, *owner), "this is the other");
  else if (op_body(op))
    *owner = op;
}

static void check_fragment(Checker *checker, State *state, Op *op) {
  const char *fault = fragment_fault(checker->doc, op_attr(op, "varInfo"),
                                     op_attr(op, "locationExpr"), &state->words);
  if (fault)
    op_fault(checker, op, NAME, "correct the fragment's offset and size, or leave it out",
             "needs %s", fault);
}

// The attribute that leads to debug info, if the op has one.
static const Attr *debug_attr(const Op *op) {
  if (op->successor_count)
    return op_attr(op, "loop_annotation");
  return op_id(op) == OP_LLVM_MLIR_GLOBAL ? op_attr(op, "dbg_exprs") : debug_subject(op);
}

static bool op_is_sound(Document *doc, State *state, const Op *op) {
  bool is_fine = is_sound(doc, state, op, op->location) &&
                 is_sound(doc, state, op, debug_attr(op)) &&
                 (!debug_subject(op) || is_sound(doc, state, op, op_attr(op, "locationExpr")));
  for (uint32_t i = 0; !op->next && op->block && i < op->block->argument_count; i++)
    is_fine = is_fine && is_sound(doc, state, op, op->block->arguments[i].location);
  return is_fine;
}

// Such a record is never translated, so what it describes does not matter.
static bool is_record_without_scope(const Checker *checker, const Op *op) {
  return !has_parts(op->location) && checker->function && debug_subject(op) &&
         !location_subprogram(checker->function->location);
}

// Going through them in order is much quicker than a search from each op, which only blame needs.
static bool are_all_sound(Document *doc, State *state) {
  for (uint32_t id = 0; id < doc->attrs.count; id++) {
    const Attr *attr = doc->attrs.items[id];
    DebugKind kind = debug_kind(attr);
    if (kind && (debug_fault(doc, attr, kind, &state->words) ||
                 (kind == DI_SUBPROGRAM && lacks_type(attr))))
      return false;
  }
  return true;
}

static State *new_state(Document *doc) {
  State *state = NEW(&doc->arena, State);
  state->has_debug_info =
      document_may_have_scopes(doc) || name_find(&doc->names, slice_of("llvm.di_file"));
  state->is_all_sound =
      !state->has_debug_info || (!doc->findings.count && are_all_sound(doc, state));
  if (!state->is_all_sound)
    state->verdicts = NEW_ARRAY(&doc->arena, uint8_t, doc->attrs.count);
  return state;
}

static void check_op(Checker *checker, Op *op) {
  State *state = checker->state = checker->state ? checker->state : new_state(checker->doc);
  bool is_variable = op_id(op) == OP_LLVM_INTR_DBG_VALUE || op_id(op) == OP_LLVM_INTR_DBG_DECLARE;
  checker->is_done_with_kind =
      !state->has_debug_info || (state->is_all_sound && !is_variable && op_id(op) != OP_LLVM_FUNC);
  if (checker->is_done_with_kind || is_record_without_scope(checker, op))
    return;
  if (!state->is_all_sound && !op_is_sound(checker->doc, state, op))
    op_abandon(op);
  else if (op_id(op) == OP_LLVM_FUNC)
    check_function(checker, state, op);
  else if (is_variable)
    check_fragment(checker, state, op);
}

const Rule rule_invalid_debug_info = {PHASE_MEANING, kind_has_schema, check_op, NULL};
