; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-i64:64"

%pair = type { i32, [2 x float] }

@"odd name" = internal constant [4 x i8] c"a\09\22\00"
@blob = global [2 x i16] [i16 1, i16 -2]
@sparse = global [2 x [2 x float]] [[2 x float] [float 0.000000e+00, float 1.500000e+00], [2 x float] [float -2.000000e+00, float 0.000000e+00]]
@wide = global i80 18446744073709551616

define noundef i32 @f(ptr noalias %0, i32 %1) {
  br label %6

3:                                                ; preds = %3, %6
  %4 = phi i32 [ %8, %6 ], [ %5, %3 ]
  %5 = add i32 %4, %8
  switch i32 %5, label %9 [
    i32 -1, label %3
    i32 127, label %9
  ]

6:                                                ; preds = %2
  %7 = getelementptr inbounds nuw %pair, ptr %0, i32 0, i32 1, i32 %1
  %8 = load i32, ptr %7, align 4, !tbaa !1
  br label %3

9:                                                ; preds = %3, %3
  ret i32 %5
}

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
!1 = !{!2, !2, i64 0}
!2 = !{!"int", !3, i64 0}
!3 = !{!"root"}
