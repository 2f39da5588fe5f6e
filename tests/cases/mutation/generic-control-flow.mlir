#access_group = #llvm.access_group<id = distinct[0]<>>
#loop_annotation = #llvm.loop_annotation<disableNonforced = true, isVectorized = false>
#loop_distribute = #llvm.loop_distribute<disable = true>
#loop_interleave = #llvm.loop_interleave<count = 2 : i32>
#loop_licm = #llvm.loop_licm<disable = true, versioningDisable = true>
#loop_licm1 = #llvm.loop_licm<disable = false, versioningDisable = false>
#loop_peeled = #llvm.loop_peeled<count = 6 : i32>
#loop_pipeline = #llvm.loop_pipeline<disable = false, initiationinterval = 5 : i32>
#loop_pipeline1 = #llvm.loop_pipeline<disable = true>
#loop_unroll = #llvm.loop_unroll<disable = true, runtimeDisable = false, full = false>
#loop_unroll_and_jam = #llvm.loop_unroll_and_jam<disable = true>
#loop_unswitch = #llvm.loop_unswitch<partialDisable = true>
#loop_unswitch1 = #llvm.loop_unswitch<partialDisable = false>
#loop_vectorize = #llvm.loop_vectorize<disable = true>
#loop_annotation1 = #llvm.loop_annotation<disableNonforced = false, vectorize = #loop_vectorize, unroll = #loop_unroll, unrollAndJam = #loop_unroll_and_jam, licm = #loop_licm1, distribute = #loop_distribute, pipeline = #loop_pipeline1, unswitch = #loop_unswitch1, mustProgress = false>
#loop_distribute1 = #llvm.loop_distribute<disable = false, followupCoincident = #loop_annotation, followupSequential = #loop_annotation, followupFallback = #loop_annotation, followupAll = #loop_annotation>
#loop_unroll1 = #llvm.loop_unroll<disable = false, count = 4 : i32, runtimeDisable = true, full = true, followupUnrolled = #loop_annotation, followupRemainder = #loop_annotation, followupAll = #loop_annotation>
#loop_unroll_and_jam1 = #llvm.loop_unroll_and_jam<disable = false, count = 3 : i64, followupOuter = #loop_annotation, followupInner = #loop_annotation, followupRemainderOuter = #loop_annotation, followupRemainderInner = #loop_annotation, followupAll = #loop_annotation>
#loop_vectorize1 = #llvm.loop_vectorize<disable = false, predicateEnable = true, scalableEnable = false, width = 8 : i32, followupVectorized = #loop_annotation, followupEpilogue = #loop_annotation, followupAll = #loop_annotation>
#loop_annotation2 = #llvm.loop_annotation<vectorize = #loop_vectorize1, interleave = #loop_interleave, unroll = #loop_unroll1, unrollAndJam = #loop_unroll_and_jam1, licm = #loop_licm, distribute = #loop_distribute1, pipeline = #loop_pipeline, peeled = #loop_peeled, unswitch = #loop_unswitch, mustProgress = true, isVectorized = true, parallelAccesses = #access_group>
"builtin.module"() ({
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<i32 (i1, i32, i32)>, linkage = #llvm.linkage<external>, sym_name = "edges", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg6: i1, %arg7: i32, %arg8: i32):
    "llvm.br"()[^bb4] : () -> ()
  ^bb1(%9: i32):  // 5 preds: ^bb2, ^bb2, ^bb2, ^bb3, ^bb5
    "llvm.return"(%9) : (i32) -> ()
  ^bb2(%10: i32):  // 3 preds: ^bb2, ^bb4, ^bb4
    "llvm.switch"(%10, %11, %arg7, %arg7, %arg8)[^bb1, ^bb2, ^bb1, ^bb5, ^bb6, ^bb5, ^bb1] <{branch_weights = array<i32: 1, 2, 3, 4, 5, 6, 7>, case_operand_segments = array<i32: 1, 1, 0, 0, 0, 1>, case_values = dense<[1, -2, 3, 4, 5, 6]> : vector<6xi32>, operandSegmentSizes = array<i32: 1, 1, 3>}> : (i32, i32, i32, i32, i32) -> ()
  ^bb3:  // no predecessors
    "llvm.br"(%arg8)[^bb1] : (i32) -> ()
  ^bb4:  // pred: ^bb0
    %11 = "llvm.add"(%arg7, %arg8) <{overflowFlags = 0 : i32}> : (i32, i32) -> i32
    "llvm.cond_br"(%arg6, %arg7, %11)[^bb2, ^bb2] <{branch_weights = array<i32: 9, 1>, operandSegmentSizes = array<i32: 1, 1, 1>}> : (i1, i32, i32) -> ()
  ^bb5:  // 2 preds: ^bb2, ^bb2
    "llvm.cond_br"(%arg6, %10)[^bb1, ^bb6] <{operandSegmentSizes = array<i32: 1, 1, 0>}> : (i1, i32) -> ()
  ^bb6:  // 2 preds: ^bb2, ^bb5
    "llvm.unreachable"() : () -> ()
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, constant, global_type = !llvm.ptr, linkage = #llvm.linkage<private>, sym_name = "target", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
    %8 = "llvm.blockaddress"() <{block_addr = #llvm.blockaddress<function = @computed, tag = <id = 2>>}> : () -> !llvm.ptr
    "llvm.return"(%8) : (!llvm.ptr) -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<i32 (i1, ptr, i32)>, linkage = #llvm.linkage<external>, sym_name = "computed", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg3: i1, %arg4: !llvm.ptr, %arg5: i32):
    %5 = "llvm.blockaddress"() <{block_addr = #llvm.blockaddress<function = @computed, tag = <id = 1>>}> : () -> !llvm.ptr
    %6 = "llvm.select"(%arg3, %5, %arg4) <{fastmathFlags = #llvm.fastmath<none>}> : (i1, !llvm.ptr, !llvm.ptr) -> !llvm.ptr
    "llvm.indirectbr"(%6, %arg5)[^bb1, ^bb2] <{indbr_operand_segments = array<i32: 1, 0>}> : (!llvm.ptr, i32) -> ()
  ^bb1(%7: i32):  // pred: ^bb0
    "llvm.blocktag"() <{tag = #llvm.blocktag<id = 1>}> : () -> ()
    "llvm.return"(%7) : (i32) -> ()
  ^bb2:  // pred: ^bb0
    "llvm.blocktag"() <{tag = #llvm.blocktag<id = 2>}> : () -> ()
    "llvm.return"(%arg5) : (i32) -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<i32 (...)>, linkage = #llvm.linkage<external>, sym_name = "personality", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<fastcc>, function_type = !llvm.func<i32 (i32)>, linkage = #llvm.linkage<external>, sym_name = "may_throw", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.mlir.global"() <{addr_space = 0 : i32, constant, global_type = !llvm.ptr, linkage = #llvm.linkage<external>, sym_name = "type_info", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<i32 (i32, ptr)>, linkage = #llvm.linkage<external>, personality = @personality, sym_name = "exceptions", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg1: i32, %arg2: !llvm.ptr):
    %0 = "llvm.mlir.addressof"() <{global_name = @type_info}> : () -> !llvm.ptr
    %1 = "llvm.mlir.zero"() : () -> !llvm.array<0 x ptr>
    %2 = "llvm.invoke"(%arg1, %arg1, %arg1)[^bb1, ^bb3] <{CConv = #llvm.cconv<fastcc>, arg_attrs = [{llvm.noundef}], branch_weights = array<i32: 99, 1>, callee = @may_throw, op_bundle_sizes = array<i32: 1>, op_bundle_tags = ["deopt"], operandSegmentSizes = array<i32: 1, 0, 1, 1>, res_attrs = [{llvm.signext}]}> : (i32, i32, i32) -> i32
  ^bb1:  // pred: ^bb0
    "llvm.invoke"(%arg2, %2, %2, %2)[^bb2, ^bb3] <{CConv = #llvm.cconv<ccc>, op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 3, 0, 1, 0>, var_callee_type = !llvm.func<void (i32, ...)>}> : (!llvm.ptr, i32, i32, i32) -> ()
  ^bb2:  // pred: ^bb1
    "llvm.return"(%2) : (i32) -> ()
  ^bb3(%3: i32):  // 2 preds: ^bb0, ^bb1
    %4 = "llvm.landingpad"(%0, %1) <{cleanup}> : (!llvm.ptr, !llvm.array<0 x ptr>) -> !llvm.struct<(ptr, i32)>
    "llvm.resume"(%4) : (!llvm.struct<(ptr, i32)>) -> ()
  }) : () -> ()
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i1)>, linkage = #llvm.linkage<external>, sym_name = "loops", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i1):
    "llvm.br"()[^bb1] <{loop_annotation = #loop_annotation2}> : () -> ()
  ^bb1:  // 2 preds: ^bb0, ^bb1
    "llvm.cond_br"(%arg0)[^bb1, ^bb2] <{loop_annotation = #loop_annotation1, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i1) -> ()
  ^bb2:  // pred: ^bb1
    "llvm.return"() : () -> ()
  }) : () -> ()
}) : () -> ()

