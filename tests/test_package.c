// What gets installed: the programs, the library, the manual and completion.
#include "harness.h"
#include "samples.h"

#define RULES_PAGE "'" BUILD_DIR "/irgate-rules.7'"
#define COMMANDS "$(irgate --help | sed -n 's/^  \\([a-z]*\\) .*/\\1/p')"

START_TEST(the_installed_files_work) {
  Run result =
      run("set -e; MAKEFLAGS= make -s -C '%s' install DESTDIR=\"$PWD/root\" >&2\n"
          "\"$(find root -path '*/bin/irgate')\" check <\"$SRCDIR/examples/kernel.mlir\"\n"
          "export PKG_CONFIG_SYSROOT_DIR=$PWD/root\n"
          "flags=$(pkg-config --cflags --libs \"$(find \"$PWD/root\" -name irgate.pc)\")\n"
          "${CC:-cc} $CFLAGS \"$SRCDIR/examples/embed.c\" $flags -o embed\n"
          "export LD_LIBRARY_PATH=$(dirname \"$(find \"$PWD/root\" -name libirgate.so)\")\n"
          "./embed \"$SRCDIR/examples/saxpy.mlir\"",
          BUILD_DIR);
  assert_status(result, 0);
  assert_contains(result.out, "define void @saxpy(");
}
END_TEST

START_TEST(the_library_exports_what_the_header_and_the_manual_name) {
  const char *exported = run("nm -D --defined-only '%s'/libirgate.so.0 | "
                             "awk '$2 != \"A\" { sub(/@.*/, \"\", $3); print $3 }' | sort",
                             BUILD_DIR)
                             .out;
  assert_contains(exported, "irgate_check\n");
  ck_assert_str_eq(
      run("grep -o 'irgate_[a-z_]*(' \"$SRCDIR/include/irgate.h\" | tr -d '(' | sort -u").out,
      exported);
  ck_assert_str_eq(
      run("grep -o 'Fn irgate_[a-z_]*' \"$SRCDIR/man/libirgate.3\" | cut -c 4- | sort -u").out,
      exported);
}
END_TEST

START_TEST(the_manual_is_well_formed) {
  // Whether the date has come depends on the machine's clock.
  Run result =
      run("mandoc -Tlint -Wwarning \"$SRCDIR\"/man/*.[0-9] " RULES_PAGE " 2>&1 | grep -v future");
  ck_assert_str_eq(result.out, "");
}
END_TEST

START_TEST(the_manual_has_the_commands_and_options_of_the_help) {
  const char *options = run("for command in " COMMANDS "; do irgate $command --help; done | "
                            "sed -n 's/^  -\\([a-zA-Z-]*\\).*/\\1/p' | grep -vx -e -help | sort -u")
                            .out;
  assert_contains(options, "-pass-through\n");
  ck_assert_str_eq(run("awk '/^.It Fl/ { print $3 }' \"$SRCDIR/man/irgate.1\" | sort").out,
                   options);
  ck_assert_str_eq(run("awk '/^.It Cm/ { print $3 }' \"$SRCDIR/man/irgate.1\" | sort").out,
                   run("printf '%%s\\n' " COMMANDS " | sort").out);
}
END_TEST

START_TEST(the_manual_has_every_rule) {
  ck_assert_str_eq(run("awk '/^.Ss/ { print $2 }' " RULES_PAGE).out,
                   run("irgate explain | cut -d ' ' -f 1").out);
}
END_TEST

START_TEST(the_manuals_configuration_is_valid) {
  must_run("sed '1,/^.Bd -literal/d; /^.Ed/,$d; s/\\\\e/\\\\/' \"$SRCDIR/man/irgate.yaml.5\" "
           ">.irgate.yaml");
  Run result = run_with_input(GOOD_MODULE, "irgate check --select=no-f64-in-kernel");
  assert_status(result, 0);
}
END_TEST

static const struct {
  const char *words, *offered;
} COMPLETIONS[] = {
    {"ch", "check\n"},
    {"check --qu", "--quick\n"},
    {"check --format = s", "sarif\n"},
    {"check --color =", "auto always never\n"},
    {"check --ignore = syntax,unused-ig", "syntax,unused-ignore\n"},
    {"explain unlowered-o", "unlowered-op\n"},
};

START_TEST(bash_completes) {
  Run result =
      run("bash -c '. \"$SRCDIR/completion/irgate.bash\"; COMP_WORDS=(irgate %s); "
          "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _irgate irgate; echo \"${COMPREPLY[@]}\"'",
          COMPLETIONS[_i].words);
  ck_assert_str_eq(result.out, COMPLETIONS[_i].offered);
}
END_TEST

START_TEST(the_examples_do_what_they_say) {
  Run result = run("cd \"$SRCDIR/examples\"; for file in *.mlir; do "
                   "irgate check --isolated $file >/dev/null; echo $file $?; done");
  ck_assert_str_eq(result.out,
                   "bad-casts.mlir 1\nkernel.mlir 0\nmissing-pass.mlir 1\nsaxpy.mlir 0\n");
}
END_TEST

Suite *package_suite(void) {
  TCase *tests;
  Suite *suite = new_suite("package", &tests);
  tcase_add_test(tests, the_installed_files_work);
  tcase_add_test(tests, the_library_exports_what_the_header_and_the_manual_name);
  tcase_add_test(tests, the_manual_is_well_formed);
  tcase_add_test(tests, the_manual_has_the_commands_and_options_of_the_help);
  tcase_add_test(tests, the_manual_has_every_rule);
  tcase_add_test(tests, the_manuals_configuration_is_valid);
  tcase_add_loop_test(tests, bash_completes, 0, COUNT_OF(COMPLETIONS));
  tcase_add_test(tests, the_examples_do_what_they_say);
  return suite;
}
