#di_basic_type = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "integer", sizeInBits = 64, encoding = DW_ATE_signed>
#di_composite_type = #llvm.di_composite_type<recId = distinct[0]<>, isRecSelf = true>
#di_file = #llvm.di_file<"caf\C3\A9 \221\22.f90" in "">
#di_namespace = #llvm.di_namespace<name = "ns", exportSymbols = true>
#di_null_type = #llvm.di_null_type
#di_subprogram = #llvm.di_subprogram<recId = distinct[1]<>, isRecSelf = true>
#loc4 = loc("<stdin>":29:14)
#loc5 = loc("<stdin>":29:23)
#di_compile_unit = #llvm.di_compile_unit<id = distinct[2]<>, sourceLanguage = DW_LANG_Fortran95, file = #di_file, producer = "p", isOptimized = true, emissionKind = Full, nameTableKind = None>
#di_derived_type = #llvm.di_derived_type<tag = DW_TAG_pointer_type, baseType = #di_composite_type, sizeInBits = 64, dwarfAddressSpace = 0>
#di_derived_type1 = #llvm.di_derived_type<tag = DW_TAG_member, name = "next", baseType = #di_derived_type, alignInBits = 64, offsetInBits = 64>
#di_module = #llvm.di_module<file = #di_file, scope = #di_compile_unit, name = "m", configMacros = "-DX", includePath = "/i", apinotes = "n", line = 2, isDecl = true>
#di_composite_type1 = #llvm.di_composite_type<recId = distinct[0]<>, tag = DW_TAG_structure_type, name = "node", file = #di_file, line = 3, scope = #di_namespace, flags = "Public|TypePassByValue", sizeInBits = 128, elements = #di_derived_type1>
#di_imported_entity = #llvm.di_imported_entity<tag = DW_TAG_imported_module, scope = #di_subprogram, entity = #di_module, file = #di_file, line = 9>
#di_global_variable = #llvm.di_global_variable<scope = #di_module, name = "y", linkageName = "m_y", file = #di_file, line = 4, type = #di_composite_type1, isLocalToUnit = true, alignInBits = 8>
#di_subroutine_type = #llvm.di_subroutine_type<callingConvention = DW_CC_program, types = #di_null_type, #di_composite_type1>
#di_global_variable_expression = #llvm.di_global_variable_expression<var = #di_global_variable, expr = <[DW_OP_plus_uconst(8)]>>
#di_subprogram1 = #llvm.di_subprogram<recId = distinct[1]<>, id = distinct[3]<>, compileUnit = #di_compile_unit, scope = #di_file, name = "f", linkageName = "f_", file = #di_file, line = 8, scopeLine = 9, subprogramFlags = "Definition|Pure", type = #di_subroutine_type, retainedNodes = #di_imported_entity>
#di_common_block = #llvm.di_common_block<scope = #di_subprogram1, name = "blk", file = #di_file, line = 11>
#di_label = #llvm.di_label<scope = #di_subprogram1>
#di_lexical_block = #llvm.di_lexical_block<scope = #di_subprogram1, file = #di_file, line = 10, column = 2>
#di_local_variable = #llvm.di_local_variable<scope = #di_subprogram1, name = "n", file = #di_file, line = 8, arg = 1, alignInBits = 64, type = #di_basic_type, flags = Artificial>
#di_local_variable1 = #llvm.di_local_variable<scope = #di_subprogram1, name = "half", type = #di_composite_type1>
#di_global_variable1 = #llvm.di_global_variable<scope = #di_common_block, name = "x", file = #di_file, line = 11, type = #di_basic_type, isDefined = true>
#di_string_type = #llvm.di_string_type<tag = DW_TAG_string_type, name = "text", stringLength = #di_local_variable, stringLocationExp = <[DW_OP_push_object_address, DW_OP_plus_uconst(8), DW_OP_deref]>, encoding = DW_ATE_ASCII>
#di_composite_type2 = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_string_type, dataLocation = <[DW_OP_push_object_address, DW_OP_plus_uconst(8), DW_OP_deref]>, allocated = <[DW_OP_push_object_address, DW_OP_plus_uconst(8), DW_OP_deref]>, elements = #llvm.di_subrange<count = #di_local_variable, lowerBound = -2 : i64>, #llvm.di_subrange<upperBound = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_plus_uconst(8), DW_OP_deref]>, stride = 4 : i64>>
#di_composite_type3 = #llvm.di_composite_type<tag = DW_TAG_array_type, baseType = #di_basic_type, rank = <[DW_OP_push_object_address, DW_OP_plus_uconst(8), DW_OP_deref]>, associated = <[DW_OP_push_object_address, DW_OP_plus_uconst(8), DW_OP_deref]>, elements = #llvm.di_generic_subrange<count = #di_local_variable, lowerBound = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_plus_uconst(8), DW_OP_deref]>, stride = #llvm.di_expression<[DW_OP_push_object_address, DW_OP_plus_uconst(8), DW_OP_deref]>>>
#di_global_variable_expression1 = #llvm.di_global_variable_expression<var = #di_global_variable1>
#di_local_variable2 = #llvm.di_local_variable<scope = #di_lexical_block, name = "g", type = #di_composite_type2>
#di_local_variable3 = #llvm.di_local_variable<scope = #di_subprogram1, name = "r", type = #di_composite_type3>
"builtin.module"() ({
  "llvm.mlir.global"() <{addr_space = 0 : i32, dbg_exprs = [#di_global_variable_expression1, #di_global_variable_expression], global_type = !llvm.array<3 x i64>, linkage = #llvm.linkage<external>, sym_name = "data", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> () loc(#loc1)
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void ()>, linkage = #llvm.linkage<external>, sym_name = "declared", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  }) : () -> () loc(#loc12)
  "llvm.func"() <{CConv = #llvm.cconv<ccc>, function_type = !llvm.func<void (i64, ptr)>, linkage = #llvm.linkage<external>, sym_name = "f", unnamed_addr = 0 : i64, visibility_ = 0 : i64}> ({
  ^bb0(%arg0: i64 loc("<stdin>":29:14), %arg1: !llvm.ptr loc("<stdin>":29:23)):
    "llvm.intr.dbg.value"(%arg0) <{locationExpr = #llvm.di_expression<>, varInfo = #di_local_variable}> : (i64) -> () loc(#loc3)
    "llvm.intr.dbg.value"(%arg0) <{locationExpr = #llvm.di_expression<[DW_OP_LLVM_fragment(0, 64), DW_OP_LLVM_fragment(8, 16)]>, varInfo = #di_local_variable1}> : (i64) -> () loc(#loc6)
    "llvm.intr.dbg.declare"(%arg1) <{locationExpr = #llvm.di_expression<>, varInfo = #di_local_variable2}> : (!llvm.ptr) -> () loc(#loc14)
    "llvm.intr.dbg.declare"(%arg1) <{locationExpr = #llvm.di_expression<>, varInfo = #di_local_variable3}> : (!llvm.ptr) -> () loc(#loc8)
    "llvm.intr.dbg.value"(%arg0) <{locationExpr = #llvm.di_expression<>, varInfo = #di_local_variable}> : (i64) -> () loc(#loc9)
    "llvm.intr.dbg.label"() <{label = #di_label}> : () -> () loc(#loc10)
    "llvm.return"() : () -> () loc(#loc15)
  }) : () -> () loc(#loc13)
}) : () -> () loc(#loc)
#loc = loc("<stdin>":0:0)
#loc1 = loc("<stdin>":25:1)
#loc2 = loc("a":1:1)
#loc3 = loc("a":8:1)
#loc6 = loc("<stdin>":31:3)
#loc7 = loc("a":10:3)
#loc8 = loc("a":12:3)
#loc9 = loc(unknown)
#loc10 = loc("a":13:1)
#loc11 = loc("a":14:1)
#di_subprogram2 = #llvm.di_subprogram<name = "declared", type = #di_subroutine_type, annotations = #llvm.di_annotation<name = "k", value = "">>
#loc12 = loc(fused<#di_subprogram2>[#loc2])
#loc13 = loc(fused<#di_subprogram1>[#loc3])
#di_lexical_block_file = #llvm.di_lexical_block_file<scope = #di_lexical_block, file = #di_file, discriminator = 0>
#loc14 = loc(fused<#di_lexical_block>[#loc7])
#loc15 = loc(fused<#di_lexical_block_file>[#loc11])

