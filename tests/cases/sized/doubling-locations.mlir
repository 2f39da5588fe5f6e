// translates 100
#file = #llvm.di_file<"a.c" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#f = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "f", file = #file, subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>
#l0 = loc(fused<#f>["a.c":1:1])
`#m$i = loc("name"(#l$h))
#l$i = loc(fused[#l$h, #m$i])
`llvm.func @f() {
  llvm.return loc(#l$n)
} loc(#l0)
