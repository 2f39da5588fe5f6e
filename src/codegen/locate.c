// Finds what the backend chokes on. The culprit is the last unit of the shortest prefix of the
// module that fails in the same way; if the message names an intrinsic, only its calls are
// suspects. The culprit is then cut for good and the search starts again, until all passes or time
// is up.
#include "codegen/codegen.h"

#include <stdio.h>

typedef VEC(Unit *) Suspects;

// Empty if the instruction has no tag.
static const char *op_number(Arena *arena, LLVMValueRef value) {
  static const char KIND[] = "irgate.op";
  if (!LLVMIsAInstruction(value))
    return "";
  LLVMContextRef context = LLVMGetTypeContext(LLVMTypeOf(value));
  LLVMValueRef tag = LLVMGetMetadata(value, LLVMGetMDKindIDInContext(context, KIND, strlen(KIND)));
  return tag ? arena_printf(arena, "%llu", LLVMConstIntGetZExtValue(LLVMGetOperand(tag, 0))) : "";
}

// `unit` is NULL for the module. The fields are those of a Fault in driver/codegen.h.
static void print_record(Search *search, const char *kind, const Unit *unit, Outcome outcome,
                         Machine remedy) {
  size_t length = 0;
  const char *fields[] = {kind,
                          unit ? LLVMGetValueName2(unit->symbol, &length) : "",
                          unit ? op_number(search->arena, unit->value) : "",
                          outcome.message,
                          remedy.chip ? remedy.chip : "",
                          remedy.chip ? remedy.features : ""};
  for (size_t i = 0; i < COUNT_OF(fields); i++)
    fwrite(fields[i], 1, strlen(fields[i]) + 1, stdout);
}

static unsigned intrinsic_in(const char *message) {
  static const char MARK[] = "Cannot select: intrinsic %";
  const char *name = strstr(message, MARK);
  return name ? LLVMLookupIntrinsicID(name + strlen(MARK), strcspn(name + strlen(MARK), " \n")) : 0;
}

static bool calls_intrinsic(LLVMValueRef value, unsigned id) {
  return LLVMIsAIntrinsicInst(value) && LLVMGetIntrinsicID(LLVMGetCalledValue(value)) == id;
}

// With 0, every unit.
static Suspects list_suspects(const Search *search, unsigned intrinsic) {
  Suspects suspects = {0};
  VEC_FOR_EACH (unit, &search->units)
    if (!unit->is_cut && (!intrinsic || calls_intrinsic(unit->value, intrinsic)))
      VEC_PUSH(search->arena, &suspects, unit);
  return suspects;
}

// Calls of one function with the same constants, which fail or pass together.
static bool are_twins(LLVMValueRef a, LLVMValueRef b) {
  if (LLVMGetCalledValue(a) != LLVMGetCalledValue(b))
    return false;
  for (unsigned i = 0; i < LLVMGetNumArgOperands(a) && i < LLVMGetNumArgOperands(b); i++) {
    LLVMValueRef left = LLVMGetOperand(a, i);
    LLVMValueRef right = LLVMGetOperand(b, i);
    if (left != right && (LLVMIsAConstantInt(left) || LLVMIsAConstantInt(right)))
      return false;
  }
  return true;
}

// If the first `count` suspects alone fail like `outcome`, replaces that and returns true.
static bool prefix_fails(const Search *search, const Suspects *suspects, uint32_t count,
                         Outcome *outcome) {
  for (uint32_t i = count; i < suspects->count; i++)
    suspects->items[i]->is_cut = true;
  Outcome now = attempt(search, &search->machine);
  for (uint32_t i = count; i < suspects->count; i++)
    suspects->items[i]->is_cut = false;
  bool is_same =
      now.is_fatal == outcome->is_fatal && strcmp(now.signature, outcome->signature) == 0;
  if (is_same)
    *outcome = now;
  return is_same;
}

// When time runs out, returns the function that holds all remaining suspects, or NULL.
static Unit *bisect(const Search *search, const Suspects *suspects, Outcome *outcome) {
  uint32_t low = 0;
  uint32_t high = suspects->count - 1;
  while (low < high) {
    uint32_t middle = low + ((high - low) / 2);
    bool fails = prefix_fails(search, suspects, middle + 1, outcome);
    if (!has_time(search))
      break;
    if (fails)
      high = middle;
    else
      low = middle + 1;
  }
  Unit *unit = suspects->items[low];
  if (unit->symbol != suspects->items[high]->symbol)
    return NULL;
  while (low < high && unit->value != unit->symbol)
    unit--;
  return unit;
}

static bool blame_calls(Search *search, const Suspects *calls, Outcome outcome) {
  uint32_t twins = 1;
  while (twins < calls->count && are_twins(calls->items[0]->value, calls->items[twins]->value))
    twins++;
  const Unit *culprit = twins == calls->count ? calls->items[0] : bisect(search, calls, &outcome);
  if (!culprit || culprit->value == culprit->symbol)
    return false;
  Machine remedy = find_remedy(search, culprit);
  LLVMValueRef reported = NULL;
  VEC_FOR_EACH (call, calls) {
    (*call)->is_cut = are_twins(culprit->value, (*call)->value);
    if ((*call)->is_cut && (*call)->symbol != reported) {
      print_record(search, "error", *call, outcome, remedy);
      reported = (*call)->symbol;
    }
  }
  return true;
}

// The rest of the culprit's function would mostly fail for the same cause, so it is cut too.
static bool blame_any(Search *search, Outcome outcome) {
  const char *kind = outcome.is_fatal ? "error" : "warning";
  Suspects suspects = list_suspects(search, 0);
  if (!suspects.count || prefix_fails(search, &suspects, 0, &outcome)) {
    print_record(search, kind, NULL, outcome, (Machine){0});
    return false;
  }
  const Unit *culprit = bisect(search, &suspects, &outcome);
  print_record(search, kind, culprit, outcome,
               culprit && outcome.is_fatal ? find_remedy(search, culprit) : (Machine){0});
  VEC_FOR_EACH (unit, &search->units)
    unit->is_cut |= culprit && unit->symbol == culprit->symbol;
  return culprit != NULL;
}

// Returns whether there may be more to find.
static bool blame(Search *search, Outcome outcome) {
  unsigned intrinsic = intrinsic_in(outcome.message);
  Suspects calls = intrinsic ? list_suspects(search, intrinsic) : (Suspects){0};
  if (calls.count && blame_calls(search, &calls, outcome))
    return true;
  return blame_any(search, outcome) && outcome.is_fatal;
}

void locate_faults(Search *search, double budget) {
  search->units = list_units(search->arena, search->module);
  Outcome outcome = attempt(search, &search->machine);
  search->deadline = seconds_now() + budget;
  while (*outcome.message && blame(search, outcome) && has_time(search))
    outcome = attempt(search, &search->machine);
  if (!has_time(search))
    print_record(search, "late", NULL, (Outcome){false, "", ""}, (Machine){0});
}
