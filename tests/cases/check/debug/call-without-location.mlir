// cause: A call in a function with debug info has only a name location, which exports as no !dbg at all.
#file = #llvm.di_file<"net.py" in "/src">
#cu = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#ty = #llvm.di_subroutine_type<callingConvention = DW_CC_normal>
#a = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #cu, scope = #file, name = "layer", file = #file, subprogramFlags = Definition, type = #ty>
#b = #llvm.di_subprogram<id = distinct[2]<>, compileUnit = #cu, scope = #file, name = "model", file = #file, subprogramFlags = Definition, type = #ty>
llvm.func @layer() {
  llvm.return
} loc(fused<#a>["net.py":1:1])
llvm.func @model() {
  llvm.call @layer() : () -> () loc("dense_1") // <- here [missing-debug-location]
  llvm.return
} loc(fused<#b>["net.py":5:1])
