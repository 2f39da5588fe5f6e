// Finds what the backend chokes on. The culprit is the last unit of the shortest prefix of the
// module that fails in the same way; if the message names an intrinsic, only its calls are
// suspects. The culprit is then cut for good and the search starts again, until all passes or time
// is up. In a module of many kernels, most tries leave all but a few of them aside.
#include "codegen/codegen.h"

typedef VEC(Unit *) Suspects;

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
    if (!unit->is_cut && !unit->is_aside && (!intrinsic || calls_intrinsic(unit->value, intrinsic)))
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

static bool blame_among(Search *search, const Suspects *calls, Outcome outcome) {
  uint32_t twins = 1;
  while (twins < calls->count && are_twins(calls->items[0]->value, calls->items[twins]->value))
    twins++;
  const Unit *culprit = twins == calls->count ? calls->items[0] : bisect(search, calls, &outcome);
  if (!culprit || culprit->value == culprit->symbol)
    return false;
  Machine remedy = find_remedy(search, culprit, outcome.signature);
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
               culprit && outcome.is_fatal ? find_remedy(search, culprit, outcome.signature)
                                           : (Machine){0});
  VEC_FOR_EACH (unit, &search->units)
    unit->is_cut |= culprit && unit->symbol == culprit->symbol;
  return culprit != NULL;
}

// Returns false if the message names no intrinsic, or no call of it is found to be at fault.
static bool blame_calls(Search *search, Outcome outcome) {
  unsigned intrinsic = intrinsic_in(outcome.message);
  Suspects calls = intrinsic ? list_suspects(search, intrinsic) : (Suspects){0};
  return calls.count && blame_among(search, &calls, outcome);
}

// Until what is not aside compiles. Returns whether the search can go on elsewhere.
static bool blame_all(Search *search, Outcome outcome) {
  for (; outcome.is_fatal; outcome = attempt(search, &search->machine))
    if ((!blame_calls(search, outcome) && !blame_any(search, outcome)) || !has_time(search))
      return false;
  return true;
}

// A root is a function that nothing uses, such as a kernel. Leaves aside all but `count` of them,
// from number `first`, and returns how many there are.
static uint32_t focus_on_roots(const Search *search, uint32_t first, uint32_t count) {
  uint32_t roots = 0;
  bool is_aside = false;
  VEC_FOR_EACH (unit, &search->units) {
    if (unit->value == unit->symbol) {
      bool is_root = LLVMIsAFunction(unit->value) && !LLVMGetFirstUse(unit->value);
      is_aside = is_root && (roots < first || roots - first >= count);
      roots += is_root;
    }
    unit->is_aside = is_aside;
  }
  return roots;
}

// Moves a window over the roots, which widens while they pass and narrows when they fail.
static void scan_roots(Search *search) {
  uint32_t width = 1;
  for (uint32_t first = 0; has_time(search) && first < focus_on_roots(search, first, width);) {
    Outcome outcome = attempt(search, &search->machine);
    if (outcome.is_fatal && width > 1) {
      width /= 2;
      continue;
    }
    if (!blame_all(search, outcome))
      break;
    first += width;
    width *= outcome.is_fatal ? 1 : 2;
  }
  focus_on_roots(search, 0, UINT32_MAX);
}

static void blame_rest(Search *search, Outcome outcome) {
  uint32_t known = search->record_count;
  if (outcome.is_fatal && focus_on_roots(search, 0, UINT32_MAX) > 1)
    scan_roots(search);
  if (search->record_count > known)
    return;
  if (outcome.is_fatal)
    blame_all(search, outcome);
  else if (*outcome.message)
    blame_any(search, outcome);
}

void locate_faults(Search *search, double wall_seconds) {
  search->units = list_units(search->arena, search->module);
  Outcome outcome = attempt(search, &search->machine);
  search->budget = start_budget(wall_seconds);
  while (blame_calls(search, outcome))
    outcome = has_time(search) ? attempt(search, &search->machine) : NO_COMPLAINT;
  blame_rest(search, outcome);
  if (!has_time(search))
    print_record(search, "late", NULL, NO_COMPLAINT, (Machine){0});
}
