; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "e-m:w-i64:64-G2-A3"
target triple = "x86_64-pc-windows-msvc"

module asm "one"
module asm "two"

@llvm.global_dtors = appending addrspace(2) global [0 x { i32, ptr, ptr }] zeroinitializer

define void @f(i32 %0) {
  %2 = alloca i64, i32 %0, align 8, addrspace(3)
  %3 = alloca i64, i32 %0, align 8
  ret void
}

!llvm.ident = !{!0}
!llvm.commandline = !{!1}
!llvm.dependent-libraries = !{!2, !3}
!llvm.linker.options = !{!4}
!llvm.module.flags = !{!5, !6, !7, !8, !9, !13, !27, !28}

!0 = !{!"a compiler"}
!1 = !{!"-O2"}
!2 = !{!"m"}
!3 = !{!"z"}
!4 = !{!"/DEFAULTLIB:", !"c"}
!5 = !{i32 1, !"wchar_size", i32 2}
!6 = !{i32 8, !"PIC Level", i32 2}
!7 = !{i32 7, !"uwtable", i32 1}
!8 = !{i32 4, !"probe-stack", !"inline-asm"}
!9 = !{i32 5, !"CG Profile", !10}
!10 = distinct !{!11, !12}
!11 = !{ptr @f, ptr @f, i64 3}
!12 = !{ptr @f, null, i64 4}
!13 = !{i32 1, !"ProfileSummary", !14}
!14 = !{!15, !16, !17, !18, !19, !20, !21, !22, !23, !24}
!15 = !{!"ProfileFormat", !"InstrProf"}
!16 = !{!"TotalCount", i64 1}
!17 = !{!"MaxCount", i64 2}
!18 = !{!"MaxInternalCount", i64 3}
!19 = !{!"MaxFunctionCount", i64 4}
!20 = !{!"NumCounts", i64 5}
!21 = !{!"NumFunctions", i64 6}
!22 = !{!"IsPartialProfile", i64 0}
!23 = !{!"PartialProfileRatio", double 5.000000e-01}
!24 = !{!"DetailedSummary", !25}
!25 = !{!26}
!26 = !{i64 7, i64 8, i64 9}
!27 = !{i32 2, !"Debug Info Version", i32 3}
!28 = !{i32 2, !"CodeView", i32 1}

; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"
target datalayout = "E-m:e-S128-A5-P2-n8:32-Fn32-i64:32:64-f80:128-p270:32:32:32:32-p0:64:64:64:32"

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}

; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define void @on_device() {
  ret void
}

!llvm.module.flags = !{!0}

!0 = !{i32 2, !"Debug Info Version", i32 3}
