; ModuleID = 'LLVMDialectModule'
source_filename = "LLVMDialectModule"

@data = external global [3 x i64], !dbg !0, !dbg !14

declare !dbg !21 void @declared()

define void @f(i64 %0, ptr %1) !dbg !3 {
    #dbg_value(i64 %0, !24, !DIExpression(), !25)
    #dbg_value(i64 %0, !26, !DIExpression(DW_OP_LLVM_fragment, 8, 64), !27)
    #dbg_declare(ptr %1, !28, !DIExpression(), !35)
    #dbg_declare(ptr %1, !36, !DIExpression(), !40)
    #dbg_label(!41, !42)
  ret void, !dbg !43
}

!llvm.dbg.cu = !{!12}
!llvm.module.flags = !{!20}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "x", scope: !2, file: !4, line: 11, type: !19, isLocal: false, isDefinition: true)
!2 = !DICommonBlock(scope: !3, declaration: null, name: "blk", file: !4, line: 11)
!3 = distinct !DISubprogram(name: "f", linkageName: "f_", scope: !4, file: !4, line: 8, type: !5, scopeLine: 9, spFlags: DISPFlagDefinition | DISPFlagPure, unit: !12, retainedNodes: !17)
!4 = !DIFile(filename: "caf\C3\A9 \221\22.f90", directory: "")
!5 = !DISubroutineType(cc: DW_CC_program, types: !6)
!6 = !{null, !7}
!7 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "node", scope: !8, file: !4, line: 3, size: 128, flags: DIFlagPublic | DIFlagTypePassByValue, elements: !9)
!8 = !DINamespace(name: "ns", scope: null, exportSymbols: true)
!9 = !{!10}
!10 = !DIDerivedType(tag: DW_TAG_member, name: "next", baseType: !11, align: 64, offset: 64)
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !7, size: 64, dwarfAddressSpace: 0)
!12 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !4, producer: "p", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, globals: !13, nameTableKind: None)
!13 = !{!0, !14}
!14 = !DIGlobalVariableExpression(var: !15, expr: !DIExpression(DW_OP_plus_uconst, 8))
!15 = distinct !DIGlobalVariable(name: "y", linkageName: "m_y", scope: !16, file: !4, line: 4, type: !7, isLocal: true, isDefinition: false, align: 8)
!16 = !DIModule(scope: !12, name: "m", configMacros: "-DX", includePath: "/i", apinotes: "n", file: !4, line: 2, isDecl: true)
!17 = !{!18}
!18 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !3, entity: !16, file: !4, line: 9)
!19 = !DIBasicType(name: "integer", size: 64, encoding: DW_ATE_signed)
!20 = !{i32 2, !"Debug Info Version", i32 3}
!21 = !DISubprogram(name: "declared", scope: null, type: !5, spFlags: 0, annotations: !22)
!22 = !{!23}
!23 = !{!"k", !""}
!24 = !DILocalVariable(name: "n", arg: 1, scope: !3, file: !4, line: 8, type: !19, flags: DIFlagArtificial, align: 64)
!25 = !DILocation(line: 8, column: 1, scope: !3)
!26 = !DILocalVariable(name: "half", scope: !3, type: !7)
!27 = !DILocation(line: 31, column: 3, scope: !3)
!28 = !DILocalVariable(name: "g", scope: !29, type: !30)
!29 = distinct !DILexicalBlock(scope: !3, file: !4, line: 10, column: 2)
!30 = !DICompositeType(tag: DW_TAG_array_type, baseType: !31, elements: !32, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 8, DW_OP_deref), allocated: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 8, DW_OP_deref))
!31 = !DIStringType(name: "text", stringLength: !24, stringLocationExpression: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 8, DW_OP_deref), encoding: DW_ATE_ASCII)
!32 = !{!33, !34}
!33 = !DISubrange(count: !24, lowerBound: -2)
!34 = !DISubrange(upperBound: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 8, DW_OP_deref), stride: 4)
!35 = !DILocation(line: 10, column: 3, scope: !29)
!36 = !DILocalVariable(name: "r", scope: !3, type: !37)
!37 = !DICompositeType(tag: DW_TAG_array_type, baseType: !19, elements: !38, associated: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 8, DW_OP_deref), rank: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 8, DW_OP_deref))
!38 = !{!39}
!39 = !DIGenericSubrange(count: !24, lowerBound: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 8, DW_OP_deref), stride: !DIExpression(DW_OP_push_object_address, DW_OP_plus_uconst, 8, DW_OP_deref))
!40 = !DILocation(line: 12, column: 3, scope: !3)
!41 = !DILabel(scope: !3)
!42 = !DILocation(line: 13, column: 1, scope: !3)
!43 = !DILocation(line: 14, column: 1, scope: !44)
!44 = distinct !DILexicalBlockFile(scope: !29, file: !4, discriminator: 0)
