; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

define void @f() !dbg !3 {
  ret void, !dbg !22
}

define void @g() !dbg !23 {
  ret void, !dbg !24
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.cpp", directory: "/")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", scope: !0, file: !1, line: 8, type: !4, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !18)
!4 = !DISubroutineType(types: !5)
!5 = !{!6, !7}
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !8)
!8 = !DIDerivedType(tag: DW_TAG_typedef, name: "List", baseType: !9)
!9 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "list", file: !1, size: 128, elements: !10)
!10 = !{!11, !13, !16, !17}
!11 = !DIDerivedType(tag: DW_TAG_member, name: "next", baseType: !12, size: 64, align: 64, offset: 64)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 64)
!13 = !DISubprogram(name: "clear", linkageName: "_ZN4list5clearEv", scope: !9, file: !1, line: 3, type: !14, scopeLine: 4, spFlags: DISPFlagLocalToUnit | DISPFlagOptimized)
!14 = !DISubroutineType(types: !15)
!15 = !{null, !12}
!16 = !DISubprogram(name: "size", scope: !9, type: !14, virtualIndex: 0, spFlags: DISPFlagVirtual)
!17 = !DISubprogram(name: "free", scope: !0, spFlags: 0)
!18 = !{!19, !21}
!19 = !DILocalVariable(name: "kept", scope: !20, file: !1, line: 10, type: !7)
!20 = distinct !DILexicalBlock(scope: !3, file: !1, line: 9, column: 2)
!21 = !DILabel(scope: !3, name: "out", file: !1, line: 11)
!22 = !DILocation(line: 12, column: 1, scope: !3)
!23 = distinct !DISubprogram(name: "g", scope: !0, file: !1, line: 20, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!24 = !DILocation(line: 21, column: 1, scope: !23)
