"builtin.module"() ({
  "llvm.linker_options"() <{options = ["/DEFAULTLIB:", "c"]}> : () -> ()
  "llvm.module_flags"() <{flags = [#llvm.mlir.module_flag<error, "wchar_size", 2 : i32>, #llvm.mlir.module_flag<min, "PIC Level", 2 : i32>, #llvm.mlir.module_flag<max, "uwtable", 1 : i32>, #llvm.mlir.module_flag<override, "probe-stack", "inline-asm">, #llvm.mlir.module_flag<append, "CG Profile", [#llvm.cgprofile_entry<from = @f, to = @f, count = 3>, #llvm.cgprofile_entry<from = @f, count = 4>]>, #llvm.mlir.module_flag<error, "ProfileSummary", #llvm.profile_summary<format = InstrProf, total_count = 1, max_count = 2, max_internal_count = 3, max_function_count = 4, num_counts = 5, num_functions = 6, is_partial_profile = 0, partial_profile_ratio = 5.000000e-01 : f64, detailed_summary = <cut_off = 7, min_count = 8, num_counts = 9>>>]}> : () -> ()
  "llvm.mlir.global_dtors"() <{data = [], dtors = [], priorities = []}> : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i32)>, linkage = #llvm.linkage<external>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i32):
    %0 = "llvm.alloca"(%arg0) <{elem_type = i64}> : (i32) -> !llvm.ptr<3>
    %1 = "llvm.alloca"(%arg0) <{elem_type = i64}> : (i32) -> !llvm.ptr
    "llvm.return"() : () -> ()
  }) : () -> ()
}) {llvm.commandline = "-O2", llvm.data_layout = "e-m:w-i64:64-G2-A3", llvm.dependent_libraries = ["m", "z"], llvm.ident = "a compiler", llvm.module_asm = ["one", "two"], llvm.target_triple = "x86_64-pc-windows-msvc"} : () -> ()

// -----
"builtin.module"() ({
^bb0:
}) {dlti.dl_spec = #dlti.dl_spec<i64 = dense<[32, 64]> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, index = 32 : i64, !llvm.ptr<270> = dense<32> : vector<3xi64>, !llvm.ptr = dense<[64, 64, 64, 32]> : vector<4xi64>, "dlti.endianness" = "big", "dlti.mangling_mode" = "e", "dlti.stack_alignment" = 128 : i64, "dlti.alloca_memory_space" = 5 : ui32, "dlti.global_memory_space" = 0 : ui32, "dlti.program_memory_space" = 2 : ui32, "dlti.legal_int_widths" = array<i32: 8, 32>, "dlti.function_pointer_alignment" = #dlti.function_pointer_alignment<32, function_dependent = true>>} : () -> ()

// -----
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "on_device", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    "llvm.return"() : () -> ()
  }) {omp.declare_target = #omp.declaretarget<device_type = (nohost), capture_clause = (to)>} : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "on_host", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    "llvm.return"() : () -> ()
  }) {omp.declare_target = #omp.declaretarget<device_type = (host), capture_clause = (to)>} : () -> ()
}) {omp.is_target_device = true} : () -> ()

