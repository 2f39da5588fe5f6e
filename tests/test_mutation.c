// If check passes, translate succeeds, and LLVM parses and verifies what it wrote; and no input
// makes either crash or hang. The inputs are mutants of the valid modules in tests/cases, each
// judged in a process of its own. The environment can ask for a longer or another run:
//
//   IRGATE_MUTANTS         how many
//   IRGATE_MUTANT_SEED     the number of the first
//   IRGATE_MUTANT_SOURCES  the folder of modules, from the top of the source tree
//   IRGATE_MUTANT_FOLDER   where to keep each, as OUTCOME-NUMBER.mlir; an absolute path
#include "harness.h"
#include "irgate.h"
#include "mutate.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
  DEFAULT_MUTANTS = 1000,
  CPU_SECONDS_PER_MUTANT = 60,
  MAX_SOURCE_BYTES = 32 << 10,
  FIRST_STATUS = 64
};

// Those after REJECTED are faults of irgate.
typedef enum Outcome {
  PASSED,
  REJECTED,
  INTERNAL,
  UNTRANSLATED,
  INVALID,
  CRASHED,
  OUTCOME_COUNT
} Outcome;

static const char *const OUTCOMES[] = {"passed",       "rejected", "internal",
                                       "untranslated", "invalid",  "crashed"};

static uint64_t setting(const char *name, uint64_t absent) {
  const char *value = getenv(name);
  return value ? strtoull(value, NULL, 10) : absent;
}

static void ignore_diagnostic(LLVMDiagnosticInfoRef diagnostic, void *context) {
  (void)diagnostic;
  (void)context;
}

static bool is_valid_llvm(irgate_bytes text) {
  LLVMContextRef context = LLVMContextCreate();
  LLVMContextSetDiagnosticHandler(context, ignore_diagnostic, NULL);
  LLVMMemoryBufferRef buffer =
      LLVMCreateMemoryBufferWithMemoryRangeCopy(text.data, text.length, "");
  LLVMModuleRef module = NULL;
  char *message = NULL;
  return !LLVMParseIRInContext2(context, buffer, &module, &message) &&
         !LLVMVerifyModule(module, LLVMReturnStatusAction, NULL);
}

static bool has_internal_finding(irgate_document *document) {
  for (size_t i = 0; i < irgate_finding_count(document); i++)
    if (!strcmp(irgate_finding_at(document, i)->rule, "internal"))
      return true;
  return false;
}

// By design, check passes the OpenMP that translate declines.
static bool is_left_to_upstream(const irgate_document *document) {
  const char *failure = irgate_failure(document);
  return failure && strstr(failure, "translating OpenMP and OpenACC is not supported");
}

// It frees nothing, as its process ends with it.
static Outcome judge_here(const char *module) {
  irgate_context *context = irgate_context_new();
  irgate_input input = {.name = "mutant.mlir", .content = {module, strlen(module)}};
  irgate_document *checked = irgate_open(context, &input);
  irgate_status status = irgate_check(checked, IRGATE_VERIFY);
  if (status == IRGATE_FAILED || has_internal_finding(checked))
    return INTERNAL;
  if (status == IRGATE_REJECTED)
    return REJECTED;
  irgate_bytes output;
  irgate_document *translated = irgate_open(context, &input);
  if (irgate_translate(translated, NULL, &output) != IRGATE_OK)
    return is_left_to_upstream(translated) ? REJECTED : UNTRANSLATED;
  return is_valid_llvm(output) ? PASSED : INVALID;
}

static Outcome judge(const char *module) {
  pid_t child = fork();
  if (child == 0) {
    setrlimit(RLIMIT_CPU, &(struct rlimit){CPU_SECONDS_PER_MUTANT, CPU_SECONDS_PER_MUTANT});
    _exit(FIRST_STATUS + (int)judge_here(module));
  }
  int status = 0;
  ck_assert(child > 0 && waitpid(child, &status, 0) == child);
  unsigned outcome = WIFEXITED(status) ? (unsigned)WEXITSTATUS(status) - FIRST_STATUS : CRASHED;
  return outcome < CRASHED ? (Outcome)outcome : CRASHED;
}

static Strings find_valid_modules(void) {
  const char *folder = getenv("IRGATE_MUTANT_SOURCES");
  Strings files = find_files(folder ? folder : "tests/cases", ".mlir");
  Strings modules = {0};
  VEC_FOR_EACH (file, &files) {
    Strings parts = split_text(read_file(*file).text, IRGATE_SPLIT_MARKER);
    VEC_FOR_EACH (part, &parts)
      if (strlen(*part) <= MAX_SOURCE_BYTES && judge(*part) == PASSED)
        VEC_PUSH(&test_arena, &modules, *part);
  }
  return modules;
}

// Of two random ones the longer, as it has more places to go wrong.
static const char *pick_module(const Strings *modules, uint64_t seed) {
  const char *first = modules->items[random_below(&seed, modules->count)];
  const char *second = modules->items[random_below(&seed, modules->count)];
  return strlen(first) > strlen(second) ? first : second;
}

static Outcome try_mutant(const Strings *modules, uint64_t number) {
  Arena arena = {0};
  const char *mutant = mutate(&arena, pick_module(modules, number), ~number);
  Outcome outcome = judge(mutant);
  const char *folder = getenv("IRGATE_MUTANT_FOLDER");
  if (folder)
    write_file(arena_printf(&arena, "%s/%s-%llu.mlir", folder, OUTCOMES[outcome],
                            (unsigned long long)number),
               mutant);
  else if (outcome > REJECTED)
    ck_abort_msg("mutant %llu: %s:\n%.12000s", (unsigned long long)number, OUTCOMES[outcome],
                 mutant);
  arena_free(&arena);
  return outcome;
}

START_TEST(what_check_passes_is_valid_llvm_ir) {
  Strings modules = find_valid_modules();
  ck_assert_uint_gt(modules.count, 0);
  uint64_t first = setting("IRGATE_MUTANT_SEED", 0);
  uint64_t count = setting("IRGATE_MUTANTS", DEFAULT_MUTANTS);
  uint64_t tally[OUTCOME_COUNT] = {0};
  for (uint64_t i = 0; i < count; i++)
    tally[try_mutant(&modules, first + i)]++;
  for (int i = 0; count != DEFAULT_MUTANTS && i < OUTCOME_COUNT; i++)
    fprintf(stderr, "%s: %llu\n", OUTCOMES[i], (unsigned long long)tally[i]);
  ck_assert_uint_eq(tally[PASSED] + tally[REJECTED], count);
  // The property says nothing unless mutants fall on both sides of it.
  ck_assert_uint_ge(tally[PASSED], count / 10);
  ck_assert_uint_ge(tally[REJECTED], count / 10);
}
END_TEST

Suite *mutation_suite(void) {
  TCase *tests;
  Suite *suite = new_suite("mutation", &tests);
  tcase_set_timeout(tests, 0); // each mutant has its own limit
  tcase_add_test(tests, what_check_passes_is_valid_llvm_ir);
  return suite;
}
