"builtin.module"() ({
  "llvm.comdat"() <{sym_name = "groups"}> ({
    "llvm.comdat_selector"() <{comdat = 0 : i64, sym_name = "any"}> : () -> ()
    "llvm.comdat_selector"() <{comdat = 1 : i64, sym_name = "exact"}> : () -> ()
    "llvm.comdat_selector"() <{comdat = 2 : i64, sym_name = "large"}> : () -> ()
    "llvm.comdat_selector"() <{comdat = 3 : i64, sym_name = "single"}> : () -> ()
    "llvm.comdat_selector"() <{comdat = 4 : i64, sym_name = "sized"}> : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, arg_attrs = [{llvm.align = 8 : i64, llvm.noalias, llvm.sret = i64, llvm.writeonly}, {llvm.alignstack = 16 : i64, llvm.byval = !llvm.struct<"S", (i8)>}, {llvm.byref = i32, llvm.nocapture, llvm.nofree, llvm.nonnull, llvm.readonly}, {llvm.dereferenceable = 4 : i64, llvm.dereferenceable_or_null = 8 : i64, llvm.nest}, {fir.bindc_name = "ignored", llvm.allocptr, llvm.readnone}, {llvm.allocalign, llvm.inreg, llvm.noundef, llvm.signext}, {llvm.range = #llvm.constant_range<i128, -5, 5>, llvm.zeroext}, {llvm.inalloca = i32}], function_type = !llvm.func<void (ptr, ptr, ptr, ptr, ptr, i8, i128, ptr)>, linkage = #llvm.linkage<external>, sym_name = "parameters", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, arg_attrs = [{llvm.returned}], function_type = !llvm.func<i32 (i32)>, linkage = #llvm.linkage<external>, res_attrs = [{llvm.noundef, llvm.range = #llvm.constant_range<i32, 1, 9>}], sym_name = "results", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<f32 (i32, ...)>, linkage = #llvm.linkage<extern_weak>, sym_name = "variadic", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "needs quotes\22", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<fastcc>, convergent, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<internal>, no_inline, no_unwind, optimize_none, sym_name = "hints", unnamed_addr = 0 : i64, visibility_ = 0 : i64, will_return}> ({
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, alignment = 32 : i64, always_inline, comdat = @groups::@any, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<linkonce_odr>, section = ".hot", sym_name = "any", unnamed_addr = 1 : i64, visibility_ = 1 : i64}> ({
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, comdat = @groups::@exact, function_entry_count = 12 : i64, function_type = !llvm.func<void ()>, garbageCollector = "shadow-stack", inline_hint, linkage = #llvm.linkage<weak>, sym_name = "collected", unnamed_addr = 2 : i64, visibility_ = 2 : i64}> ({
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, comdat = @groups::@large, denormal_fp_math = "ieee", denormal_fp_math_f32 = "preserve-sign", dso_local, fp_contract = "fast", frame_pointer = #llvm.framePointerKind<"non-leaf">, function_type = !llvm.func<void ()>, instrument_function_entry = "enter", instrument_function_exit = "leave", linkage = #llvm.linkage<weak_odr>, memory_effects = #llvm.memory_effects<other = none, argMem = readwrite, inaccessibleMem = read, errnoMem = write, targetMem0 = none, targetMem1 = read>, no_infs_fp_math = true, no_nans_fp_math = false, no_signed_zeros_fp_math = true, passthrough = ["cold", ["alignstack", "0x10"], ["key", "value"], "bare", ["uwtable", "text"], ["target-cpu", "replaced"]], prefer_vector_width = "256", reciprocal_estimates = "all", sym_name = "tuned", target_cpu = "znver3", target_features = #llvm.target_features<["+avx2", "-sse4a"]>, tune_cpu = "generic", unnamed_addr = 0 : i64, uwtable_kind = #llvm.uwtableKind<sync>, visibility_ = 0 : i64, vscale_range = #llvm.vscale_range<minRange = 1 : i32, maxRange = 16 : i32>}> ({
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<spir_kernelcc>, comdat = @groups::@single, function_type = !llvm.func<void ()>, intel_reqd_sub_group_size = 16 : i32, linkage = #llvm.linkage<linkonce>, reqd_work_group_size = array<i32: 4, 2, 1>, sym_name = "kernel", unnamed_addr = 0 : i64, vec_type_hint = #llvm.vec_type_hint<hint = vector<4xi32>, is_signed = true>, visibility_ = 0 : i64, work_group_size_hint = array<i32: 8, 1, 1>}> ({
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, arm_new_za, arm_streaming, comdat = @groups::@sized, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<private>, sym_name = "streaming", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, arm_in_za, arm_locally_streaming, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<available_externally>, sym_name = "locally", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, arm_out_za, arm_streaming_compatible, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "compatible", unnamed_addr = 0 : i64, uwtable_kind = #llvm.uwtableKind<async>, visibility_ = 0 : i64}> ({
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, arm_inout_za, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "both_ways", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, arm_preserves_za, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "preserving", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    "llvm.return"() : () -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<i32 (i32, ptr, f32)>, linkage = #llvm.linkage<external>, sym_name = "calls", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i32, %arg1: !llvm.ptr, %arg2: f32):
    %0 = "llvm.call"(%arg0, %arg1) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<tail>, callee = @variadic, fastmathFlags = #llvm.fastmath<nsz>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 2, 0>, var_callee_type = !llvm.func<f32 (i32, ...)>}> : (i32, !llvm.ptr) -> f32
    "llvm.call"() <{CConv = #llvm.cconv<fastcc>, TailCallKind = #llvm.tailcallkind<notail>, callee = @hints, convergent, fastmathFlags = #llvm.fastmath<none>, no_inline, no_unwind, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>, will_return}> : () -> ()
    "llvm.call"(%arg0, %arg1) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, always_inline, callee = @any, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32: 2, 0>, op_bundle_tags = ["first", "second"], operandSegmentSizes = array<i32: 0, 2>}> : (i32, !llvm.ptr) -> ()
    %1 = "llvm.call"(%arg1, %arg0) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<none>, arg_attrs = [{llvm.zeroext}], fastmathFlags = #llvm.fastmath<none>, inline_hint, memory_effects = #llvm.memory_effects<other = read, argMem = read, inaccessibleMem = read, errnoMem = read, targetMem0 = read, targetMem1 = read>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 2, 0>, res_attrs = [{llvm.nonnull}]}> : (!llvm.ptr, i32) -> !llvm.ptr
    %2 = "llvm.call_intrinsic"(%arg2) <{arg_attrs = [{llvm.noundef}], fastmathFlags = #llvm.fastmath<afn>, intrin = "llvm.fabs.f32", op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>}> : (f32) -> f32
    %3 = "llvm.call_intrinsic"(%arg0, %arg0) <{fastmathFlags = #llvm.fastmath<none>, intrin = "llvm.sadd.with.overflow", op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 2, 0>}> : (i32, i32) -> !llvm.struct<(i32, i1)>
    %4 = "llvm.mlir.constant"() <{value = 7 : i64}> : () -> i64
    %5 = "llvm.mlir.constant"() <{value = 0 : i32}> : () -> i32
    "llvm.call_intrinsic"(%4, %5, %arg1) <{fastmathFlags = #llvm.fastmath<none>, intrin = "llvm.experimental.stackmap", op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 3, 0>}> : (i64, i32, !llvm.ptr) -> ()
    %6 = "llvm.mlir.constant"() <{value = true}> : () -> i1
    "llvm.intr.assume"(%6, %arg1, %4, %arg1) <{op_bundle_sizes = array<i32: 2, 1>, op_bundle_tags = ["align", "nonnull"]}> : (i1, !llvm.ptr, i64, !llvm.ptr) -> ()
    %7 = "llvm.inline_asm"(%arg0, %arg1) <{asm_dialect = 1 : i64, asm_string = "add $0, $2", constraints = "=r,0,*m", has_side_effects, is_align_stack, operand_attrs = [{}, {elementtype = i32}], tail_call_kind = #llvm.tailcallkind<tail>}> : (i32, !llvm.ptr) -> i32
    "llvm.inline_asm"() <{asm_string = "nop", constraints = "~{memory}", tail_call_kind = #llvm.tailcallkind<none>}> : () -> ()
    %8 = "llvm.call"(%arg0, %arg1, %arg2) <{CConv = #llvm.cconv<ccc>, TailCallKind = #llvm.tailcallkind<musttail>, callee = @calls, fastmathFlags = #llvm.fastmath<none>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 3, 0>}> : (i32, !llvm.ptr, f32) -> i32
    "llvm.return"(%8) : (i32) -> ()
  }) : () -> ()
}) : () -> ()

