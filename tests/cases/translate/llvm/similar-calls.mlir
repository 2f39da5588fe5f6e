// Calls with the same attributes are copies of each other, and must share nothing else.
#file = #llvm.di_file<"a.c" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file, isOptimized = false, emissionKind = Full>
#sub = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "located", file = #file, subprogramFlags = Definition>
#domain = #llvm.alias_scope_domain<id = "domain">
#scope = #llvm.alias_scope<id = "scope", domain = #domain>
llvm.func @g(f32) -> f32
llvm.func @h(f32) -> f32
llvm.func @variadic(f32, ...)
llvm.func @personality(...) -> i32
llvm.func @located(%x: f32) {
  %0 = llvm.call fastcc tail @g(%x) {alias_scopes = [#scope], fastmathFlags = #llvm.fastmath<nnan>} : (f32 {llvm.noundef}) -> f32 loc("a.c":2:1)
  llvm.return loc("a.c":3:1)
} loc(fused<#sub>["a.c":1:1])
llvm.func @f(%x: f32, %p: !llvm.ptr) attributes {personality = @personality} {
  %0 = llvm.call @h(%x) : (f32 {llvm.noundef}) -> f32
  %1 = llvm.call %p(%0) : !llvm.ptr, (f32 {llvm.noundef}) -> f32
  %2 = llvm.call @h(%1) {no_unwind} : (f32 {llvm.noundef}) -> f32
  %3 = llvm.call @h(%2) ["tag"(%x : f32)] : (f32 {llvm.noundef}) -> f32
  %4 = llvm.call @h(%3) : (f32 {llvm.noundef}) -> (f32 {llvm.noundef})
  llvm.call @variadic(%x) vararg(!llvm.func<void (f32, ...)>) {no_unwind} : (f32) -> ()
  llvm.call @variadic(%x, %p) vararg(!llvm.func<void (f32, ...)>) {no_unwind} : (f32, !llvm.ptr) -> ()
  llvm.call @variadic(%x, %0) vararg(!llvm.func<void (f32, ...)>) {no_unwind} : (f32, f32) -> ()
  %5 = llvm.invoke @g(%4) to ^second unwind ^pad : (f32 {llvm.noundef}) -> f32
^second:
  %6 = llvm.invoke @h(%5) to ^end unwind ^pad : (f32 {llvm.noundef}) -> f32
^end:
  llvm.return
^pad:
  %7 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.return
}
