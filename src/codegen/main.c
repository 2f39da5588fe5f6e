// The arguments of irgate-codegen. --triple, --chip, --features, --level, --link and --object
// describe a Machine. It has three jobs:
//
//   (no option)       writes the module's code
//   --try=BYTES       compiles the next module of the input, for the Machine described so far, and
//                     writes no code; it may be repeated, so that one process serves many modules
//   --locate=SECONDS  writes a record for each fault, and takes at most about so long
#include "codegen/codegen.h"

#include <getopt.h>
#include <llvm-c/Target.h>
#include <llvm-c/TargetMachine.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

static const struct option OPTIONS[] = {{"triple", required_argument, NULL, 't'},
                                        {"chip", required_argument, NULL, 'c'},
                                        {"features", required_argument, NULL, 'f'},
                                        {"level", required_argument, NULL, 'O'},
                                        {"link", required_argument, NULL, 'l'},
                                        {"try", required_argument, NULL, 'T'},
                                        {"object", no_argument, NULL, 'o'},
                                        {"locate", required_argument, NULL, 'L'},
                                        {0}};

void quit(int status, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  fputs("error: ", stderr);
  vfprintf(stderr, format, arguments);
  fputc('\n', stderr);
  va_end(arguments);
  _exit(status);
}

typedef struct Request {
  Machine machine;
  Tries tries;
  double locate_seconds;
} Request;

static const char *full_triple(const char *triple) {
  return *triple ? LLVMNormalizeTargetTriple(triple) : LLVMGetDefaultTargetTriple();
}

static Request read_options(Arena *arena, int argc, char **argv) {
  Request request = {
      .machine = {.triple = full_triple(""), .chip = "", .features = "", .level = -1}};
  Machine *machine = &request.machine;
  for (int code; (code = getopt_long(argc, argv, "", OPTIONS, NULL)) >= 0;)
    switch (code) {
    case 't': machine->triple = full_triple(optarg); break;
    case 'c': machine->chip = optarg; break;
    case 'f': machine->features = optarg; break;
    case 'O': machine->level = (int)strtol(optarg, NULL, 10); break;
    case 'l': VEC_PUSH(arena, &machine->libraries, optarg); break;
    case 'o': machine->wants_object = true; break;
    case 'T':
      VEC_PUSH(arena, &request.tries, (Try){*machine, {NULL, strtoul(optarg, NULL, 10)}});
      break;
    case 'L': request.locate_seconds = strtod(optarg, NULL); break;
    default: quit(EXIT_TROUBLE, "this program is a part of irgate; see irgate(1)");
    }
  return request;
}

static void start_backends(void) {
  LLVMInitializeAllTargetInfos();
  LLVMInitializeAllTargets();
  LLVMInitializeAllTargetMCs();
  LLVMInitializeAllAsmPrinters();
  LLVMInitializeAllAsmParsers();
}

static void write_code(const Request *request, Slice input) {
  LLVMMemoryBufferRef code = compile(parse_bitcode(new_context(), input), &request->machine);
  fwrite(LLVMGetBufferStart(code), 1, LLVMGetBufferSize(code), stdout);
}

int main(int argc, char **argv) {
  Arena arena = {0};
  Request request = read_options(&arena, argc, argv);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0}); // a crash of the backend is an answer here
  start_backends();
  Slice input = read_file(NULL);
  if (request.tries.count)
    try_each(&arena, &request.tries, input);
  else if (request.locate_seconds > 0)
    locate_faults(&(Search){.arena = &arena,
                            .module = parse_bitcode(new_context(), input),
                            .machine = request.machine},
                  request.locate_seconds);
  else
    write_code(&request, input);
  if (fflush(stdout) != 0 || ferror(stdout))
    quit(EXIT_TROUBLE, "cannot write the output");
  _exit(EXIT_SUCCESS); // without LLVM's teardown
}
