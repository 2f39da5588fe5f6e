// The command line: inputs, outputs, exit status, and what goes wrong around irgate.
#include "harness.h"
#include "samples.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

enum { PIPE_FD = 9 };          // the highest that every shell can name
enum { NO_NOTIFICATION = 77 }; // the status of a child whose kernel lacks F_NOTIFY

static void write_samples(void) {
  write_file("good.mlir", GOOD_MODULE);
  write_file("bad.mlir", BAD_MODULE);
}

static const struct {
  const char *command;
  int status;
  const char *out, *err; // a part of each; "" if there must be nothing
} RUNS[] = {
    {"irgate check good.mlir", 0, "", ""},
    {"irgate check <good.mlir", 0, "", ""},
    {"irgate check --quick bad.mlir", 1, "bad.mlir:2:8: error: ", ""},
    {"irgate check - <bad.mlir", 1, "<stdin>:2:8: error: ", ""},
    {"irgate check --stdin-filename=a/b.mlir <bad.mlir", 1, "a/b.mlir:2:8: error: ", ""},
    {"irgate check none.mlir bad.mlir", 2, "bad.mlir:2:8", "none.mlir: cannot read: No such file"},
    {"cp bad.mlir 'é x.mlir' && irgate check 'é x.mlir'", 1, "é x.mlir:2:8", ""},
    {"mkdir empty && irgate check empty", 2, "", "has no .mlir"},
    {"irgate check --pass-through bad.mlir", 1, "", "bad.mlir:2:8: error: "},
    {"irgate check --pass-through good.mlir | cmp - good.mlir", 0, "", ""},
    {"irgate check --pass-through good.mlir bad.mlir", 2, "", "takes one input"},
    {"irgate translate good.mlir", 0, GOOD_DEFINITION, ""},
    {"{ echo // comment; cat good.mlir; } | tr '\\n' '\\r' | irgate translate", 0, GOOD_DEFINITION,
     ""},
    {"irgate translate bad.mlir", 1, "", "bad.mlir:2:8: error: "},
    {"irgate translate .", 2, "", "cannot read: Is a directory"},
    {"irgate translate good.mlir bad.mlir", 2, "", "expected one input"},
    {"irgate translate --emit=bc good.mlir | " LLVM_BINDIR "/llvm-dis", 0, GOOD_DEFINITION, ""},
    {"irgate translate good.mlir -o out && cat out", 0, GOOD_DEFINITION, ""},
    {"irgate translate good.mlir -o /dev/null", 0, "", ""},
    {"mkfifo p; irgate translate good.mlir -o p & cat p; wait $!", 0, GOOD_DEFINITION, ""},
    {"echo first >log; irgate translate good.mlir -o /dev/stdout >>log; cat log", 0, "first\n;",
     ""},
    {"irgate translate good.mlir -o /dev/full", 2, "", "No space left on device"},
    {"irgate translate good.mlir >/dev/full", 2, "", "No space left on device"},
    {"irgate check bad.mlir >/dev/full", 2, "", "No space left on device"},
    {"irgate explain >/dev/full", 2, "", "No space left on device"},
    {"irgate translate good.mlir -o no/out", 2, "", "no/out: cannot write: No such file"},
    {"irgate explain incompatible-cast", 0, "# incompatible-cast\n", ""},
    {"irgate explain", 0, "unlowered-op  ", ""},
    {"irgate explain nothing", 2, "", "there is no rule 'nothing'"},
    {"irgate --version", 0, "irgate " PACKAGE_VERSION "\n", ""},
    {"irgate --help", 0, "  translate ", ""},
    {"irgate", 2, "", "Usage: irgate"},
    {"irgate chek", 2, "", "'chek' is not a command"},
    {"irgate check --emit=bc good.mlir", 2, "", "'--emit=bc' is not an option of check"},
    {"irgate translate good.mlir --output out", 2, "", "'--output' is not an option"},
    {"irgate translate -opt-level=2 good.mlir", 2, "", "'-opt-level=2' is not an option"},
    {"irgate check -O5 good.mlir", 2, "", "irgate: -O takes 0|1|2|3"},
    {"irgate help fix", 0, "  --diff ", ""},
    {"irgate check -qu good.mlir", 2, "", "'-qu' is not an option"},
    {"irgate check --form=json good.mlir", 2, "", "'--form=json' is not an option"},
    {"irgate check --codegen-timeout=0 good.mlir", 2, "", "--codegen-timeout takes a number"},
    {"irgate check --format=xml good.mlir", 2, "", "--format takes text|"},
    {"irgate check good.mlir --format", 2, "", "--format needs a value"},
    {"irgate check -j0 good.mlir", 2, "", "-j takes a number"},
    {"echo '\"omp.barrier\"() : () -> ()' | sed '1r /dev/stdin' good.mlir >omp.mlir; "
     "irgate check omp.mlir && irgate translate omp.mlir",
     2, "", "use 'irgate check --pass-through'"},
};

static void assert_stream(const char *command, const char *text, const char *part) {
  ck_assert_msg(*part ? strstr(text, part) != NULL : !*text, "%s: expected \"%s\", got:\n%.2000s",
                command, part, text);
}

START_TEST(a_run_ends_as_documented) {
  write_samples();
  Run result = run("%s", RUNS[_i].command);
  assert_stream(RUNS[_i].command, result.err, RUNS[_i].err);
  assert_stream(RUNS[_i].command, result.out, RUNS[_i].out);
  assert_status(result, RUNS[_i].status);
}
END_TEST

START_TEST(a_folder_is_searched_in_order_whatever_the_threads) {
  write_samples();
  must_run(
      "mkdir -p d/sub d/.hidden; cp bad.mlir d/.hidden; cp bad.mlir d/notes.txt; ln -s .. d/up;"
      "for n in $(seq 100 160); do cp bad.mlir d/sub/$n.mlir; done");
  const char *expected = must_run("seq -f d/sub/%%g.mlir 100 160");
  ck_assert_str_eq(run("irgate check -j1 --format=concise d | cut -d: -f1").out, expected);
  ck_assert_str_eq(run("irgate check -j 7 --format=concise d | cut -d: -f1").out, expected);
}
END_TEST

START_TEST(a_failed_run_leaves_the_output_file_alone) {
  write_samples();
  must_run("mkdir d; echo old >d/out; seq -f 'llvm.func @f%%g()' 2000 >large.mlir");
  Run rejected = run("irgate translate bad.mlir -o d/out");
  assert_status(rejected, 1);
  Run too_large = run("ulimit -f 4; irgate translate large.mlir -o d/out");
  assert_status(too_large, 2);
  assert_contains(too_large.err, "d/out: cannot write: File too large");
  ck_assert_str_eq(run("ls -A d; cat d/out").out, "out\nold\n");
}
END_TEST

START_TEST(a_replaced_file_keeps_its_mode_and_its_links) {
  write_samples();
  must_run("echo old >out; chmod 640 out; ln -s out link; irgate translate good.mlir -o link");
  ck_assert_str_eq(run("stat -c '%%a %%F' out; readlink link").out, "640 regular file\nout\n");
  assert_contains(read_file("out").text, GOOD_DEFINITION);
}
END_TEST

// The kernel sends the signal to the process itself, at the moment when it makes a file in
// `folder`.
static _Noreturn void translate_until_it_writes_in(const char *folder) {
  int watch = open(folder, O_RDONLY | O_DIRECTORY);
  if (fcntl(watch, F_SETSIG, SIGTERM) != 0 || fcntl(watch, F_NOTIFY, DN_CREATE) != 0)
    _exit(NO_NOTIFICATION);
  execlp("irgate", "irgate", "translate", "good.mlir", "-o", "d/out", NULL);
  _exit(EXIT_FAILURE);
}

START_TEST(a_signal_waits_until_the_output_is_whole) {
  write_samples();
  must_run("mkdir d; echo old >d/out");
  pid_t child = fork();
  if (child == 0)
    translate_until_it_writes_in("d");
  int status = 0;
  ck_assert(child > 0 && waitpid(child, &status, 0) == child);
  if (WIFEXITED(status) && WEXITSTATUS(status) == NO_NOTIFICATION)
    return;
  ck_assert(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
  ck_assert_str_eq(must_run("irgate translate good.mlir | cmp - d/out; ls -A d"), "out\n");
}
END_TEST

START_TEST(a_closed_pipe_ends_the_run_by_its_signal) {
  write_samples();
  int ends[2];
  ck_assert(pipe(ends) == 0 && close(ends[0]) == 0 && dup2(ends[1], PIPE_FD) == PIPE_FD);
  Run result = run("irgate translate good.mlir >&%d", PIPE_FD);
  assert_status(result, 128 + SIGPIPE);
  ck_assert_str_eq(result.err, "");
}
END_TEST

// The caps count from the least under which the program starts, which depends on how it is linked.
START_TEST(running_out_of_memory_is_said_plainly) {
  enum { STEP_MEGABYTES = 32, MAX_MEGABYTES = 2000 };
  must_run("seq -f 'llvm.func @f%%g(i32, !llvm.ptr)' 200000 >in.mlir");
  int megabytes = STEP_MEGABYTES;
  while (megabytes < MAX_MEGABYTES && run("ulimit -v %d000; irgate --version", megabytes).status)
    megabytes += STEP_MEGABYTES;
  unsigned failures = 0;
  for (; megabytes < MAX_MEGABYTES; megabytes += STEP_MEGABYTES, failures++) {
    Run result = run("ulimit -v %d000; irgate translate in.mlir -o /dev/null", megabytes);
    if (result.status == 0)
      break;
    assert_status(result, 2);
    assert_contains(result.err, "out of memory");
    ck_assert_msg(slice_starts_with(slice_of(result.err), "irgate: "), "%s", result.err);
  }
  ck_assert_uint_gt(failures, 0);
  ck_assert_int_lt(megabytes, MAX_MEGABYTES);
  must_run("echo 'module {}' >empty.mlir");
  assert_status(run("ulimit -v %d000; irgate check -j8 $(yes empty.mlir | head -7) in.mlir",
                    megabytes + (2 * STEP_MEGABYTES)),
                0);
}
END_TEST

static const struct {
  const char *producer, *diagnosis;
} FOREIGN[] = {
    {"true", "empty"},
    {"printf ' \\n\\n'", "empty"},
    {"iconv -t UTF-16 good.mlir", "UTF-16 text"},
    {"iconv -t UTF-16LE good.mlir", "UTF-16 text"},
    {"iconv -t UTF-16BE good.mlir", "UTF-16 text"},
    {"iconv -t UTF-32 good.mlir", "UTF-32 text"},
    {"gzip -c good.mlir", "compressed with gzip"},
    {"irgate translate good.mlir", "LLVM IR"},
    {"irgate translate good.mlir | tail -n +3", "LLVM IR"},
    {"irgate translate --emit=bc good.mlir", "LLVM bitcode"},
};

START_TEST(what_is_not_mlir_gets_one_finding) {
  write_samples();
  must_run("%s >input", FOREIGN[_i].producer);
  Run result = run("irgate check --format=concise <input");
  assert_status(result, 1);
  assert_contains(result.out, "<stdin>:1:1: error: the input is ");
  assert_contains(result.out, FOREIGN[_i].diagnosis);
  ck_assert_str_eq(strchr(result.out, '\n'), "\n");
}
END_TEST

static const char *const SAVINGS[] = {"sed 's/$/\\r/'", "sed '1s/^/\\xef\\xbb\\xbf/'", "head -c -1",
                                      "sed 's/ : /\\t:\\t/'"};

START_TEST(the_way_a_file_was_saved_changes_nothing) {
  const char *module = "llvm.func @h(%i: index)\n" BAD_MODULE;
  Run plain = run_with_input(module, "irgate check --format=concise");
  assert_status(plain, 1);
  ck_assert_str_eq(run_with_input(module, "%s | irgate check --format=concise", SAVINGS[_i]).out,
                   plain.out);
  assert_contains(run_with_input(GOOD_MODULE, "%s | irgate translate", SAVINGS[_i]).out,
                  GOOD_DEFINITION);
  assert_status(run_with_input(DIVISION_CONFIG, "%s >.irgate.yaml", SAVINGS[_i]), 0);
  ck_assert_str_eq(run_with_input(GOOD_MODULE, "irgate check --format=concise").out,
                   "<stdin>:2:8: warning: division is slow [no-division]\n");
}
END_TEST

START_TEST(the_configuration_may_be_indented_with_tabs) {
  write_file(".irgate.yaml",
             "advice:\n\t- op: tile.sync\n\t\tpass: first\n\t  leaves: [tile.wait]\n"
             "\t- {op: tile.wait, pass: second}\n");
  Run result = run_with_input("\"tile.sync\"() : () -> ()", "irgate advise -");
  assert_status(result, 0);
  assert_contains(result.out, "(first,second");
}
END_TEST

Suite *command_suite(void) {
  TCase *tests;
  Suite *suite = new_suite("command", &tests);
  tcase_add_loop_test(tests, a_run_ends_as_documented, 0, COUNT_OF(RUNS));
  tcase_add_test(tests, a_folder_is_searched_in_order_whatever_the_threads);
  tcase_add_test(tests, a_failed_run_leaves_the_output_file_alone);
  tcase_add_test(tests, a_replaced_file_keeps_its_mode_and_its_links);
  tcase_add_test(tests, a_signal_waits_until_the_output_is_whole);
  tcase_add_test(tests, a_closed_pipe_ends_the_run_by_its_signal);
  if (!IS_SANITIZED)
    tcase_add_test(tests, running_out_of_memory_is_said_plainly);
  tcase_add_loop_test(tests, what_is_not_mlir_gets_one_finding, 0, COUNT_OF(FOREIGN));
  tcase_add_test(tests, the_configuration_may_be_indented_with_tabs);
  tcase_add_loop_test(tests, the_way_a_file_was_saved_changes_nothing, 0, COUNT_OF(SAVINGS));
  return suite;
}
