llvm.comdat @groups {
  llvm.comdat_selector @any any
  llvm.comdat_selector @exact exactmatch
  llvm.comdat_selector @large largest
  llvm.comdat_selector @single nodeduplicate
  llvm.comdat_selector @sized samesize
}

llvm.func @parameters(
    !llvm.ptr {llvm.sret = i64, llvm.noalias, llvm.align = 8, llvm.writeonly},
    !llvm.ptr {llvm.byval = !llvm.struct<"S", (i8)>, llvm.alignstack = 16},
    !llvm.ptr {llvm.byref = i32, llvm.nocapture, llvm.nofree, llvm.nonnull, llvm.readonly},
    !llvm.ptr {llvm.dereferenceable = 4, llvm.dereferenceable_or_null = 8, llvm.nest},
    !llvm.ptr {llvm.readnone, llvm.allocptr, fir.bindc_name = "ignored"},
    i8 {llvm.signext, llvm.inreg, llvm.noundef, llvm.allocalign},
    i128 {llvm.zeroext, llvm.range = #llvm.constant_range<i128, -5, 5>},
    !llvm.ptr {llvm.inalloca = i32})
llvm.func @results(i32 {llvm.returned}) -> (i32 {llvm.noundef, llvm.range = #llvm.constant_range<i32, 1, 9>})
llvm.func extern_weak @variadic(i32, ...) -> f32
llvm.func @"needs quotes\22"()

llvm.func internal fastcc @hints() attributes {convergent, no_unwind, will_return, no_inline, optimize_none} {
  llvm.return
}
llvm.func linkonce_odr hidden local_unnamed_addr @any() comdat(@groups::@any) attributes {always_inline, alignment = 32, section = ".hot"} {
  llvm.return
}
llvm.func weak protected unnamed_addr @collected() comdat(@groups::@exact) attributes {inline_hint, garbageCollector = "shadow-stack", function_entry_count = 12} {
  llvm.return
}
llvm.func weak_odr @tuned() vscale_range(1, 16) comdat(@groups::@large) attributes {
    dso_local, frame_pointer = #llvm.framePointerKind<"non-leaf">, uwtable_kind = #llvm.uwtableKind<sync>,
    target_cpu = "znver3", tune_cpu = "generic", target_features = #llvm.target_features<["+avx2", "-sse4a"]>,
    reciprocal_estimates = "all", prefer_vector_width = "256", no_infs_fp_math = true, no_nans_fp_math = false,
    no_signed_zeros_fp_math = true, denormal_fp_math = "ieee", denormal_fp_math_f32 = "preserve-sign",
    fp_contract = "fast", instrument_function_entry = "enter", instrument_function_exit = "leave",
    memory_effects = #llvm.memory_effects<other = none, argMem = readwrite, inaccessibleMem = read, errnoMem = write, targetMem0 = none, targetMem1 = read>,
    passthrough = ["cold", ["alignstack", "0x10"], ["key", "value"], "bare", ["uwtable", "text"], ["target-cpu", "replaced"]]} {
  llvm.return
}
llvm.func linkonce spir_kernelcc @kernel() comdat(@groups::@single) attributes {
    vec_type_hint = #llvm.vec_type_hint<hint = vector<4xi32>, is_signed = true>, intel_reqd_sub_group_size = 16 : i32,
    work_group_size_hint = array<i32: 8, 1, 1>, reqd_work_group_size = array<i32: 4, 2, 1>} {
  llvm.return
}
llvm.func private @streaming() comdat(@groups::@sized) attributes {arm_streaming, arm_new_za} {
  llvm.return
}
llvm.func available_externally @locally() attributes {arm_locally_streaming, arm_in_za} {
  llvm.return
}
llvm.func @compatible() attributes {arm_streaming_compatible, arm_out_za, uwtable_kind = #llvm.uwtableKind<async>} {
  llvm.return
}
llvm.func @both_ways() attributes {arm_inout_za} {
  llvm.return
}
llvm.func @preserving() attributes {arm_preserves_za} {
  llvm.return
}

llvm.func @calls(%i: i32, %p: !llvm.ptr, %f: f32) -> i32 {
  %0 = llvm.call tail @variadic(%i, %p) vararg(!llvm.func<f32 (i32, ...)>) {fastmathFlags = #llvm.fastmath<nsz>} : (i32, !llvm.ptr) -> f32
  llvm.call fastcc notail @hints() {convergent, no_unwind, will_return, no_inline} : () -> ()
  llvm.call @any() ["first"(%i, %p : i32, !llvm.ptr), "second"()] {always_inline} : () -> ()
  %1 = llvm.call %p(%i) {inline_hint, memory_effects = #llvm.memory_effects<other = read, argMem = read, inaccessibleMem = read, errnoMem = read, targetMem0 = read, targetMem1 = read>} : !llvm.ptr, (i32 {llvm.zeroext}) -> (!llvm.ptr {llvm.nonnull})
  %2 = llvm.call_intrinsic "llvm.fabs.f32"(%f) {fastmathFlags = #llvm.fastmath<afn>} : (f32 {llvm.noundef}) -> f32
  %3 = llvm.call_intrinsic "llvm.sadd.with.overflow"(%i, %i) : (i32, i32) -> !llvm.struct<(i32, i1)>
  %id = llvm.mlir.constant(7 : i64) : i64
  %bytes = llvm.mlir.constant(0 : i32) : i32
  llvm.call_intrinsic "llvm.experimental.stackmap"(%id, %bytes, %p) : (i64, i32, !llvm.ptr) -> ()
  %true = llvm.mlir.constant(true) : i1
  llvm.intr.assume %true ["align"(%p, %id : !llvm.ptr, i64), "nonnull"(%p : !llvm.ptr)] : i1
  %4 = llvm.inline_asm has_side_effects is_align_stack tail_call_kind = <tail> asm_dialect = intel operand_attrs = [{}, {elementtype = i32}] "add $0, $2", "=r,0,*m" %i, %p : (i32, !llvm.ptr) -> i32
  llvm.inline_asm "nop", "~{memory}" : () -> ()
  %5 = llvm.call musttail @calls(%i, %p, %f) : (i32, !llvm.ptr, f32) -> i32
  llvm.return %5 : i32
}
