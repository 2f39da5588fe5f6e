// What the suites share. A suite is a function NAME_suite in tests/test_NAME.c, with a line in
// suites.def. Each test runs in its own process and its own empty folder, with the built irgate
// first on PATH and $SRCDIR at the top of the source tree. Strings returned here are never freed.
//
// `CK_RUN_SUITE=NAME make check` runs one suite.
#ifndef IRGATE_TESTS_HARNESS_H
#define IRGATE_TESTS_HARNESS_H

#include "base/text.h"
#include "base/vec.h"
#include "ir/document.h"

#include <check.h>

#define SUITE(name) Suite *name##_suite(void);
#include "suites.def"
#undef SUITE

extern Arena test_arena;

// A suite with one test case, to which the caller adds its tests.
Suite *new_suite(const char *name, TCase **tests);

typedef struct Run {
  int status; // 128 and the number, after a signal
  const char *out, *err;
  size_t out_length;
} Run;

// These run a shell command: run("irgate check %s", path).
Run run(const char *format, ...) PRINTF_LIKE(1, 2);
Run run_with_input(const char *input, const char *format, ...) PRINTF_LIKE(2, 3);

Slice read_file(const char *path);
void write_file(const char *path, const char *text);
const char *source_path(const char *relative);
// Runs the reader alone.
Document *read_text(const char *text);

typedef VEC(const char *) Strings;

// The whole paths of the files under a folder of the source tree, at any depth, sorted.
Strings find_files(const char *folder, const char *suffix);

static inline unsigned random_below(uint64_t *state, unsigned bound) {
  *state = hash_mix(*state, bound);
  return (unsigned)(*state >> 33) % bound;
}

#define assert_contains(text, part)                                                                \
  ck_assert_msg(strstr(text, part) != NULL, "expected \"%s\" in:\n%.3000s", part, text)
#define assert_lacks(text, part)                                                                   \
  ck_assert_msg(strstr(text, part) == NULL, "did not expect \"%s\" in:\n%.3000s", part, text)
#define assert_status(run, expected)                                                               \
  ck_assert_msg((run).status == (expected), "exit status %d, not %d:\n%.1500s%.1500s",             \
                (run).status, expected, (run).out, (run).err)

#endif
