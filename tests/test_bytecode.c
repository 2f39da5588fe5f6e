// Bytecode, written by mlir-opt, is read as mlir-translate reads it.
#include "harness.h"

#include "irgate.h"

#define MLIR_OPT LLVM_BINDIR "/mlir-opt --allow-unregistered-dialect --emit-bytecode"

enum { FORMAT_COUNT = 7, MUTATIONS = 1500 };

static const char *const SAMPLES[] = {"tests/fixtures/bytecode/encodings.mlir",
                                      "tests/fixtures/bytecode/versions.mlir",
                                      "tests/cases/translate/debug/locations.mlir"};

static void assert_same_output(Run actual, Run wanted) {
  assert_status(wanted, 0);
  assert_status(actual, 0);
  ck_assert_str_eq(actual.out, wanted.out);
}

// mlir-translate refuses a resource that is aligned more strictly than its own buffer happens to
// be, so in its copy the alignment is 4.
static void assert_as_upstream(const char *sample, int format) {
  const char *path = source_path(sample);
  assert_status(run(MLIR_OPT " --emit-bytecode-version=%d <%s -o in.mlirbc", format, path), 0);
  assert_status(run("sed 's/\"0x40000000/\"0x04000000/' %s | " MLIR_OPT
                    " --emit-bytecode-version=%d -o peer.mlirbc",
                    path, format),
                0);
  assert_same_output(run("irgate translate in.mlirbc"),
                     run(LLVM_BINDIR "/mlir-translate --mlir-to-llvmir peer.mlirbc"));
}

static Run check_as_bytecode(const char *text) {
  Run written = run_with_input(text, MLIR_OPT " -o in.mlirbc");
  assert_status(written, 0);
  return run("irgate check in.mlirbc");
}

START_TEST(reads_each_format_version) {
  for (size_t i = 0; i < COUNT_OF(SAMPLES); i++)
    assert_as_upstream(SAMPLES[i], _i);
}

START_TEST(reads_older_mlir) {
  const char *folder = source_path("tests/fixtures/bytecode");
  assert_same_output(run("irgate translate <%s/versions-%d.mlirbc", folder, _i),
                     run("irgate translate <%s/versions.mlir", folder));
}

START_TEST(finds_the_layout_when_the_producer_does_not_tell) {
  must_run("sed '1s/MLIR19/Tool19/' %s >in.mlirbc",
           source_path("tests/fixtures/bytecode/versions-19.mlirbc"));
  Run result = run("irgate check --quick in.mlirbc");
  assert_status(result, 0);
}

START_TEST(reads_debug_attributes) {
  assert_as_upstream("tests/cases/translate/debug/nodes.mlir", FORMAT_COUNT - 1);
}

START_TEST(shows_the_op_its_function_and_its_origin) {
  Run result = check_as_bytecode("llvm.func @first()\nllvm.func @second(%a: i32) -> i32 {\n"
                                 "%0 = arith.addi %a, %a : i32 loc(\"model.py\":12:3)\n"
                                 "llvm.return %0 : i32\n}");
  assert_status(result, 1);
  assert_contains(result.out, "[unlowered-op]");
  assert_contains(result.out, "%1 = \"arith.addi\"(%0, %0) : (i32, i32) -> i32");
  assert_contains(result.out, "in @second");
  assert_contains(result.out, "origin: model.py:12:3");
}

START_TEST(keeps_the_encoding_of_an_unknown_dialect_opaque) {
  Run result = check_as_bytecode("func.func private @f(!quant.uniform<i8:f32, 0.5>)");
  assert_status(result, 1);
  assert_contains(result.out, "!quant.encoded<");
  assert_contains(result.out, "[unlowered-op]");
}

// Bytecode has no offsets by which a rule could tell what is inside an op.
START_TEST(judges_openmp_regions_as_in_text) {
  Strings modules =
      split_text(read_file(source_path("tests/cases/check/faults/offload.mlir")).text, "// -----");
  Run target = check_as_bytecode(modules.items[0]);
  assert_status(target, 0);
  assert_contains(target.out, "[device-runtime-call]");
  assert_contains(check_as_bytecode(modules.items[1]).out, "[upstream-bug]");
}

START_TEST(names_a_newer_format) {
  Run result = run("printf 'ML\\357R\\017MLIR99\\0' | irgate check -");
  assert_status(result, 1);
  assert_contains(result.out, "from 'MLIR99', has format version 7");
}

static irgate_status check_bytes(const irgate_context *context, const char *bytes, size_t length) {
  irgate_document *document = irgate_open(context, &(irgate_input){.content = {bytes, length}});
  irgate_status status = irgate_check(document, IRGATE_VERIFY);
  irgate_close(document);
  return status;
}

START_TEST(survives_damage) {
  must_run(MLIR_OPT " <%s -o in.mlirbc", source_path(SAMPLES[_i]));
  Slice whole = read_file("in.mlirbc");
  irgate_context *context = irgate_context_new();
  ck_assert_int_eq(check_bytes(context, whole.text, whole.length), IRGATE_OK);
  for (size_t length = 0; length < whole.length; length++)
    ck_assert_int_eq(check_bytes(context, whole.text, length), IRGATE_REJECTED);
  for (uint64_t seed = 0; seed < MUTATIONS; seed++) {
    uint64_t random = hash_mix(seed, (uint64_t)_i);
    char *copy = arena_copy(&test_arena, whole.text, whole.length);
    copy[(random >> 8) % whole.length] = (char)random;
    ck_assert_int_ne(check_bytes(context, copy, whole.length), IRGATE_FAILED);
  }
  irgate_context_free(context);
}

Suite *bytecode_suite(void) {
  TCase *tests = NULL;
  Suite *suite = new_suite("bytecode", &tests);
  tcase_add_loop_test(tests, reads_each_format_version, 0, FORMAT_COUNT);
  tcase_add_loop_test(tests, reads_older_mlir, 19, 22);
  tcase_add_test(tests, finds_the_layout_when_the_producer_does_not_tell);
  tcase_add_test(tests, reads_debug_attributes);
  tcase_add_test(tests, shows_the_op_its_function_and_its_origin);
  tcase_add_test(tests, keeps_the_encoding_of_an_unknown_dialect_opaque);
  tcase_add_test(tests, judges_openmp_regions_as_in_text);
  tcase_add_test(tests, names_a_newer_format);
  tcase_add_loop_test(tests, survives_damage, 0, COUNT_OF(SAMPLES));
  return suite;
}
