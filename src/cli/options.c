// Parses a command's options, and prints its help, both from options.def. As in LLVM's tools, an
// option takes one dash or two, and its whole name.
#include "cli/cli.h"

#include <ctype.h>
#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

typedef enum OptionKind { KIND_FLAG, KIND_VALUE, KIND_OPTIONAL, KIND_LIST } OptionKind;

typedef struct Option {
  OptionKind kind;
  size_t offset;
  const char *name, *argument, *commands, *help;
} Option;

static const Option OPTIONS[] = {
#define FLAG(field, name, ...) {KIND_FLAG, offsetof(Options, field), name, "", __VA_ARGS__},
#define VALUE(field, ...) {KIND_VALUE, offsetof(Options, field), __VA_ARGS__},
#define OPTIONAL(field, ...) {KIND_OPTIONAL, offsetof(Options, field), __VA_ARGS__},
#define LIST(field, ...) {KIND_LIST, offsetof(Options, field), __VA_ARGS__},
#include "cli/options.def"
};

enum { FIRST_OPTION_CODE = 256, HELP_COLUMN = 32 };

int word_index(const char *words, const char *separator, const char *word) {
  for (int index = 0; *words; index++) {
    size_t length = strcspn(words, separator);
    if (length == strlen(word) && memcmp(words, word, length) == 0)
      return index;
    words += length + (words[length] != '\0');
  }
  return -1;
}

int option_choice(size_t field_offset, const char *value) {
  const Option *option = OPTIONS;
  while (option->offset != field_offset)
    option++;
  return value && *value ? word_index(option->argument, "|", value) : 0;
}

int positive_number(const char *option, const char *value) {
  char *end = NULL;
  long number = strtol(value, &end, 10);
  if (*end || number < 1 || number > INT_MAX)
    die("%s takes a number from 1 up, not '%s'", option, value);
  return (int)number;
}

static bool belongs_to(const Option *option, const Command *command) {
  return word_index(option->commands, " ", command->name) >= 0;
}

static bool is_short(const Option *option) { return !option->name[1]; }

static int print_spelling(const Option *option) {
  if (is_short(option))
    return printf("  -%s %s", option->name, option->argument);
  if (option->kind == KIND_OPTIONAL)
    return printf("  --%s[=%s]", option->name, option->argument);
  return printf("  --%s%s%s", option->name, *option->argument ? "=" : "", option->argument);
}

_Noreturn void print_help(const Command *command) {
  printf("Usage: irgate %s [OPTION]...%s%s\n%s.\n\n", command->name, *command->operands ? " " : "",
         command->operands, command->summary);
  for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
    if (!belongs_to(option, command))
      continue;
    int width = print_spelling(option);
    bool fits = width < HELP_COLUMN - 1;
    printf("%s%*s%s\n", fits ? "" : "\n", HELP_COLUMN - (fits ? width : 0), "", option->help);
  }
  printf("%-*s%s\n", HELP_COLUMN, "  --help", "Print this text");
  exit(fflush(stdout) == 0 ? IRGATE_OK : IRGATE_FAILED);
}

// An empty file or selection is most likely a variable that was not set, and would weaken a gate.
static void check_value(const Option *option, const char *value) {
  const char *dashes = is_short(option) ? "-" : "--";
  if (strchr(option->argument, '|') && word_index(option->argument, "|", value) < 0)
    die("%s%s takes %s, not '%s'", dashes, option->name, option->argument, value);
  if (!*value &&
      (strcmp(option->argument, "FILE") == 0 || option->offset == offsetof(Options, select)))
    die("%s%s needs a value", dashes, option->name);
}

static void store(Options *options, const Option *option, const char *value) {
  void *field = (char *)options + option->offset;
  if (option->kind == KIND_FLAG) {
    *(bool *)field = true;
    return;
  }
  if (value)
    check_value(option, value);
  const char **text = (const char **)field;
  if (option->kind == KIND_LIST && *text)
    value = format_string("%s,%s", *text, value);
  *text = value ? value : "";
}

typedef struct Grammar {
  struct option longs[COUNT_OF(OPTIONS) + 2];
  char shorts[(2 * COUNT_OF(OPTIONS)) + 3];
} Grammar;

static Grammar grammar_of(const Command *command) {
  static const int ARGUMENTS[] = {[KIND_FLAG] = no_argument,
                                  [KIND_VALUE] = required_argument,
                                  [KIND_OPTIONAL] = optional_argument,
                                  [KIND_LIST] = required_argument};
  Grammar grammar = {.longs = {{"help", no_argument, NULL, 'h'}}, .shorts = ":h"};
  struct option *next = grammar.longs + 1;
  for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
    if (!belongs_to(&OPTIONS[i], command))
      continue;
    *next++ = (struct option){OPTIONS[i].name, ARGUMENTS[OPTIONS[i].kind], NULL,
                              FIRST_OPTION_CODE + (int)i};
    if (is_short(&OPTIONS[i]))
      memcpy(strchr(grammar.shorts, '\0'), (char[]){OPTIONS[i].name[0], ':'}, 2);
  }
  return grammar;
}

static const Option *option_with_code(int code) {
  if (code >= FIRST_OPTION_CODE)
    return &OPTIONS[code - FIRST_OPTION_CODE];
  const Option *option = OPTIONS;
  while (!is_short(option) || option->name[0] != code)
    option++;
  return option;
}

static _Noreturn void refuse(const Command *command, const char *word) {
  die("'%s' is not an option of %s; 'irgate %s --help' lists them", word, command->name,
      command->name);
}

// getopt also takes a prefix of a name, which the next new option could make ambiguous, and would
// read -opt as -o pt. Only a number may follow a short name at once, as in -j4.
static bool is_spelled_out(const Option *option, const char *word) {
  const char *name = word + strspn(word, "-");
  size_t length = strcspn(name, "=");
  return length == strlen(option->name) || (is_short(option) && isdigit((unsigned char)name[1]));
}

Options parse_options(const Command *command, int argc, char **argv) {
  Grammar grammar = grammar_of(command);
  Options options = {0};
  for (int code; (code = getopt_long_only(argc, argv, grammar.shorts, grammar.longs, NULL)) >= 0;) {
    if (code == 'h')
      print_help(command);
    if (code == ':')
      die("%s needs a value", argv[optind - 1]);
    if (code == '?')
      refuse(command, argv[optind - 1]);
    const char *word = argv[optind - (optarg == argv[optind - 1] ? 2 : 1)];
    if (!is_spelled_out(option_with_code(code), word))
      refuse(command, word);
    store(&options, option_with_code(code), optarg);
  }
  options.operands = argv + optind;
  options.operand_count = (size_t)(argc - optind);
  return options;
}
