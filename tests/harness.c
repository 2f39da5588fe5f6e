// The test program, and the helpers of harness.h.
#include "harness.h"

#include "read/read.h"

#include <fts.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TIMEOUT_SECONDS = 120, MAX_MESSAGE_BYTES = 16 << 10, SIGNAL_STATUS = 128 };

Arena test_arena;
static const char *scratch_root;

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

static Run run_command(const char *input, const char *command) {
  const char *stem = arena_printf(&test_arena, "%s/%d", scratch_root, getpid());
  write_file(arena_printf(&test_arena, "%s.in", stem), input);
  int status = system(arena_printf(&test_arena, "exec <'%s.in' >'%s.out' 2>'%s.err'\n%s", stem,
                                   stem, stem, command));
  Slice out = read_file(arena_printf(&test_arena, "%s.out", stem));
  return (Run){.status = WIFEXITED(status) ? WEXITSTATUS(status) : SIGNAL_STATUS + WTERMSIG(status),
               .out = out.text,
               .out_length = out.length,
               .err = read_file(arena_printf(&test_arena, "%s.err", stem)).text};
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

static void prepare_environment(void) {
  const char *temporary = getenv("TMPDIR");
  scratch_root = mkdtemp((char *)arena_printf(&test_arena, "%s/irgate-tests-XXXXXX",
                                              temporary ? temporary : P_tmpdir));
  if (!scratch_root) {
    perror("cannot make a scratch folder");
    exit(EXIT_FAILURE);
  }
  setenv("PATH", arena_printf(&test_arena, "%s:%s", BUILD_DIR, getenv("PATH")), true);
  setenv("SRCDIR", SOURCE_DIR, true);
  unsetenv("FORCE_COLOR");
  unsetenv("NO_COLOR");
}

int main(void) {
  prepare_environment();
  check_set_max_msg_size(MAX_MESSAGE_BYTES);
  SRunner *runner = srunner_create(NULL);
#define SUITE(name) srunner_add_suite(runner, name##_suite());
#include "suites.def"
  srunner_run_all(runner, CK_SILENT);
  bool is_clean = system(arena_printf(&test_arena, "rm -rf '%s'", scratch_root)) == 0;
  bool has_passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
  srunner_print(runner, CK_NORMAL);
  srunner_free(runner);
  return has_passed && is_clean ? EXIT_SUCCESS : EXIT_FAILURE;
}

Document *read_text(const char *text) {
  Document *doc = NEW(&test_arena, Document);
  char *padded = arena_alloc(&test_arena, strlen(text) + SOURCE_PADDING);
  memcpy(padded, text, strlen(text) + 1);
  document_init(doc, (Source){.name = "test", .text = padded, .length = (uint32_t)strlen(text)});
  read_document(doc);
  return doc;
}
