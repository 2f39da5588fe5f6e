// One try of the backend, in a forked child: that costs a fraction of starting the program again,
// and the child may cut up its copy of the module and crash.
#include "codegen/codegen.h"

#include "base/file.h"

#include <ctype.h>
#include <llvm-c/Analysis.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_MESSAGE = 8192 };

// A cut that leaves the module invalid proves nothing.
static _Noreturn void run_child(const Search *search, const Machine *machine, int errors) {
  dup2(errors, STDERR_FILENO);
  close(STDOUT_FILENO);
  cut_units(search->arena, search->module, &search->units);
  if (!LLVMVerifyModule(search->module, LLVMReturnStatusAction, NULL))
    compile(search->module, machine);
  _exit(0);
}

static Slice from_text(Slice line, const char *text) {
  const char *found = memmem(line.text, line.length, text, strlen(text));
  return found ? (Slice){found, line.length - (size_t)(found - line.text)} : (Slice){line.text, 0};
}

// The line that states the fault, less the function's name and the operands of a node.
static Slice essence(const char *message) {
  Slice rest = from_text(slice_of(message), "error: ");
  rest = rest.length ? rest : slice_of(message);
  Slice line = slice_split(&rest, '\n');
  if (from_text(line, ": in function ").length && from_text(line, "): ").length)
    return from_text(line, "): ");
  line.length -= from_text(line, " in function ").length;
  Slice node = from_text(line, " = ");
  if (slice_take_prefix(&node, " = "))
    line.length -= from_text(node, " ").length;
  return line;
}

// Sizes and addresses differ from one try to the next.
static const char *signature_of(Arena *arena, const char *message) {
  Slice line = essence(message);
  Text signature = {.arena = arena};
  bool is_number = false;
  for (size_t i = 0; i < line.length; i++) {
    unsigned char byte = (unsigned char)line.text[i];
    is_number = isdigit(byte) || (is_number && (isxdigit(byte) || byte == 'x'));
    if (!is_number)
      text_add_char(&signature, (char)byte);
  }
  return text_string(&signature);
}

static Outcome outcome_of(Arena *arena, int status, Slice said) {
  if (WIFSIGNALED(status) && is_budget_signal(WTERMSIG(status)))
    return NO_COMPLAINT;
  Slice error = from_text(said, "error: ");
  bool is_buried = error.length && said.length - error.length > MAX_MESSAGE / 2; // under warnings
  const char *message =
      arena_printf(arena, "%.*s", MAX_MESSAGE, is_buried ? error.text : said.text);
  if (WIFSIGNALED(status))
    message = arena_printf(arena, "%serror: crashed (%s)\n", message, strsignal(WTERMSIG(status)));
  return (Outcome){status != 0, message, signature_of(arena, message)};
}

Outcome attempt(const Search *search, const Machine *machine) {
  int ends[2];
  pid_t child = pipe(ends) == 0 ? fork_within(&search->budget) : -1;
  if (child < 0)
    quit(EXIT_TROUBLE, "cannot start a process: %m");
  if (child == 0)
    run_child(search, machine, ends[1]);
  close(ends[1]);
  Slice said;
  int status = 0;
  if (content_from_fd(search->arena, ends[0], &said) || waitpid(child, &status, 0) < 0)
    quit(EXIT_TROUBLE, "lost a process: %m");
  close(ends[0]);
  return outcome_of(search->arena, status, said);
}
