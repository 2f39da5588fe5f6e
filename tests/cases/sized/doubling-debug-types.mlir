// translates 100
#file = #llvm.di_file<"a.c" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#t0 = #llvm.di_subroutine_type<>
`#t$i = #llvm.di_subroutine_type<types = #t$h, #t$h>
`#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "f", file = #file, subprogramFlags = Definition, type = #t$n>
llvm.func @f() {
  llvm.return
} loc(fused<#f>["a.c":1:1])
