// The arguments of irgate-codegen, and its two jobs: to compile, or to say where that fails.
#include "codegen/codegen.h"

#include <getopt.h>
#include <llvm-c/Target.h>
#include <llvm-c/TargetMachine.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static const struct option OPTIONS[] = {
    {"triple", required_argument, NULL, 't'},   {"chip", required_argument, NULL, 'c'},
    {"features", required_argument, NULL, 'f'}, {"level", required_argument, NULL, 'O'},
    {"link", required_argument, NULL, 'l'},     {"object", no_argument, NULL, 'o'},
    {"locate", required_argument, NULL, 'L'},   {0}};

void quit(int status, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fputs("error: ", stderr);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  va_end(arguments);
  _exit(status);
}

// Returns the seconds that --locate allows, or 0.
static double read_options(Arena *arena, int argc, char **argv, Machine *machine) {
  double budget = 0;
  for (int code; (code = getopt_long(argc, argv, "", OPTIONS, NULL)) >= 0;)
    switch (code) {
    case 't': machine->triple = optarg; break;
    case 'c': machine->chip = optarg; break;
    case 'f': machine->features = optarg; break;
    case 'O': machine->level = (int)strtol(optarg, NULL, 10); break;
    case 'l': VEC_PUSH(arena, &machine->libraries, optarg); break;
    case 'o': machine->wants_object = true; break;
    case 'L': budget = strtod(optarg, NULL); break;
    default: quit(EXIT_TROUBLE, "this program is a part of irgate; see irgate(1)");
    }
  return budget;
}

static void start_backends(void) {
  LLVMInitializeAllTargetInfos();
  LLVMInitializeAllTargets();
  LLVMInitializeAllTargetMCs();
  LLVMInitializeAllAsmPrinters();
  LLVMInitializeAllAsmParsers();
}

int main(int argc, char **argv) {
  Arena arena = {0};
  Machine machine = {.triple = "", .chip = "", .features = "", .level = -1};
  double budget = read_options(&arena, argc, argv, &machine);
  machine.triple =
      *machine.triple ? LLVMNormalizeTargetTriple(machine.triple) : LLVMGetDefaultTargetTriple();
  setrlimit(RLIMIT_CORE, &(struct rlimit){0}); // a crash of the backend is an answer here
  start_backends();
  LLVMContextRef context = LLVMContextCreate();
  catch_errors(context);
  LLVMModuleRef module = read_bitcode(context, NULL);
  if (budget > 0) {
    locate_faults(&(Search){.arena = &arena, .module = module, .machine = machine}, budget);
  } else {
    LLVMMemoryBufferRef code = compile(module, &machine);
    fwrite(LLVMGetBufferStart(code), 1, LLVMGetBufferSize(code), stdout);
  }
  if (fflush(stdout) != 0 || ferror(stdout))
    quit(EXIT_TROUBLE, "cannot write the output");
  _exit(EXIT_SUCCESS); // without LLVM's teardown
}
