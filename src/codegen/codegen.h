// irgate-codegen: LLVM's code generator in a process of its own, because it aborts on bad input.
// It reads bitcode from standard input. main.c describes the arguments and the output.
#ifndef IRGATE_CODEGEN_CODEGEN_H
#define IRGATE_CODEGEN_CODEGEN_H

#include "base/text.h"
#include "base/vec.h"

#include <llvm-c/Core.h>
#include <sys/types.h>

enum { EXIT_REJECTED = 1, EXIT_TROUBLE = 2 };

typedef struct Machine {
  const char *triple, *chip, *features;
  int level; // of optimization; negative runs the backend alone, as llc does
  bool wants_object;
  VEC(const char *) libraries;
} Machine;

// Prints "error: ..." and ends the process.
_Noreturn void quit(int status, const char *format, ...) PRINTF_LIKE(2, 3);

// compile.c

// Every error of LLVM's in it ends the process through quit.
LLVMContextRef new_context(void);
Slice read_file(const char *path); // NULL is standard input
LLVMModuleRef parse_bitcode(LLVMContextRef context, Slice bitcode);
LLVMMemoryBufferRef compile(LLVMModuleRef module, const Machine *machine);

// shares.c

typedef struct Share {
  uint32_t index, count;
} Share;

#define WHOLE ((Share){0, 1})

// Deletes the functions that belong to other shares.
void keep_share(Arena *arena, LLVMModuleRef module, Share share);

// tries.c

typedef struct Try {
  Machine machine;
  Slice bitcode; // its part of the input; only the length is known at first
} Try;

typedef VEC(Try) Tries;

// A NUL ends what was said about each module that compiles; the first that fails ends the process.
void try_each(Arena *arena, const Tries *tries, Slice input);

// units.c: a module as a list of parts that can be cut out of it.

typedef struct Unit {
  LLVMValueRef value;  // a global, a function, an instruction, an alias or an ifunc
  LLVMValueRef symbol; // the value itself, or an instruction's function
  bool is_cut;
  bool is_aside; // in a function that nothing uses, and that is left out for the moment
} Unit;

typedef VEC(Unit) Units;

// Globals, then each function followed by its instructions, then aliases and ifuncs.
Units list_units(Arena *arena, LLVMModuleRef module);
// Whatever is not cut stays alive, so the backend still meets it.
void cut_units(Arena *arena, LLVMModuleRef module, const Units *units);

// budget.c: the time that a search may take.

// Under a zeroed Budget, a child may run for ever.
typedef struct Budget {
  double cpu_deadline, wall_deadline;
} Budget;

Budget start_budget(double wall_seconds);
bool budget_lasts(const Budget *budget);
// As fork. When the budget is spent, the child is ended by a signal that is_budget_signal knows.
pid_t fork_within(const Budget *budget);
bool is_budget_signal(int signal_number);

// attempt.c

typedef struct Search {
  Arena *arena;
  LLVMModuleRef module;
  Machine machine;
  Units units;
  Budget budget;
  uint32_t record_count;
  NameTable signatures;
  Map remedies; // (signature, callee or type) to a Machine
} Search;

typedef struct Outcome {
  bool is_fatal;
  const char *message;   // all that LLVM said; empty if nothing
  const char *signature; // the same for the same fault, wherever it is
} Outcome;

#define NO_COMPLAINT ((Outcome){false, "", ""})

static inline bool has_time(const Search *search) { return budget_lasts(&search->budget); }
// Compiles what is not cut, in a child process. One that outlasts the budget has no complaint.
Outcome attempt(const Search *search, const Machine *machine);

// remedy.c

// A machine that can compile this instruction; its chip is NULL if there is none.
Machine find_remedy(Search *search, const Unit *instruction, const char *signature);

// records.c

// `unit` is NULL for the module. The fields are those of a Fault in driver/codegen.h.
void print_record(Search *search, const char *kind, const Unit *unit, Outcome outcome,
                  Machine remedy);

// locate.c

// Prints a record for each fault.
void locate_faults(Search *search, double wall_seconds);

#endif
