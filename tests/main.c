// The test program. It first undoes whatever the caller's environment could do to a test.
#include "harness.h"

#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_MESSAGE_BYTES = 16 << 10, USUAL_STACK_BYTES = 8 << 20, USUAL_UMASK = 022 };

// Its empty configuration hides any that stands above it.
static bool make_scratch_root(void) {
  const char *temporary = getenv("TMPDIR");
  scratch_root =
      realpath(temporary && *temporary ? temporary : P_tmpdir, arena_alloc(&test_arena, PATH_MAX));
  if (scratch_root)
    scratch_root =
        mkdtemp((char *)arena_printf(&test_arena, "%s/irgate-tests-XXXXXX", scratch_root));
  return scratch_root &&
         close(creat(arena_printf(&test_arena, "%s/.irgate.yaml", scratch_root), S_IRUSR)) == 0;
}

static void reset_variables(void) {
  static const char *const UNWANTED[] = {"BASH_ENV",        "CDPATH",          "FORCE_COLOR",
                                         "IRGATE_CODEGEN",  "LANGUAGE",        "NO_COLOR",
                                         "POSIXLY_CORRECT", "XDG_CACHE_HOME",  "XDG_CONFIG_HOME",
                                         "XDG_DATA_HOME",   "XDG_RUNTIME_DIR", "XDG_STATE_HOME"};
  for (size_t i = 0; i < COUNT_OF(UNWANTED); i++)
    unsetenv(UNWANTED[i]);
  setenv("LC_ALL", "C", true);
  setenv("SHELL", "/bin/sh", true);
  setenv("PATH", arena_printf(&test_arena, "%s:%s", BUILD_DIR, getenv("PATH")), true);
  setenv("SRCDIR", SOURCE_DIR, true);
}

static void reset_signals(void) {
  static const int NEEDED[] = {SIGALRM, SIGCHLD, SIGPIPE, SIGTERM, SIGXCPU};
  for (size_t i = 0; i < COUNT_OF(NEEDED); i++)
    signal(NEEDED[i], SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
}

static void reset_limits(void) {
  struct rlimit stack;
  getrlimit(RLIMIT_STACK, &stack);
  stack.rlim_cur = USUAL_STACK_BYTES;
  setrlimit(RLIMIT_STACK, &stack);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0});
  umask(USUAL_UMASK);
}

static bool run_suites(void) {
  check_set_max_msg_size(MAX_MESSAGE_BYTES);
  SRunner *runner = srunner_create(NULL);
#define SUITE(name) srunner_add_suite(runner, name##_suite());
#include "suites.def"
  srunner_run_all(runner, CK_SILENT);
  bool has_passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
  srunner_print(runner, CK_NORMAL);
  srunner_free(runner);
  return has_passed;
}

int main(void) {
  reset_variables();
  reset_signals();
  reset_limits();
  if (!make_scratch_root()) {
    perror("cannot make a scratch folder");
    return EXIT_FAILURE;
  }
  bool has_passed = run_suites();
  bool is_clean = system(arena_printf(&test_arena, "rm -rf '%s'", scratch_root)) == 0;
  return has_passed && is_clean ? EXIT_SUCCESS : EXIT_FAILURE;
}
