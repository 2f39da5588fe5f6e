// Finds the files that the operands name, and opens them.
#include "cli/cli.h"

#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static void add_path(Paths *paths, const char *path) {
  paths->items = (char **)grown((void *)paths->items, paths->count, sizeof(char *));
  paths->items[paths->count++] = allocated(strdup(path));
}

void free_paths(Paths *paths) {
  for (size_t i = 0; i < paths->count; i++)
    free(paths->items[i]);
  free((void *)paths->items);
}

bool is_standard_input(const char *path) { return strcmp(path, "-") == 0; }

const char *input_name(const Options *options, const char *path) {
  if (!is_standard_input(path))
    return path;
  return options->stdin_filename ? options->stdin_filename : "<stdin>";
}

// This reads the file's configuration, so a mistake there stops the run before any output.
static bool is_excluded(const Options *options, const char *path) {
  const char *name = input_name(options, path);
  return irgate_excludes(context_for(options, name), name);
}

static int compare_names(const FTSENT **a, const FTSENT **b) {
  return strcmp((*a)->fts_name, (*b)->fts_name);
}

static bool is_module(const FTSENT *entry, ModuleForms forms) {
  const char *suffix = strrchr(entry->fts_name, '.');
  return (entry->fts_info == FTS_F || entry->fts_info == FTS_SL) && suffix &&
         (strcmp(suffix, ".mlir") == 0 || (forms != TEXT_ONLY && strcmp(suffix, ".mlirbc") == 0));
}

static bool is_unreadable(const FTSENT *entry) {
  return entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR || entry->fts_info == FTS_NS;
}

// Hidden entries are passed over, and links to folders are not followed.
static irgate_status search_folder(const Options *options, ModuleForms forms, char *folder,
                                   Paths *paths) {
  irgate_status status = IRGATE_OK;
  size_t found_before = paths->count;
  bool has_exclusions = false;
  FTS *walk = allocated(fts_open((char *[]){folder, NULL},
                                 FTS_PHYSICAL | FTS_COMFOLLOW | FTS_NOCHDIR, compare_names));
  for (FTSENT *entry; (entry = fts_read(walk));) {
    const char *path = entry->fts_path + (strncmp(entry->fts_path, "./", 2) == 0 ? 2 : 0);
    bool is_inside = entry->fts_level > FTS_ROOTLEVEL;
    bool is_wanted = is_module(entry, forms);
    if (is_inside && entry->fts_name[0] == '.') {
      fts_set(walk, entry, FTS_SKIP);
    } else if (is_inside && (entry->fts_info == FTS_D || is_wanted) && is_excluded(options, path)) {
      fts_set(walk, entry, FTS_SKIP);
      has_exclusions = true;
    } else if (is_wanted) {
      add_path(paths, path);
    } else if (is_unreadable(entry)) {
      status = complain("%s: cannot read: %s", path, strerror(entry->fts_errno));
    }
  }
  fts_close(walk);
  if (status == IRGATE_OK && paths->count == found_before && !has_exclusions)
    return complain("%s: the folder has no .mlir%s file", folder,
                    forms == TEXT_ONLY ? "" : " or .mlirbc");
  return status;
}

static const char *default_input(void) {
  if (isatty(STDIN_FILENO))
    die("no input: name a file, or '-' for standard input");
  return "-";
}

irgate_status find_inputs(const Options *options, ModuleForms forms, Paths *paths) {
  irgate_status status = IRGATE_OK;
  *paths = (Paths){0};
  if (!options->operand_count)
    add_path(paths, default_input());
  for (size_t i = 0; i < options->operand_count; i++) {
    struct stat file;
    char *operand = options->operands[i];
    if (stat(operand, &file) == 0 && S_ISDIR(file.st_mode))
      status = worse(status, search_folder(options, forms, operand, paths));
    else if (!is_excluded(options, operand) || !options->force_exclude || options->pass_through)
      add_path(paths, operand);
  }
  return status;
}

const char *only_input(const Options *options) {
  if (options->operand_count > 1)
    die("expected one input, but there are %zu", options->operand_count);
  return options->operand_count ? options->operands[0] : default_input();
}

irgate_document *open_quietly(const Options *options, const char *path, InputUse use) {
  const char *name = input_name(options, path);
  const irgate_context *context = context_for(options, name);
  return allocated(is_standard_input(path) ? irgate_open_fd(context, name, STDIN_FILENO)
                   : use == INPUT_READ && !options->split_marker ? irgate_map_file(context, path)
                                                                 : irgate_open_file(context, path));
}

irgate_document *open_input(const Options *options, const char *path, InputUse use) {
  irgate_document *document = open_quietly(options, path, use);
  if (!irgate_failure(document))
    return document;
  complain_of(document);
  irgate_close(document);
  return NULL;
}

void close_before_exit(irgate_document *document) {
  if (IS_SANITIZED)
    irgate_close(document);
}
