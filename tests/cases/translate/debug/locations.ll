; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

declare void @work()

define void @f(i32 %0, i1 %1) !dbg !3 {
  call void @work(), !dbg !4
  call void @work()
  call void @work(), !dbg !5
  call void @work(), !dbg !6
  call void @work(), !dbg !9
  call void @work()
  call void @work(), !dbg !10
  call void @work(), !dbg !11
  call void @work(), !dbg !13
  call void @work(), !dbg !14
  call void @work(), !dbg !16
  br label %3, !dbg !18

3:                                                ; preds = %6, %3, %2
  %4 = phi i32 [ %7, %6 ], [ %5, %3 ], [ %0, %2 ], !dbg !19
  %5 = phi i32 [ %8, %6 ], [ %4, %3 ], [ %0, %2 ], !dbg !20
  br i1 %1, label %3, label %6, !dbg !21, !llvm.loop !22

6:                                                ; preds = %3
  %7 = phi i32 [ %0, %3 ], !dbg !19
  %8 = phi i32 [ %4, %3 ], !dbg !20
  br label %3, !dbg !21
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: LineTablesOnly)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", scope: null, file: !1, line: 1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 18, column: 3, scope: !3)
!5 = !DILocation(line: 2, scope: !3)
!6 = !DILocation(line: 21, column: 7, scope: !7, inlinedAt: !9)
!7 = distinct !DISubprogram(name: "g", scope: null, file: !8, line: 20, spFlags: DISPFlagDefinition, unit: !0)
!8 = !DIFile(filename: "a.h", directory: "/src")
!9 = !DILocation(line: 4, column: 1, scope: !3)
!10 = !DILocation(line: 4, scope: !3)
!11 = !DILocation(line: 0, scope: !12)
!12 = distinct !DILexicalBlock(scope: !3, file: !1, line: 2, column: 3)
!13 = !DILocation(line: 2, column: 3, scope: !12)
!14 = !DILocation(line: 4, column: 1, scope: !15)
!15 = !DILexicalBlockFile(scope: !12, file: !8, discriminator: 0)
!16 = !DILocation(line: 21, column: 7, scope: !7, inlinedAt: !17)
!17 = !DILocation(line: 0, scope: !3)
!18 = !DILocation(line: 29, column: 3, scope: !3)
!19 = !DILocation(line: 7, column: 7, scope: !3)
!20 = !DILocation(line: 30, column: 31, scope: !3)
!21 = !DILocation(line: 8, column: 1, scope: !3)
!22 = distinct !{!22, !13, !23}
!23 = !DILocation(line: 9, column: 3, scope: !12)
