; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

declare float @g(float)

declare float @h(float)

declare void @variadic(float, ...)

declare i32 @personality(...)

define void @located(float %0) !dbg !3 {
  %2 = tail call nnan fastcc float @g(float noundef %0), !dbg !4, !alias.scope !5
  ret void, !dbg !8
}

define void @f(float %0, ptr %1) personality ptr @personality {
  %3 = call float @h(float noundef %0)
  %4 = call float %1(float noundef %3)
  %5 = call float @h(float noundef %4) #0
  %6 = call float @h(float noundef %5) [ "tag"(float %0) ]
  %7 = call noundef float @h(float noundef %6)
  call void (float, ...) @variadic(float %0) #0
  call void (float, ...) @variadic(float %0, ptr %1) #0
  call void (float, ...) @variadic(float %0, float %3) #0
  %8 = invoke float @g(float noundef %7)
          to label %9 unwind label %12

9:                                                ; preds = %2
  %10 = invoke float @h(float noundef %8)
          to label %11 unwind label %12

11:                                               ; preds = %9
  ret void

12:                                               ; preds = %9, %2
  %13 = landingpad { ptr, i32 }
          cleanup
  ret void
}

attributes #0 = { nounwind }

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "located", scope: !1, file: !1, spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 2, column: 1, scope: !3)
!5 = !{!6}
!6 = !{!"scope", !7}
!7 = !{!"domain"}
!8 = !DILocation(line: 3, column: 1, scope: !3)
