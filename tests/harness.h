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

// AddressSanitizer needs terabytes of address space and much more time, and keeps what is freed.
#ifdef __SANITIZE_ADDRESS__
enum { IS_SANITIZED = true };
#else
enum { IS_SANITIZED = false };
#endif

extern Arena test_arena;
extern const char *scratch_root; // holds the folder of each test

// A suite with one test case, to which the caller adds its tests.
Suite *new_suite(const char *name, TCase **tests);

typedef struct Run {
  int status; // 128 and the number, after a signal
  const char *out, *err;
  size_t out_length;
} Run;

// These run a shell command: run("irgate check %s", path). A crash or a sanitizer's report fails
// the test, even in the middle of a pipeline.
Run run(const char *format, ...) PRINTF_LIKE(1, 2) __attribute__((warn_unused_result));
Run run_with_input(const char *input, const char *format, ...) PRINTF_LIKE(2, 3)
    __attribute__((warn_unused_result));
// The same under `set -e`, for a command that must succeed. Returns its output.
const char *must_run(const char *format, ...) PRINTF_LIKE(1, 2);

Slice read_file(const char *path);
void write_file(const char *path, const char *text);
const char *source_path(const char *relative);
// Runs the reader alone.
Document *read_text(const char *text);

typedef VEC(const char *) Strings;

// The whole paths of the files under a folder of the source tree, at any depth, sorted.
Strings find_files(const char *folder, const char *suffix);

Strings split_text(const char *text, const char *separator);
size_t count_of(const char *text, const char *part);

static inline unsigned random_below(uint64_t *state, unsigned bound) {
  *state = hash_mix(*state, bound);
  return (unsigned)(*state >> 33) % bound;
}

// Each evaluates its arguments once, so the message is about the run that failed.
#define assert_contains(text, part) assert_presence(text, part, true)
#define assert_lacks(text, part) assert_presence(text, part, false)
#define assert_presence(text, part, is_wanted)                                                     \
  do {                                                                                             \
    const char *text_ = (text);                                                                    \
    const char *part_ = (part);                                                                    \
    ck_assert_msg((strstr(text_, part_) != NULL) == (is_wanted), "%s \"%s\" in:\n%.3000s",         \
                  (is_wanted) ? "expected" : "did not expect", part_, text_);                      \
  } while (0)
#define assert_status(run, expected)                                                               \
  do {                                                                                             \
    Run run_ = (run);                                                                              \
    ck_assert_msg(run_.status == (expected), "exit status %d, not %d:\n%.1500s%.1500s",            \
                  run_.status, expected, run_.out, run_.err);                                      \
  } while (0)

#endif
