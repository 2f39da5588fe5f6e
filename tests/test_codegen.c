// GPU modules, --emit=asm|obj, and what happens when the code generator's process goes wrong.
#include "dialect/gpu.h"
#include "harness.h"
#include "irgate.h"

#define KERNEL(target, vendor, body)                                                               \
  "gpu.module @kernels [" target "] {\n"                                                           \
  "  llvm.func @k(%p: !llvm.ptr<1>, %x: f32) attributes {" vendor ".kernel} {\n" body "\n"         \
  "    %y = llvm.fmul %x, %x : f32\n"                                                              \
  "    llvm.store %y, %p : f32, !llvm.ptr<1>\n"                                                    \
  "    llvm.return\n  }\n}\n"
#define NVIDIA(fields, body) KERNEL("#nvvm.target<" fields ">", "nvvm", body)
#define AMD(fields, body) KERNEL("#rocdl.target<" fields ">", "rocdl", body)

static const char CLEAN[] = NVIDIA("chip = \"sm_80\", features = \"+ptx78\"", "");
static const char TOO_NEW[] = NVIDIA("chip = \"sm_80\"", "nvvm.cluster.arrive");

START_TEST(a_gpu_module_has_the_layout_that_llvm_gives_its_triple) {
  static const char *const MODULES[] = {CLEAN, NVIDIA("triple = \"nvptx-nvidia-cuda\"", ""),
                                        AMD("chip = \"gfx942\"", "")};
  Run ours = run_with_input(MODULES[_i], "irgate translate | tee k.ll | grep '^target'");
  assert_contains(ours.out, "target triple");
  Run llvms = run("grep -v '^target datalayout' k.ll | %s/opt -S | grep '^target'", LLVM_BINDIR);
  ck_assert_str_eq(ours.out, llvms.out);
}
END_TEST

START_TEST(a_constant_address_is_folded_for_the_target) {
  Run result = run_with_input(
      "gpu.module @m [#nvvm.target] {\n"
      "  llvm.mlir.global @g() : !llvm.struct<(i32, i64)>\n"
      "  llvm.func @f() -> !llvm.ptr {\n"
      "    %g = llvm.mlir.addressof @g : !llvm.ptr\n"
      "    %p = llvm.getelementptr %g[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, i64)>\n"
      "    llvm.return %p : !llvm.ptr\n  }\n}\n",
      "irgate translate");
  assert_contains(result.out, "ptr @g, i64 8)");
}
END_TEST

START_TEST(the_chips_are_those_of_llvm) {
  Vendor vendor = _i ? VENDOR_AMD : VENDOR_NVIDIA;
  Run ours = run("printf '%%s\\n' %s | sort", vendor_chips(vendor));
  Run llvms = run("%s/llc -mtriple=%s -mcpu=help 2>&1 | sed '/features/,$d' | "
                  "awk '$2 == \"-\" { print $1 }' | sort",
                  LLVM_BINDIR, _i ? "amdgcn" : "nvptx64");
  ck_assert_str_eq(ours.out, llvms.out);
}
END_TEST

START_TEST(ptx_is_for_the_chip_and_version_of_the_target) {
  Run result = run_with_input(CLEAN, "irgate translate --emit=asm");
  assert_contains(result.out, ".version 7.8\n.target sm_80\n");
  assert_contains(result.out, ".entry k(");
  result = run_with_input(CLEAN, "irgate translate --emit=obj -o k.o");
  assert_status(result, 2);
  assert_contains(result.err, "ptxas");
}
END_TEST

START_TEST(amd_assembly_and_objects_agree) {
  write_file("k.mlir", AMD("chip = \"gfx1100\", abi = \"500\"", ""));
  Run result = run("set -e; PATH=%s:$PATH; irgate translate --emit=asm k.mlir | tee k.s\n"
                   "irgate translate --emit=obj k.mlir -o k.o\n"
                   "llvm-mc -triple=amdgcn-amd-amdhsa -mcpu=gfx1100 -filetype=obj k.s -o mc.o\n"
                   "for f in k mc; do llvm-objcopy -O binary -j .text $f.o $f.text; done\n"
                   "test -s k.text; cmp k.text mc.text",
                   LLVM_BINDIR);
  assert_status(result, 0);
  assert_contains(result.out, "amdgcn-amd-amdhsa--gfx1100");
  assert_contains(result.out, ".amdhsa_code_object_version 5");
}
END_TEST

#define SPILL                                                                                      \
  "%n = llvm.mlir.constant(1 : i32) : i32\n%a = llvm.alloca %n x f32 : (i32) -> !llvm.ptr\n"       \
  "llvm.store %x, %a : f32, !llvm.ptr"

START_TEST(the_level_is_the_targets) {
  assert_contains(run_with_input(NVIDIA("O = 0", SPILL), "irgate translate --emit=asm").out,
                  ".local");
  Run optimized = run_with_input(NVIDIA("O = 3", SPILL), "irgate translate --emit=asm");
  assert_status(optimized, 0);
  assert_lacks(optimized.out, ".local");
}
END_TEST

START_TEST(libraries_are_linked_as_far_as_needed) {
  write_file("lib.ll",
             "define void @wanted() noinline {\n call void asm sideeffect \"// mark\", \"\"()\n"
             " ret void\n}\ndefine void @unwanted() {\n ret void\n}\n");
  write_file("k.mlir",
             "gpu.module @m [#nvvm.target<link = [\"lib.bc\"]>] {\n  llvm.func @wanted()\n"
             "  llvm.func @k() attributes {nvvm.kernel} {\n"
             "    llvm.call @wanted() : () -> ()\n    llvm.return\n  }\n}\n");
  Run result = run("irgate translate --emit=asm k.mlir");
  assert_status(result, 2);
  assert_contains(result.err, "cannot read lib.bc");
  result = run("%s/llvm-as lib.ll && irgate translate --emit=asm k.mlir", LLVM_BINDIR);
  assert_contains(result.out, "// mark");
  assert_lacks(result.out, "unwanted");
}
END_TEST

START_TEST(a_host_object_links_and_runs) {
  write_file("main.mlir", "llvm.mlir.global @status(7 : i32) : i32\nllvm.func @main() -> i32 {\n"
                          "  %p = llvm.mlir.addressof @status : !llvm.ptr\n"
                          "  %s = llvm.load %p : !llvm.ptr -> i32\n  llvm.return %s : i32\n}\n");
  assert_status(
      run("irgate translate --emit=obj -O2 main.mlir -o main.o && ${CC:-cc} main.o && ./a.out"), 7);
}
END_TEST

START_TEST(the_host_chip_and_features_can_be_chosen) {
  write_file("f.mlir", "module attributes {llvm.target_triple = \"x86_64-unknown-linux-gnu\"} {\n"
                       "llvm.func @f(%x: f32) -> f32 {\n  %y = llvm.fadd %x, %x : f32\n"
                       "  llvm.return %y : f32\n}\n}\n");
  assert_lacks(must_run("irgate translate --emit=asm f.mlir"), "vaddss");
  assert_contains(run("irgate translate --emit=asm --chip=haswell f.mlir").out, "vaddss");
  assert_contains(run("irgate translate --emit=asm --features=+avx f.mlir").out, "vaddss");
  assert_status(run("irgate translate --chip=haswell f.mlir"), 2);
}
END_TEST

START_TEST(the_help_names_a_machine_that_would_do) {
  static const char *const CASES[][2] = {{TOO_NEW, "the oldest chip that has it is sm_90;"},
                                         {NVIDIA("chip = \"sm_90\"", "%e = nvvm.elect.sync -> i1"),
                                          "sm_90 has it with features = \"+ptx80\""},
                                         {AMD("chip = \"gfx90a\"", "rocdl.s.wait.dscnt 0"),
                                          "the oldest chip that has it is gfx1200;"}};
  assert_contains(run_with_input(CASES[_i][0], "irgate check -").out, CASES[_i][1]);
}
END_TEST

START_TEST(each_failing_kernel_and_module_is_found_among_many) {
  Text text = {.arena = &test_arena};
  for (int module = 0; module < 3; module++) {
    text_printf(&text, "gpu.module @m%d [#nvvm.target] {\n", module);
    for (int i = 0; i < 12; i++)
      text_printf(&text, "llvm.func @k%d() attributes {nvvm.kernel} { %s llvm.return }\n", i,
                  module != 1 && i % 7 == 3 ? "llvm.fence syncscope(\"agent\") seq_cst" : "");
    text_add(&text, "}\n");
  }
  Run result = run_with_input(text.data, "irgate check --format=concise - | cut -d: -f2 | xargs");
  ck_assert_str_eq(result.out, "5 12 33 40\n");
}
END_TEST

enum { MANY_KERNELS = 300 };

// Enough kernels to be shared out; `rest` is the body of the last few.
static Run check_large_module(const char *target, const char *rest, int few) {
  return run("{ echo 'gpu.module @m [%s] {'; for i in $(seq %d); do\n"
             "echo \"llvm.func @kernel_$i(%%p: !llvm.ptr) {\"; [ $i -le %d ] || echo '%s'\n"
             "echo \"%%c = llvm.mlir.constant($i : i32) : i32\"\n"
             "echo 'llvm.store %%c, %%p : i32, !llvm.ptr llvm.return }'\n"
             "done; echo '}'; } | irgate check --format=concise",
             target, MANY_KERNELS, MANY_KERNELS - few, rest);
}

START_TEST(sharing_out_a_module_loses_no_fault) {
  static const char SM_80[] = "#nvvm.target<chip = \"sm_80\">";
  assert_status(check_large_module(SM_80, "", 0), 0);
  assert_contains(check_large_module(SM_80, "nvvm.cluster.arrive", 1).out,
                  "[unsupported-by-target]");
}
END_TEST

START_TEST(sharing_out_a_module_loses_no_clash_between_kernels) {
  static const char GFX942[] = "#rocdl.target<chip = \"gfx942\">";
  static const char LABEL[] = "llvm.inline_asm has_side_effects \"again:\", \"\" : () -> ()";
  assert_status(check_large_module(GFX942, LABEL, 1), 0);
  assert_status(check_large_module(GFX942, LABEL, 2), 1);
}
END_TEST

START_TEST(nothing_is_written_after_a_backend_error) {
  Run result = run_with_input(
      TOO_NEW, "irgate translate --emit=asm --ignore=unsupported-by-target -o k.ptx");
  assert_status(result, 1);
  assert_contains(result.err, ":3:1: error: sm_80 has no instruction");
  assert_status(run("test -e k.ptx"), 1);
}
END_TEST

START_TEST(the_host_needs_a_binary_only_to_be_translated) {
  write_file("host.mlir",
             "module attributes {gpu.container_module} {\n  gpu.module @m [#nvvm.target] {\n"
             "    llvm.func @k() attributes {gpu.kernel, nvvm.kernel} { llvm.return }\n  }\n"
             "  llvm.func @host(%n: i64) {\n"
             "    gpu.launch_func @m::@k blocks in (%n, %n, %n) threads in (%n, %n, %n) : i64\n"
             "    llvm.return\n  }\n}\n");
  assert_status(run("irgate check host.mlir"), 0);
  assert_status(run("irgate translate --gpu-module=m --emit=asm host.mlir"), 0);
  Run result = run("irgate translate host.mlir");
  assert_status(result, 1);
  assert_contains(result.err, "gpu-module-to-binary");
}
END_TEST

// Only those that never end get a short limit: under load, it would catch the others too.
static const struct {
  const char *script, *option, *complaint;
} BROKEN_GENERATORS[] = {
    {"#!/no/such/shell\n", "", "cannot run the code generator"},
    {"#!/bin/sh\nkill -SEGV $$\n", "", "the code generator crashed"},
    {"#!/bin/sh\necho odd >&2; exit 1\n", "", "failed with status 1: odd"},
    {"#!/bin/sh\n", "", "ended without an answer"},
    {"#!/bin/sh\nexec sleep 3600\n", "--codegen-timeout=1", "did not finish in 1 second"},
    {"#!/bin/sh\nexec sleep 3600 >&-\n", "--codegen-timeout=1", "did not finish in 1 second"}};

START_TEST(a_broken_code_generator_is_a_clear_failure) {
  write_file("broken", BROKEN_GENERATORS[_i].script);
  must_run("chmod +x broken");
  Run result = run_with_input(CLEAN, "IRGATE_CODEGEN=./broken irgate check %s -",
                              BROKEN_GENERATORS[_i].option);
  assert_status(result, 2);
  assert_contains(result.err, BROKEN_GENERATORS[_i].complaint);
  assert_status(run_with_input(CLEAN, "IRGATE_CODEGEN=./broken irgate translate"), 0);
}
END_TEST

START_TEST(a_deeper_check_adds_findings_once_and_keeps_the_output) {
  irgate_context *context = irgate_context_new();
  irgate_document *document =
      irgate_open(context, &(irgate_input){.content = {TOO_NEW, strlen(TOO_NEW)}});
  irgate_bytes text;
  ck_assert_int_eq(irgate_translate(document, NULL, &text), IRGATE_OK);
  const char *copy = arena_string(&test_arena, text.data, text.length);
  ck_assert_int_eq(irgate_check(document, IRGATE_VERIFY), IRGATE_OK);
  ck_assert_int_eq(irgate_check(document, IRGATE_KERNELS), IRGATE_REJECTED);
  ck_assert_int_eq(irgate_check(document, IRGATE_CODEGEN), IRGATE_REJECTED);
  ck_assert_uint_eq(irgate_finding_count(document), 1);
  ck_assert_mem_eq(text.data, copy, text.length);
  irgate_close(document);
  irgate_context_free(context);
}
END_TEST

Suite *codegen_suite(void) {
  TCase *tests;
  Suite *suite = new_suite("codegen", &tests);
  tcase_add_loop_test(tests, a_gpu_module_has_the_layout_that_llvm_gives_its_triple, 0, 3);
  tcase_add_test(tests, a_constant_address_is_folded_for_the_target);
  tcase_add_loop_test(tests, the_chips_are_those_of_llvm, 0, 2);
  tcase_add_test(tests, ptx_is_for_the_chip_and_version_of_the_target);
  tcase_add_test(tests, amd_assembly_and_objects_agree);
  tcase_add_test(tests, the_level_is_the_targets);
  tcase_add_test(tests, libraries_are_linked_as_far_as_needed);
  tcase_add_test(tests, a_host_object_links_and_runs);
  tcase_add_test(tests, the_host_chip_and_features_can_be_chosen);
  tcase_add_loop_test(tests, the_help_names_a_machine_that_would_do, 0, 3);
  tcase_add_test(tests, each_failing_kernel_and_module_is_found_among_many);
  tcase_add_test(tests, sharing_out_a_module_loses_no_fault);
  tcase_add_test(tests, sharing_out_a_module_loses_no_clash_between_kernels);
  tcase_add_test(tests, nothing_is_written_after_a_backend_error);
  tcase_add_test(tests, the_host_needs_a_binary_only_to_be_translated);
  tcase_add_loop_test(tests, a_broken_code_generator_is_a_clear_failure, 0,
                      COUNT_OF(BROKEN_GENERATORS));
  tcase_add_test(tests, a_deeper_check_adds_findings_once_and_keeps_the_output);
  return suite;
}
