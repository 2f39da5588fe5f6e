// The irgate command: picks a command and runs it.
#include "cli/cli.h"

#include <errno.h>
#include <signal.h>
#include <string.h>

static const Command COMMANDS[] = {
#define COMMAND(name, operands, summary) {#name, operands, summary, command_##name},
#include "cli/commands.def"
#undef COMMAND
};

static const Command *command_named(const char *name) {
  for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
    if (strcmp(COMMANDS[i].name, name) == 0)
      return &COMMANDS[i];
  return NULL;
}

static void print_usage(FILE *stream) {
  fputs("Usage: irgate COMMAND [OPTION]... [ARGUMENT]...\n"
        "       irgate --mlir-to-llvmir [OPTION]... [FILE|-]\n"
        "Verify, lint and translate lowered MLIR.\n\nCommands:\n",
        stream);
  for (size_t i = 0; i < COUNT_OF(COMMANDS); i++)
    fprintf(stream, "  %-10s %s\n", COMMANDS[i].name, COMMANDS[i].summary);
  fputs("\n'irgate COMMAND --help' lists a command's options, and --version gives the version.\n"
        "Exit status: 0 no errors, 1 errors in the input, 2 anything else.\n",
        stream);
}

// With one dash or two.
static bool is_option(const char *argument, const char *name) {
  return argument[0] == '-' && strcmp(argument + 1 + (argument[1] == '-'), name) == 0;
}

static bool asks_for_help(const char *argument) {
  return is_option(argument, "help") || is_option(argument, "h") || strcmp(argument, "help") == 0;
}

static irgate_status run_command(const Command *command, int argc, char **argv) {
  static Options options; // it owns memory until the program ends
  options = parse_options(command, argc, argv);
  return command->run(&options);
}

static irgate_status dispatch(int argc, char **argv) {
  if (argc < 2) {
    print_usage(stderr);
    return IRGATE_FAILED;
  }
  const Command *command = command_named(argv[1]);
  if (command)
    return run_command(command, argc - 1, argv + 1);
  for (int i = 1; i < argc; i++)
    if (is_option(argv[i], "mlir-to-llvmir"))
      return run_command(command_named("translate"), argc, argv);
  if (argc > 2 && asks_for_help(argv[1]) && command_named(argv[2]))
    print_help(command_named(argv[2]));
  if (is_option(argv[1], "version"))
    printf("irgate %s\n", irgate_version());
  else if (asks_for_help(argv[1]))
    print_usage(stdout);
  else
    return complain("'%s' is not a command; 'irgate --help' lists them", argv[1]);
  return IRGATE_OK;
}

int main(int argc, char **argv) {
  catch_crashes();
  signal(SIGXFSZ, SIG_IGN); // so that the write fails, with a cause
  irgate_status status = dispatch(argc, argv);
  if (fflush(stdout) != 0 || ferror(stdout))
    status = complain("cannot write to standard output: %s", strerror(errno));
  return (int)status;
}
