// From a module to assembly or an object: link the libraries, optimize, and run the backend.
#include "codegen/codegen.h"

#include "dialect/gpu.h"

#include <llvm-c/BitReader.h>
#include <llvm-c/ErrorHandling.h>
#include <llvm-c/Linker.h>
#include <llvm-c/Transforms/PassBuilder.h>
#include <stdio.h>

// Until compiling starts, an error is no verdict on the module.
static int error_status = EXIT_TROUBLE;

static void on_fatal_error(const char *reason) { quit(error_status, "%s", reason); }

static void on_diagnostic(LLVMDiagnosticInfoRef info, void *unused) {
  (void)unused;
  if (LLVMGetDiagInfoSeverity(info) == LLVMDSError)
    quit(error_status, "%s", LLVMGetDiagInfoDescription(info));
  if (LLVMGetDiagInfoSeverity(info) == LLVMDSWarning)
    fprintf(stderr, "warning: %s\n", LLVMGetDiagInfoDescription(info));
}

LLVMContextRef new_context(void) {
  LLVMContextRef context = LLVMContextCreate();
  LLVMResetFatalErrorHandler();
  LLVMInstallFatalErrorHandler(on_fatal_error);
  LLVMContextSetDiagnosticHandler(context, on_diagnostic, NULL);
  return context;
}

Slice read_file(const char *path) {
  LLVMMemoryBufferRef buffer = NULL;
  char *error = NULL;
  if (path ? LLVMCreateMemoryBufferWithContentsOfFile(path, &buffer, &error)
           : LLVMCreateMemoryBufferWithSTDIN(&buffer, &error))
    quit(EXIT_TROUBLE, "cannot read %s: %s", path ? path : "the input", error);
  return (Slice){LLVMGetBufferStart(buffer), LLVMGetBufferSize(buffer)};
}

LLVMModuleRef parse_bitcode(LLVMContextRef context, Slice bitcode) {
  LLVMMemoryBufferRef buffer =
      LLVMCreateMemoryBufferWithMemoryRange(bitcode.text, bitcode.length, "", false);
  LLVMModuleRef module = NULL;
  error_status = EXIT_TROUBLE;
  if (LLVMParseBitcodeInContext2(context, buffer, &module))
    quit(EXIT_TROUBLE, "this is not bitcode");
  LLVMDisposeMemoryBuffer(buffer);
  return module;
}

static void retarget(LLVMModuleRef module, LLVMTargetMachineRef machine) {
  char *triple = LLVMGetTargetMachineTriple(machine);
  LLVMTargetDataRef layout = LLVMCreateTargetDataLayout(machine);
  LLVMSetTarget(module, triple);
  LLVMSetModuleDataLayout(module, layout);
  LLVMDisposeTargetData(layout);
  LLVMDisposeMessage(triple);
}

// The linker takes a linkonce definition only if it is needed, and the optimizer then drops it.
static void make_optional(LLVMValueRef symbol) {
  if (!LLVMIsDeclaration(symbol) && LLVMGetLinkage(symbol) == LLVMExternalLinkage)
    LLVMSetLinkage(symbol, LLVMLinkOnceODRLinkage);
}

static void link_library(LLVMModuleRef module, LLVMTargetMachineRef machine, const char *path) {
  LLVMModuleRef library = parse_bitcode(LLVMGetModuleContext(module), read_file(path));
  retarget(library, machine);
  for (LLVMValueRef at = LLVMGetFirstFunction(library); at; at = LLVMGetNextFunction(at))
    make_optional(at);
  for (LLVMValueRef at = LLVMGetFirstGlobal(library); at; at = LLVMGetNextGlobal(at))
    make_optional(at);
  if (LLVMLinkModules2(module, library))
    quit(EXIT_TROUBLE, "cannot link %s", path);
}

// Host code is position-independent, so that it links into any program.
static LLVMTargetMachineRef create_machine(const Machine *machine) {
  LLVMTargetRef target = NULL;
  char *error = NULL;
  if (LLVMGetTargetFromTriple(machine->triple, &target, &error))
    quit(EXIT_REJECTED, "%s", error);
  bool is_gpu = triple_vendor(machine->triple) != VENDOR_NONE;
  LLVMCodeGenOptLevel level =
      machine->level < 0 ? LLVMCodeGenLevelDefault : (LLVMCodeGenOptLevel)machine->level;
  return LLVMCreateTargetMachine(target, machine->triple, machine->chip, machine->features, level,
                                 is_gpu ? LLVMRelocDefault : LLVMRelocPIC, LLVMCodeModelDefault);
}

static bool is_same_machine(const Machine *a, const Machine *b) {
  return strcmp(a->triple, b->triple) == 0 && strcmp(a->chip, b->chip) == 0 &&
         strcmp(a->features, b->features) == 0 && a->level == b->level;
}

// The modules of one run mostly share a target, whose tables take a while to set up.
static LLVMTargetMachineRef backend_for(const Machine *machine) {
  static Machine last;
  static LLVMTargetMachineRef backend;
  if (backend && is_same_machine(&last, machine))
    return backend;
  if (backend)
    LLVMDisposeTargetMachine(backend);
  last = *machine;
  return backend = create_machine(machine);
}

static void optimize(LLVMModuleRef module, LLVMTargetMachineRef machine, int level) {
  static const char *const PIPELINES[] = {"default<O0>", "default<O1>", "default<O2>",
                                          "default<O3>"};
  LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
  LLVMPassBuilderOptionsSetSLPVectorization(options, true); // as MLIR's own optimizer has it
  LLVMErrorRef error = LLVMRunPasses(
      module, PIPELINES[(size_t)level < COUNT_OF(PIPELINES) ? level : 0], machine, options);
  LLVMDisposePassBuilderOptions(options);
  if (error)
    quit(EXIT_TROUBLE, "%s", LLVMGetErrorMessage(error));
}

LLVMMemoryBufferRef compile(LLVMModuleRef module, const Machine *machine) {
  error_status = EXIT_REJECTED;
  LLVMTargetMachineRef backend = backend_for(machine);
  retarget(module, backend);
  VEC_FOR_EACH (path, &machine->libraries)
    link_library(module, backend, *path);
  error_status = EXIT_REJECTED;
  optimize(module, backend, machine->level);
  LLVMMemoryBufferRef code = NULL;
  char *error = NULL;
  if (LLVMTargetMachineEmitToMemoryBuffer(backend, module,
                                          machine->wants_object ? LLVMObjectFile : LLVMAssemblyFile,
                                          &error, &code))
    quit(EXIT_TROUBLE, "%s: %s", machine->triple, error);
  return code;
}
