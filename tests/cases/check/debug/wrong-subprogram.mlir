// fault: An instruction has the scope of another function.
#file = #llvm.di_file<"a.c" in "/src">
#cu = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#ty = #llvm.di_subroutine_type<callingConvention = DW_CC_normal>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #cu, scope = #file, name = "f", file = #file, subprogramFlags = Definition, type = #ty>
#g = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #cu, scope = #file, name = "g", file = #file, subprogramFlags = Definition, type = #ty>
llvm.func @g() {
  llvm.return loc("a.c":9:1)
} loc(fused<#g>["a.c":8:1])
llvm.func @f() {
  llvm.return loc(fused<#g>["a.c":2:1]) // <- here [debug-scope-mismatch]
} loc(fused<#f>["a.c":1:1])
