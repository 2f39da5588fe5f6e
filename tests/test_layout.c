// The folders of src/ depend on each other only as docs/architecture.md says.
#include "harness.h"

#define CORE "base ir dialect "

// What each may include besides itself. `llvm` stands for llvm-c, and `api` for irgate.h.
static const struct {
  const char *folder, *allowed;
} LAYERS[] = {
    {"base", ""},
    {"ir", "base"},
    {"dialect", "base ir"},
    {"read", CORE},
    {"check", CORE},
    {"emit", CORE "llvm"},
    {"advice", CORE "check"},
    {"report", CORE "advice"},
    {"driver", CORE "read check emit advice report api"},
    {"lsp", "api"},
    {"cli", "api lsp"},
    {"codegen", "base dialect llvm"},
};

// Empty unless the line includes a header of the project or of LLVM.
static Slice folder_included_by(Slice line) {
  if (slice_starts_with(line, "#include <llvm"))
    return slice_of("llvm");
  if (slice_starts_with(line, "#include") &&
      memmem(line.text, line.length, "irgate.h", strlen("irgate.h")))
    return slice_of("api");
  if (!slice_starts_with(line, "#include \"") || slice_ends_with(line, "\"install_paths.h\""))
    return slice_of("");
  slice_split(&line, '"');
  return slice_split(&line, '/');
}

static const char *allowed_for(Slice folder) {
  for (size_t i = 0; i < COUNT_OF(LAYERS); i++)
    if (slice_is(folder, LAYERS[i].folder))
      return arena_printf(&test_arena, "%s %s", LAYERS[i].folder, LAYERS[i].allowed);
  ck_abort_msg("src/%.*s has no place among the layers", (int)folder.length, folder.text);
  return NULL;
}

START_TEST(a_folder_includes_only_those_that_it_may) {
  static const char *const SUFFIXES[] = {".c", ".h", ".def"};
  Strings files = find_files("src", SUFFIXES[_i]);
  ck_assert_uint_gt(files.count, 0);
  VEC_FOR_EACH (path, &files) {
    Slice relative = slice_of(*path + strlen(source_path("src/")));
    const char *allowed = allowed_for(slice_split(&relative, '/'));
    for (Slice rest = read_file(*path); rest.length;) {
      Slice used = folder_included_by(slice_split(&rest, '\n'));
      if (used.length && !slice_is_one_of(used, allowed))
        ck_abort_msg("%s includes from %.*s", *path, (int)used.length, used.text);
    }
  }
}
END_TEST

// Tables of pointers are constant too, though they are relocated.
START_TEST(the_library_has_no_mutable_global_and_never_prints_or_exits) {
  Run symbols = run("objdump -t " BUILD_DIR "/libcore.a");
  assert_status(symbols, 0);
  assert_contains(symbols.out, "irgate_check");
  ck_assert_str_eq(
      run_with_input(symbols.out,
                     "grep -E ' O \\.(data|bss)(\\.rel(\\.local)?)?\\s' | grep -v asan")
          .out,
      "");
  ck_assert_str_eq(
      run_with_input(symbols.out, "grep -E 'UND.* (stdout|stderr|printf|puts|exit)$'").out, "");
}
END_TEST

Suite *layout_suite(void) {
  TCase *tests;
  Suite *suite = new_suite("layout", &tests);
  tcase_add_loop_test(tests, a_folder_includes_only_those_that_it_may, 0, 3);
  tcase_add_test(tests, the_library_has_no_mutable_global_and_never_prints_or_exits);
  return suite;
}
