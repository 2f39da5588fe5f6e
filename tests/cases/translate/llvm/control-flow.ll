; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

@target = private constant ptr blockaddress(@computed, %7)
@type_info = external constant ptr

define i32 @edges(i1 %0, i32 %1, i32 %2) {
  br label %9

4:                                                ; preds = %8, %13, %11, %15, %6
  %5 = phi i32 [ %16, %15 ], [ %14, %13 ], [ %7, %11 ], [ %2, %8 ], [ %10, %6 ]
  ret i32 %5

6:                                                ; preds = %6, %17, %9
  %7 = phi i32 [ %18, %17 ], [ %1, %9 ], [ %1, %6 ]
  switch i32 %7, label %4 [
    i32 1, label %6
    i32 -2, label %13
    i32 3, label %11
    i32 4, label %12
    i32 5, label %11
    i32 6, label %15
  ], !prof !1

8:                                                ; No predecessors!
  br label %4

9:                                                ; preds = %3
  %10 = add i32 %1, %2
  br i1 %0, label %6, label %17, !prof !2

11:                                               ; preds = %6, %6
  br i1 %0, label %4, label %12

12:                                               ; preds = %11, %6
  unreachable

13:                                               ; preds = %6
  %14 = phi i32 [ %1, %6 ]
  br label %4

15:                                               ; preds = %6
  %16 = phi i32 [ %2, %6 ]
  br label %4

17:                                               ; preds = %9
  %18 = phi i32 [ %10, %9 ]
  br label %6
}

define i32 @computed(i1 %0, ptr %1, i32 %2) {
  %4 = select i1 %0, ptr blockaddress(@computed, %5), ptr %1
  indirectbr ptr %4, [label %5, label %7]

5:                                                ; preds = %3
  %6 = phi i32 [ %2, %3 ]
  ret i32 %6

7:                                                ; preds = %3
  ret i32 %2
}

declare i32 @personality(...)

declare fastcc i32 @may_throw(i32)

define i32 @exceptions(i32 %0, ptr %1) personality ptr @personality {
  %3 = invoke fastcc signext i32 @may_throw(i32 noundef %0) [ "deopt"(i32 %0) ]
          to label %4 unwind label %6, !prof !3

4:                                                ; preds = %2
  invoke void (i32, ...) %1(i32 %3, i32 %3)
          to label %5 unwind label %6

5:                                                ; preds = %4
  ret i32 %3

6:                                                ; preds = %4, %2
  %7 = phi i32 [ %3, %4 ], [ %0, %2 ]
  %8 = landingpad { ptr, i32 }
          cleanup
          catch ptr @type_info
          filter [0 x ptr] zeroinitializer
  resume { ptr, i32 } %8
}

define void @loops(i1 %0) {
  br label %2, !llvm.loop !4

2:                                                ; preds = %2, %1
  br i1 %0, label %2, label %3, !llvm.loop !45

3:                                                ; preds = %2
  ret void
}

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{!"branch_weights", i32 1, i32 2, i32 3, i32 4, i32 5, i32 6, i32 7}
!2 = !{!"branch_weights", i32 9, i32 1}
!3 = !{!"branch_weights", i32 99, i32 1}
!4 = distinct !{!4, !5, !6, !7, !8, !9, !10, !11, !15, !16, !17, !18, !19, !20, !21, !22, !23, !24, !25, !26, !27, !28, !29, !30, !31, !32, !33, !34, !35, !36, !37, !38, !39, !40, !41, !42, !43}
!5 = !{!"llvm.loop.mustprogress"}
!6 = !{!"llvm.loop.isvectorized", i32 1}
!7 = !{!"llvm.loop.vectorize.enable", i1 true}
!8 = !{!"llvm.loop.vectorize.predicate.enable", i1 true}
!9 = !{!"llvm.loop.vectorize.scalable.enable", i1 false}
!10 = !{!"llvm.loop.vectorize.width", i32 8}
!11 = !{!"llvm.loop.vectorize.followup_vectorized", !12}
!12 = distinct !{!12, !13, !14}
!13 = !{!"llvm.loop.disable_nonforced"}
!14 = !{!"llvm.loop.isvectorized", i32 0}
!15 = !{!"llvm.loop.vectorize.followup_epilogue", !12}
!16 = !{!"llvm.loop.vectorize.followup_all", !12}
!17 = !{!"llvm.loop.interleave.count", i32 2}
!18 = !{!"llvm.loop.unroll.enable"}
!19 = !{!"llvm.loop.unroll.count", i32 4}
!20 = !{!"llvm.loop.unroll.runtime.disable", i1 true}
!21 = !{!"llvm.loop.unroll.full"}
!22 = !{!"llvm.loop.unroll.followup_unrolled", !12}
!23 = !{!"llvm.loop.unroll.followup_remainder", !12}
!24 = !{!"llvm.loop.unroll.followup_all", !12}
!25 = !{!"llvm.loop.unroll_and_jam.enable"}
!26 = !{!"llvm.loop.unroll_and_jam.count", i32 3}
!27 = !{!"llvm.loop.unroll_and_jam.followup_outer", !12}
!28 = !{!"llvm.loop.unroll_and_jam.followup_inner", !12}
!29 = !{!"llvm.loop.unroll_and_jam.followup_remainder_outer", !12}
!30 = !{!"llvm.loop.unroll_and_jam.followup_remainder_inner", !12}
!31 = !{!"llvm.loop.unroll_and_jam.followup_all", !12}
!32 = !{!"llvm.licm.disable"}
!33 = !{!"llvm.loop.licm_versioning.disable"}
!34 = !{!"llvm.loop.distribute.enable", i1 true}
!35 = !{!"llvm.loop.distribute.followup_coincident", !12}
!36 = !{!"llvm.loop.distribute.followup_sequential", !12}
!37 = !{!"llvm.loop.distribute.followup_fallback", !12}
!38 = !{!"llvm.loop.distribute.followup_all", !12}
!39 = !{!"llvm.loop.pipeline.disable", i1 false}
!40 = !{!"llvm.loop.pipeline.initiationinterval", i32 5}
!41 = !{!"llvm.loop.peeled.count", i32 6}
!42 = !{!"llvm.loop.unswitch.partial.disable"}
!43 = !{!"llvm.loop.parallel_accesses", !44}
!44 = distinct !{}
!45 = distinct !{!45, !46, !47, !48, !49, !50, !51}
!46 = !{!"llvm.loop.vectorize.enable", i1 false}
!47 = !{!"llvm.loop.unroll.disable"}
!48 = !{!"llvm.loop.unroll.runtime.disable", i1 false}
!49 = !{!"llvm.loop.unroll_and_jam.disable"}
!50 = !{!"llvm.loop.distribute.enable", i1 false}
!51 = !{!"llvm.loop.pipeline.disable", i1 true}
