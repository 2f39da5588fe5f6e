// fault: A recursive debug type refers to itself outside its own definition.
#file = #llvm.di_file<"a.c" in "/src">
#cu = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#ty = #llvm.di_subroutine_type<callingConvention = DW_CC_normal>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #cu, scope = #file, name = "f", file = #file, subprogramFlags = Definition, type = #ty>
#i32 = #llvm.di_basic_type<tag = DW_TAG_base_type, name = "int", sizeInBits = 32, encoding = DW_ATE_signed>
#self = #llvm.di_composite_type<recId = distinct[2]<>, isRecSelf = true>
#v = #llvm.di_local_variable<scope = #f, name = "x", file = #file, type = #self> // <- here [invalid-debug-info]
llvm.func @f(%a: i32) {
  llvm.intr.dbg.value #v = %a : i32 loc("a.c":2:1)
  llvm.return loc("a.c":3:1)
} loc(fused<#f>["a.c":1:1])
