// translates 100000
#file = #llvm.di_file<"a.c" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "f", file = #file, subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>
#l0 = loc(fused<#f>["a.c":1:1])
#s0 = #llvm.di_lexical_block<scope = #f, file = #file, line = 1>
`#s$i = #llvm.di_lexical_block<scope = #s$h, file = #file, line = $i>
`llvm.func @f() {
  llvm.return loc(fused<#s$n>["a.c":1:1])
} loc(#l0)
