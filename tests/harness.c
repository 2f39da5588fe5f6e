#include "harness.h"

#include "read/read.h"

#include <fts.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

// The timeout is only there to end a hang, so it allows for a slow machine under load.
enum { TIMEOUT_SECONDS = 900, SIGNAL_STATUS = 128 };

Arena test_arena;
const char *scratch_root;

static void enter_scratch_folder(void) {
  char *folder = (char *)arena_printf(&test_arena, "%s/XXXXXX", scratch_root);
  ck_assert(mkdtemp(folder) && chdir(folder) == 0);
}

Suite *new_suite(const char *name, TCase **tests) {
  Suite *suite = suite_create(name);
  *tests = tcase_create(name);
  tcase_set_timeout(*tests, TIMEOUT_SECONDS);
  tcase_add_checked_fixture(*tests, enter_scratch_folder, NULL);
  suite_add_tcase(suite, *tests);
  return suite;
}

Slice read_file(const char *path) {
  struct stat status;
  FILE *file = fopen(path, "rb");
  ck_assert_msg(file && fstat(fileno(file), &status) == 0, "cannot read %s", path);
  char *text = arena_alloc(&test_arena, (size_t)status.st_size + 1);
  size_t length = fread(text, 1, (size_t)status.st_size, file);
  fclose(file);
  return (Slice){text, length};
}

void write_file(const char *path, const char *text) {
  FILE *file = fopen(path, "wb");
  ck_assert_msg(file != NULL, "cannot create %s", path);
  fputs(text, file);
  ck_assert_msg(fclose(file) == 0, "cannot write %s", path);
}

const char *source_path(const char *relative) {
  return arena_printf(&test_arena, "%s/%s", SOURCE_DIR, relative);
}

static void assert_no_crash(const char *command, const char *errors) {
  static const char *const SIGNS[] = {"irgate: internal error", "Sanitizer:", ": runtime error: "};
  for (size_t i = 0; i < COUNT_OF(SIGNS); i++)
    if (strstr(errors, SIGNS[i]))
      ck_abort_msg("%.1000s:\n%.3000s", command, errors);
}

static Run run_command(const char *input, const char *command) {
  const char *stem = arena_printf(&test_arena, "%s/%d", scratch_root, getpid());
  write_file(arena_printf(&test_arena, "%s.in", stem), input);
  int status = system(arena_printf(&test_arena, "exec <'%s.in' >'%s.out' 2>'%s.err'\n%s", stem,
                                   stem, stem, command));
  Slice out = read_file(arena_printf(&test_arena, "%s.out", stem));
  const char *errors = read_file(arena_printf(&test_arena, "%s.err", stem)).text;
  assert_no_crash(command, errors);
  return (Run){.status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_STATUS + WTERMSIG(status),
               .out = out.text,
               .out_length = out.length,
               .err = errors};
}

Run run(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *command = arena_vprintf(&test_arena, format, arguments);
  va_end(arguments);
  return run_command("", command);
}

Run run_with_input(const char *input, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *command = arena_vprintf(&test_arena, format, arguments);
  va_end(arguments);
  return run_command(input, command);
}

const char *must_run(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  const char *command = arena_vprintf(&test_arena, format, arguments);
  va_end(arguments);
  Run result = run("set -e\n%s", command);
  ck_assert_msg(result.status == 0, "%.1000s: exit status %d:\n%.1000s%.1500s", command,
                result.status, result.out, result.err);
  return result.out;
}

static int compare_strings(const void *a, const void *b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

Strings find_files(const char *folder, const char *suffix) {
  Strings paths = {0};
  FTS *walk = fts_open((char *[]){(char *)source_path(folder), NULL}, FTS_LOGICAL, NULL);
  for (FTSENT *entry; (entry = fts_read(walk));)
    if (entry->fts_info == FTS_F && slice_ends_with(slice_of(entry->fts_name), suffix))
      VEC_PUSH(&test_arena, &paths, arena_string(&test_arena, entry->fts_path, entry->fts_pathlen));
  fts_close(walk);
  if (paths.count)
    qsort((void *)paths.items, paths.count, sizeof(char *), compare_strings);
  return paths;
}

Strings split_text(const char *text, const char *separator) {
  Strings parts = {0};
  for (const char *end; (end = strstr(text, separator)); text = end + strlen(separator))
    VEC_PUSH(&test_arena, &parts, arena_string(&test_arena, text, (size_t)(end - text)));
  VEC_PUSH(&test_arena, &parts, text);
  return parts;
}

size_t count_of(const char *text, const char *part) {
  size_t count = 0;
  for (const char *end = text + strlen(text);
       (text = memmem(text, (size_t)(end - text), part, strlen(part))); text++)
    count++;
  return count;
}

Document *read_text(const char *text) {
  Document *doc = NEW(&test_arena, Document);
  char *padded = arena_alloc(&test_arena, strlen(text) + SOURCE_PADDING);
  memcpy(padded, text, strlen(text) + 1);
  document_init(doc, (Source){.name = "test", .text = padded, .length = (uint32_t)strlen(text)});
  read_document(doc);
  return doc;
}
